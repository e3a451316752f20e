"""The month: one invented life over four simulated weeks, in which the agent acts, remembers and follows up."""
