import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, make_submission, write_submission
from hermesbench_generator.github.repositories import Repository
from hermesbench_generator.site import build_site
from hermesbench_generator.site.content import Content
from hermesbench_generator.site.mkdocs_engine import write_site
from hermesbench_generator.site.run_pages import render_run
from hermesbench_generator.site.serve import folder_server
from hermesbench_runner import records
from hermesbench_runner.records import Distribution, Turn

HOSTILE = "<img src=x onerror=alert(1)> {{7*7}} {name} ![](//a.test/i) [x](javascript:f())"


def hostile_run():
    run = make_run(50, level=60, model=HOSTILE, scores={"personal_start_today": 30})
    first = run.trials[0]
    turns = (Turn(HOSTILE, f"**bold** <script>alert(1)</script> {HOSTILE}", first.turns[0].wall_ms),)
    judge = replace(first.judge, fulfillment=0.5, reason=f"Because {HOSTILE}")
    profile = replace(run.profile, distribution=Distribution("https://example.org/ada/profile", "1.2"))
    return replace(run, profile=profile, trials=(replace(first, turns=turns, judge=judge), *run.trials[1:]))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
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
    report = build_site(root, root / "site")
    hostile_page = f"runs/eve/{hostile_run().manifest.run_id}/"
    return SimpleNamespace(
        root=root, site=root / "site", report=report, runs=runs, hostile=HOSTILE, hostile_page=hostile_page
    )


WIDEST = '"' * 200  # The longest label, of a character that takes five bytes to escape.


def graded(run, target, provider, **fields):
    """As a run of another track."""
    trials = tuple(
        replace(each, grade=replace(each.judge, fulfillment=round(each.judge.fulfillment)), judge=None, **fields)
        for each in run.trials
    )
    config = records.Config(replace(run.profile.config.model, provider=provider))
    profile = replace(run.profile, config=config, capability_surface=records.CapabilitySurface(target))
    return replace(run, trials=trials, profile=profile)


def wordiest_run():
    run, names = make_run(60, trials=12, recipes=["calendar_daily_brief", "report_evening"]), (WIDEST,) * 1000
    config = records.Config(
        records.Model(WIDEST, WIDEST), records.Memory(True, True, WIDEST), names, records.Plugins(names)
    )
    surface = records.CapabilitySurface(
        records.Target(skills_override=names),
        records.Tools(names, names),
        records.AgentSkills(records.Inventory(sample=names)),
    )
    workers = (records.Worker(WIDEST, config=config),) * 100
    profile = replace(run.profile, config=config, capability_surface=surface, workers=workers, left_out=names)
    long = WIDEST * 10
    said = {"driver": records.DriverDecision(reason=long), "checks": records.Checks.of(violations=[long])}
    trials = tuple(replace(each, judge=replace(each.judge, reason=long), **said) for each in run.trials)
    return replace(run, profile=profile, trials=trials)


@pytest.fixture(scope="session")
def varied(built):
    """A site of what `built` lacks, made without the gate: a long board, the other tracks, and the longest of texts."""
    one = "mail_receipt_context"
    runs = [(f"setup {n}", make_run(n, recipes=[one], scores={one: 99 - n})) for n in range(45)]
    runs.append(("idle", graded(make_run(53, board="month"), records.Target(control="idle"), None)))
    for seed, level in enumerate([95, 40], 50):
        run = make_run(seed, board="toolcall", level=level)
        # The weaker was shown too few tokens to hold the tools, and called none.
        target = records.Target("api", tools_format="hermes" if level > 50 else "default")
        unseen = {} if level > 50 else {"tools": (), "usage": records.Usage(50, 20)}
        runs.append((f"model {level}", graded(run, target, "ollama", **unseen)))
    run = make_run(52, board="autonomy", recipes=["mgmt-001-L1"], level=99)
    declared = records.Declared("mgmt-001", 1)
    runs.append(("script", graded(run, records.Target(control="solver-6"), None, declared=declared)))
    runs.append((WIDEST, wordiest_run()))
    twins = [make_run(70 + n, board="legacy", level=90 - 40 * n, config=f"skills {n}") for n in range(2)]
    rendered = [render_run(make_submission(run, "Twin", "same name")) for run in twins]
    rendered += [render_run(make_submission(run, f"user{n}", name)) for n, (name, run) in enumerate(runs)]
    with closing(Content(rendered, repository=Repository("acme/board", "github.com"))) as content:
        write_site(content, built.root / "varied")
    *_, toolcall, autonomy, wordy = (
        f"../varied/{each.pages[0].address.removesuffix('index.html')}" for each in rendered
    )
    return SimpleNamespace(site=built.root / "varied", toolcall=toolcall, autonomy=autonomy, wordy=wordy)


@pytest.fixture(scope="session")
def address(built):
    """The site under a sub-path, as GitHub Pages serves a project."""
    with folder_server(built.root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()
