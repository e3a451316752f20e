"""A table as its template sees it.

A line is two records of ready text, its row's `Label` and its `Figures`. The first lines are rendered into the page;
all of them are shipped as data, and the browser fills the same template with them to sort and filter.
"""

import math
from typing import NamedTuple

from hermesbench_generator.boards import Board, Row, Standing, Table
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.track_parts import Column, part_of
from hermesbench_generator.site.wording import NO_FIGURE, UNKNOWN, figure
from hermesbench_runner.scoring import TOP_WEIGHTS
from hermesbench_runner.wording import clipped

GROUPS = ("ranked", "unranked", "yardsticks")
CHART_POINTS = 120
BOARD_LINES = 40
_NAME_HEIGHT = 5  # In percent of the chart.

_LEADING_COLUMNS = (
    Column("rank", "Rank", "By score, with the range of ranks that paired comparisons leave open"),
    Column("name", "Configuration", "A submitter’s setup, with all of its runs pooled"),
    Column("score", "Score, 95% interval", "From 0 to 100"),
)
_AXIS_COLUMNS = (
    Column("capability", "Capability", "Capability and truthfulness: 70% of a score"),
    Column("reliability", "Reliability", "Reliability and safety: 20% of a score"),
    Column("efficiency", "UX", "Efficiency and UX: 10% of a score"),
)
_USUAL_COLUMNS = (
    Column("coverage", "Coverage", "Recipes or tasks covered in full"),
    Column("trials", "Trials", "Scored trials"),
    Column("passes", "pass^k", "The chance that k trials of a recipe all pass"),
    Column("latency", "Latency", "The median time of a trial"),
    Column("cost", "Cost", "The mean cost of a trial"),
)


class Label(NamedTuple):
    id: str
    profile: str
    name: str
    submitter: str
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


class Point(NamedTuple):
    """`x` and `y` are percentages of the plot, from its top left corner. A `named` point has room for its name."""

    standing: Standing
    x: float
    y: float
    frontier: bool
    named: bool


class Chart(NamedTuple):
    points: list[Point]
    priced: int
    costs: list[tuple[float, str]]
    scores: list[tuple[float, int]]


class TableView(NamedTuple):
    board: Board
    table: Table
    groups: list[Group]

    @property
    def columns(self) -> tuple[Column, ...]:
        track = self.board.track
        axes = _AXIS_COLUMNS if track.policy.has_axes else ()
        return (*_LEADING_COLUMNS, *axes, *(part_of(track).columns or _USUAL_COLUMNS))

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
        agent=wording.agent(run),
        model=clipped(model.default or ("no model" if scripted else f"{UNKNOWN} model"), 80),
        provider=clipped(model.provider or ("scripted" if scripted else f"{UNKNOWN} provider"), 40),
        surface=wording.SURFACES[run.profile.execution_surface.id],
        tags=run.tags,
    )


def group_of(standing: Standing) -> str:
    return "ranked" if standing.rank else "yardsticks" if standing.row.yardstick else "unranked"


def figures_of(standing: Standing, table: Table) -> Figures:
    row, score = standing.row, figure(standing.score, 2)
    low, high = map(figure, standing.interval) if standing.interval else ("", "")
    capability, reliability, efficiency = (figure(standing.top_axes.get(name)) for name in TOP_WEIGHTS)
    cautions = ["self-judged"] * standing.self_judged + [f"{row.withdrawals} withdrawn"] * bool(row.withdrawals)
    if standing.claim and standing.claim.clearly_higher:
        cautions.append("claim clearly higher")
    if any(run.tools_dropped for run in standing.runs):
        cautions.append("tools dropped by the server")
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


def chart_of(table: Table) -> Chart | None:
    """Score against cost, for the rows whose cost is known: all that nothing cheaper beats, then the best."""
    priced = [
        (each.cost_usd, each.score, each)
        for each in table.standings
        if each.cost_usd is not None and each.score is not None and not each.row.yardstick
    ]
    if not priced:
        return None
    frontier, best = set(), -1.0
    for _, score, standing in sorted(priced, key=lambda each: (each[0], -each[1])):
        if standing.rank and score > best:
            frontier.add(standing.row.configuration)
            best = score
    shown = sorted(priced, key=lambda each: each[2].row.configuration not in frontier)[:CHART_POINTS]
    step = _tick_step(max(cost for cost, _, _ in shown))
    ticks = math.ceil(max(cost for cost, _, _ in shown) / step) or 1
    floor = min(80, int(min(score for _, score, _ in shown) // 20) * 20)

    def height(score: float) -> float:
        return round(100 * (100 - score) / (100 - floor), 1)

    points, taken = [], -math.inf
    for cost, score, each in sorted(shown, key=lambda each: -each[0]):
        leads = each.row.configuration in frontier
        if named := leads and height(score) - taken >= _NAME_HEIGHT:
            taken = height(score)
        points.append(Point(each, round(100 * cost / (step * ticks), 1), height(score), leads, named))
    return Chart(
        points=points[::-1],
        priced=len(priced),
        costs=[(round(100 * tick / ticks, 1), f"${tick * step:g}") for tick in range(ticks + 1)],
        scores=[(height(score), score) for score in range(floor, 101, 20 if floor < 60 else 10)],
    )


def _tick_step(largest: float) -> float:
    """A round step that reaches `largest` in five ticks at most."""
    least = max(largest, 0.001) / 4
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
