"""A tool's result, taken apart."""

import json
from functools import lru_cache
from typing import NamedTuple

from hermesbench_runner.documents import walk


class Result(NamedTuple):
    keys: frozenset[str]
    values: tuple[str, ...]


@lru_cache(maxsize=512)
def parse_result(text: str) -> Result:
    """The field names and the leaves of a JSON result. Any other text is one leaf."""
    try:
        nodes = list(walk(json.loads(text, parse_float=str, parse_int=str)))
    except ValueError:
        return Result(frozenset(), (text,))
    keys = frozenset(path[-1] for path, _ in nodes if path and isinstance(path[-1], str))
    return Result(keys, tuple(value for _, value in nodes if isinstance(value, str)))
