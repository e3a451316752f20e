"""`make versions`, on a copy of the register and of one small board's frozen files."""

import shutil

import pytest
from msgspec.structs import replace

from hermesbench_runner.documents import data_files
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Turn
from hermesbench_runner.resources import bundled
from hermesbench_tracks.toolcall import mocks, suites
from tests.frozen import changes, register, store
from tests.frozen.release import release
from tests.frozen.table import TABLE
from tests.frozen.tracks import shared
from tests.support.folders import snapshot

BOARD, SUITE = "toolcall-memory", "memory"
FIRST, *OTHERS = suites.scenarios_of(SUITE)


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    shutil.copytree(bundled("data", "editions"), tmp_path / "data/editions")
    shutil.copytree(store.ROOT / BOARD, tmp_path / BOARD)
    monkeypatch.setattr(store, "ROOT", tmp_path)
    for name in {each.name for each in bundled("data").iterdir()} - {"editions"}:
        (tmp_path / "data" / name).symlink_to(bundled("data", name))
    for module in (data_files, register):
        monkeypatch.setattr(module, "bundled", tmp_path.joinpath)
    editions.EDITIONS.load_all.cache_clear()
    draw_trials(monkeypatch, lambda _edition: ())
    yield tmp_path
    editions.EDITIONS.load_all.cache_clear()


def draw_trials(monkeypatch, trials):
    monkeypatch.setitem(TABLE, "toolcall", TABLE["toolcall"]._replace(trials=trials))


@pytest.fixture
def release_with(monkeypatch, copy):
    """Releases these scenarios, checks that nothing released was rewritten, and returns the current edition."""
    bundled_scenarios = suites.scenarios_of

    def run(*scenarios):
        monkeypatch.setattr(suites, "scenarios_of", lambda s: scenarios if s == SUITE else bundled_scenarios(s))
        files, entries = snapshot(copy / BOARD), editions.register()
        list(release(BOARD))
        after, by_name = snapshot(copy / BOARD), {each.name: each for each in editions.register()}
        assert all(after[name].startswith(data) for name, data in files.items())
        for entry in entries:
            today = by_name[entry.name]
            assert replace(today, graders=today.graders[: len(entry.graders)]) == entry
        assert changes.moved_grades(editions.current(BOARD)) == []
        assert list(release(BOARD)) == []
        return editions.current(BOARD)

    return run


def test_a_new_title_writes_nothing(release_with, copy):
    before = snapshot(copy)
    release_with(replace(FIRST, title="Another title"), *OTHERS)
    assert snapshot(copy) == before


def test_a_moved_grade_adds_a_grader_and_so_does_moving_it_back(release_with):
    before = editions.current(BOARD)
    release_with(replace(FIRST, never_says={"anything": "."}), *OTHERS)
    after = release_with(FIRST, *OTHERS)
    assert (after.name, len(set(after.graders))) == (before.name, len(before.graders) + 2)


def test_a_changed_prompt_raises_only_its_recipe(release_with):
    before = editions.current(BOARD)
    after = release_with(replace(FIRST, prompt="Something else?"), *OTHERS)
    assert (before.archived, before.outdated, after.graders) == (True, {FIRST.id}, before.graders[-1:])
    assert after.version(FIRST.id) == before.version(FIRST.id) + 1


def test_an_added_recipe_outdates_nothing(release_with):
    before = editions.current(BOARD)
    after = release_with(FIRST, replace(FIRST, id="tc_new"), *OTHERS)
    assert (before.archived, before.outdated, after.recipes[1]) == (True, set(), "tc_new")


def test_a_recipe_that_comes_back_changed_takes_a_new_version(release_with):
    before = editions.current(BOARD)
    assert FIRST.id not in release_with(*OTHERS).recipes
    release_with(replace(FIRST, prompt="Something else?"), *OTHERS)
    assert before.outdated == {FIRST.id}


def test_a_trial_that_no_longer_replays_raises_its_recipe(release_with, monkeypatch):
    before, result = editions.current(BOARD), mocks._result
    monkeypatch.setattr(mocks, "_result", lambda scenario, *rest: {} if scenario is FIRST else result(scenario, *rest))
    after = release_with(FIRST, *OTHERS)
    assert (before.outdated, after.graders) == ({FIRST.id}, before.graders[-1:])


def test_a_new_trial_needs_no_version(release_with, monkeypatch):
    before = editions.current(BOARD)
    size = len(store.corpus(before))
    trial = shared.trial_of(FIRST.id, [Turn(FIRST.prompt, "Who knows?")], tools_format="default")
    draw_trials(monkeypatch, lambda _edition: [("a shrug", trial)])
    assert (release_with(FIRST, *OTHERS), len(store.corpus(before))) == (before, size + 1)


def test_a_new_board_gets_its_first_edition(release_with, copy):
    (copy / "data/editions/toolcall.yaml").unlink()
    shutil.rmtree(copy / BOARD)
    editions.EDITIONS.load_all.cache_clear()
    edition = release_with(FIRST, *OTHERS)
    assert (edition.name, len(edition.recipes), len(edition.digests.grader)) == (f"{BOARD}-1", 1 + len(OTHERS), 64)
