"""The services of an invented life: their records, the clock that moves them, and the tools that change them."""
