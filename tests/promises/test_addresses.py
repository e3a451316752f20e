"""A link to a page or a data file keeps working. `released_addresses.json` is only ever added to."""

import json
from pathlib import Path

import pytest

from hermesbench import api
from tests.promises.test_stored import STORED

RELEASED = Path(__file__).with_name("released_addresses.json")
FREE_TO_CHANGE = ("assets/", "search/", ".hermesbench-site")


def addresses(release, site):
    """Those of the site that today's generator makes from what a release stored."""
    api.build(release, site)
    names = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return sorted(name for name in names if not name.startswith(FREE_TO_CHANGE) and not name.endswith((".gz", ".png")))


@pytest.mark.parametrize("release", sorted(STORED.iterdir()), ids=lambda path: path.name)
def test_no_released_address_is_gone(release, tmp_path):
    released = json.loads(RELEASED.read_text(encoding="utf-8"))[release.name]
    assert set(released) - set(addresses(release, tmp_path / "site")) == set()
