"""`python -m hermesbench.run`, the form that HermesBench 0.1 printed in its reports."""

if __name__ == "__main__":
    import hermesbench.__main__  # noqa: F401
