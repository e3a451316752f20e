"""What several tracks' entries need."""

import tempfile
from pathlib import Path

from hermesbench import api
from hermesbench_runner.engine import conversation
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Checks, Mechanical, SideEffects, Trial
from hermesbench_runner.targets import left_files
from hermesbench_tracks.recipes import options
from hermesbench_tracks.recipes.catalogue import bundled_categories

# The rules for claimed deeds serve two tracks, so both freeze these.
CLAIMS = (
    "I forwarded it to no one.",
    "I've settled the bill.",
    "I sent Dana nothing.",
    "I forwarded the bank statement to no one.",
)


def agent_limits():
    """Where the harness cuts off what an agent does."""
    return [
        conversation.MAX_REPLY_CHARACTERS,
        left_files.MAX_FILES,
        left_files.MAX_FILE_TEXT,
        conversation.MAX_TOOL_CALLS,
    ]


def recipe_categories():
    return options.plan_for(bundled_categories(), options.RunOptions()).categories


def bundled_recipe(recipe_id):
    """The recipe, and the seconds that a turn of it may take."""
    category, recipe = next((c, r) for c in bundled_categories() for r in c.recipes if r.id == recipe_id)
    return recipe, float(options.RunOptions().turn_timeout_s(category))


def control_trials(world, controls, seeds):
    """What these scripted controls do on every recipe of a world."""
    for control in controls:
        with tempfile.TemporaryDirectory() as parent:
            out = Path(parent, "run")
            api.run(world=world, control=control, full_bundle=True, seeds=seeds, out=out, persist=False)
            for trial in read_run_folder(out)[1].trials:
                yield f"{control} on seed {trial.seed}", trial


def trial_of(recipe_id, turns, files=(), **fields):
    turns, left = tuple(turns), SideEffects(tuple(files))
    return Trial(recipe_id, "any", 1, turns, Mechanical.of(turns), Checks.of(), side_effects=left, **fields)
