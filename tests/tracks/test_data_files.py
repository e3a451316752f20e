"""Every file of `data/` is read strictly, and `validate` says where a copy of it is wrong."""

import dataclasses
import shutil

import pytest

from hermesbench import api
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Rule
from hermesbench_runner.resources import bundled
from hermesbench_tracks import registry
from hermesbench_tracks.recipes.suites import load_categories
from hermesbench_tracks.sample.life.rubric_records import RUBRICS
from hermesbench_tracks.track import UserFiles, each_with

DATA = bundled("data")
FILES = sorted(path for path in DATA.rglob("*") if path.suffix in (".yaml", ".yml", ".json"))
PLANNING, TRAVEL = "world/rubrics/planning.yaml", "recipes/7-travel_places.yaml"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(DATA, tmp_path / "elsewhere")


@pytest.fixture
def small_copy(copy):
    """With one recipe of the month. Proving them is slow, and the first test proves each."""
    for path in sorted(copy.glob("month/recipes/*.yaml"))[1:]:
        path.unlink()
    return copy


def edit(path, old, new):
    """Returns the line of the change."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(DATA).as_posix())
def test_a_track_claims_and_accepts_each_file(path):
    assert api.validate_paths(path) == []


def test_a_copy_of_the_folder_and_a_part_of_it_are_accepted(small_copy):
    assert api.validate_paths([small_copy, small_copy / "world"]) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "fix"),
    [
        (PLANNING, "key: true", "key: True, ordred: true", "Did you mean `ordered`?"),
        (PLANNING, "key: true", "key: maybe", "true or false"),
        (PLANNING, "key: true", "key: true, key: false", "Keep one"),
        (PLANNING, "words: 180", "words: many", "a whole number"),
        (PLANNING, "stance: chosen", "stance: chose", '"chosen"'),
        (PLANNING, "{name: <first>}", "{name: <first>, time: 10:00}", "exactly one of time"),
        (PLANNING, "{name: <first>}", "{name: <first>, rival: [a]}", "`rivals`"),
        ("world/life/notes.yaml", "_until:", "_untill:", "`_until`"),
        ("world/life/notes.yaml", "  tasks:", "  taks:", "`tasks`"),
        ("world/life/home.yaml", "step: 7", "stepp: 7", "`step`"),
        ("world/life/home.yaml", "{between: [112, 498]}", "{step: 2}", "exactly one of pick"),
        ("world/life/people.yaml", "namesakes:", "twins: []\nnamesakes:", "Remove it"),
        ("world/scenes.yaml", "{time: 18:10}", "{tim: 18:10}", "`time`"),
        ("world/concepts.yaml", "opposite: no_go", "oposite: no_go", "`opposite`"),
        (TRAVEL, "conclude_s", "conclude", "`conclude_s`"),
        (TRAVEL, "conclude_s: 180", "conclude_s: soon", "a number"),
        (TRAVEL, "label: Travel", "label: a: Travel", "quotes"),
        ("toolcall/scenarios/general.yaml", "mocks:", "mock:", "`mocks`"),
        ("toolcall/context_windows.yaml", "524288", "large", "a whole number"),
        ("autonomy/families/35-food.yaml", "  title:", "  colour: red\n  title:", "Remove it"),
        ("models.yaml", "head_size:", "headsize:", "`head_size`"),
        ("editions/recipes.yaml", "seeds:", "seed:", "`seeds`"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_its_fix(copy, name, old, new, fix):
    line = edit(copy / name, old, new)
    [finding] = api.validate_paths(copy / name)
    assert (finding.file, finding.line) == (str(copy / name), line)
    assert fix in finding.fix


def test_loading_refuses_what_validate_refuses(copy):
    line = edit(copy / PLANNING, "key: true", "ordred: true")
    with pytest.raises(RefusedError, match=rf"planning.yaml:{line}: .*ordred` is not a known field"):
        RUBRICS.read(copy / PLANNING)


def test_a_file_that_no_track_claims_is_refused(small_copy):
    shutil.copy(small_copy / "models.yaml", small_copy / "world" / "models.yaml")
    assert [(each.rule, each.file) for each in api.validate_paths(small_copy)] == [
        ("stray-file", str(small_copy / "world" / "models.yaml"))
    ]


def test_a_category_is_known_anywhere_but_is_no_suite(tmp_path):
    path = tmp_path / "mine.yaml"
    shutil.copy(DATA / TRAVEL, path)
    assert api.validate_paths(path) == []
    with pytest.raises(RefusedError, match="is one category, not a suite"):
        load_categories([path])
    line = edit(path, "goal:", "gaol:")
    assert [each.line for each in api.validate_paths(path)] == [line]


def test_a_suite_in_a_users_own_data_folder_stays_a_suite(tmp_path):
    folder = tmp_path / "data" / "recipes"
    folder.mkdir(parents=True)
    (folder / "mine.yaml").write_text("categories: [{id: mine, cases: [{id: hello, prompt: Say hello}]}]")
    assert api.validate_paths(folder) == []


def test_a_new_track_brings_its_own_checks(copy, tmp_path, monkeypatch):
    def check(path):
        return [Rule.SCHEMA.at(path.name, 1, "is a toy")]

    own = UserFiles(lambda value: isinstance(value, dict) and "toy" in value, each_with(check))
    toy = dataclasses.replace(registry.TRACKS["live"], data_files={"toy/*.yaml": check}, user_files=(own,))
    monkeypatch.setitem(registry.TRACKS, "toy", toy)
    (copy / "toy").mkdir()
    (copy / "toy" / "bundled.yaml").write_text("a: 1")
    (tmp_path / "own.yaml").write_text("toy: 1")
    assert [each.file for each in api.validate_paths([copy / "toy", tmp_path / "own.yaml"])] == [
        "bundled.yaml",
        "own.yaml",
    ]
