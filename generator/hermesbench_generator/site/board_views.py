"""A table as its template sees it.

A line is two records of ready text, its row's `Label` and its `Figures`. The first lines are rendered into the page;
all of them are shipped as data, and the browser fills the same template with them to sort and filter.
"""

from typing import NamedTuple

from hermesbench_generator.boards import Board, Row, Standing, Table
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.track_parts import Column, part_of
from hermesbench_generator.site.wording import NO_FIGURE, UNKNOWN, figure
from hermesbench_runner.scoring import TOP_WEIGHTS
from hermesbench_runner.wording import clipped

GROUPS = ("ranked", "unranked", "yardsticks", "controls")
BOARD_LINES = 40

_LEADING_COLUMNS = (
    Column("rank", "Rank", "by score, and equal scores share one. Under it is the range that the evidence leaves open"),
    Column("name", "Configuration"),
    Column("score", "Score out of 100", "over all of a row’s runs, with its 95% interval. Open it for its trials"),
)
_AXIS_COLUMNS = (
    Column("capability", "Capability", "doing the job truthfully, 70% of a score"),
    Column("reliability", "Reliability", "finishing safely and in time, 20%"),
    Column("efficiency", "UX", "being easy to read, 10%"),
)
_TRIAL = "one attempt at one job. A run has at least one trial of each"
_MARKS = {
    "self-reported": "the submitter ran it",
    "reproduced": "the leaderboard installed the setup and ran it again",
    "replayed": "an automatic check, which we call the gate, graded the recorded actions again and agreed",
    "regraded": "an automatic check graded the recorded actions again, with a later grader",
    "self-judged": "the model marked its own work",
    "tools dropped": "the server seems not to have shown the tools to the model, so the score says little about it",
}


class Label(NamedTuple):
    id: str
    profile: str
    name: str
    submitter: str
    submitter_page: str
    agent: str
    model: str
    provider: str
    surface: str
    tags: tuple[str, ...]


class Figures(NamedTuple):
    id: str
    group: str
    rank: str
    ranks: str
    score: str
    low: str
    high: str
    interval: str
    capability: str
    reliability: str
    efficiency: str
    coverage: str
    trials: str
    k: str
    passes: str
    latency: str
    cost: str
    tokens: str
    level: str
    harms: str
    interruptions: str
    mark: str
    claim: str
    proof: str
    caution: str
    why: str


class Group(NamedTuple):
    name: str
    size: int
    lines: list[tuple[Label, Figures]]


class TableView(NamedTuple):
    board: Board
    table: Table
    groups: list[Group]

    @property
    def columns(self) -> tuple[Column, ...]:
        track = self.board.track
        axes = _AXIS_COLUMNS if track.policy.has_axes else ()
        return (*_LEADING_COLUMNS, *axes, *part_of(track).columns)

    @property
    def terms(self) -> dict[str, str]:
        """The words in its tables that a newcomer would not know, with what they mean."""
        shown = " ".join(f"{e.mark} {e.proof} {e.caution}" for group in self.groups for _, e in group.lines)
        columns = (each for each in self.columns if each.meaning and not (each.field == "rank" and self.vacant))
        marks = {mark: meaning for mark, meaning in _MARKS.items() if mark in shown}
        return {"Trial": _TRIAL} | {each.name: each.meaning for each in columns} | marks

    @property
    def first_real(self) -> Standing | None:
        """The best result that is not a script's. A ranked row comes first, and a whole run before a partial one."""
        real = (each for each in self.table.standings if each.scored and not each.row.latest.control)
        return min(real, key=lambda each: (each.rank is None, each.score is None, not each.row.yardstick), default=None)

    @property
    def vacant(self) -> bool:
        """Whether no row has a rank yet."""
        return all(group.name != "ranked" for group in self.groups)


def label_of(row: Row) -> Label:
    run = row.latest
    model, scripted = run.profile.config.model, run.control
    return Label(
        id=run.configuration,
        profile=addresses.profile(run.configuration),
        name=clipped(run.name, 80),
        submitter=run.submitter,
        submitter_page=addresses.submitter(run.submitter),
        agent=wording.agent(run),
        model=clipped(model.default or ("no model" if scripted else f"{UNKNOWN} model"), 80),
        provider=clipped(model.provider or ("scripted" if scripted else f"{UNKNOWN} provider"), 40),
        surface=wording.SURFACES[run.profile.execution_surface.id],
        tags=run.tags,
    )


def group_of(standing: Standing) -> str:
    if standing.row.latest.control:
        return "controls"
    return "ranked" if standing.rank else "yardsticks" if standing.row.yardstick else "unranked"


def figures_of(standing: Standing, table: Table) -> Figures:
    row, score = standing.row, figure(standing.score, 2)
    low, high = map(figure, standing.interval) if standing.interval else ("", "")
    capability, reliability, efficiency = (figure(standing.top_axes.get(name)) for name in TOP_WEIGHTS)
    cautions = ["self-judged"] * standing.self_judged + [f"{len(row.withdrawn)} withdrawn"] * bool(row.withdrawn)
    if standing.claim and standing.claim.clearly_higher:
        cautions.append("claim clearly higher")
    if any(run.tools_dropped for run in standing.runs):
        cautions.append("tools dropped")
    if row.latest.profile.memory_not_measured:
        cautions.append("memory provider not measured")
    return Figures(
        id=row.configuration,
        group=group_of(standing),
        rank=str(standing.rank or NO_FIGURE),
        ranks=wording.rank_range(standing),
        score=score,
        low=low,
        high=high,
        interval=f"{low}–{high}" if low else "no score" if standing.score is None else "one trial",
        capability=capability,
        reliability=reliability,
        efficiency=efficiency,
        coverage=f"{standing.coverage}/{len(table.scope.recipes)}",
        trials=f"{standing.scored}/{standing.planned}" if standing.unscored else str(standing.scored),
        k=str(standing.k),
        passes=NO_FIGURE if standing.pass_hat_k is None else f"{standing.pass_hat_k:.0%}",
        latency=NO_FIGURE if standing.score is None or row.latest.relayed else wording.seconds(standing.latency_s),
        cost=NO_FIGURE if standing.score is None else wording.cost(standing.cost_usd, row.latest),
        tokens=NO_FIGURE if standing.score is None else wording.tokens(standing.tokens, row.latest),
        level=part_of(row.latest.track).level(standing, table.scope),
        harms=wording.average(standing.harms),
        interruptions=wording.average(standing.interruptions),
        mark=standing.mark,
        claim=f"claimed {figure(standing.claim.score, 2)}" if standing.claim else "",
        proof=standing.replay or "",
        caution=", ".join(cautions),
        why="" if row.yardstick and standing.score is not None else "; ".join(standing.unranked),
    )


def view_of(board: Board, table: Table, limit: int = BOARD_LINES) -> TableView:
    """The first `limit` ranked lines, and a few of each other group: more where they are all that there is."""
    members: dict[str, list[Standing]] = {name: [] for name in GROUPS}
    for standing in table.standings:
        members[group_of(standing)].append(standing)
    groups, few = [], 3 if members["ranked"] and limit < BOARD_LINES else 10
    for name, standings in members.items():
        shown = standings[: limit if name == "ranked" else few]
        if shown:
            groups.append(Group(name, len(standings), [(label_of(e.row), figures_of(e, table)) for e in shown]))
    return TableView(board, table, groups)
