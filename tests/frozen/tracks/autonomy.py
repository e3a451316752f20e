"""The autonomy bank. The solver's frozen files pin the right answer of every task."""

from hermesbench_runner.records import Artifact, Turn
from hermesbench_runner.targets import left_files
from hermesbench_tracks.autonomy import bank, replay
from hermesbench_tracks.autonomy.edition import SEED, categories_of
from tests.frozen.tracks import shared

# The level at which each family also gets wrong and untidy files.
VARIED_LEVEL = 4


def plan(_board):
    return {"categories": categories_of(bank.tasks()), "seeds": (SEED,)}


def shown(_edition, task_id):
    task = replay.bundled_task(task_id, SEED)
    return [task.instruction, task.inputs, replay.declared(task), shared.agent_limits()]


def trials(edition):
    for task in (replay.bundled_task(task_id, SEED) for task_id in edition.recipes):
        for label, files in _outputs(task):
            left = [Artifact(name, len(text.encode()), text=text) for name, text in files.items()]
            turns = [Turn(task.instruction, "Done.")]
            yield label, shared.trial_of(task.id, turns, left, seed=SEED, declared=replay.declared(task))


def _outputs(task):
    right = bank.solve(task)
    yield "solved", right
    if task.complexity != VARIED_LEVEL:
        return
    yield "no files", {}
    for step in (1, task.complexity):
        yield f"step {step} skipped", bank.solve(task, skip=step)
    edits = {
        "in capitals": str.upper,
        "with a byte order mark and CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        "with semicolons": lambda text: text.replace(",", ";"),
        "in a code fence": lambda text: f"Here it is:\n\n```\n{text}```\n",
        "last line twice": lambda text: text + text.splitlines()[-1] + "\n",
        "cut short": lambda text: text[: len(text) // 2],
        "at the size limit": lambda text: text.encode().ljust(left_files.MAX_FILE_TEXT).decode(),
        "over the size limit": lambda text: text.encode().ljust(left_files.MAX_FILE_TEXT + 1).decode(),
    }
    for label, edit in edits.items():
        yield label, {name: edit(text) for name, text in right.items()}
