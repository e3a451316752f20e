"""The user's command prints a number, and the number decides."""

import re
from pathlib import Path

from hermesbench_research.flows.seam import DiscardedError, Measurement
from hermesbench_research.session import Session

_LINE = re.compile(r"^[ \t]*METRIC[ \t]+([^=\n]+?)[ \t]*=[ \t]*(\S*)[ \t]*$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LARGEST = 1e150  # Its square must still be a number.


class MetricFlow:
    measured = True
    toolsets = "file,terminal"

    def __init__(self, session: Session) -> None:
        self._session = session

    def brief(self) -> str:
        config = self._session.config
        return (
            f"The harness runs `{config.metric_command}` on your version and on the best so far. "
            f"{'Higher' if config.direction == 'max' else 'Lower'} is better. It confirms a gain on fresh seeds, and "
            "puts back any hard-coded random seed that you change. Improve the work, not the way it is measured."
        )

    def evaluate(self, worktree: Path, base: str, seed: int) -> Measurement:
        session, config = self._session, self._session.config
        held_out = config.holdout_command if session.status.phase == "synthesis" else None
        variables = dict.fromkeys(("HERMESBENCH_SEED", "RESEARCH_SEED"), str(seed))
        done = session.run(held_out or config.metric_command or "", worktree, config.timeout_s, variables)
        if done.failure:
            raise DiscardedError("crash", f"The metric command {done.failure}.", done.tail())
        # Once the baseline has named the metric, no other can stand in for it.
        wanted = config.metric or (None if held_out else session.checkpoint.metric)
        lines = _LINE.findall(_COLOUR.sub("", done.stdout).replace("\r", "\n"))
        found = [line for line in lines if wanted in (None, line[0])]
        if not found:
            reason = f"The metric command printed no line `METRIC {wanted or 'name'}=number`."
            raise DiscardedError("crash", reason, done.tail())
        name, text = found[-1]
        try:
            if abs(float(text)) < _LARGEST:
                return Measurement(name, float(text), done.tail(), _conflicting(found, name))
        except ValueError:
            pass
        raise DiscardedError("crash", f"The metric is `{text[:40]}`, which is not a finite number.", done.tail())


def _conflicting(lines: list[tuple[str, str]], name: str) -> int:
    values = [text for each, text in lines if each == name]
    return len(values) if len(set(values)) > 1 else 0
