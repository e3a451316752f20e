"""Carrying out a run: one engine and one journal for every track, and a player for each track's trials."""
