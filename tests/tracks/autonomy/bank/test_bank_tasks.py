import csv
import io
import json
import re
from collections import Counter
from decimal import Decimal, localcontext

import pytest

from hermesbench_runner.errors import UsageError
from hermesbench_runner.resources import bundled
from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.bank.catalogue import families


def passes(task, files):
    return all(result.ok for result in bank.grade(task, files))


def levels(family, seed):
    return [bank.load(info.id, seed) for info in bank.tasks() if info.family == family]


def test_the_bank_covers_the_taxonomy():
    taxonomy, tasks = bank.taxonomy(), bank.tasks()
    assert (len(taxonomy.domains), len(taxonomy.skills)) == (23, 41)
    assert "CC BY 4.0" in taxonomy.attribution
    assert len({task.id for task in tasks}) == len(tasks) >= 500
    per_domain = Counter(task.domain for task in tasks if task.complexity == 5)
    assert set(per_domain) == {domain.id for domain in taxonomy.domains}
    assert min(per_domain[each] for each in ("computer", "office", "business", "management", "legal")) >= 4
    assert {skill for task in tasks for skill in task.skills} < {skill.id for skill in taxonomy.skills}
    assert f"has {per_domain.total()} families" in bundled("site_src/docs/autonomy-tasks.md").read_text("utf-8")


def test_no_two_families_have_the_same_order_of_steps():
    def shape(family):
        return tuple(found[1] if (found := re.search(r"(\w+)\(", step.do)) else "=" for step in family.steps)

    assert len(set(map(shape, families().values()))) == len(families()) >= 50


def test_skills_come_from_the_steps_of_the_level():
    skills = {task.id: task.skills for task in bank.tasks()}
    assert skills["mgmt-001-L1"] == ("identifying",)
    assert set(skills["mgmt-001-L10"]) - set(skills["mgmt-001-L9"]) == {"documenting", "internal-communication"}


@pytest.mark.parametrize("family", families())
def test_only_the_whole_work_passes(family):
    for task in levels(family, seed=7):
        (output,) = task.outputs
        solution = bank.solve(task)
        assert passes(task, solution), task.id
        assert not any(result.ok for result in bank.grade(task, {})), task.id
        assert not any(passes(task, {output: text}) for text in task.inputs.values()), task.id
        assert not any(passes(task, bank.solve(task, skip=k + 1)) for k in range(task.complexity)), task.id
        assert sum(criterion.weight for criterion in task.rubric) == pytest.approx(1)
        assert sum(map(len, task.inputs.values())) < 8000
        assert len(solution[output]) < 2000
        assert all(f"`{name}`" in task.instruction for name in (*task.inputs, output))
        assert output not in task.inputs


@pytest.mark.parametrize("family", families())
def test_an_instruction_states_every_figure_that_the_solver_uses(family):
    # Percent, months, minutes and grams are common knowledge, as are 0, 1 and the 2 decimals of cents.
    known = {Decimal(each) for each in (0, 1, 2, 10, 60, 100, 1000, 1200, 10000)}
    for step in families()[family].steps:
        assert all(literal in step.say for literal in re.findall(r"'(\d[\d:-]+)'", step.do)), step.do
        said = {Decimal(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", step.say)}
        for used in map(Decimal, re.findall(r"(?<![\w.])\d+(?:\.\d+)?", re.sub(r"'[^']*'", "", step.do))):
            assert {used, used * 100, abs(used - 1) * 100} & said or used in known, step.do


def test_the_seed_alone_decides_the_inputs():
    first = bank.load("biz-001-L10", 1)
    with localcontext(prec=3):
        assert bank.load("biz-001-L10", 1) == first
    assert bank.load("biz-001-L10", 2).inputs != first.inputs
    assert bank.load("biz-001-L10", -1).inputs != first.inputs


def test_a_task_worked_from_its_instruction_alone_passes():
    task = bank.load("legal-002-L7", 3)
    entries, terms = (
        list(csv.DictReader(io.StringIO(task.inputs[name]))) for name in ("time_entries.csv", "engagement_terms.csv")
    )
    rates = {grade: int(rate) for grade, rate in re.findall(r"\| (\w+) \| (\d+)", task.inputs["rate_card.md"])}
    cents = Counter()
    for entry in (each for each in entries if each["activity"] != "clerical"):
        tenths = -(-int(entry["minutes"]) // 6)
        cents[entry["client"]] += tenths * rates[entry["grade"]] * (5 if entry["activity"] == "travel" else 10)
    paid = {each["client"]: 100 - int(each["discount_pct"]) for each in terms}
    lines = [f"{client},{(fees * paid[client] + 50) // 100 / 100}" for client, fees in cents.items()]
    assert passes(task, {"prebill.csv": "\n".join(["client,net_fees", *lines])})


def test_every_json_answer_is_json():
    tasks = [task for family in ("mgmt-004", "office-005") for task in levels(family, 1)]
    texts = [text for task in tasks for name, text in bank.solve(task).items() if name.endswith(".json")]
    assert len(texts) > 10
    assert all(json.loads(text) for text in texts)


def test_wrong_calls_are_explained():
    with pytest.raises(UsageError, match="Did you mean mgmt-001-L1"):
        bank.load("mgmt-001-l1", 0)
    with pytest.raises(UsageError, match="steps are 1 to 3"):
        bank.solve(bank.load("mgmt-001-L3", 0), skip=0)
