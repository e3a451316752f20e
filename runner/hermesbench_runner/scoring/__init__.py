"""Evidence in, figures out. The runner, the gate and the site all call this, and it touches nothing else."""

from hermesbench_runner.scoring.policies import (
    AUTONOMY_POLICY,
    LEGACY_POLICY,
    LIVE_POLICY,
    MONTH_POLICY,
    POLICIES,
    SAMPLE_POLICY,
    TOOLCALL_POLICY,
    Policy,
    policy_of,
    score_in,
)
from hermesbench_runner.scoring.totals import RunScore, Totals, category_totals, overall_totals, score_run
from hermesbench_runner.scoring.trials import AXIS_WEIGHTS, CAPS, PASS_MARK, TOP_WEIGHTS, TrialScore, score_evidence
