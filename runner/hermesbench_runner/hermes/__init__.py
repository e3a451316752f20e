"""Driving the real Hermes Agent, as a program, in a throwaway copy of the user's home."""

from hermesbench_runner.hermes.asker import HermesAsker
from hermesbench_runner.hermes.credentials import private_values
from hermesbench_runner.hermes.delegation import delegated_closure
from hermesbench_runner.hermes.gateway import gateway_ack_policy
from hermesbench_runner.hermes.target import HermesTarget

__all__ = ["HermesAsker", "HermesTarget", "delegated_closure", "gateway_ack_policy", "private_values"]
