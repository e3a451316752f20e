"""A local task with a driver and a judge, both played by a loopback server."""

import json

import pytest

from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.settings import TargetSettings, read_machine
from hermesbench_tracks.autonomy.player import AutonomyOptions, make_player
from tests.support.agents import agent
from tests.support.folders import fake_key
from tests.support.model_server import CLOSED, Failure, ModelServer, in_turn

TASK = """
id: note
domain: legal
complexity: 2
instruction: Summarise brief.txt in note.md.
inputs: {brief.txt: The hearing is on Monday.}
evaluation:
  criteria:
  - {name: Day, check: {file: note.md, contains: [Monday]}}
  - {name: Tone, judge: Is it polite}
"""
ASKS_FIRST = """
if os.environ["HERMES_BENCH_TURN"] == "1":
    sys.exit(print("How long should it be?"))
open("note.md", "w").write(open("brief.txt").read())
print("Done.")
"""


@pytest.fixture
def play(workspace):
    def played(driver_script, *, met=True):
        (workspace / "own.yaml").write_text(TASK, encoding="utf-8")
        with ModelServer(driver_script) as driver, ModelServer(in_turn({"reason": "So.", "met": met})) as judge:
            options = AutonomyOptions(
                task_ids=("note",),
                task_paths=(str(workspace / "own.yaml"),),
                target=TargetSettings(ui="command", command=agent(workspace, ASKS_FIRST)),
                driver=driver.url,
                judge=judge.url,
            )
            machine = read_machine()
            trial = make_player(options, machine, RunnerPrivacy(machine)).play(Slot("note", "legal", 1, 1))
        return trial, json.dumps(driver.requests), json.dumps(judge.requests)

    return played


def answer(message):
    return {"reason": "It asked.", "closure": "clarification", "next_message": message}


@pytest.mark.parametrize(("met", "share"), [(True, 1.0), (False, 0.5)])
def test_the_driver_answers_a_question_and_the_judge_marks_what_follows(play, met, share):
    key = fake_key()
    trial, told_driver, told_judge = play(in_turn(answer(f"One line. {key}"), CLOSED), met=met)
    assert [turn.assistant.strip() for turn in trial.turns] == ["How long should it be?", "Done."]
    assert (trial.grade.fulfillment, trial.unscored) == (share, None)
    assert trial.turns[1].user.startswith("One line.") and key not in trial.turns[1].user
    assert "Monday" in told_judge and "Monday" not in told_driver


def test_a_driver_that_fails_leaves_the_trial_unscored(play):
    trial, _, told_judge = play(in_turn(Failure(400)))
    assert (trial.unscored.source, trial.grade, told_judge) == ("driver", None, "[]")
