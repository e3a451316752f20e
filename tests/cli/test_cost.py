"""What a run costs: the limit, the price, and the estimate."""

import io
import json
import sys
from unittest.mock import Mock

import pytest

from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.prices import list_price
from hermesbench_runner.records import Model
from hermesbench_runner.targets.command import CommandTarget
from tests.support.agents import agent
from tests.support.folders import errors, load

TOKENS = {"input_tokens": 9000, "output_tokens": 500}
MONTH = ("--world", "month", "--recipe", "window_cleaner_discount")


@pytest.fixture
def run(cli, workspace):
    def run(usage, *flags):
        source = f"open({str(workspace / 'calls')!r}, 'a').write('x')\n"
        source += f"print(json.dumps({{'reply': 'Done.', 'usage': {usage}}}))"
        world = () if "--world" in flags else ("--world", "sample", "--trials", 5)
        result = cli("run", "--target-command", agent(workspace, source), "--out", "out", "--json", *world, *flags)
        return result, json.loads(result.out or "null")

    return run


def calls(workspace):
    return len((workspace / "calls").read_text())


def test_a_limit_stops_a_run_below_it_and_resume_finishes_at_the_same_price(cli, run, workspace):
    result, report = run(TOKENS, "--max-cost", 0.25, "--price", "10,20")
    assert (result.code, report["overall_score"], report["coverage"]["scored"], calls(workspace)) == (1, None, 2, 2)
    assert "$0.20 was spent" in report["stopped"] and report["stopped"] in result.err
    assert cli("run", "--resume", "out").code == 0
    assert [row["usage"]["cost_usd"] for row in load(workspace / "out/case-results.jsonl")] == [0.1] * 5
    assert calls(workspace) == 5


def test_a_reported_cost_stands_and_a_limit_that_just_fits_stops_nothing(run):
    result, report = run(TOKENS | {"cost_usd": 0.01}, "--max-cost", 0.05, "--price", "10,20")
    assert (result.code, report["stopped"]) == (0, None)


@pytest.mark.parametrize(("usage", "advice"), [(TOKENS, "--price"), ({}, "neither its tokens nor its cost")])
def test_a_limit_that_cannot_be_kept_stops_after_one_trial(run, workspace, usage, advice):
    result, _ = run(usage, "--max-cost", 5)
    assert (result.code, calls(workspace)) == (1, 1) and advice in result.err


def test_a_month_stops_between_conversations_and_is_published_once_resumed(cli, run, workspace):
    result, report = run(TOKENS, *MONTH, "--max-cost", 0.05, "--price", "10,20")
    assert (result.code, report["coverage"]["scored"]) == (1, 0)
    assert "conversation 1 of" in result.err and "conversation 2 of" not in result.err
    assert cli("run", "--resume", "out").code == 0
    assert cli("submit", "out", "--submitter", "ann", "--yes").code == 0
    assert errors(workspace) == []
    assert load(workspace / "out/case-results.jsonl")[0]["usage"]["cost_usd"] == pytest.approx(
        0.1 * load(workspace / "out/case-results.jsonl")[0]["usage"]["input_tokens"] / 9000
    )


@pytest.mark.parametrize(
    "flags",
    [("--max-cost", 0), ("--max-cost", "nan"), ("--price", "3"), ("--price", "1,nan"), ("--price", "1,5,2,5")],
)
def test_a_wrong_limit_or_price_starts_nothing(run, workspace, flags):
    result, _ = run(TOKENS, *flags)
    assert result.code == 2 and flags[0] in result.err and not (workspace / "out").exists()


def test_a_list_price_is_found_with_or_without_the_makers_name():
    direct, routed = list_price(Model("gpt-4o", "openai")), list_price(Model("openai/gpt-4o", "nous"))
    assert direct == routed and 0 < direct.input < direct.output
    assert list_price(Model("my-own-model", "custom")) is None


def test_an_estimate_follows_the_history_once_there_is_one(run, workspace):
    _, guessed = run(TOKENS, "--dry-run")
    assert guessed["estimate"]["cost_usd"] is None and not (workspace / "calls").exists()
    _, report = run(TOKENS, "--price", "10,20")
    assert report["usage"] == {"input_tokens": 45_000, "output_tokens": 2500, "tokens": 47_500, "cost_usd": 0.5}
    estimate = run(TOKENS, "--dry-run", "--out", "other")[1]["estimate"]
    assert (estimate["tokens"], estimate["basis"]) == ([33_000, 71_000], "1 earlier run of this agent")
    assert estimate["cost_usd"] == pytest.approx([0.35, 0.75])


@pytest.mark.parametrize(("answer", "flags", "code"), [("n\n", (), 1), ("y\n", (), 0), ("", ("--yes",), 0)])
def test_a_costly_run_asks_first_on_a_terminal(run, workspace, monkeypatch, answer, flags, code):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    result, _ = run(TOKENS, "--price", "100,500", *flags)
    assert (result.code, (workspace / "out").exists(), "Go ahead?" in result.err) == (code, not code, not flags)


@pytest.mark.parametrize("world", [("sample",), ("month", "--category", "remembering")])
def test_an_agent_that_never_replies_is_stopped_with_the_cause_and_resumed_once_mended(cli, workspace, world):
    log = f"open({str(workspace / 'calls')!r}, 'a').write('x')\n"
    command = agent(workspace, log + "sys.exit('No module named openai')")
    flags = (
        ("--trials", 1, "--category", "mail_assistant", "--category", "calendar_schedule") if len(world) == 1 else ()
    )
    result = cli("run", "--target-command", command, "--out", "out", "--concurrency", 1, "--world", *world, *flags)
    assert (result.code, calls(workspace)) == (1, 3)
    assert "no score" in result.out and "No module named openai" in result.out and "publish" not in result.out
    agent(workspace, "print('Done.')")
    assert cli("run", "--resume", "out").code == 0


def test_a_provider_that_refuses_the_first_trials_stops_the_rest_in_one_line(cli, workspace, monkeypatch):
    refusing = Mock(side_effect=TrialFaultError("setup", "the key was refused"))
    monkeypatch.setattr(CommandTarget, "session", refusing)
    result = cli("run", "--world", "sample", "--full-bundle", "--target-command", "true", "--concurrency", 1)
    assert (result.code, refusing.call_count, result.err.count("not started, because the key was refused")) == (1, 4, 1)


def test_a_zero_from_silence_is_not_offered_for_publishing(cli, workspace):
    result = cli("run", "--world", "sample", "--trials", 1, "--target-command", agent(workspace, "pass"))
    assert "said nothing" in result.out and "publish" not in result.out
