import json

import jsonschema
import pytest

from hermesbench_generator.generated_files import generated_files
from tests.support.folders import CHECKOUT


@pytest.mark.parametrize(("path", "text"), generated_files().items(), ids=generated_files())
def test_checked_in_files_follow_the_code(path, text):
    assert (CHECKOUT / path).read_text(encoding="utf-8") == text, "run `make generate`"
    if path.endswith(".json"):
        jsonschema.Draft202012Validator.check_schema(json.loads(text))
