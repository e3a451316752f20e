import json
import re
from pathlib import Path

import pytest
import yaml

from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.resources import bundled
from hermesbench_tracks.autonomy import bank

EXAMPLES = Path(__file__).parents[4] / "examples" / "autonomy_tasks"
TASKS, FAMILY = ((EXAMPLES / name).read_text(encoding="utf-8") for name in ("my-tasks.yaml", "my-family.yaml"))


@pytest.fixture
def load(tmp_path):
    def load(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return bank.load_local([tmp_path / name])

    return load


def verdicts(task, files):
    return [result.ok for result in bank.grade(task, files)]


def test_the_example_tasks_are_graded(load):
    stock, launch = load(TASKS)
    assert (stock.domain, stock.skills, stock.outputs) == ("office", ("processing", "resources"), ("reorder.csv",))
    assert verdicts(stock, {"reorder.csv": "Item;Order\ntoner;3\npens;28"}) == [True]
    assert verdicts(stock, {"reorder.csv": "item,order\ntoner,3\npens,40"}) == [False]
    plan = "Design, build, test.\nLaunch date: 1 April 2026\n## Risks"
    assert verdicts(launch, {"plan.md": plan}) == [True, True, None]
    assert verdicts(launch, {"plan.md": "Launch date: 2 April"}) == [False, False, None]
    with pytest.raises(UsageError, match="declares no steps"):
        bank.solve(stock)


def test_the_example_family_yields_seeded_levels():
    tasks = bank.load_local([EXAMPLES / "my-family.yaml"], seed=1)
    assert [task.id for task in tasks] == [f"hire-001-L{level}" for level in range(1, 6)]
    assert all(all(verdicts(task, bank.solve(task))) for task in tasks)
    assert tasks[0].inputs != bank.load_local([EXAMPLES / "my-family.yaml"], seed=2)[0].inputs


def test_the_manual_s_task_and_a_copied_bundled_family_load(load):
    manual = bundled("site_src/docs/autonomy-tasks.md").read_text(encoding="utf-8")
    assert load(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])[0].id == "stock-001-L2"
    copied = bundled("data/autonomy/families/23-legal.yaml").read_text(encoding="utf-8").replace("id: legal", "id: my")
    assert len(load(copied)) == 50


def test_a_task_as_people_write_it(load):
    criteria = [{"name": "Parts", "weight": "20%", "check": "Has a breakdown"}, {"name": "Risks", "weight": 0.6}]
    criteria[1]["judge"] = "Names risks?"
    entry = {
        "ID": 404,
        "domain": "Office and Administrative",
        "skill": ["4.A.2.b.5", "getting information"],
        "complexity": "7",
        "instruction": "Plan the project and save it as plan.md.",
        "evaluation": {"type": "Rubric", "criteria": criteria},
    }
    assert bank.looks_like_task_file(entry)
    (task,) = load(json.dumps([entry]), "mine.json")
    assert (task.id, task.domain, task.complexity, task.outputs) == ("404", "office", 7, ("plan.md",))
    assert task.skills == ("getting-information", "scheduling")
    assert [each.weight for each in task.rubric] == pytest.approx([0.25, 0.75])
    assert [each.judge for each in task.rubric] == ["Has a breakdown", "Names risks?"]


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("1 April 2026", "2026-04-01", "2026-01-04"),
        ("21.04.2026", "April 21, 2026", "2026-04-22"),
        ("4/21/2026", "2026-04-21", "2025-04-21"),
        ("$1,240.50", "1240.5", "1240"),
        ("2:30 pm", "14:30", "02:30"),
        ("Q2 2026", "q2 2026", "2026"),
    ],
)
def test_an_expected_value_is_met_in_any_spelling(load, expected, right, wrong):
    _, launch = load(TASKS.replace("2026-04-01", f'"{expected}"'))
    assert [verdicts(launch, {"plan.md": f"Launch date: {each}"})[1] for each in (right, wrong)] == [True, False]


def test_task_files_are_told_from_others():
    assert all(bank.looks_like_task_file(yaml.safe_load(text)) for text in (TASKS, FAMILY))
    assert not any(map(bank.looks_like_task_file, (None, [], "tasks", {"categories": []}, [1])))


@pytest.mark.parametrize(
    ("text", "old", "new", "said"),
    [
        (TASKS, "domain: office", "domain: ofice", "Did you mean `office`"),
        (TASKS, "complexity: 2", "complexity: two", "a whole number"),
        (TASKS, "title: Reorder", "titel: Reorder", "Did you mean `title`"),
        (TASKS, "id: launch-001-L3", "id: stock-001-L2", "already the task at"),
        (TASKS, "id: launch-001-L3", "id: mgmt-001-L3", "already a bundled task"),
        (TASKS, "notes.txt: |", "../notes.txt: |", "outside the work folder"),
        (TASKS, "file: reorder.csv", "file: /reorder.csv", "inside the work folder"),
        (TASKS, "rows:", "rows:\n              - [ink]", "one value a column"),
        (TASKS, "Launch date: 2026-04-01", "Launch date: 01/04/2026", "YYYY-MM-DD"),
        (FAMILY, "8..30", "30..8", "rising range"),
        (FAMILY, "hire: id H-", "hire: serial", "not a column generator"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(days_late >)", "well-formed"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(days_lat > 1)", "needs `days_lat`"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(due > 1)", "mixes numbers, dates and text"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(due.year > 1)", "uses something other than"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(open(tool))", "uses something other than"),
        (FAMILY, "do: keep(days_late > 1)", "do: keep(days_late > -99)", "skipping step 2 does not change"),
        (FAMILY, "lookup(day_rates, tool)", "lookup(rates, tool)", "not one of the tables"),
        (FAMILY, "lookup(day_rates, tool)", "lookup(day_rates)", "must have the form"),
        (FAMILY, "skills: administration", "skills: adminstration", "Did you mean `administration`"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_line(load, text, old, new, said):
    with pytest.raises(RefusedError) as refused:
        load(text.replace(old, new))
    (finding,) = refused.value.findings
    assert said in str(finding)
    assert finding.line == text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("text", ["", "hello", "[]", "tasks: 3", "tasks: [3]", "tasks: [", "families: [{}]", "a: b"])
def test_a_file_without_tasks_is_refused(load, text):
    with pytest.raises(RefusedError, match=r"mine\.yaml"):
        load(text)
