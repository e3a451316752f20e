"""Internal: the functions that `hermesbench.api` exports. Each imports the heavy parts only when it is called."""
