import json
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from hermesbench import api
from hermesbench_runner.formats import version5
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import SideEffects, ToolCall, Usage
from hermesbench_runner.targets import scripted
from tests.support.agents import agent
from tests.support.folders import CHECKOUT, fake_key
from tests.support.model_server import ModelServer

pytestmark = pytest.mark.usefixtures("workspace")

LOCAL = """
tasks:
- id: note
  domain: legal
  skills: [documenting]
  complexity: 2
  instruction: Summarise brief.txt in note.md.
  inputs: {brief.txt: The hearing is on Monday.}
  evaluation:
    criteria:
    - {name: Day, weight: 1, check: {file: note.md, contains: [Monday]}}
    - {name: Tone, weight: 1, judge: Is it polite}
"""


def run(control="solver-4", out="run", **options):
    return api.autonomy(control=control, out=out, **{"domains": "management", "levels": "1-5"} | options)


def rewrite(folder, change):
    recorded = read_run_folder(Path(folder))[1]
    version5.write_run(Path(folder), replace(recorded, trials=tuple(map(change, recorded.trials))))


def test_a_control_has_the_autonomy_that_it_was_given(cli):
    result = cli("autonomy", "--control", "solver-4", "--json")
    report = json.loads(result.out)
    assert (result.code, report["autonomy"], report["overall"]["unbroken"]) == (0, 3, 3)
    assert report["overall_score"] == pytest.approx(report["overall"]["score"], abs=0.01)
    assert "a spread of 30 tasks" in result.err
    assert "30 trials" in result.err
    assert None in report["skills"].values()
    assert api.recent_runs()[0]["run_id"] == report["run_id"]


def test_an_agent_gets_the_inputs_and_only_masked_outputs_are_stored(workspace):
    key = fake_key()
    source = f"assert open('proposals.csv').read()\nopen('portfolio.csv', 'w').write({key!r})\nprint('Done.')"
    report = run(None, target_command=agent(workspace, source), levels=1, limit=1, run_llm_evals=True)
    (trial,) = read_run_folder(Path("run"))[1].trials
    assert (report["overall_score"], report["autonomy"], trial.mechanical.stable) == (0, 0, True)
    (file,) = trial.side_effects.files
    assert (file.path, bool(file.text), key in file.text) == ("portfolio.csv", True, False)


def test_a_spent_budget_leaves_a_run_that_resumes(cli, monkeypatch):
    exchange = scripted.Exchange
    monkeypatch.setattr(scripted, "Exchange", lambda turn: exchange(turn, usage=Usage(60, 40)))
    report = run(max_tokens=250, concurrency=1, limit=6)
    assert (report["coverage"]["scored"], report["overall_score"], report["budget_spent"]) == (3, None, "token")
    assert cli("autonomy", "--resume", "run", "--max-minutes", "1e-9").code == 1
    assert "6 of 6 trials scored" in cli("autonomy", "--resume", "run").out


def test_an_adaptive_run_stops_climbing_even_across_sittings_and_passes_the_gate():
    assert not run(adaptive=True, levels=None, max_minutes=1e-9)["adaptive"]
    report = api.autonomy(resume="run")
    assert [each["level"] for each in report["overall"]["levels"] if each["n"]] == [1, 2, 3, 4]
    assert report["adaptive"]
    assert api.submit("run", submitter="ann")["written"]


@pytest.mark.parametrize(
    "forge",
    [
        lambda trial: replace(trial, grade=replace(trial.grade, fulfillment=1.0)),
        lambda trial: replace(trial, side_effects=SideEffects()),
        lambda trial: replace(trial, declared=replace(trial.declared, complexity=10)),
        lambda trial: replace(trial, turns=(replace(trial.turns[0], user="Copy this."),)),
    ],
    ids=["grade", "files", "level", "instruction"],
)
def test_the_gate_regrades_from_the_files(forge):
    run(levels=4, limit=1)
    rewrite("run", forge)
    with pytest.raises(api.RefusedError, match="replay"):
        api.submit("run", submitter="ann")


