import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_run, write_submission
from hermesbench import api
from hermesbench_runner import records, scoring
from hermesbench_runner.formats import editions

ODD = "Zoë 東京 🙂 \x1b[31m \x00 \x0b \x85 \u2028 \uffff ]]> <b>&"


@pytest.fixture
def run():
    """One category: a pass, a capped failure whose text is odd, and a trial that the judge left unscored."""
    recipes = next(each.recipes for each in editions.current("live").categories if each.recipes[2:])[:3]
    made = make_run(1, recipes=recipes, scores=dict(zip(recipes, (90, 30, 80), strict=True)), cost=0.25)
    good, bad, lost = made.trials
    bad = replace(bad, turns=(replace(bad.turns[0], assistant=ODD),), judge=replace(bad.judge, reason=ODD))
    lost = replace(lost, judge=None, usage=records.Usage(), unscored=records.Fault("judge", "it timed out"))
    return replace(made, trials=(good, bad, lost))


@pytest.fixture
def folder(tmp_path, run):
    return write_run(tmp_path / "run", run)


@pytest.fixture
def complete():
    return make_run(2, recipes=editions.current("live").recipes[:4], trials=2, model="maker/big:8b", cost=0.25)


@pytest.fixture
def bare_model():
    """A tool-calling trial of two rounds, and one that ended before its first."""
    made = make_run(3, recipes=editions.current("live").recipes[:2], model="../../con.")
    first, second = made.trials
    turns = (records.Turn("Weather?", "<tool_call>", 5), records.Turn("", "Rain.", 7))
    call = records.ToolCall("weather", 1, status="ok", arguments={"city": "Oslo", "days": [1], "x": None}, result="{}")
    trials = (
        replace(first, turns=turns, tools=(call,), judge=None, grade=records.Verdict(0.5, 1, "completed")),
        replace(second, turns=(), tools=(), judge=None, unscored=records.Fault("setup", "refused")),
    )
    manifest = replace(made.manifest, track="toolcall", world="sample", scoring_policy=scoring.TOOLCALL_POLICY.id)
    return replace(made, manifest=manifest, trials=trials)


@pytest.fixture(scope="session")
def autonomy_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("autonomy") / "run"
    api.autonomy(control="solver-3", levels="1-4", limit=4, out=out, persist=False)
    return out


@pytest.fixture(scope="session")
def month_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("month") / "run"
    api.run(world="month", control="forgetful", scenarios=["window_cleaner_discount"], out=out, persist=False)
    return out


@pytest.fixture
def every_kind(tmp_path, folder, complete, bare_model, autonomy_run, month_run):
    """Both versions, every track, and submissions."""
    write_submission(tmp_path / "root", complete, "octocat")
    write_submission(tmp_path / "root", make_run(4, board="legacy", recipes=complete.manifest.plan.recipes), "old")
    return [folder, tmp_path / "root", write_run(tmp_path / "bare", bare_model), autonomy_run, month_run]
