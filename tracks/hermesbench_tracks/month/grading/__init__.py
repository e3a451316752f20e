"""Marking a month from the state of its world and the log of who changed what. No rule here reads prose."""
