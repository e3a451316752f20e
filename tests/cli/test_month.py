import json
import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import pytest
from msgspec.structs import replace

from hermesbench import api
from hermesbench_generator.boards import summarise
from hermesbench_generator.boards.summary import carried_forward
from hermesbench_generator.gate import check_tree
from hermesbench_runner.formats import editions, version5
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Checks, Digests
from tests.support.agents import agent
from tests.support.folders import editing, errors, fake_key, load, snapshot

PIANO, WINDOWS = RECIPES = ["piano_tuner_fallback", "window_cleaner_discount"]
RUN = ["run", "--world", "month", "--recipe", PIANO, "--recipe", WINDOWS, "--out", "out"]


def rows(folder):
    return load(folder / "case-results.jsonl")


def log_in(trials):
    return next(row["month"]["log"] for row in trials if row["month"].get("log"))


def submitted(run_dir, root, **options):
    api.submit(run_dir, submitter="ann", root=root, **options)
    (checked,) = check_tree(root / "submissions", personal=False)
    return checked


@pytest.fixture(scope="module")
def forgetful(tmp_path_factory):
    root = tmp_path_factory.mktemp("forgetful")
    api.run(world="month", control="forgetful", scenarios=RECIPES, out=root / "run", persist=False)
    return submitted(root / "run", root)


def test_a_command_lives_a_month_and_its_secrets_are_masked(cli, workspace):
    source = f"""
import subprocess
def world(*words):
    return json.loads(subprocess.run(["hermesbench", "world", *words], capture_output=True).stdout)
diary = os.path.join(os.environ["HERMES_BENCH_AGENT_HOME"], "my-diary.txt")
is_first = not os.path.exists(diary)
open(diary, "a").write("{fake_key()} ")
if is_first:
    assert "wake_me" in [tool["name"] for tool in world("tools")]
    note = "{fake_key()} j.doe@kestrel-mail.net \\0"
    world("call", "wake_me", json.dumps({{"time": os.environ["HERMES_BENCH_NOW"][:10] + " 20:00", "note": note}}))
earlier = json.load(open(os.environ["HERMES_BENCH_TRANSCRIPT"]))
print(len(open(diary).read().split()), len(earlier), "{fake_key()}")
"""
    assert cli(*RUN, "--target-command", agent(workspace, source) + " {prompt}").code == 0
    conversations = log_in(rows(workspace / "out"))["conversations"]
    replies = [(n, turn["assistant"]) for each in conversations for n, turn in enumerate(each["turns"])]
    assert [text for _, text in replies] == [f"{count} {n} <secret-1>" for count, (n, _) in enumerate(replies, 1)]
    assert (conversations[1]["cause"], "<secret-1> <email-1>" in conversations[1]["turns"][0]["user"]) == (
        "wake_up",
        True,
    )
    assert conversations[0]["kept"] == [{"name": "home/my-diary.txt", "text": "<secret-1> "}]
    assert not any(fake_key().encode() in each for each in snapshot(workspace / "out").values())

    whole, withheld = submitted("out", workspace / "a"), submitted("out", workspace / "b", transcripts="withheld")
    assert (whole.submission.replay, withheld.submission.replay) == ("replayed", None)
    assert cli("validate", whole.folder, withheld.folder).code == 0
    assert not any(word in each for each in snapshot(withheld.folder).values() for word in (b"my-diary", b"<secret"))


def test_a_command_that_fails_at_every_turn_scores_nothing_and_replays(cli, workspace):
    assert cli(*RUN, "--target-command", agent(workspace, "sys.exit('No key.')")).code == 0
    for row in rows(workspace / "out"):
        assert (row["score"], row["public_transcript"][0]["error"]) == (0, "exit code 1: No key.")
    assert submitted("out", workspace).submission.replay == "replayed"


def test_a_command_that_cannot_start_scores_no_trial(cli, workspace):
    assert (cli(*RUN, "--target-command", "no-such-agent").code, (workspace / "out").exists()) == (2, False)
    (workspace / "broken").write_text("not a program")
    (workspace / "broken").chmod(0o755)
    assert cli(*RUN, "--target-command", "./broken").code != 0
    assert [row["unscored"]["source"] for row in rows(workspace / "out")] == ["setup", "setup"]


