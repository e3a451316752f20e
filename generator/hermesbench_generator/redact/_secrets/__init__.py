"""Detectors of keys, tokens and passwords. None of them needs Presidio or a dictionary."""
