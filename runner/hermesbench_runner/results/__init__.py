"""What a finished run is turned into: a report, an entry in the history, a comparison with another."""
