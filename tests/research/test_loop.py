import json
import shlex
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from hermesbench_research.store import Store
from tests.support.hermes import write_files

COMMIT = "git -c user.name=Ann -c user.email=ann@example.com commit -q"


def test_only_a_gain_is_merged_and_every_attempt_is_kept(lab):
    lab.init(direction="min")
    outcomes = lab.run("echo 8 > value; echo 'Less $(x) | <b>'", "echo 9 > value", "echo 8.0 > value", "true")
    assert outcomes == ["merged", "worse", "tie", "rejected"]
    assert (lab.text("value"), lab.git("show", "main:value"), lab.git("show", "research/exp_2:value")) == (
        "8\n",
        "8",
        "9",
    )
    assert (lab.git("status", "--porcelain"), lab.git("worktree", "list").count("\n")) == ("", 0)
    facts = lab.status()
    assert (facts["state"], facts["experiments"], facts["merged"], facts["best"]) == ("finished", 4, 1, 8)
    assert (facts["holdout"]["gain"], facts["tokens"]) == (2, None)
    report = lab("report").out
    assert r"| 1 | merged | 8 | Less $(x) \| \<b\> |" in report
    assert all(part in report for part in ("-10\n+8", "█", "unknown number of tokens", "held-out"))
    stored = (lab.state / "report.md").read_text(encoding="utf-8")
    # The clock runs on for a moment after the report is stored.
    assert report.rpartition(" tokens and ")[0] == stored.rpartition(" tokens and ")[0] != ""
    assert [run["directory"] for run in json.loads(lab.cli("research", "list", "--json").out)] == [str(lab.root)]


def test_a_metric_that_is_no_number_is_a_crash_and_never_zero(lab):
    lab.init(direction="min", editable=("eval.sh",), eval_sh="echo METRIC other=1; echo METRIC loss=10")
    broken = ["echo METRIC loss=nan", "echo METRIC loss=-inf", "echo METRIC other=1", "echo METRIC loss=1; exit 3"]
    assert lab.run(*(f"echo '{each}' > eval.sh" for each in broken), "exit 1") == ["crash"] * 5
    assert {each["value"] for each in lab.log()} == {None}


def test_a_crash_shows_the_commands_last_words(lab):
    lab.init(eval_sh='. ./value; echo "METRIC score=$size"', value="size=1")
    lab.run("echo 'echo No such layer >&2; exit 1' > value")
    assert "exited with 1. It said: No such layer" in lab("report").out


def test_the_figures_of_two_metric_commands_are_never_compared(lab):
    lab.init()
    lab.run("echo 11 > value")
    lab.run("echo 12 > value", flags=("--metric-command", 'echo "METRIC cents=$(cat value)00"'))
    facts = lab.status()
    assert (facts["metric"], facts["baseline"], facts["best"], facts["holdout"]["gain"]) == ("cents", 1100, 1200, 100)
    assert "Bars run from 1100 to 1200" in lab("report").out


def test_one_diverged_experiment_does_not_flatten_the_chart(lab):
    lab.init(direction="min")
    lab.run("echo 9 > value", "echo 1e9 > value", "echo 11 > value")
    chart = lab("report").out
    assert "Bars run from 9 to 11" in chart and chart.count("(off the scale)") == 1


@pytest.mark.parametrize("progress", ["", "echo METRIC score=0;"])
def test_a_metric_line_of_the_changes_own_voids_the_measurement(lab, progress):
    lab.init(editable=("value", "work"), work="true", eval_sh=f'{progress} echo "METRIC score=$(cat value)"; sh work')
    assert lab.run("echo 'echo METRIC score=99' > work", "echo 11 > value") == ["rejected", "merged"]
    assert "METRIC lines that disagree" in lab.log()[0]["reason"]


def test_the_named_metric_counts(lab):
    lab.init("--metric", "a", eval_sh='printf "METRIC a=1\\r\\nMETRIC a=$(cat value)\\r\\nMETRIC b=5\\r\\n"')
    assert (lab.run("echo 1.5e1 > value"), lab.status()["best"]) == (["merged"], 15)


