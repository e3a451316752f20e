"""The kinds of research."""

from hermesbench_research.flows.metric import MetricFlow
from hermesbench_research.flows.profile import ProfileFlow
from hermesbench_research.flows.rubric import RubricFlow
from hermesbench_research.flows.seam import Flow
from hermesbench_research.session import Session


def flow_of(session: Session) -> Flow:
    if session.config.flow == "metric":
        return MetricFlow(session)
    return ProfileFlow(session) if session.config.flow == "profile" else RubricFlow(session)
