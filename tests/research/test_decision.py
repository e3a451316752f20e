import ast
import sys
from itertools import count
from pathlib import Path

import pytest

import hermesbench_research
from benchmarks.research_noise import NOISES, simulate
from hermesbench_research import fixed_seeds, scope
from hermesbench_research.decision import decide, t_quantile
from hermesbench_research.records import Sample


def test_the_package_imports_only_the_standard_library():
    files = Path(hermesbench_research.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"hermesbench_research"}


@pytest.mark.parametrize(("level", "freedom", "tabled"), [(0.975, 1, 12.706), (0.975, 4, 2.776), (0.9995, 8, 5.041)])
def test_quantiles_match_the_tables(level, freedom, tabled):
    assert t_quantile(level, freedom) == pytest.approx(tabled, abs=0.001)


@pytest.mark.parametrize("noise", NOISES.values(), ids=NOISES)
def test_luck_is_rarely_merged_and_a_real_gain_nearly_always(noise):
    assert sum(simulate(noise, 0, 100, seed)[0] for seed in range(60)) / 60 < 0.2
    assert sum(simulate(noise, 3, 1, seed)[0] for seed in range(100)) >= 90


def test_the_lucky_first_run_never_becomes_the_baseline_and_a_small_gain_can_be_refused():
    def level(seed):
        return seed % 7

    def lucky(seed):
        return level(seed) + (50 if seed < 3 else 1)

    baseline = [Sample(seed, level(seed)) for seed in range(3)]
    made = decide(level, lucky, baseline, count(100))
    assert made.outcome == "merged"
    assert all(each.value == level(each.seed) + 1 for each in made.samples)
    assert decide(level, lucky, baseline, count(100), min_gain=1).outcome == "inconclusive"
    assert decide(level, lambda seed: 50 if seed < 3 else level(seed) - 1, baseline, count(100)).outcome == "worse"


def test_an_edit_that_brings_noise_to_an_exact_metric_must_prove_itself():
    values = iter([11, 9, 11, 9, 11, 9])
    made = decide(lambda _: 10, lambda _: next(values), [Sample(seed, 10) for seed in range(3)], count())
    assert made.outcome == "inconclusive"


@pytest.mark.parametrize(
    "line",
    [
        "SEED = {}", "seed: int = {}", '{{"lr": 1, "seed": {}}}', "seed: {}", "random.seed({})", "t.manual_seed({})",
        "rng = np.random.default_rng({})", "split(x, random_state={})", "set.seed({})", "python train.py --seed {}",
        'add_argument("--seed", type=int, default={})', "std::mt19937 rng({});", "r = random.Random({})",
    ],
)  # fmt: skip
def test_a_hard_coded_seed_is_recognised_and_put_back(line):
    before, after = (f"{line.format(seed)}\nwidth = 3\n" for seed in (42, 137))
    assert fixed_seeds.is_only_seeding("train.py", before, f"# A better one\n{after}")
    wider = after.replace("width = 3", "width = 4")
    assert not fixed_seeds.is_only_seeding("train.py", before, wider)
    assert fixed_seeds.put_back("train.py", before, wider) == before.replace("width = 3", "width = 4")


def test_adding_a_seed_is_only_seeding_but_other_numbers_are_not_seeds():
    assert fixed_seeds.is_only_seeding("a.py", "go()\n", "import random\nrandom.seed(7)\ngo()\n")
    assert fixed_seeds.is_only_seeding("seed.txt", "1\n", "2\n")
    for line in ("n_seeds = {}", "seed_rate = {}", "speed = {}", "x = random.random() * {}", "# note {}"):
        assert not fixed_seeds.is_only_seeding("a.py", line.format(1), line.format(2))


@pytest.mark.parametrize(
    ("path", "pattern", "allowed"),
    [
        ("src/a/b.py", "src", True), ("src2/b.py", "src", False), ("a.py", "*.py", True), ("tests/a.py", "*.py", False),
        ("src/b.py", "src/**/*.py", True), ("src/a/c/b.py", "src/**/*.py", True), ("[id].js", "[id].js", True),
    ],
)  # fmt: skip
def test_editable_patterns(path, pattern, allowed):
    assert scope.matches(path, [pattern]) is allowed
