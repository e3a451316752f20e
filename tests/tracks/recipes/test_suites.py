import json

import pytest

from hermesbench_tracks.recipes.suites import load_categories
from tests.support.folders import errors

HEAD = "categories:\n  - id: team\n    cases:\n"


def test_yaml_scalars_stay_as_typed(tmp_path):
    path = tmp_path / "my suite.YML"
    case = """\
      - id: 404
        prompt: Café at ten?
        title:
        success: Says when
        checks:
          - {type: Reply-Contains-Any, terms: [10:30, no, 1.10, 007], case_sensitive: yes}
          - {type: artifact_sha256_16, path: .\\out\\a.md, sha256_16: 1234567890123456}
    budget: {reply_target_s: "20"}
"""
    path.write_bytes((HEAD + case).replace("\n", "\r\n").encode("cp1252"))
    category = load_categories([tmp_path])[-1]
    (recipe,) = category.recipes
    assert (recipe.id, recipe.prompt, recipe.success_criteria) == ("404", "Café at ten?", ("Says when",))
    assert (recipe.checks[0].contains, recipe.checks[0].case_sensitive) == (("10:30", "no", "1.10", "007"), True)
    assert (recipe.checks[1].path, recipe.checks[1].one_of) == ("out/a.md", ("1234567890123456",))
    assert category.budget.reply_target_s == 20


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '// Mine\n{"categories": [{"id": "t", /* one */ "cases": [{"id": "a", "prompt": "a//b, ]",},]}]}'),
        ("a.yaml", "```yaml\ncategories:\n\xa0\xa0- id:\xa0t\n    cases: [{id: a, prompt: 'a//b, ]'}]\n```\n"),
        ("a.yaml", "categories:\n\t- id: t\n\t\tcases:\n\t\t\t- id: a\n\t\t\t\tprompt: a//b, ]\n"),
    ],
)
def test_comments_fences_and_odd_spaces(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert load_categories([tmp_path])[-1].recipes[0].prompt == "a//b, ]"


def test_fields_are_read_by_their_type_however_they_are_spelled(tmp_path):
    case = "      - {ID: a, initialPrompt: Hi, Effect Level: Read-Only, driver: {max-turns: 3}}\n    weight: 0,5\n"
    (tmp_path / "a.yaml").write_text(HEAD + case, encoding="utf-8")
    category = load_categories([tmp_path])[-1]
    assert (category.weight, category.recipes[0].prompt, category.recipes[0].driver.max_turns) == (0.5, "Hi", 3)


def test_older_spellings_and_package_weights(tmp_path):
    case = {"id": "a", "turns": [{"prompt": "One"}, {"prompt": "Two"}], "notes": "Why", "safety": ["No mail"]}
    suite = {"packages": {"p": {"weight": 3, "categories": ["team"]}}, "categories": [{"id": "team", "cases": [case]}]}
    (tmp_path / "a.json").write_text(json.dumps(suite), encoding="utf-16")
    category = load_categories([tmp_path / "a.json"])[-1]
    (recipe,) = category.recipes
    assert (recipe.prompt, recipe.follow_ups, recipe.goal, recipe.safety_criteria) == (
        "One",
        ("Two",),
        "Why",
        ("No mail",),
    )
    assert category.weight == 3


@pytest.mark.parametrize(
    ("case", "rule", "line", "words"),
    [
        ("      - id: a\n        prompt: Hi\n        Prompt: Ho\n", "schema", 6, "Did you mean `prompt`?"),
        ("      - {id: a, prompt: Hi}\n    weight: 1,000\n", "schema", 5, "a number"),
        ("      - id: a\n", "schema", 4, "initial_prompt"),
        ("      - id: a\n        promt: Hi\n", "schema", 5, "Did you mean `prompt`?"),
        (
            "      - id: a\n        prompt: Hi\n        checks:\n          - type: exists\n",
            "schema",
            7,
            "artifact_exists",
        ),
        ("      - {id: a, prompt: Hi, checks: [{type: artifact_exists}]}\n", "schema", 4, "Add `path`"),
        ("      - {id: a, prompt: Hi, checks: [{type: artifact_exists, path: ../a}]}\n", "schema", 4, "work folder"),
        ("      - {id: a, prompt: Hi}\n      - {id: a, prompt: Ho}\n", "suite", 5, "a.yaml:4"),
        ("      - {id: report_evening, prompt: Hi}\n", "suite", 4, "a bundled recipe"),
        ("      - id: a\n        prompt: Note: this\n", "syntax", 5, "quotes"),
    ],
)
def test_a_fault_names_its_line_and_its_fix(tmp_path, case, rule, line, words):
    (tmp_path / "a.yaml").write_text(HEAD + case, encoding="utf-8")
    (finding,) = errors(tmp_path / "a.yaml")
    assert (finding.rule, finding.line) == (rule, line)
    assert words in str(finding)
