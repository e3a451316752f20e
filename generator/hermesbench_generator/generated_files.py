"""Writes the checked-in files that derive from the code: `schemas/` and the manual's table of rules.

Run `make generate` after changing a record or a rule; a test fails until you do.
"""

import json

from hermesbench_generator.gate.waivers import Waiver
from hermesbench_generator.submission import SubmissionInfo
from hermesbench_runner.documents.schemas import schema_of
from hermesbench_runner.findings import Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import RECORDS
from hermesbench_runner.records.recipe import Category
from hermesbench_runner.resources import bundled
from hermesbench_runner.setups.record import Setup
from hermesbench_tracks.autonomy.bank.local_records import TaskEntry, TaskFile
from hermesbench_tracks.autonomy.bank.records import Family
from hermesbench_tracks.autonomy.config import Config
from hermesbench_tracks.month.recipes.format import MonthRecipe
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
        "submission": schema_of(SubmissionInfo),
        "setup": schema_of(Setup),
        "recipes": schema_of(Category),
        "month-recipe": schema_of(MonthRecipe),
        "suite": schema_of(SuiteFile),
        "waivers": schema_of(list[Waiver]),
        "autonomy-config": schema_of(Config),
        "autonomy-family": schema_of(Family),
        "autonomy-task": schema_of(TaskEntry),
        "autonomy-tasks": schema_of(TaskFile),
    }
    for version, records in RECORDS.items():
        for name, record in records.items():
            schemas[files.schema_name(version, name)] = schema_of(record, closed=version >= 5)
    texts = {f"schemas/{name}.schema.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}
    rules = "".join(f"| `{rule.id}` | {rule.severity} | {rule.meaning} | {rule.fix} |\n" for rule in Rule)
    return texts | {"site_src/docs/gate-rules.md": _RULES_INTRODUCTION + rules}


if __name__ == "__main__":
    for path, text in generated_files().items():
        bundled(path).parent.mkdir(exist_ok=True)
        bundled(path).write_text(text, encoding="utf-8", newline="\n")
