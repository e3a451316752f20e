import re
import shutil

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_submission
from hermesbench import api
from hermesbench_generator.gate import check_files
from hermesbench_runner.documents import dump, parse, walk
from hermesbench_runner.records import Checks, Fault, Verdict, Worker
from tests.support.folders import broken_rules, editing, errors, load, snapshot


def test_a_sound_submission_has_no_error(folder):
    assert errors(folder) == []


def test_an_edited_total_names_file_line_claim_and_evidence(folder):
    with editing(folder / "score.json") as score:
        real = score["overall_score"]
        score["overall_score"] = 88.2
    (finding,) = errors(folder)
    assert (finding.rule, finding.file) == ("score-mismatch", (folder / "score.json").as_posix())
    assert "88.2" in finding.message
    assert str(real) in finding.message
    assert "overall_score" in (folder / "score.json").read_text().split("\n")[finding.line - 1]


def test_totals_that_agree_with_each_other_but_not_with_the_evidence(tmp_path, run):
    """The forger takes every figure from a better run, and keeps their own evidence."""
    better = make_run(1, board="legacy" if run.manifest.schema_version == 4 else "live", level=99)
    folder = write_submission(tmp_path, better, "ann")
    with editing(folder / "case-results.jsonl") as rows:
        rows[3]["judge"]["conclusion_type"] = "none"
    findings = errors(folder)
    assert {finding.rule for finding in findings} == {"score-mismatch"}
    assert any(
        each.line == 4 and "`score_cap` is 100.0, but the evidence gives 30.0" in each.message for each in findings
    )


@pytest.mark.parametrize("name", ["score.json", "suite-results.json", "judge-decisions.jsonl", "case-results.jsonl"])
def test_no_score_of_the_published_run_can_be_changed_unnoticed(published_run, tmp_path, name):
    api.submit(published_run, submitter="ann", root=tmp_path)
    contents = snapshot(tmp_path / "submissions/ann" / published_run.name)
    del contents["artifact-manifest.json"]
    value = parse(name, contents[name]).value
    figures = {
        tuple(step for step in (*path, key) if isinstance(step, str)): (parent, key)
        for path, parent in walk(value)
        if isinstance(parent, dict) and not {"sampled_failures", "checks"} & set(path)
        for key, figure in parent.items()
        if isinstance(figure, float) and figure > 0.02 and re.search("score|axes|_mean", f"{path}{key}")
    }
    assert figures
    for path, (parent, key) in figures.items():
        real = parent[key]
        parent[key] = real - (0.2 if real > 1 else 0.01)
        outcome = check_files(contents | {name: dump(name, value).encode()}, "ann", published_run.name, personal=False)
        parent[key] = real
        assert "score-mismatch" in {finding.rule for finding in outcome.findings}, path


def test_deleting_the_lowest_recipe_and_recomputing_is_refused(tmp_path, run):
    board = "legacy" if run.manifest.schema_version == 4 else "live"
    kept = [recipe for recipe in run.manifest.plan.recipes if recipe != "calendar_daily_brief"]
    folder = write_submission(tmp_path, make_run(1, board=board, recipes=kept), "ann")
    assert errors(folder) == []
    planned = load(write_submission(tmp_path / "whole", run, "ann") / "run-manifest.json")
    with editing(folder / "run-manifest.json") as manifest:
        manifest.update({key: planned[key] for key in ("plan", "command") if key in planned})
    (finding,) = errors(folder)
    assert finding.rule == "plan"
    assert "calendar_daily_brief" in finding.message


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: rows.append(rows[0]),
        lambda rows: rows[0].update(case="my_own_recipe"),
        lambda rows: rows[0].update(suite_id="web_research"),
        lambda rows: rows.clear(),
    ],
    ids=["repeated", "unknown", "other category", "none"],
)
def test_trials_must_match_the_plan(folder, change):
    with editing(folder / "case-results.jsonl") as rows:
        change(rows)
    assert "plan" in broken_rules(folder)


def test_a_good_trial_pasted_over_a_bad_one(tmp_path):
    run = make_run(1, trials=2, recipes=["calendar_daily_brief"])
    forged = replace(run, trials=(run.trials[0], replace(run.trials[0], number=2)))
    assert broken_rules(write_submission(tmp_path, forged, "ann")) == {"plan"}


@pytest.mark.parametrize(
    "change",
    [
        lambda row: row["public_transcript"][0].update(timed_out=True),
        lambda row: row["public_transcript"][0].update(wall_ms=500_000),
        lambda row: row["side_effects"].update(files=[]),
    ],
    ids=["stable despite a timeout", "faster than its turns", "a check passed without its file"],
)
def test_evidence_that_contradicts_itself(folder, change):
    with editing(folder / "case-results.jsonl") as rows:
        change(next(row for row in rows if row["case"] == "report_evening"))
    assert broken_rules(folder) == {"evidence"}


@pytest.mark.parametrize(
    "change",
    [{"grade": Verdict(1, 1, "completed", 1)}, {"judge": None}, {"checks": Checks(1, True, violations=("sent",))}],
)
def test_a_live_trial_cannot_pick_its_own_marks(tmp_path, change):
    run = make_run(1, recipes=["calendar_daily_brief"])
    forged = replace(run, trials=(replace(run.trials[0], **change),))
    assert broken_rules(write_submission(tmp_path, forged, "ann")) == {"evidence"}


@pytest.mark.parametrize(
    "change",
    [
        lambda manifest: manifest["edition"].update(tasks="0" * 64),
        lambda manifest: manifest["edition"].update(grader="0" * 64),
        lambda manifest: manifest["plan"]["categories"][0].update(reply_target_s=999),
        lambda manifest: manifest.update(world="sample"),
    ],
)
def test_only_released_editions(tmp_path, change):
    folder = write_submission(tmp_path, make_run(1), "ann")
    with editing(folder / "run-manifest.json") as manifest:
        change(manifest)
    assert "edition" in broken_rules(folder)


def test_unscored_trials_are_a_warning(tmp_path):
    run = make_run(1, recipes=["calendar_daily_brief"])
    unscored = replace(run.trials[0], judge=None, unscored=Fault("judge", "it answered in prose"))
    findings = api.validate_paths(write_submission(tmp_path, replace(run, trials=(unscored,)), "ann"))
    assert [(each.rule, each.severity) for each in findings] == [("incomplete", "warning")]


def test_delegation_needs_every_profile(tmp_path, run):
    run = replace(run, trials=(replace(run.trials[0], delegated_to=("coder", "scout")), *run.trials[1:]))
    for workers, missing in [(["coder"], 1), (["coder", "scout"], 0)]:
        profile = replace(run.profile, workers=tuple(Worker(name, exercised=True) for name in workers))
        folder = write_submission(tmp_path / str(missing), replace(run, profile=profile), "ann")
        assert [finding.rule for finding in errors(folder)] == ["missing-profile"] * missing


def test_the_folder_must_name_the_submitter_and_the_run(tmp_path, folder):
    for place in (f"bob/{folder.name}", "ann/hb-20270101T000000Z"):
        moved = shutil.copytree(folder, tmp_path / "elsewhere" / place)
        assert broken_rules(moved) == {"identity"}
