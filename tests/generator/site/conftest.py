import threading
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, write_submission
from hermesbench_generator.site import build_site
from hermesbench_generator.site.serve import folder_server
from hermesbench_runner.records import Distribution, Turn

HOSTILE = "<img src=x onerror=alert(1)> {{7*7}} {name} ![](//a.test/i) [x](javascript:f())"


@pytest.fixture(scope="session")
def cache_home(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def own_cache(cache_home, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache_home))


def hostile_run():
    run = make_run(50, level=60, model=HOSTILE, scores={"personal_start_today": 30})
    first = run.trials[0]
    turns = (Turn(HOSTILE, f"**bold** <script>alert(1)</script> {HOSTILE}", first.turns[0].wall_ms),)
    judge = replace(first.judge, fulfillment=0.5, reason=f"Because {HOSTILE}")
    profile = replace(run.profile, distribution=Distribution("https://example.org/ada/profile", "1.2"))
    return replace(run, profile=profile, trials=(replace(first, turns=turns, judge=judge), *run.trials[1:]))


@pytest.fixture(scope="session")
def built(tmp_path_factory, cache_home):
    """A site of invented runs. `alpha` has two complete runs and a partial one; `partial` has one recipe."""
    root = tmp_path_factory.mktemp("root")
    runs = [
        ("ada", "alpha", make_run(1, level=92, model="tern", cost=0.2, trials=2)),
        ("ada", "alpha", make_run(2, level=88, model="tern", cost=0.2)),
        ("ada", "alpha", make_run(3, level=70, model="tern", cost=0.2, recipes=["mail_receipt_context"])),
        ("bob", "beta", make_run(4, level=75, model="kestrel", cost=0.01, trials=2)),
        ("cy", "gamma", make_run(5, level=74, model="kestrel")),
        ("dee", "partial", make_run(6, recipes=["mail_receipt_context"])),
        ("eve", HOSTILE, hostile_run()),
        ("old", "from 0.1", make_run(7, board="legacy")),
    ]
    for submitter, name, run in runs:
        write_submission(root, run, submitter, name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(cache_home))
        report = build_site(root, root / "site")
    hostile_page = f"runs/eve/{hostile_run().manifest.run_id}/"
    return SimpleNamespace(
        root=root, site=root / "site", report=report, runs=runs, hostile=HOSTILE, hostile_page=hostile_page
    )


@pytest.fixture(scope="session")
def address(built):
    """The site under a sub-path, as GitHub Pages serves a project."""
    with folder_server(built.root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()