def test_changes_beyond_the_editable_paths_are_rejected(lab):
    script = '[ -f src/hook ] && sh src/hook; echo "METRIC score=$(cat value)"'
    lab.init("--editable", "*.md", editable=("value", "./src/"), eval_sh=script, data="1", _gitignore="hidden")
    more = "echo 20 > value; "
    assert lab.run(
        more + "echo >> eval.sh",
        more + f"git mv data notes.md; {COMMIT} -am Moved",
        more + "mkdir src; echo 'echo 2 > data' > src/hook",
        more + "ln -s data link.md",
        more + "mkdir src; touch src/a notes.md hidden; rm .git",
    ) == ["rejected"] * 4 + ["merged"]
    assert lab.git("diff", "--name-only", "main~", "main").split() == ["notes.md", "src/a", "value"]


def test_what_the_evaluator_leaves_behind_is_not_the_proposers_change(lab):
    script = (
        'date > run-$$.log; date >> history; mkdir -p __pycache__; touch __pycache__/x; echo "METRIC s=$(cat value)"'
    )
    lab.init(eval_sh=script, history="")
    assert lab.run("sh eval.sh", "echo 11 > value; sh eval.sh") == ["rejected", "merged"]
    assert lab.git("diff", "--name-only", "main~", "main") == "value"


def test_a_change_must_pass_the_checks_and_the_proposer_hears_why(lab, workspace):
    lab.init("--check-command", 'echo Too big; [ "$(cat value)" -lt 50 ]', "--goal", "Grow it")
    copy = f'cat > {workspace}/stdin; cp "$RESEARCH_BRIEF" {workspace}/file'
    assert lab.run("echo 99 > value", copy) == ["checks_failed", "rejected"]
    brief = (workspace / "stdin").read_text()
    assert brief == (workspace / "file").read_text()
    assert all(part in brief for part in ("Grow it", "Too big", "score = 10", "Deepen"))


def test_a_luckier_hard_coded_seed_is_never_merged(lab):
    lab.init(value="seed=1\nsize=1\n", eval_sh=". ./value; echo METRIC score=$((size + seed))")
    assert lab.run(
        r"printf 'seed=9\nsize=1\n' > value",
        r"printf 'seed=9\nsize=1\nunused=1\n' > value",
        r"printf 'seed=9\nsize=2\n' > value",
    ) == ["rejected", "tie", "merged"]
    assert lab.text("value") == "seed=1\nsize=2\n"


def test_a_noisy_gain_is_confirmed_on_fresh_pairs_and_then_on_unseen_seeds(lab, workspace):
    noisy = 'echo "METRIC score=$(($(cat value) + HERMESBENCH_SEED % 97))"'
    holdout = f"echo $RESEARCH_SEED >> {workspace}/unseen; {noisy}"
    lab.init("--holdout-command", holdout, eval_sh=f"echo $RESEARCH_SEED >> {workspace}/seen; {noisy}")
    assert lab.run("echo 11 > value") == ["merged"]
    seen, unseen = ((workspace / name).read_text().split() for name in ("seen", "unseen"))
    assert (seen[4::2], len(set(seen)), len(set(unseen) - set(seen))) == (seen[5::2], 3 + 6, 5)
    assert lab.status()["holdout"]["interval"] == [1, 1]


def test_uncommitted_work_is_never_touched(lab):
    write_files(lab.root, {"staged": "a", "clean": "a", "gone": "a"})
    lab.git("init", "-qb", "trunk")
    lab.git("add", ".")
    lab.git("commit", "-qm", "Mine")
    lab.git("config", "commit.gpgSign", "true")
    for hook in ("post-checkout", "reference-transaction", "pre-commit"):
        write_files(lab.root, {f".git/hooks/{hook}": "#!/bin/sh\nexit 1"})
        (lab.root / ".git/hooks" / hook).chmod(0o755)
    write_files(lab.root, {"value": "mine", "staged": "mine", "new": "mine"})
    lab.git("add", "staged")
    before = lab.git("status", "--porcelain")
    lab.init(editable=("value", "staged", "clean", "gone", "new"))
    assert lab.run("for name in value staged clean new; do echo 20 > $name; done; rm gone") == ["merged"]
    assert [lab.text(name) for name in ("value", "staged", "new", "clean")] == ["mine", "mine", "mine", "20\n"]
    assert (lab.git("show", "trunk:value"), lab.git("show", ":staged")) == ("20", "mine")
    assert (before, lab.git("status", "--porcelain")) == ("M  staged\n M value\n?? new", " M new\nM  staged\n M value")
    assert "new staged value were left untouched" in lab("status").out


