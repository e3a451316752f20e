"""The kinds of research."""

from hermesbench_research.flows.metric import MetricFlow
from hermesbench_research.flows.profile import ProfileFlow
from hermesbench_research.flows.rubric import RubricFlow
from hermesbench_research.flows.seam import Flow
from hermesbench_research.sitting import Sitting


def flow_of(sitting: Sitting) -> Flow:
    if sitting.config.flow == "metric":
        return MetricFlow(sitting)
    return ProfileFlow(sitting) if sitting.config.flow == "profile" else RubricFlow(sitting)
