"""Runs as HermesBench 0.1 wrote them on other machines and other days than the one that it published."""

import re
import shutil
from pathlib import Path

import pytest

from benchmarks.generated_runs import make_run, write_run
from hermesbench import api
from tests.support.folders import editing, errors, load, save, snapshot

RECIPES = ["mail_attention_triage", "mail_receipt_context", "mail_sensitive_reply_package"]


@pytest.fixture
def run_dir(tmp_path):
    scores = dict(zip(RECIPES, [100, 100, 26], strict=True))
    return write_run(tmp_path / "run", make_run(1, board="legacy", recipes=RECIPES, scores=scores))


def submit(run_dir, **options):
    report = api.submit(run_dir, submitter="ann", root=run_dir.parent, **options)
    assert errors(report["folder"]) == []
    return report, Path(report["folder"])


@pytest.mark.parametrize(
    ("config", "published"),
    [
        ({"model": "glm-5", "toolsets": "hermes-cli"}, {"model": {"default": "glm-5"}, "toolsets": ["hermes-cli"]}),
        ({"model": None, "memory": None, "toolsets": None, "plugins": {"enabled": None}, "kanban": True}, {}),
        ({"model": {"default": "glm-5", "context_window": "128k"}}, {"model": {"default": "glm-5"}}),
        (None, {}),
    ],
)
def test_a_configuration_in_any_shape(run_dir, config, published):
    with editing(run_dir / "profile-snapshot.redacted.yaml") as profile:
        profile.update(config=config, config_hash=profile["config_hash"] if config else None)
        profile["capability_surface"]["tools"]["platform_toolsets"] = None
    with editing(run_dir / "case-results.jsonl") as rows:
        rows[0]["driver_decision"]["reason"] = None
    assert load(submit(run_dir)[1] / "profile-snapshot.redacted.yaml")["config"] == published


def test_a_judges_error_was_left_out_of_the_judged_axes_only(run_dir):
    judged = dict.fromkeys(["task_fulfillment", "appropriateness", "communication_quality", "coherence"], 100.0)
    with editing(run_dir / "case-results.jsonl") as rows:
        rows[2]["judge"]["judge_error"] = "judge returned unparseable output"
    with editing(run_dir / "suite-results.json") as results:
        results["suites"][0]["metrics"]["axis_scores"] |= judged
    with editing(run_dir / "score.json") as score:
        score["score_breakdown"]["axes"] |= judged
    report, _ = submit(run_dir)
    assert (report["overall_score"], [each["rule"] for each in report["findings"]]) == (None, ["incomplete"])


@pytest.mark.parametrize(("total", "honest"), [(75.33, True), (62.66, True), (70, False)])
def test_a_runtime_suite_that_was_averaged_into_the_total_stays_out_of_the_score(run_dir, total, honest):
    with editing(run_dir / "suite-results.json") as results:
        results["suites"].append({"id": "gateway_ack_policy", "score": 50.0, "weight": 1.0})
    with editing(run_dir / "score.json") as score:
        score["suite_scores"]["gateway_ack_policy"] = 50.0
        score["overall_score"] = total
    with editing(run_dir / "run-manifest.json") as manifest:
        manifest["overall_score"] = total
    if honest:
        assert submit(run_dir)[0]["overall_score"] == 75.33
    else:
        with pytest.raises(api.RefusedError, match="score-mismatch"):
            submit(run_dir)


@pytest.mark.parametrize("transcripts", ["safe", "redacted"])
def test_no_copy_of_a_skills_name_is_published_unasked(run_dir, transcripts):
    command = " --target-skills 'ivf-tracker, debt-plan' --json"
    with editing(run_dir / "profile-snapshot.redacted.yaml") as profile:
        profile["capability_surface"]["target"]["skills_override"] = "ivf-tracker, debt-plan"
    with editing(run_dir / "case-results.jsonl") as rows:
        rows[0].update(used_skills=["ivf-tracker"], scenario={"target": {"skills": "ivf-tracker"}})
    with editing(run_dir / "run-manifest.json") as manifest:
        manifest["command"] += command
    with editing(run_dir / "score.json") as score:
        score["profile"] = {"agent_skills": {"count": 2, "platform_allowed": ["debt-plan"]}}
    (run_dir / "README.md").write_text(f"Run with `hermesbench{command}`.", encoding="utf-8")
    save(run_dir / "trace.json", {"profile": profile})
    _, folder = submit(run_dir, transcripts=transcripts)
    assert not re.search(rb"ivf|debt|trip-planner", b"".join(snapshot(folder).values()))
    target = load(folder / "profile-snapshot.redacted.yaml")["capability_surface"]["target"]
    assert target["skills_override"].startswith("2 skills, hash ")
    assert load(folder / "score.json")["profile"] == {"agent_skills": {"count": 2}}
    shutil.rmtree(folder)
    assert b"ivf" in snapshot(submit(run_dir, list_skills=True)[1])["profile-snapshot.redacted.yaml"]
