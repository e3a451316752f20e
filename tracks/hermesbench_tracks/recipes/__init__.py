"""The recipes that the live track and the sample world share, and users' own suites of them."""
