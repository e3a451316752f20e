import pytest

from hermesbench_runner.documents import read_document, schemas
from hermesbench_runner.resources import bundled


@pytest.mark.parametrize("path", sorted(bundled("data", "recipes").glob("*.yaml")), ids=lambda path: path.stem)
def test_recipe_files_match_their_schema(path):
    document = read_document(path)
    assert document.faults + schemas.check(document, "recipes", document.value) == []
