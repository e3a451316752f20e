"""Programs, flags and variables written for HermesBench 0.1."""

import json
import re

import pytest

from hermesbench import api
from tests.support.agents import agent
from tests.support.folders import CHECKOUT


def test_listing_and_validating(workspace, monkeypatch):
    assert api.validate() == {"ok": True, "cases": 27, "prompt_suites": 9, "local_suite_files": []}
    assert [set(suite) for suite in api.list_suites()] == [
        {"id", "category", "mode", "interaction", "weight", "summary"}
    ] * 11
    monkeypatch.setenv("HERMESBENCH_SUITE_PATH", str(CHECKOUT / "examples/local_suites"))
    assert [each["suite_id"] for each in api.list_scenarios()][-3:] == ["developer_ops", "team_ops", "team_ops"]
    (workspace / "bad.json").write_text('{"categories": [{"id": "a"}]}')
    with pytest.raises(ValueError, match=r"bad\.json:1"):
        api.validate(suite_path="bad.json")


def test_without_consent_nothing_runs(cli, workspace):
    command = agent(workspace, f"open({str(workspace / 'called')!r}, 'w')")
    reports = [api.run(target_ui="command", target_command=command, persist=False, json_path="report.json")]
    result = cli("--target-command", command, "--json", "--no-store")
    assert result.code == 1
    reports += [json.loads(result.out)]
    for report in (*reports, json.loads((workspace / "report.json").read_text())):
        (suite,) = report["suites"]
        assert (report["overall_score"], report["suites_ran"], suite["skipped"]) == (None, 0, True)
        assert "HERMES_RUN_LLM_EVALS" in suite["skip_reason"]
    assert sorted(path.name for path in workspace.iterdir()) == ["agent.py", "report.json"]


def test_bare_flags_and_variables(cli, workspace, judge, monkeypatch):
    settings = {
        "TRIALS": "1",
        "TARGET_UI": "command",
        "TARGET_COMMAND": agent(workspace, "print('Hi.')"),
        "JUDGE": judge.url,
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"HERMES_BENCH_{name}", value)
    monkeypatch.setenv("HERMES_RUN_LLM_EVALS", "1")
    report = json.loads(cli("--full-bundle", "--high-rate", "--suite-concurrency", 1, "--json").out)
    assert (report["suites_ran"], report["coverage"]["scored"], report["selection"]["full_bundle"]) == (9, 27, True)
    assert [suite["id"] for suite in report["suites"] if suite["skipped"]] == [
        "gateway_ack_policy",
        "delegated_closure",
    ]
    assert set(report["suites"][0]["metrics"]) >= {"axis_scores", "top_axis_scores", "case_results"}
    assert len(json.loads(cli("--list-scenarios", "--json").out)) == 27
    assert "mail_assistant" in cli("--list-suites").out
    assert cli("--validate").code == 0


def test_a_baseline(workspace, judge):
    command = agent(workspace, "print('Hi.')")
    result = api.run_scenario_baseline("report_evening", target_command=command, judge=judge.url, run_llm_evals=True)
    assert (result["validation"]["cases"], result["summary"]["overall_score"]) == (27, 60)
    assert result["summary"]["checks"]["failed"][0]["check"]["detail"] == "evening_report.md"


def test_the_samples_in_the_agent_skill_run(workspace, judge, monkeypatch):
    monkeypatch.setenv("HERMES_BENCH_TARGET_COMMAND", agent(workspace, "print('Hi.')"))
    monkeypatch.setenv("HERMES_BENCH_JUDGE", judge.url)
    for sample in re.findall(r"```python\n(.*?)```", api.agent_skill_text(), re.DOTALL):
        exec(sample, {})
    # Saying hello pleases the scripted judge, and pays no window cleaner.
    assert [(run["world"], run["overall_score"]) for run in api.recent_runs()] == [("live", 100), ("month", 0)]
    assert len(list(workspace.glob("submissions/octocat/*/submission.json"))) == 1


def test_suites_installed_in_the_hermes_home_run_by_name_only(workspace):
    folder = workspace / "hermes-home/hermesbench/suites"
    folder.mkdir(parents=True)
    (folder / "home.yaml").write_text(
        "packages: {home: {weight: 0.0, categories: [chores]}}\n"
        "categories: [{id: chores, cases: [{id: bins, prompt: Which bins go out}]}]\n",
        encoding="utf-8",
    )
    assert api.list_scenarios()[-1]["id"] == "bins"
    assert [suite["id"] for suite in api.run_scenario("bins", persist=False)["suites"]] == ["bins"]
    assert api.run(full_bundle=True, persist=False)["edition"] == "live-1"
