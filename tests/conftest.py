import gc
import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from hermesbench.cli import main
from tests.support.folders import CHECKOUT
from tests.support.model_server import VERDICT, ModelServer

gc.set_threshold(50_000)  # As the command does, but from collection on.
# Containers often set this. Every worker and every command that a test starts would then compile all its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Every core has a worker already, and spare threads spin.


@pytest.fixture(scope="session", autouse=True)
def private_environment(tmp_path_factory):
    """No test reads the developer's settings, or writes to their caches and history."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("HERMES", "CODEX_", "OPENAI_", "GITHUB_", "GH_")):
                patch.delenv(name)
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        patch.setenv("HERMES_HOME", str(base / "hermes-home"))
        yield


@dataclass
class Result:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs the command in this process. An exception other than its exit fails the test."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def published_run() -> Path:
    folder = CHECKOUT.parent / "shared/inputs/published-run/hb-20260530T220225Z"
    if not folder.is_dir():
        pytest.skip("the run that HermesBench 0.1 published is not beside this checkout")
    return folder


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty current folder and Hermes home, with neither Hermes nor Codex on hand, and no waiting to retry."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HERMES_HOME", str(tmp_path / "hermes-home"))
    monkeypatch.setenv("HERMES_BENCH_HERMES_BIN", "no-such-hermes")
    monkeypatch.setenv("HERMES_BENCH_CODEX_BIN", "no-such-codex")
    monkeypatch.setattr("hermesbench_runner.targets.model_client.FIRST_PAUSE_S", 0)
    monkeypatch.setattr("hermesbench_runner.engine.jobs.PROVIDER_PAUSES_S", (0, 0))
    return tmp_path


@pytest.fixture
def judge():
    with ModelServer(lambda _request: VERDICT) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on PATH for the browser tests.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def new_page(browser, address):
    """Opens pages, and fails the test on a script error, a dialog, a failed load or a request outside the site."""
    faults, pages = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(**options):
        page = browser.new_page(base_url=address, **options)
        page.route(re.compile(f"^(?!file:|data:|{address.removesuffix('site/')})"), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("response", lambda response: response.status < 400 or faults.append(response.url))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults
