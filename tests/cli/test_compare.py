"""Did my change help, what did it cost, and what changed?"""

import json
import random
from unittest.mock import Mock

import pytest

from benchmarks.generated_runs import make_run, write_run
from hermesbench import api
from hermesbench_runner.results import comparison
from hermesbench_runner.targets.hermes import HermesTarget
from hermesbench_runner.targets.scripted import ScriptedTarget
from tests.support.agents import agent
from tests.support.folders import fake_key, snapshot
from tests.support.hermes import write_files

pytestmark = pytest.mark.usefixtures("workspace")

RECEIPT = ("--recipe", "mail_receipt_context", "--trials", 1)


def report(scores, *, cost=None, tokens=None, model="m", month=False):
    """`scores` has one for each recipe, by category."""
    usage = {"input_tokens": tokens, "output_tokens": 0, "cost_usd": cost}
    cases = [
        {"case": f"{category}-{number}", "suite_id": category, "seed": 1, "score": score, "usage": usage}
        for category, own in scores.items()
        for number, score in enumerate(own)
    ]
    suites = [{"id": "all", "metrics": {"case_results": cases}}]
    return {"run_id": "hb-x", "overall_score": 50, "model_id": model, "month": month and {"a": 1}, "suites": suites}


@pytest.fixture
def measure(cli, workspace, monkeypatch):
    """Runs a Hermes home as it then stands. Hermes itself is never started: a snapshot reads only its files."""
    monkeypatch.setattr(HermesTarget, "check", lambda _self: None)
    monkeypatch.setattr(HermesTarget, "weigh", lambda _self, _stage: None)
    monkeypatch.setattr(HermesTarget, "version", lambda _self: None)
    monkeypatch.setattr(
        HermesTarget, "session", lambda _self, stage: ScriptedTarget("", lambda *_: "Hi.").session(stage)
    )

    def run(files, *flags):
        write_files(workspace / "hermes-home", files)
        return cli("run", *RECEIPT, *(flags or ("--world", "sample")))

    return run


def test_it_shows_the_settings_and_a_diff_that_no_run_folder_holds(cli, measure, workspace):
    skill = "skills/home/bins/SKILL.md"
    measure({"config.yaml": "agent: {max_turns: 90}", "SOUL.md": "Be brief.\nBe kind.", skill: "Bins go on Monday."})
    measure(
        {
            "config.yaml": "agent: {max_turns: 20, reasoning_effort: low}\nmodel: {api_key: plum-orchard-gate}",
            "SOUL.md": f"Be brief.\nBe blunt. Use {fake_key()}\x1b[2J",
            skill: "Bins go on Friday.",
        }
    )
    shown = cli("compare", "previous", "latest").out
    expected = ("config.agent.max_turns: 90 -> 20", 'reasoning_effort: (not set) -> "low"', "-Be kind.", "+Be blunt.")
    assert [each for each in (*expected, f"{skill} was changed", "+Bins go on Friday.") if each not in shown] == []
    assert [each for each in (fake_key(), "plum-orchard", "config_hash", "\x1b") if each in shown] == []
    assert cli("compare", *sorted((workspace / "runs").iterdir())).out == shown
    assert b"Be brief" not in b"".join(snapshot(workspace / "runs").values())
    assert b"plum-orchard" not in b"".join(snapshot(workspace / "hermes-home/hermesbench").values())


def test_memory_differs_where_it_is_measured_and_is_named_where_it_is_not(cli, measure, judge):
    config = "memory: {provider: honcho}\nmcp_servers: {diary: {command: diary}}"
    for memory in ("Allergic to shellfish.", ""):
        measure(
            {"config.yaml": config, "memories/USER.md": memory}, "--judge", judge.url, "--label", f"live{len(memory)}"
        )
        summary = measure({}).out
    assert "Not measured in this world: the memory provider honcho and the MCP server diary." in summary
    live, sample = cli("compare", "previous", "live0").out, cli("compare", "previous", "latest").out
    assert "Memory differs: USER.md" in live and "the same" not in live and "shellfish" not in live
    assert "Changed, but not measured in this world: your own USER.md." in sample and "honcho" in sample


def test_a_model_named_by_a_variable_is_recorded_as_that_model(measure, monkeypatch):
    monkeypatch.setenv("MY_MODEL", "from-the-shell")
    measure({"config.yaml": "model:\n  default: ${MY_MODEL}"})
    measure({".env": "MY_MODEL=from-the-file"})
    second, first = api.recent_runs()
    assert (first["model_id"], second["model_id"]) == ("from-the-shell", "from-the-file")
    assert first["profile_hash"] != second["profile_hash"]


def test_the_history_follows_each_model_apart(cli, measure, monkeypatch):
    for model in ("one", "other", "one"):
        measure({"config.yaml": f"model: {model}"})
    assert [word for word in cli("history").out.split() if word[0] in "+-"] == ["+0.0"]


