"""A track that is registered, and nothing more, goes through `run`, `submit`, the gate, the site and the exports."""

import json

import pytest
from msgspec.structs import replace

from hermesbench_runner import scoring
from hermesbench_runner.engine.player import new_manifest
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Checks, Mechanical, Plan, PlannedCategory, Profile, Run, Trial, Turn, Verdict
from hermesbench_runner.records.recipe import Category, Recipe
from hermesbench_tracks import registry
from hermesbench_tracks.track import BoardText, Grader, Track, titles

SUMS = {"one_and_one": ("1 + 1?", "2"), "two_and_two": ("2 + 2?", "4")}
CATALOGUE = (Category("sums", tuple(Recipe(name, asked, f"Add {asked}") for name, (asked, _) in SUMS.items()), "Sums"),)
# A policy of its own, under which a wrong answer still earns 10.
POLICY = scoring.Policy(
    "toy_v1", lambda trial, _s: scoring.TrialScore(10 + 90 * trial.grade.fulfillment, 0, (), {}, {})
)
EDITION = editions.Edition(
    "toy-1", "toy", "toy", "toy", POLICY.id, (PlannedCategory("sums", "Sums", 30, tuple(SUMS)),), "a" * 64, ("b" * 64,)
)


def grade(trial):
    right = trial.turns[0].assistant == SUMS[trial.recipe][1]
    return replace(trial, grade=Verdict(float(right), 1, "completed"))


class AlwaysTwo:
    def __init__(self, _options, _machine, _privacy):
        pass

    def describe(self):
        return Run(new_manifest(EDITION, Plan(1, EDITION.categories)), Profile("c" * 16), ())

    def check(self):
        pass

    def play(self, slot):
        turns = (Turn(SUMS[slot.recipe][0], "2", 5.0),)
        return grade(Trial(slot.recipe, slot.category, slot.number, turns, Mechanical.of(turns), Checks.of()))

    def finish(self, _trial):
        return None


TOY = Track(
    name="toy",
    boards={"toy": BoardText("Toy", "Can it add?", "hermesbench run --world toy")},
    tasks=lambda: titles(CATALOGUE),
    catalogue=lambda _own_files: CATALOGUE,
    player=AlwaysTwo,
    grader=Grader(grade, invented=lambda trial: SUMS[trial.recipe]),
    policy=POLICY,
)


@pytest.fixture
def submission(workspace, cli, monkeypatch):
    monkeypatch.setattr(registry, "TRACKS", dict(registry.TRACKS))
    monkeypatch.setattr(editions, "_added", [])
    monkeypatch.setitem(scoring.POLICIES, POLICY.id, None)
    registry.register(TOY, [EDITION])
    assert (
        json.loads(cli("run", "--world", "toy", "--full-bundle", "--out", "run", "--json").out)["overall_score"] == 55
    )
    assert cli("submit", "run", "--submitter", "ann", "--yes").code == 0
    return next(workspace.glob("submissions/ann/*"))


def test_it_reaches_its_own_board_and_pages(submission, workspace, cli):
    assert cli("build").code == 0
    (row,) = json.loads((workspace / "site/data/leaderboard.json").read_text())["boards"]["toy"]
    assert (row["rank"], row["score"], row["replay"]) == (1, 55, "replayed")
    assert "Can it add?" in (workspace / "site/boards/toy/index.html").read_text()
    assert "2 + 2?" in (workspace / "site/recipes/two_and_two/index.html").read_text()


def test_history_compare_and_export_know_it(submission, workspace, cli):
    assert submission.name in cli("history").out
    assert json.loads(cli("compare", "run", "latest", "--json").out)["pairs"] == 2
    assert cli("export", submission, "--format", "atif", "--out", "atif").code == 0
    assert len(list(workspace.glob("atif/**/*.json"))) == 2


def test_the_gate_replays_it_with_its_own_grader(submission, cli):
    rows = submission / "case-results.jsonl"
    rows.write_text(rows.read_text().replace('"assistant": "2"', '"assistant": "3"'))
    findings = json.loads(cli("validate", submission, "--format", "json").out)["findings"]
    assert "replay" in {finding["rule"].partition("-")[0] for finding in findings}