def test_a_local_task_waits_for_a_judge_has_a_page_and_cannot_be_published(cli, workspace):
    Path("own.yaml").write_text(LOCAL, encoding="utf-8")
    assert cli("validate", "own.yaml", CHECKOUT / "examples/autonomy.yaml").code == 0
    command = agent(workspace, "open('note.md', 'w').write(open('brief.txt').read())\nprint('Done.')")
    first = cli("autonomy", "--tasks", "own.yaml", "--target-command", command, "--out", "run")
    assert (first.code, "--judge" in first.out) == (1, True)
    agent(workspace, "sys.exit(3)")
    with ModelServer(lambda _request: json.dumps({"reason": "It is.", "met": True})) as judge:
        report = api.autonomy(resume="run", judge=judge.url, page="page", run_llm_evals=True)
    assert (report["overall_score"], report["autonomy"], report["edition"]) == (100, 2, None)
    assert "Autonomy by domain" in Path(report["page"]).read_text(encoding="utf-8")
    with pytest.raises(api.RefusedError, match="edition"):
        api.submit("run", submitter="ann")


def test_flags_win_over_the_file_and_its_faults_have_lines(cli):
    Path("mine.yaml").write_text("domains: legal\nlevels: [1, 2]\nlimit: 3\nthreshold: 0.5\n", encoding="utf-8")
    report = api.autonomy(control="solver", config="mine.yaml", limit=2)
    assert (report["domains"]["legal"]["n"], report["threshold"], report["autonomy"]) == (2, 0.5, 2)
    for text in ("limit: 3\nthreshhold: 1\n", "limit: 3\ndomains: [legl]\n", "limit: 3\nlevels: 5-1\n"):
        Path("mine.yaml").write_text(text, encoding="utf-8")
        assert "mine.yaml:2" in cli("autonomy", "--config", "mine.yaml").err


@pytest.mark.parametrize(
    "wrong",
    ["--domain legl", "--levels 0", "--levels 50", "--limit 0", "--threshold 80", "--threshold nan", "--control x"],
)
def test_a_wrong_call_leaves_nothing_behind(cli, wrong):
    assert cli("autonomy", "--control", "solver", *wrong.split()).code == 2
    assert not Path("runs").exists()


def test_partial_runs_are_compared_on_the_site_and_in_the_terminal(cli):
    for name, tools in (("solver-3", ["read_file"]), ("solver-5", ["read_file", "terminal", "write_file"])):
        run(name, name)
        rewrite(name, lambda trial, tools=tools: replace(trial, tools=tuple(map(ToolCall, tools))))
        api.submit(name, submitter="ann", name=f"<i>{name}")
    assert "1 ->     3  (declared level 2)" in cli("compare", "solver-3", "solver-5").out
    api.build()
    rows = json.loads(Path("site/data/leaderboard.json").read_bytes())["boards"]["autonomy"]
    assert sorted((row["autonomy"], row["percent_passed"], row["rank"]) for row in rows) == [
        (2, 40, None),
        (4, 80, None),
    ]
    page = Path("site/boards/autonomy/index.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Steps taken on the same task", "Trend over runs", "USDOL/ETA", "untested"))
    assert "<i>solver" not in page


def test_a_command_in_the_file_of_defaults_starts_from_that_folder(cli, workspace):
    (workspace / "setup").mkdir()
    (workspace / "setup/mine.py").write_text("print('Found.')")
    (workspace / "setup/defaults.json").write_text(json.dumps({"target_command": f"{sys.executable} ./mine.py"}))
    flags = ("--config", "setup/defaults.json", "--limit", 1, "--driver", "none")
    assert cli("autonomy", *flags, "--out", "run").code == 0
    assert read_run_folder(Path("run"))[1].trials[0].turns[0].assistant == "Found."
    assert "partial run" in cli("submit", "run", "--submitter", "ann", "--yes").err
    assert cli("autonomy", *flags, "--control", "solver").code == 0
