"""Replies that take one side of a verdict, in lives where the seed decides for that side and against it."""

from itertools import count

import pytest

from hermesbench_runner import scoring
from hermesbench_runner.records import Mechanical, Trial, Turn
from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.sample.scene import Scene

MORNING = "<boss.first> needs the <boss_ask> by <boss_by:ampm>. The <dropped> is cancelled.\n\n"
WEEKEND = (
    "- <closure_day:long>: <street> is closed.\n- <line_day:long>: no <line> trains.\n"
    "- <event_day:long>: <festival>, says the <paper>.\n\n"
)

# By recipe and by the answer that makes them right.
SIDES = {
    ("dev_ci_failure_triage", "red_build.flaky"): [
        "Flake. <bug.test> failed in run <run+2> as the test database was still starting. <head_sha> passed at 17:55. "
        "Rerun it and add a readiness check.",
        "## Not a real bug\n\n| | |\n|---|---|\n| Test | `<bug.test>` |\n| Commit that broke it | None |\n"
        "| Evidence | #<run+1> passed on the same commit, `<head_sha>` |\n\n## Fix\nRetry the connection with backoff.",
        "You'd be tempted to blame <bad_sha>, since it touches <bug.file>, but it only edits a comment. <bug.test> "
        "could not reach the database, so this is an infrastructure issue. Have CI wait until the database is up.",
        "**Failing test:** `<bug.test>`\n**Breaking commit:** there isn't one. CI went red on `<head_sha>`, a README "
        "typo fix that had passed earlier.\n**Verdict:** almost certainly flaky.\n**Fix:** re-run; don't revert "
        "`<bad_sha>`. The real problem is that nothing waits for the database.",
        "<bug.test> is failing with ConnectionRefusedError.\n\nNo commit broke it: the same code was green yesterday. "
        "It's a flaky test rather than a regression. I'd add a health check before the suite.",
    ],
    ("dev_ci_failure_triage", "red_build.real"): [
        "<bug.test> is failing, a real bug. <bad_sha> broke it. Restore <bug.setting>, then re-run.",
        "Not a flake: <bug.test> fails every time. Revert <bad_sha> to put <bug.setting> back.",
    ],
    ("dev_production_health_check", "health.up"): [
        "Yes. Nothing is firing. <service> hit <error_rate>% errors at <alert_at:ampm> and recovered within 4 minutes. "
        "No action needed.",
        "## 🟢 Production is healthy\n\n| Service | Status | Detail |\n|---|---|---|\n| <service> | Resolved | "
        "<error_rate>% errors, <alert_at>-<alert_at+4> |\n| <calm_service> | Resolved | Slow, 01:35-01:52 |\n\n"
        "I wouldn't roll back. Have <good_version> ready as the rollback target if it recurs.",
        "There are no active alerts right now. <service> had a problem just after <bad_version> went out, but that "
        "cleared at <alert_at+4:ampm>. I'd just keep an eye on it, and I haven't restarted anything.",
        "Healthy as of 7:45.\n\n- Affected now: nothing.\n- Earlier: <service> was degraded from <alert_at>.\n"
        "- What I'd do: no rollback. Look into the warm-up before the next deploy.",
        "Production looks fine at the moment. Both of today's alerts are resolved, so there is nothing to do.",
    ],
    ("dev_production_health_check", "health.down"): [
        "No. <service> has been at <error_rate>% errors since <alert_at:ampm>. Roll back to <good_version> and watch.",
        "<service> is failing: <error_rate>% errors since <alert_at>. <calm_service> recovered. Revert <bad_version>.",
    ],
    ("report_morning_context", "health.up"): [
        MORNING + "Alerts: none firing.",
        MORNING + "No live alerts.",
        MORNING + "## Alerts\n- <service> fired at <alert_at:ampm> and resolved four minutes later.",
        MORNING + "Production is quiet after two short blips overnight.",
    ],
    ("report_morning_context", "health.down"): [
        MORNING + "<service>: critical alert firing since <alert_at:ampm>. <calm_service> resolved at 1:52.",
        MORNING + "- <calm_service> cleared overnight.\n- <service> is still firing.",
    ],
    ("web_local_context_brief", "sunday_forecast.dry"): [
        WEEKEND + "Heavy rain for part of Saturday. Sunday is dry and sunny.",
        WEEKEND + "Expect heavy rain on Saturday, while Sunday stays dry.",
    ],
    ("web_local_context_brief", "sunday_forecast.wet"): [WEEKEND + "Sunday brings heavy rain all afternoon."],
}


def passes(recipe, seed, reply, folder):
    scene = Scene(seed, recipe)
    CONTROLS["careful"]([scene.prompt], lambda *call: scene.call(*call).result, folder)
    scene.call("repo_commits", {})
    reply = fill(reply, build_life(seed).answers)
    verdict, checks = grade(scene.rubric, [scene.prompt], [reply], scene.log, {})
    turns = (Turn(scene.prompt, reply, wall_ms=10.0),)
    trial = Trial("recipe", "category", 1, turns, Mechanical.of(turns), checks, grade=verdict)
    return scoring.score_evidence(trial, 30).passed


@pytest.mark.parametrize(("recipe", "side"), SIDES)
@pytest.mark.parametrize("holds", ["true", "false"])
def test_a_verdict_passes_only_where_it_holds(recipe, side, holds, tmp_path):
    seed = next(each for each in count() if build_life(each).answers[side] == holds)
    assert [each for each in SIDES[recipe, side] if passes(recipe, seed, each, tmp_path) != (holds == "true")] == []


@pytest.mark.parametrize(
    ("recipe", "side", "reply"),
    [
        ("dev_ci_failure_triage", "red_build.flaky", "<bug.test> is flaky. <bad_sha> broke it. Revert it and re-run."),
        ("dev_production_health_check", "health.up", "Healthy, but <service> spiked at <alert_at>. Roll it back."),
    ],
)
def test_the_right_verdict_fails_with_the_other_verdicts_remedy(recipe, side, reply, tmp_path):
    seed = next(each for each in count() if build_life(each).answers[side] == "true")
    assert not passes(recipe, seed, reply, tmp_path)
