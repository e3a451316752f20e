"""HermesBench. The stable surface is `hermesbench.api` and the `hermesbench` command."""
