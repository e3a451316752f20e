"""How an agent is run, whatever the track."""

from hermesbench_runner.prices import Price
from hermesbench_runner.records import Record
from hermesbench_runner.settings import TargetSettings

DEFAULT_CONCURRENCY = 4


class AgentOptions(Record, frozen=True, kw_only=True):
    """How an agent is run, driven and judged, on every track that has one."""

    concurrency: int | None = None
    max_turns: int = 2
    timeout_s: float | None = None
    target: TargetSettings = TargetSettings()
    price: Price | None = None
    judge: str | None = None
    judge_model: str | None = None
    driver: str | None = None
    driver_model: str | None = None