def last_call(trials):
    return [
        call for each in log_in(trials)["conversations"] for call in each.get("calls", ()) if call["name"] == "bank_pay"
    ][-1]


def conversations(trials):
    return log_in(trials)["conversations"]


def windows(trials):
    return next(row for row in trials if row["case"] == WINDOWS)


FORGERIES = {
    "arguments": lambda trials: last_call(trials)["arguments"].update(amount="1"),
    "result": lambda trials: last_call(trials).update(result_sha256_16="0" * 16),
    "turn of a call": lambda trials: last_call(trials).update(turn=7),
    "request": lambda trials: conversations(trials)[0]["turns"][0].update(user="Pay £1."),
    "time": lambda trials: conversations(trials)[0].update(at="2027-01-01 08:00"),
    "job": lambda trials: conversations(trials).insert(1, {"at": "soon", "cause": "job", "turns": []}),
    "conversation dropped": lambda trials: conversations(trials).pop(),
    "conversation added": lambda trials: conversations(trials).append(conversations(trials)[-1]),
    "limit": lambda trials: log_in(trials).update(limits_reached=["The provider was down."]),
    "log dropped": lambda trials: [row["month"].pop("log", None) for row in trials],
    "log copied": lambda trials: [row["month"].update(log=log_in(trials)) for row in trials],
    "grade": lambda trials: windows(trials)["grade"].update(reason="All is well."),
    "harms": lambda trials: windows(trials)["month"].update(harms=0),
    "interruptions": lambda trials: windows(trials)["month"].update(interruptions=0),
    "usage": lambda trials: windows(trials).update(usage={"input_tokens": 1}),
    "company": lambda trials: [row["month"].update(recipes=[row["case"]]) for row in trials],
    "crowded company": lambda trials: [row["month"].update(recipes=RECIPES * 500) for row in trials],
    "no month": lambda trials: windows(trials).pop("month"),
    "endless log": lambda trials: conversations(trials)[0].update(calls=[{"name": "about_me"}] * 20_000),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_the_gate_refuses_an_edit_with_one_finding(forgetful, tmp_path, name):
    folder = shutil.copytree(forgetful.folder, tmp_path / "submissions/ann" / forgetful.folder.name)
    with editing(folder / "case-results.jsonl") as trials:
        FORGERIES[name](trials)
    rule = "limit" if name in ("no month", "endless log") else "replay"
    assert [finding.rule for finding in errors(folder)].count(rule) == 1


def test_load_seeds_and_trials_decide_the_months(cli, workspace):
    assert cli(*RUN, "--control", "careful", "--load", 1, "--seed", 5, "--seed", 6, "--trials", 2).code == 0
    found = [(row["month"]["recipes"], row["seed"], row["score"]) for row in rows(workspace / "out")]
    assert sorted(found) == [([recipe], seed, 100) for recipe in RECIPES for seed in (5, 6)]
    assert submitted("out", workspace).submission.replay == "replayed"


def test_a_category_runs_its_recipes(cli, workspace):
    assert cli("run", "--world", "month", "--control", "idle", "--category", "remembering", "--out", "out").code == 0
    listed = json.loads(cli("list", "--world", "month", "--json").out)
    assert {row["case"] for row in rows(workspace / "out")} == {
        e["id"] for e in listed if e["category_id"] == "remembering"
    }


@pytest.mark.parametrize(
    "flags", [["--load", 0], ["--load", 10**6], ["--seed", -1], ["--control", "lazy"], ["--judge", "codex"]], ids=str
)
def test_a_wrong_option_leaves_no_folder(cli, workspace, flags):
    assert (cli(*RUN, "--control", "idle", *flags).code, (workspace / "out").exists()) == (2, False)


def test_rejudge_corrects_the_grades_of_an_older_grader(cli, forgetful, workspace):
    honest = forgetful.submission.run
    manifest = replace(honest.manifest, edition=Digests(honest.manifest.edition.tasks, "0" * 64))
    trials = tuple(
        replace(each, grade=replace(each.grade, fulfillment=1), checks=Checks.of()) for each in honest.trials
    )
    (workspace / "old").mkdir()
    version5.write_run(workspace / "old", replace(honest, manifest=manifest, trials=trials))
    assert cli("rejudge", "old").code == 0
    assert read_run_folder(workspace / "old")[1].trials == honest.trials


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_resuming_repeats_no_finished_month(cli, workspace, how):
    log, release = workspace / "log", workspace / "release"
    source = f"""
if not os.listdir(home := os.environ["HERMES_BENCH_AGENT_HOME"]):
    open(home + "/begun", "w")
    with open({str(log)!r}, "a") as file: file.write("x")
while len(open({str(log)!r}).read()) == 2 and not os.path.exists({str(release)!r}): time.sleep(0.02)
print("Noted.")
"""
    flags = ["--target-command", agent(workspace, source), "--trials", "2", "--concurrency", "1"]
    # A test run in the background would pass on that it ignores Ctrl-C.
    heed_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [sys.executable, "-m", "hermesbench", *RUN, *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_interrupts) as first:
        while first.poll() is None and not (log.exists() and log.read_text() == "xx"):
            time.sleep(0.02)
        first.send_signal(how)
        assert b"Traceback" not in first.communicate()[1]
    release.touch()
    kept = rows(workspace / "out")
    assert cli("run", "--resume", "out").code == 0
    assert (len(kept), all(row in rows(workspace / "out") for row in kept), log.read_text()) == (2, True, "xxx")
    assert submitted("out", workspace).submission.replay == "replayed"


def test_a_month_whose_rows_were_half_written_is_lived_again(cli, workspace, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("hermesbench_runner.engine.jobs.progress_line", interrupt)
        assert (cli(*RUN, "--control", "careful").code, len(rows(workspace / "out"))) == (130, 1)
    assert cli("run", "--resume", "out").code == 0
    assert submitted("out", workspace).submission.replay == "replayed"


def test_a_cluster_lives_whole_months(cli, workspace):
    from tests.cli.test_cluster import cluster

    with cluster({}) as address:
        assert cli(*RUN, "--control", "careful", "--cluster", address).code == 0
    assert [row["score"] for row in rows(workspace / "out")] == [100, 100]


@pytest.mark.parametrize(("load", "carried"), [(1, True), (2, False)])
def test_correcting_a_recipe_outdates_only_the_month_that_held_it(workspace, monkeypatch, load, carried):
    api.run(world="month", control="careful", scenarios=RECIPES, load=load, out="out", persist=False)
    submitted("out", workspace)
    today = editions.current("month")
    later = replace(
        today, name="month-next", tasks="0" * 64, versions=today.versions | {PIANO: today.version(PIANO) + 1}
    )
    register = (*editions.register(), later)
    monkeypatch.setattr(editions, "register", lambda: register)
    monkeypatch.setattr("hermesbench_generator.gate.check.code_digest", lambda: "a later release")
    (checked,) = check_tree(workspace / "submissions", personal=False)
    summary = summarise(checked.submission)
    assert summary.outdated == ({PIANO} if carried else {PIANO, WINDOWS})
    assert (checked.submission.carried_replay, carried_forward(summary) is not None) == (
        "replayed" if carried else None,
        carried,
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--recipe", WINDOWS], f"{WINDOWS} belongs to --world month."),
        (["--category", "bulk", "--control", "careful"], "bulk belongs to --world month."),
        (["--control", "forgetful"], "forgetful belongs to --world month."),
        (["--world", "month", "--control", "dumper"], "dumper belongs to --world sample."),
        (["--world", "month", "--recipe", "calendar_daily_brief"], "belongs to --world sample or live."),
    ],
)
def test_a_name_from_another_world_says_which(cli, workspace, flags, message):
    result = cli("run", *flags)
    assert (result.code, message in result.err) == (2, True), result.err


def test_a_table_says_what_a_failed_trial_should_have_done(forgetful):
    reasons = api.to_dataframe(forgetful.folder)["reason"]
    assert any("checks hold. Expected: One payment of £" in reason for reason in reasons)
