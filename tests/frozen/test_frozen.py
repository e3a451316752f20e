"""Each version stands for one behaviour. If a change here is meant, `make versions` raises what moved."""

import pytest

from hermesbench_runner.formats import editions
from hermesbench_tracks import registry
from tests.frozen import changes, store
from tests.frozen.table import BOARDS, TABLE

LISTED = 30
each_board = pytest.mark.parametrize("board", BOARDS)


def require_none(what, found):
    if found:
        lines = [f"{what}: {len(found)}. If that is meant, run `make versions`.", *map(str, found[:LISTED])]
        pytest.fail("\n".join(lines + ["..."] * (len(found) > LISTED)), pytrace=False)


def test_every_track_is_frozen():
    assert TABLE.keys() == registry.TRACKS.keys(), "give the track an entry in tests/frozen/table.py"


@each_board
def test_the_edition_lists_todays_recipes(board):
    edition = changes.without_labels(editions.current(board))
    assert changes.without_labels(changes.as_planned(edition)) == edition, "run `make versions`"


@each_board
def test_each_recipe_shows_what_its_version_showed(board):
    edition, frozen = changes.as_planned(editions.current(board)), store.read(store.tasks_file(board))
    prints = changes.fingerprints(edition)
    moved = [
        recipe for recipe in prints if frozen.get(store.task_key(recipe, edition.version(recipe))) != prints[recipe]
    ]
    require_none("Recipes that changed, or are new", moved)


@each_board
def test_the_corpus_gets_the_grades_that_this_grader_gave(board):
    require_none("Grades that moved", changes.moved_grades(changes.as_planned(editions.current(board))))


@each_board
def test_the_corpus_has_a_trial_of_every_recipe(board):
    edition = editions.current(board)
    missing = set(edition.recipes) - {each.trial.recipe for each in store.corpus(edition)}
    assert not missing, "the track's `trials` in tests/frozen/table.py must give one, for `make versions` to freeze"
