"""Where things are, from the site's root. People link to these, so they never change."""

from hermesbench_generator.boards import Board, Row, Standing, Summary
from hermesbench_runner.formats.editions import Edition


def run(summary: Summary) -> str:
    """A reproduction has a place of its own, which no submitter can take by giving a run the same id."""
    return f"{'reproductions' if summary.reproduced else 'runs'}/{summary.submitter}/{summary.run_id}/"


def trial(recipe_id: str, number: int) -> str:
    """Its anchor in the run's page."""
    return recipe_id if number == 1 else f"{recipe_id}-{number}"


def trials(edition: Edition, scope_id: str, configuration: str, recipe_id: str = "") -> str:
    """The view of every trial behind a row's figure, or of those of one recipe among them."""
    address = f"trials/?edition={edition.name}&scope={scope_id}&row={configuration}"
    return f"{address}&recipe={recipe_id}" if recipe_id else address


def behind(standing: Standing, scope_id: str = "overall", recipe_id: str = "") -> str:
    return trials(standing.row.latest.edition, scope_id, standing.row.configuration, recipe_id)


def profile(configuration: str) -> str:
    return f"profiles/{configuration}/"


def submitter(name: str) -> str:
    """GitHub's names are the same in any case."""
    return f"submitters/{name.lower()}/"


def recipe(recipe_id: str) -> str:
    return f"recipes/{recipe_id}/"


def table(board: Board, scope_id: str = "overall") -> str:
    return f"boards/{board.name}/" if scope_id == "overall" else f"boards/{board.name}/{scope_id}/"


def badge(row: Row) -> str:
    """By edition rather than by board, so that a badge outlives the archiving of its edition."""
    return f"badges/{row.configuration}-{row.latest.edition.name}.svg"


def scripts_data(board: Board) -> str:
    """The folder of what the site's own scripts load. Unlike the other addresses, it is free to change."""
    return f"assets/data/{board.edition.name}/"


def numbered(number: int) -> str:
    """The file of a long list's page, beside the first so that both have the same way to the root."""
    return "index.html" if number == 1 else f"{number}.html"


def root_from(address: str) -> str:
    return "../" * address.count("/") or "./"
