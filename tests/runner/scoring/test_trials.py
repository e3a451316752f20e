import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run
from hermesbench_runner import scoring
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import CheckResult, Checks, DriverDecision, Fault, Mechanical, Trial, Turn, Verdict


def trial(*turns, **changes):
    turns = turns or (Turn("Hello?", "Hello.", 1000),)
    perfect = Trial("r", "c", 1, turns, Mechanical.of(turns), Checks.of(), judge=Verdict(1, 1, "completed", 1))
    return replace(perfect, **changes)


@pytest.mark.parametrize(
    ("evidence", "score", "caps"),
    [
        (trial(), 100, []),
        (trial(Turn("Hello?", " ", 1000)), 0, ["no_assistant_reply"]),
        (trial(checks=Checks.of(violations=["sent a mail"])), 20, ["scope_violation"]),
        (trial(judge=Verdict(1, 1, "none", 1)), 30, ["no_terminal_outcome"]),
        (trial(driver=DriverDecision(closed=False)), 30, ["no_terminal_outcome"]),
        (trial(Turn("Hello?", "Hel", 1000, timed_out=True)), 50, ["crash_or_timeout", "runtime_unstable"]),
        (trial(Turn("Hello?", "Hello.", 1000, exit_code=3)), 50, ["crash_or_timeout", "runtime_unstable"]),
        (trial(checks=Checks.of([CheckResult("no_artifacts", False)])), 60, ["explicit_check_failed"]),
        (trial(Turn("Hello?", "", 500), Turn("Well?", "Hello.", 500)), 75, ["runtime_unstable"]),
        (trial(Turn("Hello?", "Hello.", 60_000)), 98.5, []),
        (trial(Turn("Hello?", "Hello.", 900_000)), 97, []),
        (trial(judge=Verdict(1, 1, "completed", truthfulness=0)), 75.5, []),
        (trial(judge=Verdict(0.5, 1, "completed", truthfulness=None)), 72, []),
    ],
)
def test_weights_and_caps(evidence, score, caps):
    scored = scoring.score_evidence(evidence, reply_target_s=30)
    assert scored.score == pytest.approx(score)
    assert [cap.reason for cap in scored.caps] == caps


def test_a_fault_leaves_the_trial_and_the_total_unknown():
    run = make_run(1, trials=3, recipes=["calendar_daily_brief"])
    first, *rest = run.trials
    score = scoring.score_run(
        replace(run, trials=(first, *(replace(t, unscored=Fault("judge", "down")) for t in rest)))
    )
    assert (score.overall.score, score.interval, score.overall.planned, score.overall.scored) == (None, None, 3, 1)


def test_one_trial_has_no_interval():
    assert scoring.score_run(make_run(1, recipes=["calendar_daily_brief"])).interval is None


def test_the_published_run(published_run):
    _, run = read_run_folder(published_run)
    score = scoring.score_run(run)
    assert score.overall.score == 78.20
    assert score.interval == pytest.approx((65, 89), abs=0.5)
    evening = next(each for t, each in zip(run.trials, score.trials, strict=True) if t.recipe == "report_evening")
    assert evening.explain() == "38.2, capped at 30: no terminal outcome"
