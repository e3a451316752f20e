"""Internal: a run from its options to its report. Each track has a module, and `invocation` is what they share."""
