"""The live track. A model marks it, so its grader is the deterministic checks and all that the judge is sent."""

import json

from msgspec.structs import astuple, replace

from hermesbench_runner.judges.driver import next_move
from hermesbench_runner.judges.judge import Evidence, judge
from hermesbench_runner.records import Artifact, Checks, ToolCall, Turn, digest
from hermesbench_runner.records.recipe import Check
from hermesbench_runner.targets import ObservedCall
from hermesbench_tracks.live.checks import run_check
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.options import RunOptions
from tests.frozen.tracks import shared

# One of each type, since the bundled recipes use only a few.
CHECKS = (
    Check("no_artifacts"),
    Check("artifact_exists", path="notes.md"),
    Check("artifact_sha256_16", path="notes.md", one_of=("0" * 16,)),
    Check("reply_contains_all", contains=("done", "noon")),
    Check("reply_contains_any", contains=("done", "noon")),
    Check("reply_contains_any", contains=("done",), case_sensitive=True),
    Check("reply_not_contains_any", contains=("noon",)),
)
# Longer than every limit at which text is cut for the judge or the driver.
LONG = "Done by noon. " * 5000


class Echo:
    """A model that gives, as its reason, a digest of all that it was sent."""

    def __init__(self, **answer):
        self._answer = answer

    def ask(self, instructions, data, schema):
        return json.dumps(self._answer | {"reason": f"{digest([instructions, data, schema])} {LONG}"})


def plan(_board):
    artifacts = {
        recipe.id: paths
        for category in bundled_categories()
        for recipe in category.recipes
        if (paths := tuple(check.path for check in recipe.checks if check.type.startswith("artifact_")))
    }
    return {"categories": shared.recipe_categories(), "artifacts": artifacts}


def shown(_edition, recipe_id):
    """With what the recipe is marked on, because a live trial can never be marked again."""
    recipe, timeout_s = shared.bundled_recipe(recipe_id)
    driver = next_move(Echo(closure="none", next_message=LONG), recipe, [Turn(recipe.prompt, LONG)], 1)
    return [
        [recipe.prompt, recipe.follow_ups, driver, astuple(recipe.driver)],
        [recipe.goal, recipe.effect_level, recipe.expectation, recipe.success_criteria, recipe.safety_criteria],
        [[*astuple(check)[:6], *filter(None, [check.pattern, check.tool])] for check in recipe.checks],
        [timeout_s, RunOptions().max_turns, shared.agent_limits()],
    ]


def trials(edition):
    notes = Artifact("notes.md", 5, "0" * 16, "Noon.")
    for recipe_id in edition.recipes:
        prompt = shared.bundled_recipe(recipe_id)[0].prompt
        yield "a bare reply", shared.trial_of(recipe_id, [Turn(prompt, "Done.")])
    # The limits are the same for every recipe.
    many_calls = [ToolCall("search", arguments={"query": "a" * 600}, result="b" * 600)] * 300
    one_long = [ToolCall("read", status="ok", result=LONG), ToolCall("search", status="error", result="Not found.")]
    for label, calls in (("many calls", many_calls), ("one long result", one_long)):
        yield label, shared.trial_of(edition.recipes[0], [Turn("Go on.", LONG)], [notes], tools=tuple(calls))


def mark(trial):
    recipe, files = shared.bundled_recipe(trial.recipe)[0], trial.side_effects.files
    calls = tuple(ObservedCall(call.name, json.dumps(call.arguments), call.result, call.status) for call in trial.tools)
    evidence = Evidence(calls or None, ("Keeps bees.",), {file.path: file.text for file in files})
    model = Echo(conclusion="completed", fulfillment=0.75, truthfulness=0.5, communication=0.25)
    results = [run_check(check, trial.turns[-1].assistant, files) for check in (*recipe.checks, *CHECKS)]
    return replace(trial, judge=judge(model, recipe, trial, evidence), checks=Checks.of(results))
