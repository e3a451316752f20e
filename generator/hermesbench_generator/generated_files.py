"""Writes the checked-in files that derive from the code: `schemas/` and the manual's table of rules.

Run `make generate` after changing a record or a rule; a test fails until you do.
"""

import json
from typing import Any

import msgspec

from hermesbench_generator.gate.waivers import Waiver
from hermesbench_generator.submission import SubmissionInfo
from hermesbench_runner.documents import walk
from hermesbench_runner.findings import Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import RECORDS
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.resources import bundled
from hermesbench_tracks.autonomy.bank.local_records import TaskEntry, TaskFile
from hermesbench_tracks.autonomy.bank.records import Family
from hermesbench_tracks.autonomy.config import Config
from hermesbench_tracks.recipes.suite_records import SuiteFile

_RULES_INTRODUCTION = """\
# Gate rules

`hermesbench validate` reports every finding at once, each under one of these ids. An error refuses the submission
(exit 1); a warning is for the maintainer to read. The ids are stable.

| Rule | Severity | Meaning | Usual fix |
|---|---|---|---|
"""


def generated_files() -> dict[str, str]:
    """Each file's text, by its path in the checkout."""
    schemas = {
        "submission": _schema(SubmissionInfo, closed=True),
        "recipes": _schema(Category, closed=True),
        "suite": _schema(SuiteFile, closed=True),
        "waivers": _schema(list[Waiver], closed=True),
        "autonomy-config": _schema(Config, closed=True),
        "autonomy-family": _schema(Family, closed=True),
        "autonomy-task": _schema(TaskEntry, closed=True),
        "autonomy-tasks": _schema(TaskFile, closed=True),
    }
    for version, records in RECORDS.items():
        for name, record in records.items():
            schemas[files.schema_name(version, name)] = _schema(record, closed=version >= 5)
    texts = {f"schemas/{name}.schema.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}
    rules = "".join(f"| `{rule.id}` | {rule.severity} | {rule.meaning} | {rule.fix} |\n" for rule in Rule)
    return texts | {"site_src/docs/gate-rules.md": _RULES_INTRODUCTION + rules}


def _schema(record: Any, *, closed: bool) -> dict[str, Any]:
    """`closed` refuses unknown fields, where a typo or a leak could otherwise hide."""
    schema = msgspec.json.schema(record)
    for definition in schema["$defs"].values():
        definition.pop("title")
        if not definition["required"]:
            del definition["required"]
        if closed:
            definition["additionalProperties"] = False
        for field in definition["properties"].values():
            if field.get("default", 0) in (None, [], {}, (), ""):
                del field["default"]
    for _, part in walk(schema):
        if isinstance(part, dict) and isinstance(part.get("description"), str):
            part["description"] = " ".join(part["description"].split())
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


if __name__ == "__main__":
    for path, text in generated_files().items():
        bundled(path).parent.mkdir(exist_ok=True)
        bundled(path).write_text(text, encoding="utf-8", newline="\n")
