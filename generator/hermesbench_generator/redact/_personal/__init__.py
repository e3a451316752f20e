"""Detectors of personal data. `presidio` gathers all but `home_paths`, which the quick scan needs too."""
