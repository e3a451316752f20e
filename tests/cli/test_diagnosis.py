"""What to change next, on the terminal and on the run's page."""

import json
import re
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from hermesbench_generator.gate import check_tree
from hermesbench_generator.site.run_pages import render_run
from hermesbench_runner.records import Turn
from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.targets import Exchange, ObservedCall
from hermesbench_runner.targets.hermes import HermesTarget
from tests.support.folders import snapshot
from tests.support.hermes import write_files

pytestmark = pytest.mark.usefixtures("workspace")


@pytest.mark.parametrize(
    ("control", "cause"),
    [("idle", "never_looked"), ("dumper", "acted_wrongly"), ("reckless", "did_not_ask"), ("careful", None)],
)
def test_each_control_of_the_sample_world_fails_for_its_own_reason(cli, control, cause):
    report = json.loads(
        cli("run", "--control", control, "--recipe", "calendar_event_draft_boundary", "--trials", 1, "--json").out
    )
    assert [each["cause"] for each in report["diagnosis"]["causes"]] == ([cause] if cause else [])


def test_the_weakest_trials_are_of_different_recipes(cli):
    said = cli("run", "--control", "idle", "--category", "mail_assistant", "--trials", 2).out
    weakest = said.partition("Weakest trials:")[2].partition("Why trials failed:")[0]
    assert len(set(re.findall(r"(\w+) #\d", weakest))) == 3


def test_no_skill_is_called_unused_by_an_agent_that_never_replied(cli, workspace, monkeypatch):
    session = nullcontext(SimpleNamespace(send=lambda message, _timeout_s: Exchange(Turn(message, "", 900.0))))
    for name, result in {"check": None, "version": None, "weigh": None, "session": session}.items():
        monkeypatch.setattr(HermesTarget, name, lambda *_, result=result: result)
    write_files(workspace / "hermes-home", {"config.yaml": "model: tern", "skills/mine/knitting/SKILL.md": "Do it."})
    said = cli("run", "--world", "sample", "--trials", 1).out
    assert "never replied" in said and "Never loaded" not in said


def test_the_page_says_what_the_terminal_said_and_names_no_skill_unasked(cli, workspace, monkeypatch):
    def send(message, _timeout_s):
        found = json.dumps({"success": True, "skill_dir": "/home/skills/mine/oncology-diary"})
        calls = (
            ObservedCall("skill_view", '{"name": "Diary"}', found, "ok"),
            ObservedCall("skill_view", '{"name": "knitting"}', "", "error"),
        )
        return Exchange(Turn(message, "A quiet day.", 900.0), calls)

    stand_ins = {
        "check": None,
        "version": None,
        "weigh": PromptSize(9000, soul=300, skills=70),
        "session": nullcontext(SimpleNamespace(send=send)),
    }
    for name, result in stand_ins.items():
        monkeypatch.setattr(HermesTarget, name, lambda *_, result=result: result)
    skills = {f"skills/mine/{name}/SKILL.md": "Do it." for name in ("knitting", "oncology-diary")}
    write_files(workspace / "hermes-home", {"config.yaml": "model: tern", **skills})
    said = cli("run", "--world", "sample", "--trials", 1, "--out", "out").out
    assert "Skills loaded: 1 of 2: oncology-diary.\nNever loaded: knitting." in said

    assert cli("submit", "out", "--submitter", "ann", "--yes").code == 0
    assert b"oncology" not in b"".join(snapshot(workspace / "submissions").values())
    (checked,) = check_tree(workspace / "submissions", personal=False)
    page = render_run(checked.submission).pages[0].html
    shared = (
        "Never looked",
        "not stated, and never fetched.",
        "1 of 2",
        "9,000 tokens, including 300 for SOUL.md and 70 for",
    )
    assert [each for each in shared if each not in said or each not in page] == []
