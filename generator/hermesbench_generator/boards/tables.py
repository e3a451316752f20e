"""Boards: for each edition, a ranked table for every scope."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from hermesbench_generator.boards.comparison import compare
from hermesbench_generator.boards.ranking import rank_ranges, ranks
from hermesbench_generator.boards.rows import Row, Scope, pool_rows, scopes_of, scores_of
from hermesbench_generator.boards.standings import Standing, standing_of
from hermesbench_generator.boards.summary import Summary, carried_forward
from hermesbench_runner.formats.editions import Edition, current
from hermesbench_runner.records import Record
from hermesbench_runner.scoring.comparing import Scores
from hermesbench_tracks import registry
from hermesbench_tracks.track import Track


class Table(Record, frozen=True):
    """Ranked rows from the best down, then unranked ones, then yardsticks."""

    scope: Scope
    standings: tuple[Standing, ...]

    def find(self, configuration: str) -> Standing | None:
        return next((each for each in self.standings if each.row.configuration == configuration), None)

    def tied_with(self, standing: Standing) -> list[Standing]:
        """The other ranked rows that cannot be told from this one."""
        others = (each for each in self.standings if standing.rank and each.rank and each is not standing)
        return [each for each in others if not ((gap := compare(standing.row, each.row, self.scope)) and gap.is_real)]


class Board(Record, frozen=True):
    """One edition's rows, and their tables by scope id."""

    name: str
    edition: Edition
    rows: tuple[Row, ...]
    tables: dict[str, Table]
    withdrawn: tuple[Summary, ...] = ()

    @property
    def overall(self) -> Table:
        return self.tables["overall"]

    @property
    def track(self) -> Track:
        return registry.track_of(self.edition)


def board_name(edition: Edition) -> str:
    return f"archive-{edition.name}" if edition.archived else edition.board


def build_boards(summaries: Iterable[Summary], withdrawals: Sequence[Summary] = ()) -> dict[str, Board]:
    """Every board by name: the standing ones even when empty, then each archived edition that has a run.

    A run of an archived edition is also on the standing board, for the recipes that have not changed.
    """
    runs, gone = _by_board(summaries), _by_board(withdrawals)
    editions = {name: current(name) for track in registry.TRACKS.values() for name in track.boards}
    editions |= {name: runs[name][0].edition for name in sorted(runs)}
    boards = {}
    # The products are many and small: a second thread would spend far longer waiting for them than it saves.
    with threadpool_limits(1, "blas"):
        for name, edition in editions.items():
            rows = pool_rows(runs[name], gone[name])
            tables = {scope.id: _table(rows, scope) for scope in scopes_of(edition)}
            withdrawn = tuple(each for each in withdrawals if each.edition.board == name)
            boards[name] = Board(name, edition, tuple(rows), tables, withdrawn)
    return boards


def _by_board(summaries: Iterable[Summary]) -> dict[str, list[Summary]]:
    runs: dict[str, list[Summary]] = defaultdict(list)
    for summary in summaries:
        runs[board_name(summary.edition)].append(summary)
        if carried := carried_forward(summary):
            runs[carried.edition.board].append(carried)
    return runs


def _table(rows: Sequence[Row], scope: Scope) -> Table:
    contenders: list[Standing] = []
    others: list[Standing] = []
    scores: list[Scores] = []
    for standing, cells in filter(None, (standing_of(row, scope) for row in rows)):
        if standing.unranked:
            others.append(standing)
        else:
            contenders.append(standing)
            scores.append(scores_of(cells))
    others.sort(key=_place_unranked)
    return Table(scope, (*rank(contenders, scores, scope), *others))


def _place_unranked(standing: Standing) -> tuple[float, ...]:
    """Among yardsticks, what a model did says more than what a script did, so it comes first."""
    row = standing.row
    return row.yardstick, bool(row.latest.control), standing.score is None, -(standing.score or 0), -standing.coverage


def rank(standings: Sequence[Standing], scores: Sequence[Scores], scope: Scope) -> list[Standing]:
    if not standings:
        return []
    ranges = rank_ranges(scores, standings[0].row.latest.track.policy.step, scope.weights)
    costs = [0.0 if each.cost_usd is None and each.row.latest.local else each.cost_usd for each in standings]
    places = ranks([each.score for each in standings], costs)
    return [replace(standings[at], rank=place, rank_range=ranges[at]) for at, place in places.items()]
