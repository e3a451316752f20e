"""A recipe of the month: its file, and the story that a seed makes of it."""
