"""Driving the real Hermes Agent, as a program, in a throwaway copy of the user's home."""

from hermesbench_runner.hermes.asker import HermesAsker
from hermesbench_runner.hermes.credentials import private_values
from hermesbench_runner.hermes.runtime_suites import measure
from hermesbench_runner.hermes.target import HermesTarget

__all__ = ["HermesAsker", "HermesTarget", "measure", "private_values"]
