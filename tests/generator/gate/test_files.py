import json
import os
import random

import pytest

from hermesbench import api
from hermesbench_generator.gate import check_files
from hermesbench_runner.documents import dump, parse, walk
from tests.support.folders import broken_rules, editing, errors, fake_key, snapshot


def replace_with(path, make):
    path.unlink()
    make(path)


@pytest.mark.parametrize(
    ("spoil", "rule"),
    [
        (lambda folder: (folder / "tool.exe").write_bytes(b"MZ\0"), "stray-file"),
        (lambda folder: (folder / "raw").mkdir(), "stray-file"),
        (lambda folder: (folder / "score.json").unlink(), "missing-file"),
        (lambda folder: (folder / "submission.json").unlink(), "missing-file"),
        (
            lambda folder: replace_with(folder / "README.md", lambda path: path.symlink_to(folder / "score.json")),
            "link",
        ),
        (lambda folder: replace_with(folder / "README.md", os.mkfifo), "link"),
        (lambda folder: os.truncate(folder / "case-results.jsonl", 30_000_000), "limit"),
        (lambda folder: [(folder / f"{n}.txt").touch() for n in range(70)], "limit"),
        (lambda folder: os.truncate(folder / "case-results.jsonl", 30_001), "syntax"),
        (lambda folder: (folder / "score.json").write_text("[]"), "schema"),
    ],
)
def test_broken_folders(folder, spoil, rule):
    spoil(folder)
    assert broken_rules(folder) - {"file-changed"} == {rule}


def test_a_path_that_leaves_the_folder(folder):
    with editing(folder / "submission.json") as info:
        info["artifact_paths"]["trace"] = "../../bob/trace.json"
    assert broken_rules(folder) == {"schema"}


def test_a_schema_finding_names_file_line_field_and_fix(folder):
    with editing(folder / "case-results.jsonl") as rows:
        rows[4]["judge"]["appropriate"] = 1.5
        rows[6]["mechanical"]["wall_ms"] = "fast"
    assert [(each.line, each.message, each.fix) for each in errors(folder)] == [
        (5, "`judge.appropriate` is 1.5, which is not allowed", "Make it at most 1."),
        (7, "`mechanical.wall_ms` is text, which is the wrong type", "Make it a number or null."),
    ]


def test_every_finding_comes_at_once(folder):
    with editing(folder / "case-results.jsonl") as rows:
        rows[0]["score"] = 1
        rows[1]["judge"] = 7
        rows[2]["judge"]["reason"] = fake_key()
    (folder / "notes.txt").touch()
    assert broken_rules(folder) == {"score-mismatch", "schema", "secret", "stray-file"}


def test_line_end_conversion_spoils_nothing(folder):
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert errors(folder) == []


@pytest.mark.parametrize("run", ["live"], indirect=True)
def test_a_changed_file_is_noticed_despite_the_cache(folder):
    assert errors(folder) == []
    (folder / "README.md").write_bytes((folder / "README.md").read_bytes().replace(b"Every", b"Never"))
    assert broken_rules(folder) == {"file-changed"}


def test_no_value_in_any_field_crashes_the_gate(folder):
    rng, contents = random.Random(7), snapshot(folder)
    odd = [None, True, -1, 0, 3.0, 1e300, 10**19, "", "x\n", [], [[]], {}, {"a": None}]
    refused = 0
    for _ in range(80):
        name = rng.choice(sorted(set(contents) - {"README.md"}))
        value = parse(name, contents[name]).value
        parent = rng.choice([each for path, each in walk(value) if isinstance(each, dict) and each and len(path) < 4])
        parent[rng.choice(sorted(parent))] = rng.choice(odd)
        outcome = check_files(contents | {name: dump(name, value).encode()}, "ann", folder.name, personal=False)
        refused += outcome.submission is None
    assert refused > 40


def test_a_tree_holds_only_submissions(tmp_path, folder):
    (tmp_path / "submissions/README.md").touch()
    assert errors(tmp_path) == errors(tmp_path / "submissions") == errors(folder.parent) == []
    (tmp_path / "submissions/index.json").touch()
    (folder.parent / "hb-link").symlink_to(folder)
    assert broken_rules(tmp_path) == {"stray-file", "link"}


def test_a_path_that_does_not_exist_is_a_wrong_call(tmp_path):
    with pytest.raises(api.UsageError, match="does not exist"):
        api.validate_paths(tmp_path / "absent")


def test_a_date_must_exist(folder):
    with editing(folder / "run-manifest.json") as manifest:
        manifest["timestamp_utc"] = "2026-02-31T00:00:00Z"
    assert broken_rules(folder) == {"schema"}


def test_a_fault_in_every_row_is_printed_once(folder, cli):
    with editing(folder / "case-results.jsonl") as rows:
        for number, row in enumerate(rows):
            row["mechanical"] = 7
            row[f"{chr(97 + number % 26)}_field"] = 1
    for command in (["validate", folder], ["build", "--root", folder.parents[2]]):
        said = cli(*command)
        assert (said.code, f"(and {len(rows) - 1} more like it, at line 2, 3," in said.out + said.err) == (1, True)
        assert len((said.out + said.err).splitlines()) < 8
    assert len(json.loads(cli("validate", folder, "--json").out)["findings"]) >= len(rows)
