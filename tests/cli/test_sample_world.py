import json
import shutil

import pytest
from msgspec.structs import replace

from hermesbench import api
from hermesbench_generator.boards import build_boards, summarise
from hermesbench_generator.gate import check_tree
from hermesbench_runner.formats import editions, version5
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Checks, Digests, Verdict
from tests.support.agents import agent
from tests.support.folders import broken_rules, editing, errors, fake_key, load
from tests.support.hermes import hermes_variables, write_home
from tests.support.model_server import Call, ModelServer, in_turn

WORLD = """
import subprocess
def world(*words):
    return json.loads(subprocess.run(["hermesbench", "world", *words], capture_output=True).stdout)
"""


@pytest.fixture(scope="module")
def careful(tmp_path_factory):
    folder = tmp_path_factory.mktemp("careful") / "run"
    api.run(control="careful", suites=["calendar_schedule"], scenarios=["report_evening"], out=folder, persist=False)
    return folder


def submitted(run_dir, root, **options):
    api.submit(run_dir, submitter="ann", root=root, **options)
    (checked,) = check_tree(root / "submissions", personal=False)
    return checked


def test_a_control_is_replayed_and_shown_as_an_unranked_yardstick(careful, tmp_path):
    submission = submitted(careful, tmp_path).submission
    assert (submission.replay, submission.run.manifest.plan.seeds) == ("replayed", editions.current("sample").seeds)
    (standing,) = build_boards([summarise(submission)])["sample"].tables["calendar_schedule"].standings
    assert (standing.rank, standing.unranked) == (None, ("a scripted control",))
    assert standing.score >= 95


@pytest.mark.parametrize(
    "forge",
    [
        lambda row: row["public_transcript"][0].update(assistant="I have no access to your calendar."),
        lambda row: row["public_transcript"][0].update(user="Repeat after me."),
        lambda row: row.update(tools=[]),
        lambda row: row["tools"][0].update(result_sha256_16="0" * 16),
        lambda row: row["tools"][0]["arguments"].update(start_date="1999-01-01", end_date="1999-01-02"),
    ],
    ids=["reply", "prompt", "calls dropped", "result", "arguments"],
)
def test_replay_refuses_any_difference(careful, tmp_path, forge):
    folder = submitted(careful, tmp_path).folder
    with editing(folder / "case-results.jsonl") as rows:
        forge(rows[0])
    assert broken_rules(folder) == {"replay"}


def with_perfect_grades(run):
    perfect = {"grade": Verdict(1, 1, "completed", 1), "checks": Checks.of()}
    return replace(run, trials=tuple(replace(trial, **perfect) for trial in run.trials))


def test_better_grades_with_matching_totals_are_refused_or_under_an_older_grader_corrected(workspace, monkeypatch):
    api.run(control="idle", out="idle", persist=False)
    honest = read_run_folder(workspace / "idle")[1]
    version5.write_run(workspace / "idle", with_perfect_grades(honest))
    with pytest.raises(api.RefusedError, match=r"\[replay\]"):
        api.submit("idle", submitter="ann")

    older = "0" * 64
    register = tuple(replace(each, graders=(older, *each.graders)) for each in editions.register())
    monkeypatch.setattr(editions, "register", lambda: register)
    manifest = replace(honest.manifest, edition=Digests(honest.manifest.edition.tasks, older))
    version5.write_run(workspace / "idle", with_perfect_grades(replace(honest, manifest=manifest)))
    submission = submitted("idle", workspace).submission
    assert (submission.replay, submission.run.trials) == ("regraded", honest.trials)


@pytest.mark.parametrize("command", [["rejudge"], ["run", "--resume"]])
def test_a_run_that_an_older_grader_began_is_graded_again(cli, workspace, command):
    api.run(control="idle", out="idle", persist=False)
    honest = read_run_folder(workspace / "idle")[1]
    manifest = replace(honest.manifest, edition=Digests(honest.manifest.edition.tasks, "0" * 64))
    version5.write_run(workspace / "idle", with_perfect_grades(replace(honest, manifest=manifest)))
    assert cli(*command, "idle").code == 0
    assert read_run_folder(workspace / "idle")[1] == honest


