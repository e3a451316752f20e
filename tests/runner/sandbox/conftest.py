import pytest

from hermesbench_runner.targets.providers import PROVIDERS
from tests.support.programs import program


@pytest.fixture(autouse=True)
def bubblewrap(monkeypatch):
    """No key of the developer's is relayed by a test."""
    program("bwrap")
    for name in (name for each in PROVIDERS.values() for name in (each.address_variable, *each.keys)):
        monkeypatch.delenv(name, raising=False)
