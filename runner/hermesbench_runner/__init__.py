"""Internal: records, recipes, scoring and the runner. Programs use `hermesbench.api`."""
