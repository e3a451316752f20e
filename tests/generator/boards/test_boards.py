import random

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, make_submission
from hermesbench_generator.boards import build_boards, compare, summarise
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Fault, Participant, Target, Usage
from hermesbench_runner.results.comparison import compare as compare_runs
from hermesbench_runner.results.reports import report_of
from hermesbench_runner.scoring import score_run

RECIPES = editions.current("live").recipes
SAMPLE = editions.current("sample")


def summary(run, submitter="ada", **changes):
    return replace(summarise(make_submission(run, submitter)), **changes)


def flat(seed, score, **options):
    return make_run(seed, scores=dict.fromkeys(RECIPES, score), **options)


def on_sample(run, submitter="ada", *, seeds=SAMPLE.seeds, replay="replayed", **target):
    manifest = replace(run.manifest, world="sample", plan=replace(run.manifest.plan, seeds=seeds))
    surface = replace(run.profile.capability_surface, target=Target(**target))
    run = replace(run, manifest=manifest, profile=replace(run.profile, capability_surface=surface))
    return summarise(replace(make_submission(run, submitter), edition=SAMPLE, replay=replay))


def standings(*summaries, scope="overall", board="live"):
    return build_boards(summaries)[board].tables[scope].standings


def places(*summaries, **where):
    return [(each.row.latest.submitter, each.rank) for each in standings(*summaries, **where)]


def test_the_standing_boards_exist_without_runs():
    boards = build_boards([])
    toolcall = ["toolcall", "toolcall-business", "toolcall-memory"]
    assert list(boards) == ["month", "sample", "live", "legacy", "autonomy", *toolcall]
    assert all(not table.standings for board in boards.values() for table in board.tables.values())


@pytest.mark.parametrize("seed", range(6))
def test_a_single_run_has_exactly_its_own_figures(seed):
    rng = random.Random(seed)
    run = make_run(seed, trials=1 + seed % 3, scores={each: round(rng.uniform(35, 99), 3) for each in RECIPES[::2]})
    expected, board = score_run(run), build_boards([summary(run)])["live"]
    (overall,) = board.overall.standings
    assert (overall.score, overall.interval) == (expected.overall.score, expected.interval)
    assert overall.top_axes == expected.overall.top_axes
    for category, totals in expected.categories.items():
        assert board.tables[category].standings[0].score == totals.score


def test_one_perfect_recipe_counts_only_on_that_recipe():
    narrow, whole = summary(flat(1, 100, recipes=["mail_receipt_context"]), "a"), summary(flat(2, 80), "b")
    assert places(narrow, whole) == [("b", 1), ("a", None)]
    assert places(narrow, whole, scope="mail_assistant") == [("b", 1)]
    assert [each.score for each in standings(narrow, whole, scope="mail_receipt_context")] == [100, 80]
    partial = standings(narrow, whole)[1]
    assert (partial.score, partial.coverage, narrow.score) == (None, 1, None)
    assert partial.unranked[0].startswith("partial")


def test_dropping_the_worst_recipe_loses_the_overall_rank_but_not_the_other_categories():
    cut = summary(flat(1, 90, recipes=RECIPES[1:]))
    assert places(cut) == [("ada", None)]
    assert places(cut, scope="general_assistant") == []
    assert places(cut, scope="mail_assistant") == [("ada", 1)]


def test_an_edition_with_another_scoring_policy_is_archived_rather_than_pooled():
    older = replace(editions.current("live"), name="live-0", scoring_policy="older")
    old = summary(flat(1, 60), edition=older, outdated=frozenset(older.outdated))
    boards = build_boards([old, summary(flat(2, 90))])
    assert [each.score for each in boards["live"].overall.standings] == [90]
    assert [each.score for each in boards["archive-live-0"].overall.standings] == [60]


@pytest.mark.parametrize("scope", ["overall", RECIPES[0]])
def test_unscored_trials_are_counted_and_leave_pass_k_undefined(scope):
    run = flat(1, 90, recipes=RECIPES[:1], trials=3)
    faulty = [replace(trial, unscored=Fault("harness", "disk full")) for trial in run.trials[1:]]
    (standing,) = standings(summary(replace(run, trials=(run.trials[0], *faulty))), scope=scope)
    assert (standing.planned, standing.scored, standing.unscored) == (3, 1, 2)
    assert (standing.k, standing.pass_hat_k, standing.score, standing.rank) == (3, None, None, None)


def test_cost_is_unknown_unless_every_trial_has_one():
    priced = flat(1, 80, cost=0.02)
    gap = replace(priced, trials=(replace(priced.trials[0], usage=Usage()), *priced.trials[1:]))
    costs = [standings(summary(run))[0].cost_usd for run in (priced, gap, flat(2, 80), flat(3, 80, cost=0))]
    assert costs == [0.02, None, None, 0]