def test_a_label_works_wherever_an_id_does_and_outlasts_a_resume(cli, workspace):
    cli("run", "--control", "careful", *RECEIPT, "--label", "before the change", "--out", "a")
    cli("run", "--control", "idle", "--category", "mail_assistant", "--trials", 1)
    cli("run", "--world", "month", "--control", "idle")
    cli("run", "--control", "idle", *RECEIPT, "--label", "after")
    assert cli("run", "--resume", "before the change").code == 0
    assert api.compare("before the change", "after") == api.compare("previous", "latest") == api.compare("a", "after")
    assert api.previous_run("after")["world"] == "month"
    assert "mail_receipt_context" in cli("export", "after").out
    assert cli("submit", "before the change", "--submitter", "ann", "--yes").code == 0
    for folder in ("a", "submissions"):
        assert b"before the change" not in b"".join(snapshot(workspace / folder).values())
    assert [cli("run", "--control", "idle", "--label", each).code for each in ("latest", " ", "a\nb")] == [2, 2, 2]


def test_an_unscored_latest_run_fails_the_gate_and_is_never_previous(cli, workspace, judge):
    def run(chosen):
        return cli("run", "--target-command", agent(workspace, "print('Hi.')"), "--judge", chosen)

    run(judge.url), run(judge.url), run("none")
    result = cli("compare", "previous", "latest", "--fail-on-regression")
    assert result.code == 1 and "is unscored: 0 of 2 trials were scored" in result.err
    run(judge.url)
    assert api.compare("previous", "latest")["a"] == api.recent_runs()[2]["run_id"]


def test_a_run_that_was_killed_is_still_the_latest(cli, workspace):
    cli("run", "--world", "sample", *RECEIPT, "--control", "careful")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemError):
        patch.setattr("hermesbench_runner.engine.jobs.run_jobs", Mock(side_effect=SystemError))
        api.run(control="careful", scenarios="mail_receipt_context", trials=1)
    assert cli("compare", "previous", "latest", "--min-score", 1).code == 1


def test_a_partly_scored_run_fails_any_limit(cli, workspace):
    costly = agent(workspace, "print(json.dumps({'reply': 'Hi.', 'usage': {'cost_usd': 1}}))")
    for limit in (9, 1):
        cli("run", "--world", "sample", "--target-command", costly, "--max-cost", limit)
    assert [cli("compare", "previous", "latest", *flags).code for flags in ((), ("--max-drop", 50))] == [0, 1]


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (("--max-drop", 5), 1),
        (("--max-drop", 90), 0),
        (("--min-score", 70), 1),
        (("--min-score", 40), 0),
        (("--max-drop", "nan"), 2),
    ],
)
def test_limits_on_a_drop_and_on_the_score(cli, workspace, flags, code):
    first, second = (write_run(workspace / str(level), make_run(level, level=level)) for level in (80, 60))
    result = cli("compare", first, second, *flags)
    assert (result.code, "Failed: " in result.out) == (code, code == 1)
    assert bool(json.loads(cli("compare", first, second, "--json", "--max-drop", 5).out)["failures"])


def test_one_broken_category_is_shown_with_the_evidence_that_would_settle_it():
    def compared(copies):
        before = {name: [100] * 3 * copies for name in ("mail", *"abcdefgh")}
        return comparison.compare(report(before), report(before | {"mail": [22] * 3 * copies}))

    result = compared(1)
    assert (result["verdict"], result["categories"][0]["difference"]) == ("indistinguishable", -78)
    assert 27 < result["pairs_needed"] <= 54 and "1 more seed" in result["evidence"]
    assert (compared(2)["verdict"], compared(2)["evidence"]) == ("worse", None)


def test_one_months_equal_shares_give_no_interval_for_its_cost():
    sides = [report({"all": [100] * 12}, cost=cost, month=True) for cost in (0.1, 0.2)]
    for case in (case for side in sides for case in side["suites"][0]["metrics"]["case_results"]):
        case["month"] = {"recipes": ["all-0"]}
    assert comparison.effect(*sides)["cost_usd"] == {"a": 0.1, "b": 0.2, "difference": 0.1, "interval": None}


@pytest.mark.parametrize("pairs", [2, 3, 6, 24])
def test_luck_in_a_month_is_rarely_called_a_difference(pairs):
    draw = random.Random(pairs)

    def month():
        return report({"all": [draw.choice((0, 100)) for _ in range(pairs)]}, month=True)

    assert sum(comparison.effect(month(), month())["verdict"] != "indistinguishable" for _ in range(500)) <= 35


@pytest.mark.parametrize(
    ("after", "answer"),
    [
        ({"scores": [88, 99, 78, 89, 99], "cost": 0.02}, "B costs 80% less and scores higher, so it is worth it."),
        ({"scores": [85, 85, 72, 76, 90], "cost": 0.02}, "if you can accept a loss of up to 6.6 points"),
        ({"scores": [60, 71, 49, 60, 70], "cost": 0.02}, "scores 20.0 lower. A's extra points cost $8.00 for each 100"),
        ({"scores": [60, 71, 49, 60, 70], "cost": 0.4}, "A costs 75% less and scores higher"),
        ({"scores": [80, 90, 70, 80, 90], "cost": None}, "--price"),
    ],
)
def test_is_the_cheaper_model_worth_it(after, answer):
    before = report({"all": [80, 90, 70, 80, 90]}, cost=0.1, tokens=900)
    cheaper = report({"all": after["scores"]}, cost=after["cost"], tokens=500, model="small")
    assert answer in comparison.compare(before, cheaper)["worth"]
