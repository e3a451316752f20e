"""YAML that holds only what JSON can, within limits that are checked before anything is built."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from hermesbench_runner.documents.limits import MAX_ALIAS_NODES, MAX_DEPTH, MAX_YAML_NODES, ParseError, too_deep
from hermesbench_runner.documents.paths import FieldPath, shown
from hermesbench_runner.findings import Rule

_Loader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Scalar = Callable[[yaml.ScalarNode, str, int], Any]
_TAG = "tag:yaml.org,2002:"
_SCALARS = yaml.constructor.SafeConstructor()
_QUOTE_IT = "Indent with spaces, and put quotes around text that holds `: ` or ` #`, or starts with a symbol."


def load(text: str, *, scalars_as_text: bool = False) -> Any:
    """`scalars_as_text` keeps `10:30`, `no` and `1.10` as typed, for a caller that knows what each field is."""
    try:
        _check_limits(text)
        node = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = " ".join(filter(None, [error.problem, error.context]))
        raise ParseError(Rule.SYNTAX, _line(mark), f"not valid YAML: {problem}", _QUOTE_IT) from None
    except yaml.YAMLError:
        raise ParseError(Rule.SYNTAX, None, "not valid YAML: it holds a control character", "Remove it.") from None
    return None if node is None else _build(node, _as_text if scalars_as_text else _number)


def load_as_spelled(text: str) -> Any:
    """Of text that `load` accepts, for writing out again: `10:30` must not come back as 630, or `01234` as 668."""
    node = yaml.compose(text, _Loader)
    return None if node is None else _build(node, _as_spelled)


class _Spelled(str):
    """A number or a truth value that is written out bare, as it was typed."""

    __slots__ = ()


def _represent(dumper: Any, text: _Spelled) -> Any:
    return dumper.represent_scalar(dumper.resolve(yaml.ScalarNode, text, (True, False)), str(text))


yaml.SafeDumper.add_representer(_Spelled, _represent)


def _as_spelled(node: yaml.ScalarNode, kind: str, line: int) -> Any:
    value = _number(node, kind, line)
    return value if str(value).lower() == node.value else _Spelled(node.value)


def _as_text(node: yaml.ScalarNode, _kind: str, _line: int) -> Any:
    return node.value


def places(text: str) -> Iterator[tuple[FieldPath, int]]:
    """The line of each key and each list item of valid YAML."""
    return _places(yaml.compose(text, _Loader), ())


def _places(node: yaml.Node | None, path: FieldPath) -> Iterator[tuple[FieldPath, int]]:
    if isinstance(node, yaml.CollectionNode):
        for index, item in enumerate(node.value):
            step, marked, child = (item[0].value, *item) if isinstance(item, tuple) else (index, item, item)
            yield (*path, step), marked.start_mark.line + 1
            yield from _places(child, (*path, step))


def _line(mark: Any) -> int | None:
    return mark.line + 1 if mark else None


def _check_limits(text: str) -> None:
    """From the event stream, because composing recurses in C and an alias can stand for a billion nodes."""
    anchors: dict[str | None, tuple[int, int]] = {}  # nodes, levels
    open_nodes: list[list[Any]] = []  # anchor, nodes before it, deepest level inside it
    nodes = from_aliases = 0
    for event in yaml.parse(text, _Loader):
        line, depth = _line(event.start_mark), len(open_nodes)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise ParseError(Rule.SYNTAX, line, "an alias refers to itself or to no anchor", _QUOTE_IT)
            size, levels = anchors[event.anchor]
            nodes, from_aliases, depth = nodes + size, from_aliases + size, depth + levels
        elif isinstance(event, yaml.ScalarEvent):
            # A long text counts for more, or a few aliases of it would fill the memory of whoever writes it out.
            anchors[event.anchor] = (1 + len(event.value) // 1000, 0)
            nodes += anchors[event.anchor][0]
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append([event.anchor, nodes, 0])
            nodes, depth = nodes + 1, depth + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, depth = open_nodes.pop()
            anchors[anchor] = (nodes - before, depth - len(open_nodes))
        if open_nodes:
            open_nodes[-1][2] = max(open_nodes[-1][2], depth)
        if depth > MAX_DEPTH:
            raise too_deep(line)
        if from_aliases > MAX_ALIAS_NODES:
            raise ParseError(Rule.LIMIT, line, f"aliases expand past {MAX_ALIAS_NODES:,} nodes", "Remove them.")
        if nodes > MAX_YAML_NODES:
            raise ParseError(Rule.LIMIT, line, f"the file has more than {MAX_YAML_NODES:,} values")


def _build(node: yaml.Node, scalar: _Scalar) -> Any:
    kind, line = node.tag.removeprefix(_TAG), node.start_mark.line + 1
    if isinstance(node, yaml.MappingNode) and kind == "map":
        return _mapping(node, scalar)
    if isinstance(node, yaml.SequenceNode) and kind == "seq":
        return [_build(item, scalar) for item in node.value]
    if isinstance(node, yaml.ScalarNode):
        if kind == "null":
            return None
        if kind in ("int", "float", "bool"):
            return scalar(node, kind, line)
        if kind in ("str", "timestamp", "value", "merge"):
            return node.value
    raise ParseError(Rule.SYNTAX, line, "a value has a YAML tag", "Remove the tag, or quote text that starts with `!`.")


def _number(node: yaml.ScalarNode, kind: str, line: int) -> Any:
    try:
        value = getattr(_SCALARS, f"construct_yaml_{kind}")(node) if len(node.value) < 100 else node.value
    except (ValueError, KeyError, IndexError):
        return node.value
    if isinstance(value, float) and not math.isfinite(value):
        raise ParseError(Rule.SYNTAX, line, "a number is NaN or infinite", "Use a finite number, or null.")
    return value


def _mapping(node: yaml.MappingNode, scalar: _Scalar) -> dict[str, Any]:
    own: dict[str, Any] = {}
    merged: dict[str, Any] = {}
    for key, child in node.value:
        line, value = key.start_mark.line + 1, _build(child, scalar)
        if not isinstance(key, yaml.ScalarNode):
            raise ParseError(Rule.SYNTAX, line, "a key is a list or a map", "Quote text that starts with `{` or `[`.")
        if key.tag == _TAG + "merge":
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise ParseError(Rule.SYNTAX, line, "`<<` merges something that is not a map")
                merged = source | merged
        elif key.value in own:
            raise ParseError(Rule.DUPLICATE_KEY, line, f"the key `{shown(key.value)}` appears twice in one map")
        else:
            own[key.value] = value
    return merged | own
