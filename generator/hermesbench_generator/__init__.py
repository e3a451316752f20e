"""Internal: the redactor, the gate, the boards and the site. Programs use `hermesbench.api`."""
