"""What the boards keep of a run: its figures and its profile, with no transcript, so that memory stays flat."""

import zlib
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from hermesbench_generator.submission import REPRODUCTIONS, SUBMISSIONS, Replay, Submission
from hermesbench_runner.formats.editions import Edition, current
from hermesbench_runner.records import Distribution, Profile, Record
from hermesbench_runner.results.headlines import headline
from hermesbench_runner.results.steps import measured_complexity
from hermesbench_runner.scoring import RunScore, score_run
from hermesbench_runner.scoring.statistics import Interval
from hermesbench_runner.setups.record import Setup
from hermesbench_tracks import registry
from hermesbench_tracks.toolcall import PROVIDERS, figures_of
from hermesbench_tracks.track import Track

LOCAL_TAG = "local"


class Outcome(Record, frozen=True, array_like=True, gc=False):
    """One scored trial. `top_axes` are in the order of `TOP_WEIGHTS`, or none on a track without axes."""

    seed: int | None
    score: float
    top_axes: tuple[float, ...]
    passed: bool
    wall_ms: float | None
    cost_usd: float | None
    turns: int = 1
    tokens: int | None = None
    steps: int | None = None
    harms: int | None = None
    interruptions: int | None = None
    number: int = 1
    headline: str = ""


class Summary(Record, frozen=True):
    """One run. `outcomes` has every planned recipe; `score` and `interval` are null for a partial run.

    A `carried` one is the part of an older edition's run that counts on `edition`. See `carried_forward`.
    """

    run_id: str
    submitter: str
    name: str
    configuration: str
    edition: Edition
    started_at: str
    tags: tuple[str, ...]
    profile: Profile
    distribution: Distribution | None
    self_judged: bool
    replay: Replay | None
    trials_per_recipe: int
    outcomes: dict[str, tuple[Outcome, ...]]
    score: float | None
    interval: Interval | None
    hermes_version: str | None = None
    carried_replay: Replay | None = None
    carried: bool = False
    outdated: frozenset[str] = frozenset()
    load: int | None = None
    relayed: bool = False
    tools_dropped: bool = False
    packed_setup: bytes | None = None
    setup_hash: str | None = None
    reproduced: bool = False

    @property
    def setup(self) -> Setup | None:
        return msgspec.json.decode(zlib.decompress(self.packed_setup), type=Setup) if self.packed_setup else None

    @property
    def folder(self) -> str:
        """Where it is in the leaderboard's repository."""
        return f"{REPRODUCTIONS if self.reproduced else SUBMISSIONS}/{self.submitter}/{self.run_id}"

    @property
    def track(self) -> Track:
        return registry.track_of(self.edition)

    @property
    def control(self) -> str | None:
        """The name of the script that stood in for an agent."""
        return self.profile.capability_surface.target.control

    @property
    def local(self) -> bool:
        """Whether the model ran on the submitter's own machine: its provider or a tag says so."""
        provider = PROVIDERS.get(self.profile.config.model.provider or "")
        return bool(provider and provider.port) or any(tag.casefold() == LOCAL_TAG for tag in self.tags)

    def covers(self, recipes: Iterable[str]) -> bool:
        """Whether each of these recipes was planned, and all of its trials were scored."""
        return all(len(self.outcomes.get(recipe, ())) == self.trials_per_recipe for recipe in recipes)


def summarise(submission: Submission, scores: RunScore | None = None) -> Summary:
    """`scores` saves the arithmetic for a caller that already has the run's."""
    run, edition, relayed = submission.run, submission.edition, submission.relayed
    scores = scores or score_run(run)
    outcomes: dict[str, list[Outcome]] = {recipe: [] for recipe in run.manifest.plan.recipes}
    for trial, score in zip(run.trials, scores.trials, strict=True):
        if score:
            outcomes[trial.recipe].append(
                Outcome(
                    seed=run.manifest.plan.seed_of(trial.number) if edition.seeds else None,
                    score=score.score,
                    top_axes=tuple(score.top_axes.values()),
                    passed=score.passed,
                    wall_ms=None if relayed else trial.mechanical.wall_ms,
                    cost_usd=trial.usage.cost_usd,
                    turns=len(trial.turns),
                    tokens=trial.usage.tokens,
                    steps=measured_complexity(trial.tools) if trial.declared else None,
                    harms=trial.month.harms if trial.month else None,
                    interruptions=trial.month.interruptions if trial.month else None,
                    number=trial.number,
                    headline=headline(trial, score),
                )
            )
    whole = outcomes.keys() >= set(edition.recipes)
    return Summary(
        run_id=run.manifest.run_id,
        submitter=submission.info.submitter,
        name=submission.info.configuration_name,
        configuration=submission.configuration,
        edition=edition,
        started_at=run.manifest.started_at,
        tags=submission.info.profile_tags,
        profile=run.profile,
        distribution=submission.distribution,
        self_judged=run.self_judged,
        replay=submission.replay,
        carried_replay=submission.carried_replay,
        outdated=frozenset(edition.outdated_in(run.trials)),
        load=run.manifest.plan.load,
        relayed=relayed,
        setup_hash=submission.setup.hash if submission.setup else None,
        reproduced=submission.reproduced,
        tools_dropped=registry.track_of(edition).bare_model and figures_of(run)["tools_dropped"],
        packed_setup=zlib.compress(msgspec.json.encode(submission.setup)) if submission.setup else None,
        hermes_version=run.manifest.harness.hermes_version,
        trials_per_recipe=run.manifest.plan.trials,
        outcomes={recipe: tuple(each) for recipe, each in outcomes.items()},
        score=scores.overall.score if whole else None,
        interval=scores.interval if whole else None,
    )


def carried_forward(run: Summary) -> Summary | None:
    """An archived run as today's board counts it: with only its unchanged recipes. None if it adds nothing there."""
    if not run.edition.archived:
        return None
    outcomes = {recipe: each for recipe, each in run.outcomes.items() if recipe not in run.outdated}
    if not outcomes:
        return None
    today = current(run.edition.board)
    return replace(
        run, edition=today, outcomes=outcomes, replay=run.carried_replay, score=None, interval=None, carried=True
    )
