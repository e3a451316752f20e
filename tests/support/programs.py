"""The real programs that some tests drive. `.ci/run` installs them under `.tools/`."""

import os
import shutil

import pytest

from tests.support.folders import CHECKOUT


def program(name):
    """Skips where the program is missing, except in CI."""
    path = shutil.which(name, path=CHECKOUT / ".tools/bin") or shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed; `.ci/run` installs it")
    return path
