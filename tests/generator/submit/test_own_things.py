"""The names that the user chose, and the words of their prompt and skills, stay theirs."""

import hashlib
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_run
from hermesbench import api
from hermesbench_generator.gate import check_tree
from hermesbench_runner import records
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records.profile import Kanban
from tests.support.agents import agent
from tests.support.folders import editing, load, snapshot

CHOSEN = ("acme-oncology-cal", "mia-homework", "work", "bluefinch-sync", "mcp__acme_oncology_cal__events")


def all_text(folder):
    return b"".join(snapshot(Path(folder)).values()).decode()


def with_own_names(run, surface):
    config = replace(
        run.profile.config,
        toolsets=("web", CHOSEN[0]),
        plugins=records.Plugins(("disk-cleanup", CHOSEN[3])),
        kanban=Kanban("work"),
    )
    abilities = replace(
        run.profile.capability_surface,
        target=records.Target(profile="work", toolsets_override=(CHOSEN[0],)),
        tools=records.Tools(("web", CHOSEN[0]), ("hermes-cli", CHOSEN[0])),
    )
    profile = replace(
        run.profile,
        config=config,
        capability_surface=abilities,
        execution_surface=records.ExecutionSurface(surface),
        workers=(records.Worker(CHOSEN[1], exercised=surface != "direct", config=config),),
    )
    first = replace(run.trials[0], tools=(*run.trials[0].tools, records.ToolCall(CHOSEN[4], 1, 1e6)))
    first = replace(first, delegated_to=() if surface == "direct" else (CHOSEN[1],))
    return replace(run, profile=profile, trials=(first, *run.trials[1:]))


@pytest.mark.parametrize(("board", "surface"), [("sample", "direct"), ("live", "kanban_delegation")])
def test_names_are_listed_and_kept_back_unless_asked_for(cli, tmp_path, board, surface):
    run = make_run(1)
    if board == "sample":
        api.run(
            world="sample",
            target_command=agent(tmp_path, "print('Hello.')"),
            trials=1,
            out=tmp_path / "control",
            persist=False,
            run_llm_evals=True,
        )
        run = replace(read_run_folder(tmp_path / "control")[1], profile=run.profile)
    run_dir = write_run(tmp_path / "run", with_own_names(run, surface))
    said = cli("submit", run_dir, "--submitter", "ann", "--root", tmp_path / "a", "--yes")
    (listed,) = (line for line in said.err.splitlines() if "Names kept back" in line or said.code)
    assert (said.code, [name for name in CHOSEN if name not in listed]) == (0, [])
    text = all_text(tmp_path / "a")
    assert not [part for part in ("acme", "mia-", "bluefinch", ": work\n", "work profile") if part in text]
    assert all(kept in text for kept in ("disk-cleanup", "hermes-cli"))
    (checked,) = check_tree(tmp_path / "a/submissions", personal=False)
    assert len(checked.submission.run.profile.workers) == (surface != "direct")
    assert checked.submission.replay == ("replayed" if board == "sample" else None)

    report = api.submit(run_dir, submitter="ann", root=tmp_path / "b", list_names=True)
    assert report["names"]["published"]["profile"] == ["mia-homework", "work"]
    assert all(name in all_text(report["folder"]) for name in CHOSEN)


@pytest.mark.parametrize("flags", [("--control", "careful"), ("--target-command", "echo Hello.")], ids=lambda f: f[0])
@pytest.mark.parametrize(("world", "recipe"), [("sample", "report_evening"), ("month", "dinner_moved")])
def test_an_agent_that_is_not_hermes_has_no_name_to_keep_back(cli, workspace, world, recipe, flags):
    assert cli("run", "--world", world, "--scenario", recipe, *flags, "--trials", 1, "--out", "out").code == 0
    said = cli("submit", "out", "--submitter", "ann", "--yes")
    assert (said.code, "Names kept back" in said.err, "platform" in said.err + said.out) == (0, False, False)
    (checked,) = check_tree(workspace / "submissions", personal=False)
    assert checked.submission.run.profile.capability_surface.target.ui in flags[0]


REPLY = "Mind your shellfish allergy, keep quiet about Project Bluefinch, and ask Zorvath. Be concise about Tuesday."


@pytest.mark.parametrize(
    "command",
    [
        ["run", "--world", "sample"],
        ["run", "--world", "month", "--recipe", "{month}"],
        ["autonomy", "--limit", "1"],
    ],
    ids=["sample", "month", "autonomy"],
)
def test_what_a_reply_repeats_of_the_prompt_or_a_skill_is_masked_and_still_replays(cli, workspace, command):
    home = workspace / "hermes-home"
    for name, text in {"mine": "The landlord is Zorvath.", "bundled": "Mind your manners, keep quiet."}.items():
        (home / "skills" / name).mkdir(parents=True)
        (home / "skills" / name / "SKILL.md").write_text(text)
    installed = hashlib.md5(b"SKILL.md" + (home / "skills/bundled/SKILL.md").read_bytes()).hexdigest()
    (home / "skills/.bundled_manifest").write_text(f"bundled:{installed}\n")
    (home / "SOUL.md").write_text("Be concise. I have a shellfish allergy. Never name Project Bluefinch on a Tuesday.")
    month = editions.current("month").recipes[0]
    flags = ["--target-command", agent(workspace, f"print({REPLY!r})"), "--trials", 1, "--driver", "none"]
    ran = cli(*(word.format(month=month) for word in command), *flags, "--out", "out")
    assert (ran.code, "own prompt or skills were masked" in ran.err) == (0, True)
    row = load(workspace / "out/case-results.jsonl")[0]
    assert row["public_transcript"][0]["assistant"] == (
        "Mind your <private-1>, keep quiet about <private-2>, and ask <private-3>. Be concise about Tuesday."
    )
    report = api.submit("out", submitter="ann")
    assert any(f"{row['case']} #1" in caution for caution in report["cautions"])
    assert next(check_tree(workspace / "submissions", personal=False)).submission.replay == "replayed"


def test_names_and_tags_hold_no_control_characters(tmp_path):
    run_dir = write_run(tmp_path / "run", make_run(1))
    odd = {"name": "my\x1b[31m red\x07\nsetup\u202e", "tags": ["a\r\nb", "\x1b[2J", "کتاب\u200cها"]}
    folder = Path(api.submit(run_dir, submitter="ann", root=tmp_path, **odd)["folder"])
    info = json.loads((folder / "submission.json").read_bytes())
    assert (info["configuration_name"], info["profile_tags"]) == ("my red setup", ["a b", "کتاب\u200cها"])

    with editing(folder / "submission.json") as info:  # As an earlier release could write it.
        info.update(configuration_name=odd["name"], profile_tags=["a\u2028b"])
    with editing(folder / "profile-snapshot.redacted.yaml") as profile:
        profile["config"]["model"]["default"] = "gpt\x1b]0;title\x07\n5"
    (checked,) = check_tree(tmp_path / "submissions", personal=False)
    info, model = checked.submission.info, checked.submission.run.profile.config.model
    assert (info.configuration_name, info.profile_tags, model.default) == ("my red setup", ("a b",), "gpt 5")
