"""Driving the real Hermes Agent, as a program, in a throwaway copy of the user's home."""

from hermesbench_runner.targets.hermes.asker import HermesAsker
from hermesbench_runner.targets.hermes.credentials import private_values
from hermesbench_runner.targets.hermes.target import HermesTarget
