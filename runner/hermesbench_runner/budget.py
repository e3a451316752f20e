"""What one command may spend on the agent's model, and what it has spent."""

from dataclasses import dataclass, field

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.prices import Price, priced
from hermesbench_runner.records import Usage
from hermesbench_runner.wording import dollars

UNKNOWN_COST = "Give --price IN,OUT: the US dollars for a million input and output tokens."


@dataclass(eq=False)
class Budget:
    """Shared by every trial of a command, and by every run of it. With no `limit_usd` it only counts.

    `price` is the user's, and is stored with the trials. `list_price` only stands in for it here.
    `stopped` says why work was left undone. If `relayed`, a sandbox charges each call, and no agent's word counts.
    """

    limit_usd: float | None = None
    price: Price | None = None
    list_price: Price | None = None
    stopped: str | None = None
    relayed: bool = False
    # The trials, or whole months, that the money was spent on.
    pieces_done: int = 0
    # Only ever appended to, so that threads need no lock.
    _usages: list[Usage] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.limit_usd is not None and not 0 < self.limit_usd < 1e9:
            raise UsageError("--max-cost must be a number of US dollars above 0, such as 2.50.")

    @property
    def spent_usd(self) -> float:
        return round(sum(each.cost_usd or 0.0 for each in self._usages), 8)

    def cost_of(self, usage: Usage) -> float | None:
        return priced(usage, self.price or self.list_price).cost_usd

    def charge(self, usage: Usage, *, replied: bool = True) -> None:
        """An agent that failed before it reached its model reports nothing, and has cost nothing."""
        if not self.relayed and (replied or usage != Usage()):
            self.charge_call(usage)

    def charge_call(self, usage: Usage) -> None:
        self._usages.append(priced(usage, self.price or self.list_price))

    def objection(self, expected_usd: float = 0.0) -> str | None:
        """Why work that is likely to cost this much may not start."""
        if self.limit_usd is None:
            return None
        if unknown := [each for each in self._usages if each.cost_usd is None]:
            if unknown[0].tokens is None:
                return "--max-cost cannot be kept, because the agent reports neither its tokens nor its cost."
            return f"--max-cost cannot be kept, because the model's price is unknown. {UNKNOWN_COST}"
        spent, limit = self.spent_usd, self.limit_usd
        if spent >= limit:
            return f"The budget of {dollars(limit)} is used up: {dollars(spent)} was spent."
        if round(spent + expected_usd, 8) > limit:
            return f"The budget of {dollars(limit)} has too little left to go on: {dollars(spent)} was spent."
        return None

    def require_some_left(self) -> None:
        """For a player, between the parts of a long piece of work. The fault leaves that work open for `--resume`."""
        if objection := self.objection():
            self.stopped = objection
            raise TrialFaultError("harness", objection)
