import json

import pytest

from benchmarks.generated_runs import make_run, write_run, write_submission
from tests.support.folders import editing, fake_key


@pytest.fixture
def forged(tmp_path):
    folder = write_submission(tmp_path, make_run(1), "ann")
    with editing(folder / "score.json") as score:
        score["overall_score"] = 88.2
    (folder / "@everyone, a|b`.txt").touch()
    return folder


def test_validate_as_json(cli, forged):
    result = cli("validate", forged, "--format", "json")
    report = json.loads(result.out)
    assert (result.code, report["ok"]) == (1, False)
    assert {tuple(finding) for finding in report["findings"]} == {
        ("rule", "severity", "file", "line", "message", "fix")
    }


def test_submitted_text_cannot_break_an_annotation_or_a_table(cli, forged):
    stray, mismatch = cli("validate", forged, "--format", "github").out.splitlines()
    assert "/@everyone%2C a|b`.txt,line=1,title=stray-file::" in stray
    assert mismatch.startswith("::error file=")
    table = cli("validate", forged, "--format", "markdown").out.splitlines()[2:]
    assert {line.count("|") for line in table} == {6}
    assert "/@everyone, a¦b'.txt` |" in table[2]


def test_submit_never_writes_unasked(cli, tmp_path):
    arguments = ["submit", write_run(tmp_path / "run", make_run(1)), "--submitter", "ann", "--root", tmp_path / "root"]
    result = cli(*arguments)
    assert (result.code, (tmp_path / "root").exists()) == (2, False)
    assert "--yes" in result.err
    assert "Withheld: the prose of 27 of 27 trials" in result.err
    assert cli(*arguments, "--yes").code == 0
    assert cli("validate", tmp_path / "root").code == 0


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.yaml", "a.txt"])
def test_redact_keeps_the_format_and_is_stable(cli, tmp_path, name):
    path = tmp_path / name
    path.write_text(json.dumps({"note": f'use "{fake_key()}"\\'}) + "\n", encoding="utf-8")
    once = cli("redact", path).out
    assert "<secret-1>" in once
    assert fake_key() not in once
    path.write_text(once, encoding="utf-8")
    assert cli("redact", path).out == once


@pytest.mark.parametrize(
    "arguments", [["validate", "absent"], ["redact", "absent"], ["submit", "absent", "--submitter", "a"]]
)
def test_a_wrong_call_exits_2_with_a_message(cli, arguments):
    result = cli(*arguments)
    assert (result.code, result.out) == (2, "")
    assert "absent" in result.err


def test_redact_leaves_yaml_scalars_as_they_were_typed(cli, tmp_path):
    kept = "start: 10:30\nversion: 1.10\ncountry: NO\nbranch: 01234\nquoted: '7'\nauth: yes\ncount: 3\n"
    (tmp_path / "a.yaml").write_text(kept + "pin: 04412\n", encoding="utf-8")
    assert cli("redact", tmp_path / "a.yaml").out == kept + "pin: <secret-1>\n"


def test_a_folder_with_nothing_to_check_does_not_pass(cli, tmp_path):
    result = cli("validate", tmp_path)
    assert (result.code, "nothing to check" in result.err) == (2, True)
    (tmp_path / "submissions").mkdir()
    assert cli("validate", tmp_path).code == 0
