"""The models that take part besides the agent: the driver, which plays the user, and the judge."""
