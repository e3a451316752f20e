import pytest

from hermesbench_runner.documents import read_document, schemas
from hermesbench_runner.formats import editions
from hermesbench_runner.resources import bundled
from hermesbench_tracks.recipes import catalogue as recipes


@pytest.mark.parametrize("path", sorted(bundled("data", "recipes").glob("*.yaml")), ids=lambda path: path.stem)
def test_recipe_files_match_their_schema(path):
    document = read_document(path)
    assert document.faults + schemas.check(document, "recipes", document.value) == []


def test_the_bundled_recipes_are_the_current_edition():
    categories, edition = recipes.bundled_categories(), editions.current("live")
    assert recipes.tasks_digest(categories) == edition.tasks, "changed recipes need a new entry in data/editions/"
    assert [(each.id, each.budget.reply_target_s, tuple(r.id for r in each.recipes)) for each in categories] == [
        (each.id, each.reply_target_s, each.recipes) for each in edition.categories
    ]
    assert (len(categories), len(edition.recipes)) == (9, 27)
