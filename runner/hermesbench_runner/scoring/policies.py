"""A run names its scoring policy, and an id fixes its arithmetic for good. A change needs a new id."""

from collections.abc import Callable
from typing import NamedTuple

from hermesbench_runner.records import Manifest, Trial
from hermesbench_runner.scoring.statistics import GRADED_STEP, PASS_FAIL_STEP
from hermesbench_runner.scoring.trials import (
    TrialScore,
    score_checks_or_evidence,
    score_evidence,
    score_pass_or_fail,
    score_points,
)


class Policy(NamedTuple):
    """`score` is given a trial, and the seconds within which its category expects a reply.

    Where it `is_binomial`, every trial passes or fails and weighs the same, and the interval is that of a rate.
    """

    id: str
    score: Callable[[Trial, float], TrialScore]
    has_axes: bool = False
    is_binomial: bool = False

    @property
    def step(self) -> float:
        """How far off a comparison takes a differing trial to be. Without axes, a trial is mostly all or nothing."""
        return GRADED_STEP if self.has_axes else PASS_FAIL_STEP


LEGACY_POLICY = Policy("capability_weighted_with_reliability_caps_v1", score_evidence, has_axes=True)
LIVE_POLICY = Policy("capability_weighted_with_reliability_caps_v2", score_evidence, has_axes=True)
CHECKS_POLICY = Policy("local_checks_v1", score_checks_or_evidence, has_axes=True)
SAMPLE_POLICY = Policy("sample_world_facts_v1", score_evidence, has_axes=True)
TOOLCALL_POLICY = Policy("toolcall_points_v1", score_points)
AUTONOMY_POLICY = Policy("autonomy_pass_v1", score_pass_or_fail)
MONTH_POLICY = Policy("month_pass_v1", score_pass_or_fail, is_binomial=True)

# Those that stored runs name. Registering a track adds its own.
POLICIES = {
    each.id: each
    for each in (
        LEGACY_POLICY,
        LIVE_POLICY,
        CHECKS_POLICY,
        SAMPLE_POLICY,
        TOOLCALL_POLICY,
        AUTONOMY_POLICY,
        MONTH_POLICY,
    )
}


def policy_of(manifest: Manifest) -> Policy:
    """The gate refuses an id that it does not know, and goes on to report whatever else is wrong."""
    return POLICIES.get(manifest.scoring_policy, LIVE_POLICY)


def score_in(manifest: Manifest, trial: Trial) -> TrialScore | None:
    """A trial's score under its run's policy. None if a fault left it unscored: unknown is not zero."""
    if trial.unscored:
        return None
    category = next(each for each in manifest.plan.categories if each.id == trial.category)
    return policy_of(manifest).score(trial, category.reply_target_s)
