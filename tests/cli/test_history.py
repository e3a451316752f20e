import json
import sqlite3

import pytest

from benchmarks.generated_runs import make_run, write_run
from hermesbench import api
from tests.support.agents import agent


@pytest.fixture
def old_history(workspace):
    """As the first HermesBench 0.1 left it, before it had a column for the profile."""
    (workspace / "hermes-home").mkdir()
    with sqlite3.connect(workspace / "hermes-home/hermesbench.db") as database:
        database.executescript("""
            CREATE TABLE runs (run_id TEXT PRIMARY KEY, ts TEXT NOT NULL, overall_score REAL, passed INTEGER NOT NULL,
                suites_ran INTEGER NOT NULL, git_sha TEXT, model_id TEXT, profile_hash TEXT);
            CREATE TABLE suite_results (run_id TEXT NOT NULL, suite_id TEXT NOT NULL, category TEXT, mode TEXT,
                score REAL, passed INTEGER, skipped INTEGER NOT NULL, skip_reason TEXT, error TEXT, duration_s REAL,
                metrics TEXT, PRIMARY KEY (run_id, suite_id));
            INSERT INTO runs VALUES ('hb-old', '2026-05-01T00:00:00+00:00', 61.5, 1, 1, 'abc', 'old-model', 'f00d');
            INSERT INTO suite_results VALUES ('hb-old', 'mail_assistant', 'Mail', 'hybrid', 61.5, NULL, 0, NULL, NULL,
                12.5, '{"trials": 6}');
        """)
    database.close()


def test_a_history_of_0_1_opens_whole_and_takes_new_runs(cli, workspace, judge, old_history):
    (before,) = api.recent_runs()
    assert (before["overall_score"], before["model_id"], before["suites"][0]["metrics"]) == (
        61.5,
        "old-model",
        {"trials": 6},
    )
    report = api.run(target_command=agent(workspace, "print('Hi.')"), judge=judge.url, run_llm_evals=True)
    assert api.previous_run(report["run_id"]) == before
    assert api.previous_run("hb-old") is None
    assert [line.split()[:3] for line in cli("history").out.splitlines()[1:]] == [
        ["hb-old", "0.1", "61.5"],
        [report["run_id"], "live-1", "100.0"],
    ]


@pytest.mark.parametrize(
    ("level", "verdict", "code"), [(60, "worse", 1), (79, "indistinguishable", 0), (97, "better", 0)]
)
def test_only_a_real_drop_is_a_regression(cli, workspace, level, verdict, code):
    first = write_run(workspace / "a", make_run(1, level=80))
    second = write_run(workspace / "b", make_run(2, level=level, model="other"))
    result = cli("compare", first, second, "--fail-on-regression", "--json")
    comparison = json.loads(result.out)
    assert (result.code, comparison["verdict"], comparison["pairs"]) == (code, verdict, 27)
    assert {"setting": "config.model.default", "a": "example-model", "b": "other"} in comparison["configuration"]
    assert "config.model.default" in cli("compare", first, second).out


def test_stored_runs_of_one_recipe_compare_over_their_trials(cli, workspace, judge):
    for source in ("print('Hi.')", "pass"):
        cli("run", "--target-command", agent(workspace, source), "--judge", judge.url)
    result = cli("compare", "previous", "latest", "--fail-on-regression")
    assert (result.code, "B is worse: B - A = -100.00" in result.out) == (1, True)
    assert cli("compare", "hb-absent", "latest").code == 2


def test_a_history_of_0_1_is_searched_for_labels_before_and_after_it_is_migrated(cli, workspace, old_history):
    assert "neither a run folder nor a run" in cli("compare", "mine", "hb-old").err
    cli("run", "--control", "careful", "--category", "mail_assistant", "--trials", 1, "--label", "mine")
    result = api.compare("hb-old", "mine")
    assert (result["labels"], result["files"], result["tokens"]) == ({"a": None, "b": "mine"}, None, None)