def test_runs_of_one_configuration_are_pooled_not_picked_from():
    runs = [summary(flat(seed, score)) for seed, score in enumerate([60, 62, 85])]
    (standing,) = standings(*runs, summary(flat(9, 100, recipes=RECIPES[:3])))
    assert (standing.score, len(standing.runs), standing.scored) == (69, 3, 81)
    assert (standing.k, standing.pass_hat_k) == (3, 0)
    assert len(standings(*runs, summary(flat(4, 70), "bob"), summary(flat(5, 70, config="other")))) == 3


def test_pass_k_is_the_chance_that_k_trials_all_pass():
    runs = [summary(flat(seed, score)) for seed, score in enumerate([90, 90, 90, 50])]
    assert standings(*runs)[0].pass_hat_k == 0.25


def test_repeating_one_seed_does_not_give_it_more_weight():
    easy = [on_sample(flat(seed, 100), seeds=SAMPLE.seeds[:1]) for seed in range(1, 4)]
    (standing,) = standings(on_sample(flat(0, 40, trials=3)), *easy, board="sample")
    assert (standing.score, standing.rank) == ((85 + 40 + 40) / 3, 1)


def test_a_small_gap_among_large_differences_leaves_both_ranks_open():
    swing = {recipe: 78.2 + 15 * (at % 3 - 1) for at, recipe in enumerate(RECIPES)}
    runs = [summary(make_run(1, scores=swing), "a"), summary(flat(2, 78), "b"), summary(flat(3, 50), "c")]
    assert places(*runs) == [("a", 1), ("b", 2), ("c", 3)]
    assert [each.rank_range for each in standings(*runs)] == [(1, 2), (1, 2), (3, 3)]
    table = build_boards(runs)["live"].overall
    assert table.tied_with(table.find(runs[1].configuration)) == [table.standings[0]]


def test_a_noisy_row_never_outranks_a_higher_score():
    noisy = make_run(3, scores={recipe: 100 if at % 4 else 0 for at, recipe in enumerate(RECIPES)})
    runs = [summary(flat(1, 80), "a"), summary(flat(2, 79), "b"), summary(noisy, "c")]
    assert places(*runs) == [("a", 1), ("b", 2), ("c", 3)]
    assert [each.rank_range for each in standings(*runs)] == [(1, 2), (2, 3), (1, 3)]


def test_the_board_and_the_compare_command_give_one_verdict_where_categories_differ_in_size():
    runs = [make_run(seed, board="autonomy", level=level) for seed, level in [(1, 80), (2, 78)]]
    table = build_boards(summary(run, f"user{at}") for at, run in enumerate(runs))["autonomy"].overall
    first, second = table.standings
    gap, command = compare(first.row, second.row, table.scope), compare_runs(*(report_of(e, None) for e in runs[::-1]))
    assert (command["difference"], command["interval"]) == (gap.mean, list(gap.interval))
    assert gap.mean == pytest.approx(first.score - second.score, abs=0.011)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"command_configured": True}, "command target"),
        ({"control": "oracle"}, "scripted control"),
        ({"seeds": (11,)}, "published seeds"),
        ({"seeds": (1, 2, 3)}, "published seeds"),
        ({"replay": None}, "not replayed"),
    ],
)
def test_the_sample_board_lists_but_does_not_rank(changes, reason):
    proper, other = on_sample(flat(1, 60, trials=3), "a"), on_sample(flat(2, 99, trials=3), "b", **changes)
    first, second = standings(proper, other, board="sample")
    assert (first.rank, first.score, first.replay, second.rank, second.score) == (1, 60, "replayed", None, 99)
    assert len(second.unranked) == 1 and reason in second.unranked[0]


def test_a_yardstick_comes_last_and_takes_no_rank_from_others():
    runs = [summary(flat(1, 99), "a", tags=("Yardstick",)), summary(flat(2, 60), "b")]
    assert places(*runs) == [("b", 1), ("a", None)]


def test_self_judging_and_withdrawals_are_carried():
    run = flat(1, 80, model="tern")
    own = summary(replace(run, manifest=replace(run.manifest, judge=Participant("openai", "maker/tern"))))
    (standing,) = build_boards([own], [own] * 2)["live"].overall.standings
    assert (standing.self_judged, len(standing.row.withdrawn)) == (True, 2)
    assert not standings(summary(run))[0].self_judged


def test_the_order_of_the_input_does_not_matter():
    runs = [summary(flat(seed, 70), f"user{seed % 3}") for seed in range(5)]
    assert build_boards(runs) == build_boards(runs[::-1])
