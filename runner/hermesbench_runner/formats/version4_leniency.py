"""HermesBench 0.1 copied the user's configuration and the driver's answer as it found them, in any shape."""

from typing import Any

import msgspec

from hermesbench_runner.documents.paths import without_nulls
from hermesbench_runner.formats import files
from hermesbench_runner.records import Config, Record, digest


def tidied(name: str, value: Any) -> Any:
    """A file's value, or a row, with those parts in the shape of today's records. No figure is among them."""
    if name == files.PROFILE and isinstance(value, dict):
        # There was no hash where there was no config.yaml.
        unhashed = {"config_hash": digest(None)} if value.get("config_hash", "") is None else {}
        return without_nulls(value) | unhashed | {"config": _config(value.get("config"))}
    if name == files.TRIALS and isinstance(value, dict):
        return value | {"driver_decision": without_nulls(value.get("driver_decision") or {})}
    return value


def _config(config: Any) -> Any:
    if isinstance(config, dict) and isinstance(config.get("model"), str):
        config = config | {"model": {"default": config["model"]}}
    return _fitting(config, Config) or {}


def _fitting(value: Any, kind: Any) -> Any:
    """What fits the allow-list's type, or None. One name stands for a list of one."""
    if isinstance(kind, type) and issubclass(kind, Record):
        given = value if isinstance(value, dict) else {}
        fields = {each.name: _fitting(given.get(each.name), each.type) for each in msgspec.structs.fields(kind)}
        return without_nulls(fields) or None
    for candidate in (value, [value]):
        try:
            msgspec.convert(candidate, kind)
        except msgspec.ValidationError:
            continue
        return candidate
    return None
