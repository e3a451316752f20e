"""Try a change, evaluate it, and keep it only if it is really better. Standard library only."""


class ResearchError(ValueError):
    """A wrong call or set-up, with how to mend it. Nothing is lost."""
