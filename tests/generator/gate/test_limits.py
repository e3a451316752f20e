"""The gate takes whatever the runner can write, and nothing larger."""

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_submission
from hermesbench import api
from hermesbench_generator.cache import Cache
from hermesbench_generator.gate import check_tree
from hermesbench_runner.engine.conversation import stored_text
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Artifact, SideEffects, ToolCall
from tests.support.folders import editing, errors, fake_key

RECIPE = "calendar_daily_brief"


def with_trial(run, reply=None, **changes):
    (trial,) = run.trials
    turns = trial.turns if reply is None else (replace(trial.turns[0], assistant=reply),)
    return replace(run, trials=(replace(trial, turns=turns, **changes),))


@pytest.mark.parametrize(
    ("board", "changes", "message"),
    [
        ("sample", {"tools": (ToolCall("mail_search"),) * 1001}, "`tools` has 1,001 calls"),
        ("sample", {"tools": (ToolCall("mail_search", arguments={"q": "a" * 8000}),)}, "at most 8,000"),
        ("live", {"reply": "word " * 10_002}, "assistant` has 50,010 characters"),
        ("live", {"tools": (ToolCall("terminal"),) * 501}, "at most 500"),
        ("live", {"side_effects": SideEffects((Artifact("a", 1),) * 201)}, "has 201 files"),
        ("sample", {"side_effects": SideEffects((Artifact("a", 1, text="a" * 20_001),))}, "at most 20,000"),
        ("legacy", {"reply": "word " * 200_001}, "the limit is 1,000,000"),
    ],
)
def test_more_than_the_runner_keeps_is_refused_before_anything_else(tmp_path, board, changes, message):
    folder = write_submission(tmp_path, with_trial(make_run(1, board=board, recipes=[RECIPE]), **changes), "ann")
    found = errors(folder)
    assert {each.rule for each in found} == {"limit"}
    assert any(message in each.message for each in found)


def test_a_secret_is_still_reported_past_a_limit(tmp_path):
    run = with_trial(make_run(1, recipes=[RECIPE]), f"{fake_key()} " + "word " * 20_000)
    assert {each.rule for each in errors(write_submission(tmp_path, run, "ann"))} == {"limit", "secret"}


def test_a_reply_that_was_cut_and_then_grew_by_masking_is_accepted(tmp_path):
    reply = stored_text("pin abc " * 9000).replace("abc", "<secret-1>")
    assert errors(write_submission(tmp_path, with_trial(make_run(1, recipes=[RECIPE]), reply), "ann")) == []


@pytest.fixture
def month(workspace):
    recipe = editions.current("month").recipes[0]
    api.run(world="month", control="careful", scenarios=[recipe], trials=3, out="out", persist=False)
    return write_submission(workspace, read_run_folder(workspace / "out")[1], "ann")


def test_a_months_log_is_held_to_its_limits(month):
    with editing(month / "case-results.jsonl") as rows:
        rows[0]["month"]["log"]["conversations"][0]["own_calls"] = [{"name": "todo"}] * 201
    assert [each.rule for each in errors(month)] == ["limit"]


def test_months_that_are_too_much_together_are_valid_and_not_replayed(month, monkeypatch):
    monkeypatch.setattr("hermesbench_generator.gate.replay._Budget.left_s", 0.07)
    (checked,) = check_tree(month.parents[1], personal=False)
    assert ([each.rule for each in checked.findings], checked.submission.replay) == (["too-large"], None)


def test_the_gate_gives_up_at_its_limit_of_time_and_does_not_remember_that(tmp_path, monkeypatch):
    assert errors(write_submission(tmp_path / "warm", make_run(2), "ann")) == []
    # A verdict that an earlier test run left in the cache would cost no time.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr("hermesbench_generator.gate.check._VERDICTS", Cache("gate"))
    folder = write_submission(tmp_path, make_run(1, trials=10), "ann")
    with monkeypatch.context() as patch:
        patch.setattr("hermesbench_generator.gate.deadline.MAX_CPU_S", 0.001)
        assert ["seconds of the processor" in each.message for each in errors(folder)] == [True]
        # What was accepted is published however slow the machine that builds the site.
        assert [each.findings for each in check_tree(folder.parents[1], personal=False)] == [()]
    assert errors(folder) == []
