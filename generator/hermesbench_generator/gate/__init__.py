"""The gate: every rule that a submission must pass. It proves that figures follow from evidence, and no more."""

from hermesbench_generator.gate.check import check_files
from hermesbench_generator.gate.tree import (
    Checked,
    check_among_others,
    check_path,
    check_root,
    check_tree,
    holds_submissions,
)
