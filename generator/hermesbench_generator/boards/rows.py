"""A row is one submitter's one configuration on one edition; a scope is the part of the edition being ranked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal

from hermesbench_generator.boards.summary import Outcome, Summary
from hermesbench_generator.submission import YARDSTICK_TAG
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Record
from hermesbench_runner.scoring.comparing import Cell, Scores, recipe_weights
from hermesbench_tracks import registry


class Scope(Record, frozen=True):
    """All of an edition's recipes, one category's, or a single one. `weights` are by recipe, where they may differ."""

    kind: Literal["overall", "category", "recipe"]
    id: str
    recipes: tuple[str, ...]
    weights: dict[str, float] | None = None


class Row(Record, frozen=True):
    """Every run of a configuration on an edition, oldest first.

    `reproductions` are those among them in which the leaderboard measured the setup that it measured last.
    `withdrawn` were published and then removed. None of their text may be shown, since that may be why they went.
    """

    runs: tuple[Summary, ...]
    withdrawn: tuple[Summary, ...] = ()
    reproductions: tuple[Summary, ...] = ()

    @property
    def latest(self) -> Summary:
        """The run that gives the row its name and its description. No later claim can rename a reproduction."""
        return (self.reproductions or self.runs)[-1]

    @property
    def configuration(self) -> str:
        return self.latest.configuration

    @property
    def yardstick(self) -> bool:
        """A reference point that is shown beside the contestants, and never ranked."""
        return self.latest.control is not None or any(
            tag.casefold() == YARDSTICK_TAG for run in self.reproductions or self.runs for tag in run.tags
        )

    def covering(self, scope: Scope) -> list[Summary]:
        """The runs that make its score: the reproductions, wherever they reach."""
        return [run for run in self.reproductions if run.covers(scope.recipes)] or _claiming(self.runs, scope)

    def claiming(self, scope: Scope) -> list[Summary]:
        """The runs that make its claim. Withdrawing one does not take back what a reproduction has contradicted."""
        return _claiming((*self.withdrawn, *self.runs), scope)


def _claiming(runs: Iterable[Summary], scope: Scope) -> list[Summary]:
    return [run for run in runs if not run.reproduced and run.covers(scope.recipes)]


def overall_scope(edition: Edition) -> Scope:
    return Scope("overall", "overall", tuple(edition.recipes), recipe_weights(edition.categories))


def scopes_of(edition: Edition) -> list[Scope]:
    with_boards = edition.recipes if registry.track_of(edition).catalogue else ()
    return [
        overall_scope(edition),
        *(Scope("category", category.id, category.recipes) for category in edition.categories),
        *(Scope("recipe", recipe, (recipe,)) for recipe in with_boards),
    ]


def pool_rows(summaries: Iterable[Summary], withdrawn: Iterable[Summary]) -> list[Row]:
    """The rows of one edition's runs, in an order that does not depend on the order of the input."""
    runs, gone = _by_configuration(summaries), _by_configuration(withdrawn)
    return [Row(tuple(runs[key]), tuple(gone[key]), _reproductions(runs[key])) for key in sorted(runs)]


def _by_configuration(summaries: Iterable[Summary]) -> dict[str, list[Summary]]:
    runs: dict[str, list[Summary]] = defaultdict(list)
    for summary in sorted(summaries, key=lambda run: (run.started_at, run.run_id, run.submitter)):
        runs[summary.configuration].append(summary)
    return runs


def _reproductions(runs: list[Summary]) -> tuple[Summary, ...]:
    reproduced = [run for run in runs if run.reproduced]
    return tuple(run for run in reproduced if run.setup_hash == reproduced[-1].setup_hash)


def cells_of(runs: Iterable[Summary], recipes: tuple[str, ...]) -> dict[Cell, list[Outcome]]:
    cells: dict[Cell, list[Outcome]] = defaultdict(list)
    for run in runs:
        for recipe in recipes:
            for outcome in run.outcomes[recipe]:
                cells[recipe, outcome.seed].append(outcome)
    return dict(cells)


def scores_of(cells: Mapping[Cell, list[Outcome]]) -> Scores:
    return {cell: [each.score for each in outcomes] for cell, outcomes in cells.items()}
