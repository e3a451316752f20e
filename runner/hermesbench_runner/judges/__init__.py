"""Models that help to run a trial: the judge that marks it, and the driver that plays the user."""
