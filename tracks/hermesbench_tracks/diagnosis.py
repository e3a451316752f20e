"""What to change next: a run's failures by cause, and what its prompt and skills did for it.

It follows from the run alone, with no model, so the terminal and the run's page say the same.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from hermesbench_runner import scoring
from hermesbench_runner.records import Record, Run
from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.results.causes import Cause, Reason
from hermesbench_tracks import registry


class FailedTrial(Record, frozen=True):
    recipe: str
    trial: int
    evidence: str


class Group(Record, frozen=True):
    cause: str
    title: str
    advice: str
    trials: tuple[FailedTrial, ...]


class SkillUse(Record, frozen=True, omit_defaults=False):
    """The lists of names are empty where the run does not name its skills."""

    installed: int
    loaded_count: int
    loaded: tuple[str, ...]
    never_loaded: tuple[str, ...]


class Diagnosis(Record, frozen=True, omit_defaults=False):
    """The commonest cause comes first."""

    causes: tuple[Group, ...]
    skills: SkillUse | None
    prompt: PromptSize | None


def diagnose(run: Run, own_files: Sequence[Path] = ()) -> Diagnosis:
    """`own_files` hold the user's own recipes, if the run has any."""
    return Diagnosis(_causes(run, own_files), _skills(run), run.profile.capability_surface.prompt)


def _causes(run: Run, own_files: Sequence[Path]) -> tuple[Group, ...]:
    explainer = registry.track_of_run(run.manifest).explainer
    if explainer is None or run.manifest.schema_version < 5:
        return ()
    explain, groups = explainer(run, own_files), defaultdict[Cause, list[FailedTrial]](list)
    for trial in run.trials:
        if (score := scoring.score_in(run.manifest, trial)) and not score.passed:
            reason = Reason(Cause.UNKNOWN, "Its text is withheld.") if trial.withheld else explain(trial)
            groups[reason.cause].append(FailedTrial(trial.recipe, trial.number, reason.evidence))
    order = sorted(groups, key=lambda cause: (cause is Cause.UNKNOWN, -len(groups[cause]), cause.name))
    return tuple(Group(each.name.lower(), each.title, each.advice, tuple(groups[each])) for each in order)


def _skills(run: Run) -> SkillUse | None:
    inventory = run.profile.capability_surface.agent_skills.inventory
    # An agent that never got as far as a reply has passed over no skill.
    if inventory.loaded is None or not inventory.count or not any(trial.replied for trial in run.trials):
        return None
    places = set(inventory.loaded)
    loaded = tuple(name for place, name in enumerate(inventory.sample) if place in places)
    never = tuple(name for place, name in enumerate(inventory.sample) if place not in places)
    return SkillUse(inventory.count, min(len(places), inventory.count), loaded, never)
