"""The stable Python interface of HermesBench. Everything outside this module is internal and may move."""

from hermesbench._api.publishing import build, build_public_artifacts, redact_file, serve, submit, validate_paths
from hermesbench_runner.errors import HermesBenchError, RefusedError, UsageError
from hermesbench_runner.findings import Finding

__all__ = [
    "Finding",
    "HermesBenchError",
    "RefusedError",
    "UsageError",
    "build",
    "build_public_artifacts",
    "redact_file",
    "serve",
    "submit",
    "validate_paths",
]
