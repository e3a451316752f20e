"""Tables and labelled facts as the text of a file: written one way, and read in any way that people write them."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

from hermesbench_tracks.autonomy.bank.formulas import Row, Value, written

_FENCE = re.compile(r"^[ \t]*(?:```|~~~).*$", re.MULTILINE)
_NO_ROW = re.compile(r"[ \t:-]*|# .*")
_BETWEEN_OBJECTS = re.compile(r"\}[ \t]*\n\s*\{")
_DELIMITERS = ",;\t|"
_TITLE_LINES = 10


def label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def name_key(name: str) -> str:
    """`Unit Cost`, `unit_cost` and `unitCost` are one name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())) or name.strip()


def table_text(file: str, columns: Sequence[str], rows: Sequence[Row]) -> str:
    if file.endswith(".json"):
        return "[\n" + ",\n".join(_json({name: row.get(name, "") for name in columns}) for row in rows) + "\n]\n"
    lines = [columns, *([written(row.get(name, "")) for name in columns] for row in rows)]
    if file.endswith(".md"):
        return "".join(f"| {' | '.join(cells)} |\n" for cells in [columns, ["---"] * len(columns), *lines[1:]])
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(lines)
    return text.getvalue()


def facts_text(file: str, subject: str, facts: Row) -> str:
    if file.endswith(".json"):
        return _json(facts) + "\n"
    lines = (f"{label(name)}: {', '.join(map(written, _listed(value)))}\n" for name, value in facts.items())
    return f"Subject: {subject}\n\n{''.join(lines)}"


def _listed(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)


def _json(value: Value) -> str:
    """The json module would write a Decimal only by way of a float."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(name)}: {_json(each)}" for name, each in value.items()) + "}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_json, value))}]"
    return written(value) if isinstance(value, Decimal) else json.dumps(value, ensure_ascii=False)


def _unwrapped(text: str) -> str:
    """Without a byte order mark, carriage returns, or a code fence and the words around it."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    parts = _FENCE.split(text, maxsplit=2)
    return (parts[1] if len(parts) == 3 else text).strip()


def read_table(file: str, text: str, key: str = "") -> list[dict[str, str]]:
    """The rows, by their columns' names as written. The header is the first line that has the column `key`."""
    text = _unwrapped(text)
    if file.lower().endswith(".json"):
        value = _read_json(text)
        lists = [each for each in (value.values() if isinstance(value, dict) else [value]) if isinstance(each, list)]
        rows = lists[0] if len(lists) == 1 else []
        return [{name: _cell(each) for name, each in row.items()} for row in rows if isinstance(row, dict)]
    try:
        return _read_delimited(text.split("\n"), name_key(key))
    except csv.Error:
        return []


def _read_delimited(lines: list[str], key: str) -> list[dict[str, str]]:
    for start, line in enumerate(lines[:_TITLE_LINES]):
        delimiter = max(_DELIMITERS, key=line.count)
        table = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        header = [name.strip() for name in next(table, [])]
        if not key or key in map(name_key, header):
            # A Markdown table's rule, a spreadsheet's empty row and a comment hold nothing.
            filled = (cells for cells in table if not _NO_ROW.fullmatch("".join(cells)))
            return [{name: cell.strip() for name, cell in zip(header, cells, strict=False) if name} for cells in filled]
    return []


def read_facts(file: str, text: str) -> dict[str, list[str]]:
    """Every value that the file gives under each label."""
    facts: dict[str, list[str]] = {}
    if file.lower().endswith(".json"):
        value = _read_json(_unwrapped(text))
        value = value[0] if isinstance(value, list) and len(value) == 1 else value
        return {name_key(name): [_cell(each)] for name, each in value.items()} if isinstance(value, dict) else {}
    for line in re.sub(r"<br ?/?>|\\$", "\n", text.replace("\r", "\n"), flags=re.MULTILINE).splitlines():
        name, *value = re.split("[:|]", line.strip().strip("|"), maxsplit=1)
        if value:
            facts.setdefault(name_key(re.sub(r"^\d+[.)] ", "", name)), []).append(value[0].strip(" \t*_`"))
    return facts


def _read_json(text: str) -> Any:
    """One object a line is read as their list."""
    for whole in (text, f"[{_BETWEEN_OBJECTS.sub('},{', text)}]"):
        with suppress(ValueError, RecursionError):
            return json.loads(whole, parse_float=str, parse_int=str, parse_constant=str)
    return None


def _cell(value: Any) -> str:
    return ", ".join(map(_scalar, value)) if isinstance(value, list) else _scalar(value)


def _scalar(value: Any) -> str:
    """An object where one value belongs, such as a customer with its total, stands for its first member."""
    value = next(iter(value.values()), None) if isinstance(value, dict) else value
    return "" if value is None else "?" if isinstance(value, dict | list) else str(value)
