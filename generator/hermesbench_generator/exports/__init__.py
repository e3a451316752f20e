"""Runs in other tools' formats. Each module is one format, written from the same `sources.Source`."""
