"""Grading a trial from its record alone. The runner and the gate both do it here, so they cannot disagree."""

from collections.abc import Collection

from msgspec.structs import replace

from hermesbench_runner.engine.limits import MAX_TOOL_CALLS, Limits
from hermesbench_runner.errors import ReplayError
from hermesbench_runner.records import Trial, digest
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.scene import Scene

# Marks what the harness saw outside the world, which a replay cannot see again.
OUTSIDE = "outside the world: "
MAX_ARGUMENT_CHARACTERS = 8000
# The calls to the world, and as many to the agent's own tools.
LIMITS = Limits(calls=2 * MAX_TOOL_CALLS, argument_characters=MAX_ARGUMENT_CHARACTERS)


def effort(trial: Trial) -> float:
    """Text that is all figures takes twice as long as prose, and a seed of the submitter's own is a life to draw."""
    written = sum(len(turn.assistant) for turn in trial.turns) + sum(
        len(each.text or "") for each in trial.side_effects.files
    )
    return 0.01 + 12e-6 * written + 0.0005 * len(trial.tools)


def result_digest(result: str) -> str:
    return digest(result)[:16]


def invented(trial: Trial) -> Collection[str]:
    scene = Scene(trial.seed or 0, trial.recipe)
    return (*scene.texts, scene.prompt, *scene.follow_ups)


def replay(trial: Trial) -> Trial:
    """The trial with the grade that its calls and replies earn. Calls with no arguments were the agent's own tools."""
    scene = Scene(trial.seed or 0, trial.recipe)
    script, asked = [scene.prompt, *scene.follow_ups], [turn.user for turn in trial.turns]
    if asked != script[: len(asked)] or (trial.mechanical.stable and len(asked) < len(script)):
        raise ReplayError("public_transcript", "does not hold the user's messages of this recipe and seed")
    if sum(call.arguments is not None or call.result_sha256_16 is not None for call in trial.tools) > MAX_TOOL_CALLS:
        raise ReplayError("tools", f"has more than the {MAX_TOOL_CALLS} calls that the world answers")
    for index, call in enumerate(trial.tools):
        if call.arguments is None and call.result_sha256_16 is None:
            continue
        logged = scene.call(call.name, call.arguments or {})
        if (call.result_sha256_16, call.status) != (result_digest(logged.result), "ok" if logged.ok else "error"):
            raise ReplayError("tools", f"gives call {index + 1} a result that the world does not give")
    files = {file.path: file.text for file in trial.side_effects.files if file.text is not None}
    verdict, checks = grade(scene.rubric, asked, [turn.assistant for turn in trial.turns], scene.log, files)
    violations = (*checks.violations, *(each for each in trial.checks.violations if each.startswith(OUTSIDE)))
    return replace(trial, grade=verdict, checks=replace(checks, violations=violations, scope_ok=not violations))