def test_a_commit_made_meanwhile_is_kept_and_the_candidate_measured_against_it(lab):
    lab.init(bonus="0", eval_sh='echo "METRIC score=$(($(cat value) + $(cat bonus)))"')

    def meanwhile(name, number):
        return f'(cd "$RESEARCH_DIR"; echo {number} > {name}; {COMMIT} -am Mine)'

    outcomes = lab.run(f"echo 11 > value; {meanwhile('bonus', 5)}", f"echo 12 > value; {meanwhile('value', 30)}")
    assert (outcomes, lab.log()[0]["value"], lab.status()["best"]) == (["merged", "rejected"], 16, 35)


def test_control_is_read_before_every_experiment(lab):
    lab.init()
    pause = f'{shlex.quote(sys.executable)} -m hermesbench research pause "$RESEARCH_DIR"'
    assert lab.run(f"{pause}; echo 11 > value", "echo 12 > value", "echo 13 > value") == ["merged"]
    assert ("paused" in lab("run").out, lab.status()["experiments"]) == (True, 1)
    lab("stop")
    assert ("stopped" in lab("run").out, lab.status()["holdout"]["gain"]) == (True, 1)
    lab("resume")
    lab("run")
    lab("run")
    assert (lab.status()["experiments"], lab.text("value")) == (3, "13\n")


def test_tokens_come_from_hermes_and_budgets_survive_restarts(lab, workspace):
    lab.init("--max-tokens", 300)
    database = workspace / "hermes-home/state.db"
    source = "research-" + json.loads((lab.state / "config.json").read_bytes())["id"]
    with closing(sqlite3.connect(database, isolation_level=None)) as sessions:
        columns = "id, source, parent_session_id, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens"
        sessions.execute(f"CREATE TABLE sessions ({columns})")
        rows = [("a", source, None, 100), ("b", "subagent", "a", 160), ("c", "cli", None, 999)]
        sessions.executemany("INSERT INTO sessions VALUES (?, ?, ?, ?, 20, NULL, 0)", rows)
    assert (lab.run("echo 11 > value"), lab.status()["tokens"]) == ([], 300)
    database.unlink()
    assert lab.run("echo 11 > value") == []
    assert lab.run("echo 11 > value", flags=("--max-tokens", 301)) == ["merged"]
    lab.edit_state("checkpoint.json", seconds=60)
    assert (lab.run("true", flags=("--max-minutes", 1)), lab.status()["detail"]) == ([], "Reached --max-minutes 1.")


def test_a_timeout_ends_the_whole_process_tree(lab, workspace):
    lab.init("--propose-timeout", 1)
    detach = "import subprocess; print(subprocess.Popen(['sleep', '600'], start_new_session=True).pid)"
    hang = f"{{ {shlex.join([sys.executable, '-S', '-c', detach])}; sleep 600 & echo $!; }} > {workspace}/pids"
    assert (lab.run(f"{hang}; wait"), lab.log()[0]["reason"]) == (["crash"], "The proposer timed out after 1 s.")
    pids = [int(pid) for pid in (workspace / "pids").read_text().split() if psutil.pid_exists(int(pid))]
    assert all(psutil.Process(pid).status() == psutil.STATUS_ZOMBIE for pid in pids)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--direction max --editable value", "Give --metric-command"),
        ("--metric-command x --direction max --editable ../elsewhere", "not among the files"),
        ("--metric-command x --direction max --editable value --timeout nan", "--timeout must be"),
        ("--metric-command x --direction max --editable value --floor depth=2", "does not apply"),
        ("--flow knowledge --direction min", "does not apply"),
        ("--flow knowledge --min-gain 2", "does not apply"),
        ("--flow audit --floor style=2", "--floor style=2"),
        ("--flow audit --floor depth", "evidence=4"),
    ],
)
def test_a_wrong_call_changes_nothing(lab, flags, message):
    result = lab("init", *flags.split())
    assert (result.code, message in result.err, (lab.root / ".git").exists()) == (2, True, False)


