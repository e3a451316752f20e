"""One module for each track with pages of its own; see `track_parts`."""
