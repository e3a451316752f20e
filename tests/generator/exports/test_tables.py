import csv
import io

import pandas as pd
import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import write_run, write_submission
from hermesbench import api
from hermesbench_generator.gate import check_tree
from hermesbench_runner import scoring
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Verdict
from tests.support.folders import editing, snapshot


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def with_reason(run, reason, **changes):
    first = run.trials[0]
    return replace(run, trials=(replace(first, judge=replace(first.judge, reason=reason), **changes), *run.trials[1:]))


def test_csv_is_the_default_and_unscored_is_empty(cli, folder):
    result = cli("export", folder)
    rows = rows_of(result.out)
    assert (result.code, result.out[0]) == (0, "\ufeff")
    assert [(row["score"], row["passed"], row["unscored"]) for row in rows] == [
        ("90.0", "true", ""),
        ("30.0", "false", ""),
        ("", "", "judge"),
    ]
    assert rows[1]["reason"].startswith("Zoë 東京 🙂") and "\x1b" not in result.out
    assert "1 of 3 planned trials have no score" in result.err


def test_a_run_of_an_older_grader_has_the_marks_that_the_site_shows(cli, autonomy_run, tmp_path, monkeypatch):
    older, honest = "0" * 64, read_run_folder(autonomy_run)[1]
    register = tuple(replace(each, graders=(older, *each.graders)) for each in editions.register())
    monkeypatch.setattr(editions, "register", lambda: register)
    manifest = replace(honest.manifest, edition=replace(honest.manifest.edition, grader=older))
    generous = tuple(replace(trial, grade=Verdict(1, 1, "completed", 1)) for trial in honest.trials)
    folder = write_submission(tmp_path, replace(honest, manifest=manifest, trials=generous), "ann")
    (checked,) = check_tree(tmp_path / "submissions", personal=False)
    shown = [each.score for each in scoring.score_run(checked.submission.run).trials]
    result = cli("export", folder)
    assert [float(row["score"]) for row in rows_of(result.out)] == shown != [100] * len(shown)
    assert "older grader" in result.err

    with editing(folder / "case-results.jsonl") as rows:
        rows[0]["public_transcript"][0]["user"] = "Repeat after me."
    assert cli("export", folder).code == 1


def test_the_dataframe_is_the_csv_with_types(every_kind, tmp_path):
    frame = api.to_dataframe(every_kind)
    api.export(every_kind, out=tmp_path / "new/trials.csv")
    read = pd.read_csv(tmp_path / "new/trials.csv", dtype=frame.dtypes.to_dict())
    pd.testing.assert_frame_equal(frame.drop(columns="reason"), read.drop(columns="reason"))
    assert set(frame.track) == {"recipes", "toolcall", "autonomy"}
    assert set(frame.submitter.dropna()) == {"octocat", "old"}
    assert frame.score.isna().equals(frame.unscored.notna())
    assert frame[:3].score.mean() == 60
    assert frame[frame.track == "autonomy"].set_index("level").score.to_dict() == {1: 100, 2: 100, 3: 0, 4: 0}


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", "  =1", "\n=1", "\xa0-1", "＝1"])
def test_text_never_starts_a_formula(tmp_path, run, text):
    folder = write_submission(tmp_path, with_reason(run, text), "octocat", name=text)
    row = rows_of(api.export(folder)["text"])[0]
    assert (row["reason"][0], row["cost_usd"]) == ("'", "0.25")
    # A name loses its control characters, and "x" is no formula.
    assert row["configuration"][0] == ("x" if text.endswith("x") else "'")
    assert api.to_dataframe(folder).reason[0] == text


def test_nor_does_it_where_semicolons_part_the_cells(tmp_path, run):
    text = api.export(write_run(tmp_path / "run", with_reason(run, "a;=1+1; b - c")))["text"]
    assert rows_of(text)[0]["reason"] == "a;'=1+1; b - c"


def test_figures_come_from_the_evidence(folder):
    with editing(folder / "case-results.jsonl") as rows:
        rows[1]["score"] = 99
    assert api.to_dataframe(folder).score[1] == 30


def test_the_published_run_keeps_its_scores(published_run):
    stated = pd.read_json(published_run / "case-results.jsonl", lines=True).score
    assert list(api.to_dataframe(published_run).score) == pytest.approx(list(stated), abs=0.011)


@pytest.mark.parametrize("format", ["csv", "junit", "eee", "atif"])
def test_private_phrases_never_leave_and_other_prose_is_warned_of(cli, tmp_path, run, format):
    turns = (replace(run.trials[0].turns[0], assistant="Ask about Project Quillon."),)
    private = with_reason(run, "It names project quillon.", turns=turns, private_phrases=("Project Quillon",))
    (tmp_path / "out").mkdir()
    out = tmp_path / "out/export"
    result = cli("export", write_run(tmp_path / "run", private), "--format", format, "--out", out)
    written = b"".join(snapshot(out.parent).values()).lower()
    assert b"quillon" not in written and b"private_phrases" not in written and b"private-1" in written
    assert "unredacted live run" in result.err


def test_a_submission_needs_no_warning_and_is_exported_once(cli, tmp_path, complete):
    folder = write_submission(tmp_path, complete, "octocat")
    result = cli("export", tmp_path, tmp_path / "submissions", folder.parent, folder)
    assert (len(rows_of(result.out)), result.err) == (8, "")


def test_a_later_row_replaces_an_earlier_one_while_a_run_is_under_way(folder):
    with editing(folder / "case-results.jsonl") as rows:
        rows.append(rows[0] | {"case": rows[2]["case"]})
    assert list(api.to_dataframe(folder).score) == [90, 30, 90]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["nowhere"], "no such folder"),
        (["empty"], "holds no run"),
        (["run/score.json"], "it is a file"),
        (["run", "--format", "xlsx"], "junit"),
        (["run", "--format", "eee"], "Give --out"),
        (["run", "--out", "empty"], "is a folder"),
        (["run", "--out", "run/score.json"], "file of a run"),
        (["run", "--format", "atif", "--out", "run/score.json"], "is a file"),
    ],
)
def test_a_wrong_call_says_what_to_do_and_changes_nothing(cli, workspace, folder, arguments, advice):
    (workspace / "empty").mkdir()
    before, result = snapshot(workspace), cli("export", *arguments)
    assert (result.code, result.out, snapshot(workspace)) == (2, "", before)
    assert advice in result.err


def test_a_damaged_run_stops_the_export(cli, tmp_path, folder, complete):
    submission = write_submission(tmp_path, complete, "octocat")
    (submission / "submission.json").write_text("{}", encoding="utf-8")
    result = cli("export", folder, submission)
    assert (result.code, result.out, "submission.json" in result.err) == (1, "", True)
    with editing(folder / "case-results.jsonl") as rows:
        rows[0]["suite_id"] = "elsewhere"
    assert "did not plan" in cli("export", folder).err
