"""A program that reads a result or a data file keeps working. `released_fields.json` is only ever added to."""

import json
import shutil
from pathlib import Path

from hermesbench import api

RELEASED = Path(__file__).with_name("released_fields.json")
SUBMISSIONS = Path(__file__).with_name("stored") / "0.2.0/submissions"


def fields(*entries):
    return sorted({name for entry in entries for name in entry})


def todays_fields(root):
    shutil.copytree(SUBMISSIONS, root / "submissions")
    options = {"control": "idle", "persist": False}
    run, _ = [api.run_scenario("mail_receipt_context", out=root / name, **options) for name in "ab"]
    month = {"world": "month", "scenarios": "window_cleaner_discount", **options}
    plan = api.run(dry_run=True, **month)
    results = {
        "run.month": fields(api.run(out=root / "month", **month)["month"]),
        "dry_run": fields(plan),
        "dry_run.estimate": fields(plan["estimate"]),
        "run": fields(run),
        "run.suites": fields(*run["suites"]),
        "autonomy": fields(api.autonomy(control="solver-3", limit=1, out=root / "c", persist=False)),
        "compare": fields(api.compare(root / "a", root / "b")),
        "hardware": fields(api.hardware(memory_gb=16)),
        "list_scenarios": fields(*api.list_scenarios()),
        "submit": fields(api.submit(root / "a", submitter="ann", root=root)),
        "to_dataframe": fields(api.to_dataframe(root / "a")),
        "build": fields(api.build(root)),
    }

    def data(name):
        return json.loads((root / "site/data" / name).read_text(encoding="utf-8"))

    rows = (row for board in data("leaderboard.json")["boards"].values() for row in board)
    lists = ("tasks/tasks.json", "profiles/index.json", "traces/index.json")
    return results | {"leaderboard.json": fields(*rows)} | {n: fields(*data(n)[n.split("/")[0]]) for n in lists}


def test_no_released_field_is_gone(tmp_path):
    released, today = json.loads(RELEASED.read_text(encoding="utf-8")), todays_fields(tmp_path)
    assert [(name, field) for name in released for field in released[name] if field not in today[name]] == []
