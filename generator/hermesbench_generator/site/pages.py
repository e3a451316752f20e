"""Every page that depends on the boards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Board, Standing, Summary, Table
from hermesbench_generator.github.repositories import Repository
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.board_views import Figures, Label, figures_of, view_of
from hermesbench_generator.site.cost_chart import chart_of
from hermesbench_generator.site.data_files import schema_files
from hermesbench_generator.site.hardware_page import hardware_page
from hermesbench_generator.site.markup import Page, page
from hermesbench_generator.site.setup_views import public_config, setup_view
from hermesbench_generator.site.track_parts import part_of
from hermesbench_runner.records.recipe import EFFECT_LEVELS
from hermesbench_tracks import registry

Boards = Mapping[str, Board]

RUNS_PER_PAGE = 150
PROFILE_RUNS = 50
_HOME_LINES, _RECIPE_LINES = 10, 5


class Placing(NamedTuple):
    """A configuration on one board: its overall standing, and those in the categories that it covers."""

    board: Board
    overall: Standing
    figures: Figures
    categories: list[tuple[Table, Standing]]

    @property
    def panel(self) -> Markup:
        labelled = [(wording.scope_title(self.board, table.scope), each) for table, each in self.categories]
        return part_of(self.board.track).profile_panel(self.overall, labelled)


def leading_board(boards: Boards) -> Board:
    """Where a reader should start: the first board of recipes with a ranked row, or failing that with any."""
    filled = [board for board in boards.values() if board.rows and board.track.catalogue]
    ranked = [board for board in filled if board.overall.standings[0].rank]
    return (ranked or filled or list(boards.values()))[0]


def fixed_pages(boards: Boards, repository: Repository | None) -> Iterator[Page]:
    """The pages whose number does not grow with the submissions."""
    leading, catalogues = leading_board(boards), registry.told_catalogues()
    current = [board for board in boards.values() if not board.edition.archived]
    comparable = [board.name for board in current if board.track.catalogue and board.track.grader]
    featured = dict.fromkeys([*comparable, leading.name])
    views = [view_of(boards[name], boards[name].overall, _HOME_LINES) for name in featured]
    others = [board for board in current if board.name not in featured]
    yield page("home.html", "", "Leaderboard", views=views, others=others, leading=leading, repository=repository)
    for board in boards.values():
        yield _table_page(boards, board, board.overall, repository)
    yield page("compare.html", "compare/", "Compare two rows", "Is the gap real?", boards=boards, leading=leading)
    yield page("trials.html", "trials/", "The trials behind a score", boards=boards)
    yield hardware_page()
    yield page("find.html", "find/", "Search")
    yield page("data.html", "data/", "Data files", "JSON, schemas and llms.txt", schemas=schema_files())
    yield page("recipes.html", "recipes/", "Recipes", "The catalogue", catalogues=catalogues, effects=EFFECT_LEVELS)
    for worlds, categories in catalogues.items():
        for category, recipe in ((each, recipe) for each in categories for recipe in each.recipes):
            yield page(
                "recipe.html",
                addresses.recipe(recipe.id),
                recipe.title,
                f"{recipe.goal} {recipe.prompt} {category.label}: {recipe.id}",
                recipe=recipe,
                repository=repository,
                category=category,
                worlds=worlds,
                effect=EFFECT_LEVELS[recipe.effect_level],
                views=[
                    view_of(board, board.tables[recipe.id], _RECIPE_LINES)
                    for board in current
                    if recipe.id in board.tables
                ],
            )


def stamped_pages(boards: Boards, summaries: Sequence[Summary], repository: Repository | None) -> Iterator[Page]:
    for board in boards.values():
        narrower = (table for table in board.tables.values() if table is not board.overall)
        yield from (_table_page(boards, board, table, repository) for table in narrower)
    yield from _run_lists(summaries)
    by_configuration = _placings(boards)
    yield from _submitter_pages(by_configuration.values(), summaries)
    for configuration, placings in by_configuration.items():
        runs = [run for placing in placings for run in placing.overall.row.runs if not run.carried]
        runs.sort(key=lambda run: (run.started_at, run.run_id), reverse=True)
        latest = next((run for run in runs if run.reproduced), runs[0])
        yield page(
            "profile.html",
            addresses.profile(configuration),
            latest.name,
            latest=latest,
            placings=placings,
            runs=runs[:PROFILE_RUNS],
            run_count=len(runs),
            shared=setup_view(runs),
            public_config=public_config(runs[0]),
            distribution=next((run.distribution for run in runs if run.distribution), None),
        )


def _table_page(boards: Boards, board: Board, table: Table, repository: Repository | None) -> Page:
    scope, name = table.scope, wording.board_title(board)
    return page(
        "board.html",
        addresses.table(board, scope.id),
        f"{name} board" if scope.kind == "overall" else f"{wording.scope_title(board, scope)}: {name} board",
        wording.board_meaning(board),
        boards=boards,
        view=view_of(board, table),
        repository=repository,
        chart=chart_of(table),
        category=next((e for e in board.edition.categories if scope.id == e.id or scope.id in e.recipes), None),
        blank={field: f"{{{field}}}" for field in (*Label._fields, *Figures._fields)},
    )


def _run_lists(summaries: Sequence[Summary]) -> Iterator[Page]:
    """Every run, so that each can be reached without a script however long the boards grow."""
    newest = sorted(summaries, key=lambda run: (run.started_at, run.submitter, run.run_id), reverse=True)
    starts = range(0, len(newest) or 1, RUNS_PER_PAGE)
    for number, start in enumerate(starts, 1):
        runs = newest[start : start + RUNS_PER_PAGE]
        address = "runs/" + addresses.numbered(number)
        yield page("runs.html", address, "Runs", runs=runs, total=len(newest), number=number, last=len(starts))


def _submitter_pages(placings: Iterable[list[Placing]], summaries: Sequence[Summary]) -> Iterator[Page]:
    rows: dict[str, list[Placing]] = defaultdict(list)
    runs: dict[str, list[Summary]] = defaultdict(list)
    for placing in (each for own in placings for each in own):
        rows[addresses.submitter(placing.overall.row.latest.submitter)].append(placing)
    for run in sorted(summaries, key=lambda run: (run.started_at, run.run_id), reverse=True):
        runs[addresses.submitter(run.submitter)].append(run)
    for address, own in runs.items():
        yield page("submitter.html", address, own[0].submitter, placings=rows[address], runs=own, most=RUNS_PER_PAGE)


def _placings(boards: Boards) -> dict[str, list[Placing]]:
    placings: dict[str, list[Placing]] = defaultdict(list)
    for board in boards.values():
        categories: dict[str, list[tuple[Table, Standing]]] = defaultdict(list)
        for category in board.edition.categories:
            for standing in board.tables[category.id].standings:
                categories[standing.row.configuration].append((board.tables[category.id], standing))
        for standing in board.overall.standings:
            key = standing.row.configuration
            placings[key].append(Placing(board, standing, figures_of(standing, board.overall), categories[key]))
    return placings