def test_an_unforeseen_fault_halts_the_run_so_that_cron_reports_it(lab, monkeypatch):
    lab.init("--propose-command", "true")
    monkeypatch.setattr("hermesbench_research.flows.metric.MetricFlow.evaluate", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        lab("run")
    assert (lab.status()["state"], lab.status()["detail"]) == ("failed", "division by zero")


def test_a_wrong_set_up_is_explained(lab):
    def refusal(*words):
        result = lab(*words)
        assert result.code == 2
        return result.err

    assert "holds no research run" in refusal("status")
    lab.init(eval_sh="echo Broken >&2; exit 4", _env="A=1")
    assert ".env" not in lab.git("ls-files")
    assert "already holds" in refusal("init", "--flow", "audit")
    assert "--propose-command" in refusal("run")
    assert "exited with 4.\nBroken" in refusal("run", "--propose-command", "false")
    assert "5 experiments in a row" in refusal("run", "--metric-command", "echo METRIC a=1")
    with Store.open(lab.root).lock():
        assert ("already running" in refusal("run"), lab.status()["state"]) == (True, "running")
    lab.edit_state("control.json", action="halt")
    assert "control.json cannot be read: action must be one of" in refusal("run")
    lab.edit_state("control.json", format=2)
    assert "later release" in refusal("status")


def test_the_held_out_gain_of_an_earlier_version_is_not_quoted(lab):
    lab.init()
    lab.run("echo 11 > value")
    assert lab.status()["holdout"]["gain"] == 1
    pause = shlex.join([sys.executable, "-m", "hermesbench", "research", "pause", str(lab.root)])
    lab.run(f"echo 12 > value; {pause}")
    assert (lab.status()["best"], lab.status()["holdout"]) == (12, None)
    assert "figure to quote" not in lab("report").out


def test_the_report_says_when_a_gain_is_not_the_loops_own(lab):
    lab.init()
    lab.run("echo 9 > value")
    assert lab.status()["notes"] == []
    (lab.root / "value").write_text("50\n")
    lab.git("commit", "-qam", "Mine")
    lab.run("echo 9 > value")
    assert "commits that the loop did not make" in lab("report").out


def test_a_new_run_keeps_the_attempts_of_the_last(lab):
    lab.init()
    lab.run("echo 1 > value")
    lab.state.rename(lab.root.parent / "old-state")
    lab.init()
    lab.run("echo 2 > value")
    refs = lab.git("for-each-ref", "--format=%(refname)", "refs/research").split()
    assert [lab.git("show", f"{ref}:value") for ref in refs] == ["1", "2"]


def test_keys_and_environments_stay_out_of_the_first_commit(lab):
    names = (".env.local", "keys/credentials.json", ".venv/pyvenv.cfg", ".venv/lib/a.py", "tokenizer.json")
    write_files(lab.root, dict.fromkeys(names, "x"))
    assert ".env.local, keys/credentials.json, .venv." in lab.init().out
    assert lab.git("ls-files").split() == ["eval.sh", "tokenizer.json", "value"]


def test_init_says_what_the_run_may_take(lab):
    estimate = json.loads(lab.init("--max-experiments", 2, "--propose-command", "true", "--json").out)["estimate"]
    assert (estimate["evaluations"], estimate["tokens"]) == ([5, 79], [0, 0])


def test_init_prices_the_proposals(lab):
    estimate = json.loads(lab.init("--max-experiments", 2, "--price", "2,2", "--json").out)["estimate"]
    assert estimate["cost_usd"] == pytest.approx([2 * each / 1e6 for each in estimate["tokens"]])
    assert estimate["tokens"][0] > 0
