"""Run folders on disk: version 5, which the runner writes, and version 4, which HermesBench 0.1 wrote."""
