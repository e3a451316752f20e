"""A run of an older edition still counts for the recipes that have not changed: through the gate, to the site."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import signed
from hermesbench import api
from hermesbench_generator.boards import build_boards, summarise
from hermesbench_generator.exports import sources
from hermesbench_generator.gate import check_tree
from hermesbench_generator.github.placing import place
from hermesbench_runner.formats import editions, version5
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Checks, Target, Verdict, digest
from hermesbench_runner.scoring import score_run
from tests.support.folders import broken_rules, editing, fake_key, load

OLD = editions.current("sample")
CALENDAR, MAIL = (each for each in OLD.categories if each.id in ("calendar_schedule", "mail_assistant"))
CHANGED, KEPT = CALENDAR.recipes[:2]
CORRECTED = {"versions": OLD.versions | {CHANGED: OLD.version(CHANGED) + 1}}
ARCHIVE = f"archive-{OLD.name}"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """The careful control's whole run, passed off as an agent's so that it can be ranked."""
    folder = tmp_path_factory.mktemp("careful") / "run"
    api.run(control="careful", full_bundle=True, out=folder, persist=False)
    made = read_run_folder(folder)[1]
    surface = replace(made.profile.capability_surface, target=Target())
    trials = tuple(signed(trial, 1) for trial in made.trials)
    return replace(made, trials=trials, profile=replace(made.profile, capability_surface=surface))


@pytest.fixture
def release(monkeypatch):
    """Adds a later edition with these fields."""

    def add(**fields):
        register = (*editions.register(), replace(OLD, name="sample-next", tasks="0" * 64, **fields))
        monkeypatch.setattr(editions, "register", lambda: register)
        monkeypatch.setattr("hermesbench_generator.gate.check.code_digest", lambda: digest(register))

    return add


def submit(run, root):
    shutil.rmtree(root / "run", ignore_errors=True)
    (root / "run").mkdir()
    version5.write_run(root / "run", run)
    return Path(api.submit(root / "run", submitter="ann", root=root)["folder"])


def gated(root, personal=False):
    (checked,) = check_tree(root / "submissions", personal=personal)
    return checked


def ranks(board):
    return {name: [each.rank for each in table.standings] for name, table in board.tables.items()}


def rows_of(rows, recipe):
    return [row for row in rows if row["case"] == recipe]


def test_correcting_one_recipe_leaves_the_others_on_their_boards(run, release, tmp_path):
    release(**CORRECTED)
    submit(run, tmp_path)
    checked = gated(tmp_path, personal=True)
    summary = summarise(checked.submission)
    boards = build_boards([summary])
    unranked = {"overall": [None], CALENDAR.id: [], CHANGED: []}
    assert ranks(boards["sample"]) == {name: unranked.get(name, [1]) for name in boards["sample"].tables}
    assert boards["sample"].tables[KEPT].standings[0].replay == "replayed"
    placing = place("folder", checked.submission, summary, boards)
    assert (placing.board, placing.row_score, placing.replay) == (ARCHIVE, score_run(run).overall.score, None)
    # The invented mail is full of addresses. Only those of the corrected recipe can no longer be told from real ones.
    lines = {number for number, trial in enumerate(checked.submission.run.trials, 1) if trial.recipe == CHANGED}
    assert {
        each.line for each in checked.findings if each.rule != "near-copy" and each.file.endswith(".jsonl")
    } <= lines


def test_the_site_lists_a_carried_run_once_and_links_to_its_page(run, release, tmp_path):
    submit(run, tmp_path)
    release(**CORRECTED)
    site, address = tmp_path / "site", f"runs/ann/{run.manifest.run_id}/"
    assert api.build(tmp_path, out=site)["runs"] == 1
    boards = load(site / "data/leaderboard.json")["boards"]
    (today,), (archived,) = boards["sample"], boards[ARCHIVE]
    assert (today["score"], today["recipes_covered"]) == (None, len(OLD.recipes) - 1)
    assert archived["score"] == score_run(run).overall.score
    best = {task["id"]: task["best"]["sample"] for task in load(site / "data/tasks/tasks.json")["tasks"]}
    assert (best[CHANGED], best[KEPT]["runs"]) == (None, [run.manifest.run_id])
    assert len(load(site / "data/traces/index.json")["traces"]) == 1
    assert (site / today["badge"]).read_bytes() != (site / archived["badge"]).read_bytes()

    def page(folder):
        return (site / folder / "index.html").read_text(encoding="utf-8")

    assert page(today["url"]).count(address) == 1
    assert f"scope={KEPT}&amp;row={today['configuration']}" in page(f"boards/sample/{KEPT}")
    assert f'id="{KEPT}"' in page(address)
    assert f"{len(OLD.recipes) - 1} unchanged recipes, which the gate replayed" in page(address)


def test_after_a_removal_the_run_covers_the_whole_edition(run, release, tmp_path):
    submit(run, tmp_path)
    fewer = tuple(replace(each, recipes=each.recipes[1:]) if each is CALENDAR else each for each in OLD.categories)
    release(categories=fewer)
    (standing,) = build_boards([summarise(gated(tmp_path).submission)])["sample"].overall.standings
    manifest = replace(run.manifest, plan=replace(run.manifest.plan, categories=fewer))
    rest = score_run(replace(run, manifest=manifest, trials=tuple(t for t in run.trials if t.recipe != CHANGED)))
    assert (standing.rank, standing.score, standing.interval) == (1, rest.overall.score, rest.interval)


def test_after_an_addition_the_run_is_still_ranked_in_its_archive(run, release, tmp_path):
    submit(run, tmp_path)
    release(categories=tuple(replace(c, recipes=(*c.recipes, "new")) if c is MAIL else c for c in OLD.categories))
    boards = build_boards([summarise(gated(tmp_path).submission)])
    today = ranks(boards["sample"])
    assert (ranks(boards[ARCHIVE])["overall"], today["overall"]) == ([1], [None])
    assert (today[MAIL.id], today[CALENDAR.id], today[MAIL.recipes[0]]) == ([], [1], [1])


def test_a_carried_trial_is_still_replayed_and_scanned(run, release, tmp_path):
    folder = submit(run, tmp_path)
    release(**CORRECTED)
    with editing(folder / "case-results.jsonl") as rows:
        rows_of(rows, CHANGED)[0]["tools"] = []
    assert broken_rules(folder) == set()
    with editing(folder / "case-results.jsonl") as rows:
        rows_of(rows, KEPT)[0]["tools"][0].update(result_sha256_16="0" * 16, arguments={"query": fake_key()})
    assert broken_rules(folder) == {"replay", "secret"}


def test_a_later_grader_corrects_the_carried_trials_on_the_boards_and_in_exports(run, release, tmp_path):
    release(**CORRECTED, graders=("1" * 64,))
    wrong = {"grade": Verdict(0.5, 1, "completed", 1), "checks": Checks.of()}
    misgraded = tuple(replace(trial, **wrong) for trial in run.trials)
    folder = submit(replace(run, trials=misgraded), tmp_path)
    submission = gated(tmp_path).submission
    expected = {(a if a.recipe == CHANGED else b).grade for a, b in zip(misgraded, run.trials, strict=True)}
    assert (submission.replay, submission.carried_replay) == (None, "regraded")
    assert {trial.grade for trial in submission.run.trials} == expected
    assert {trial.grade for trial in sources.load([folder])[0].run.trials} == expected
