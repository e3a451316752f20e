"""A parsed file that remembers where each of its values stood."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import yaml

from hermesbench_runner.documents import mending, strict_json, strict_yaml
from hermesbench_runner.documents.limits import MAX_BYTES, MAX_CONTAINERS, MAX_FINDINGS, MAX_ROWS, ParseError
from hermesbench_runner.documents.paths import FieldPath, field_name
from hermesbench_runner.documents.text import Legacy, decode
from hermesbench_runner.findings import Finding, Rule

Kind = Literal["json", "jsonl", "yaml", "text"]
_KINDS: dict[str, Kind] = {".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl", ".yaml": "yaml", ".yml": "yaml"}


def kind_of(name: str) -> Kind:
    return _KINDS.get(Path(name).suffix.lower(), "text")


@dataclass
class Document:
    """`value` is the text itself for plain text, and the rows that parsed for JSON Lines.

    `faults` says what did not parse; `row_lines` gives each row's line.
    """

    name: str
    text: str = ""
    value: Any = None
    row_lines: list[int] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return kind_of(self.name)

    @cached_property
    def _lines(self) -> dict[FieldPath, int]:
        return dict((strict_json if self.kind == "json" else strict_yaml).places(self.text))

    def line(self, path: FieldPath) -> int:
        """The line of a value, or of the nearest one that holds it."""
        if self.kind == "jsonl":
            return self.row_lines[path[0]] if path and isinstance(path[0], int) else 1
        if self.kind == "text" or self.faults or not path:
            return 1
        return next((self._lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self._lines), 1)

    def finding(self, rule: Rule, path: FieldPath, problem: str, fix: str | None = None) -> Finding:
        """A finding about one field, which `problem` continues: "`score` <problem>"."""
        name = field_name(path[1:] if self.kind == "jsonl" else path)
        subject = f"`{name}`" if name else "this row" if self.kind == "jsonl" and path else "the file"
        return rule.at(self.name, self.line(path), f"{subject} {problem}", fix)


def parse(name: str, data: bytes, *, typed_by_hand: bool = False) -> Document:
    """Never raises. A file `typed_by_hand` is mended, may be in any encoding, and its YAML scalars stay text."""
    document = Document(name)
    legacy: Legacy = "detect" if typed_by_hand else "cp1252" if document.kind == "text" else None
    try:
        document.text = decode(data, legacy=legacy)
        if typed_by_hand and (mend := {"json": mending.mend_json, "yaml": mending.mend_yaml}.get(document.kind)):
            document.text = mend(document.text)
        if (
            document.kind.startswith("json")
            and len(data) > MAX_CONTAINERS
            and strict_json.has_too_many_containers(document.text)
        ):
            raise ParseError(Rule.LIMIT, None, f"the file has more than {MAX_CONTAINERS:,} objects and lists")
        if document.kind == "jsonl":
            _parse_rows(document)
        elif document.kind == "json":
            document.value = strict_json.load(document.text)
        elif document.kind == "yaml":
            document.value = strict_yaml.load(document.text, scalars_as_text=typed_by_hand)
        else:
            document.value = document.text
    except ParseError as error:
        document.faults.append(error.rule.at(name, error.line, error.message, error.fix))
    return document


def read_document(path: Path, *, typed_by_hand: bool = False) -> Document:
    name = str(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        return Document(name, faults=[Rule.UNREADABLE.at(name, None, f"cannot be opened: {error.strerror}")])
    if len(data) > MAX_BYTES:
        return Document(name, faults=[Rule.LIMIT.at(name, None, f"is larger than {MAX_BYTES // 10**6} MB")])
    return parse(name, data, typed_by_hand=typed_by_hand)


def _parse_rows(document: Document) -> None:
    document.value = []
    # Not `splitlines`, which also cuts at U+2028 inside a string.
    for number, line in enumerate(document.text.split("\n"), 1):
        if not line or line.isspace():
            continue
        if len(document.value) >= MAX_ROWS:
            raise ParseError(Rule.LIMIT, number, f"the file has more than {MAX_ROWS:,} rows")
        try:
            document.value.append(strict_json.load(line))
            document.row_lines.append(number)
        except ParseError as error:
            document.faults.append(error.rule.at(document.name, number, error.message, error.fix))
            if len(document.faults) >= MAX_FINDINGS:
                return


def dump(name: str, value: Any) -> str:
    """A value as the text of a file of that name."""
    kind = kind_of(name)
    if kind == "text":
        return str(value)
    if kind == "yaml":
        # PyYAML would write U+0085 bare, and read it back as a space.
        return yaml.safe_dump(value, sort_keys=False, allow_unicode="\\x85" not in repr(value), width=120)
    rows, indent = (value, None) if kind == "jsonl" else ([value], 2)
    text = "".join(json.dumps(row, indent=indent, ensure_ascii=False, allow_nan=False) + "\n" for row in rows)
    # Many readers take these three for line ends.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")
