"""Internal: a run from its options to its report. Each track has a module, and `sitting` is what they share."""