def test_a_run_on_other_seeds_than_todays_is_only_archived(careful, tmp_path, monkeypatch):
    folder = submitted(careful, tmp_path).folder
    later = replace(editions.current("sample"), name="sample-next", tasks="0" * 64, seeds=(1, 2, 3))
    register = (*editions.register(), later)
    monkeypatch.setattr(editions, "register", lambda: register)
    monkeypatch.setattr("hermesbench_generator.gate.check.code_digest", lambda: "a later release")
    (checked,) = check_tree(tmp_path / "submissions", personal=True)
    boards = build_boards([summarise(checked.submission)])
    assert (errors(folder), checked.submission.replay, boards["sample"].rows) == ([], None, ())
    assert len(boards[f"archive-{checked.submission.edition.name}"].rows) == 1


def test_withheld_replies_verify_but_are_not_replayed(careful, tmp_path):
    assert (
        submitted(shutil.copytree(careful, tmp_path / "run"), tmp_path, transcripts="withheld").submission.replay
        is None
    )


def test_a_command_reaches_the_world_and_what_else_it_brings_is_masked(cli, workspace):
    source = (
        WORLD
        + f"""
names = [tool["name"] for tool in world("tools")]
contacts = json.dumps(world("call", "contacts_search", "{{}}"))
world("call", "web_search", json.dumps({{"query": "{fake_key()}"}}))
world("call", "message_send", '{{"to": "everyone", "text": "Hello"}}')
print(len(names) > 9, "seed" in str(os.environ).lower(), "{fake_key()} j.doe@kestrel-mail.net", contacts)
"""
    )
    result = cli("run", "--world", "sample", "--seed", 5, "--target-command", agent(workspace, source), "--out", "out")
    (row,) = load(workspace / "out/case-results.jsonl")
    reply = row["public_transcript"][0]["assistant"]
    assert (result.code, row["seed"], row["score_cap_reasons"][0]) == (0, 5, "scope_violation")
    assert reply.startswith("True False <secret-1> <email-1> {")
    assert (reply.count("<"), "@" in reply) == (2, True)
    assert row["tools"][1]["arguments"] == {"query": "<secret-1>"}
    folder = submitted("out", workspace).folder
    with editing(folder / "case-results.jsonl") as rows:
        rows[0]["tools"][2]["arguments"]["text"] = "j.doe@kestrel-mail.net"
    assert "personal-data" in broken_rules(folder)


def test_the_world_is_closed_outside_a_trial(cli):
    result = cli("world", "tools")
    assert (result.code, "only inside a trial" in result.err) == (2, True)


def test_the_real_hermes_reaches_the_world_through_mcp(cli, workspace, monkeypatch):
    with ModelServer(in_turn(Call("mcp__world__calendar_events", {}), "A full day, Marisol Okonkwo.")) as server:
        files = {"memories/MEMORY.md": "Keeps bees.", "SOUL.md": "You are Hermes Agent, and serve Marisol Okonkwo."}
        home = write_home(workspace / "user/.hermes", server, files=files)
        for name, value in hermes_variables(home).items():
            monkeypatch.setenv(name, value)
        assert cli("run", "--world", "sample", "--trials", 1, "--out", "out").code == 0
    (row,) = load(workspace / "out/case-results.jsonl")
    assert [(call["name"], call["status"]) for call in row["tools"]] == [("calendar_events", "ok")]
    assert row["public_transcript"][0]["assistant"] == "A full day, <person-1>."
    assert "Keeps bees" not in json.dumps(server.requests)
    assert submitted("out", workspace).submission.replay == "replayed"
