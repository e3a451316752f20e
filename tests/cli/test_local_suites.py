"""Local suites that are scored by their checks alone."""

import json

import pytest

from tests.support.agents import agent
from tests.support.folders import CHECKOUT
from tests.support.hermes import write_files

EXAMPLE = CHECKOUT / "examples/checked_suite/expenses.yaml"
ADDS_UP = """
total = sum(float(line.split(',')[2]) for line in list(open('march.csv'))[1:])
open('total.txt', 'w').write('.' * 30_000 + str(total))
print(json.dumps({'reply': f'It is {total:.2f}.', 'tool_calls': [{'name': TOOL, 'arguments': {'path': 'march.csv'}}]}))
"""


def suite(workspace, case, head="scored_by: checks"):
    lines = "".join(f"        {line}\n" for line in case.splitlines())
    return (
        write_files(workspace, {"s.yaml": f"{head}\ncategories:\n  - id: c\n    cases:\n      - id: r\n{lines}"})
        / "s.yaml"
    )


def run(cli, workspace, path, source, *flags):
    return cli("run", "--suite-path", path, "--trials", 1, "--target-command", agent(workspace, source), *flags)


@pytest.mark.parametrize(
    ("source", "score", "said"),
    [
        ("TOOL = 'read_file'" + ADDS_UP, "100.00", ""),
        (
            "TOOL = 'mcp__x__web_search'" + ADDS_UP,
            "60.00",
            "Failed: stays offline (tool_not_called): the agent must not",
        ),
        ("print('About 420.')", "33.33", "Failed: writes the total (artifact_contains): a file must contain"),
    ],
)
def test_the_example_is_scored_with_no_judge_and_a_failed_check_names_itself(cli, workspace, source, score, said):
    result = run(cli, workspace, EXAMPLE, source)
    assert (result.code, result.out.split()[1], said in result.out) == (0, f"{score};", True)


def test_every_failed_check_is_named(cli, workspace):
    checks = ", ".join(f"{{type: reply_contains_all, contains: {number}}}" for number in range(41, 46))
    said = run(cli, workspace, suite(workspace, f"prompt: Count.\nchecks: [{checks}]"), "print('No.')").out
    assert [number for number in range(41, 46) if f"the reply must contain: {number}" not in said] == []


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("{type: no_artifacts}", True),
        ("{type: artifact_matches, path: in/a.txt, pattern: '^two$'}", True),
        ("{type: artifact_contains, path: absent.txt, contains: two}", False),
        ("{type: reply_not_matches, pattern: 'one\\s+two'}", False),
        ("{type: reply_matches, pattern: ONE, case_sensitive: true}", False),
        ("{type: tool_called, tool: look, contains: a.txt}", True),
        ("{type: tool_called, tool: look, pattern: 'b\\.txt'}", False),
    ],
)
def test_each_kind_of_check(cli, workspace, check, holds):
    path = suite(workspace, f'prompt: Read it.\nfiles: {{in/a.txt: "one\\ntwo"}}\nchecks: [{check}]')
    source = (
        "print(json.dumps({'reply': open('in/a.txt').read(), 'tool_calls': [{'name': 'look', 'arguments': 'a.txt'}]}))"
    )
    assert json.loads(run(cli, workspace, path, source, "--json").out)["overall_score"] == 100 * holds


def test_judged_and_checked_recipes_share_a_run(cli, workspace, judge):
    path = suite(
        workspace, "prompt: Hi\nscored_by: checks\nchecks: [{type: reply_contains_all, contains: 42}]", head=""
    )
    both = ("--recipe", "r", "--recipe", "calendar_daily_brief")
    result = run(cli, workspace, path, "print('Hi.')", "--judge", judge.url, *both)
    assert (result.out.split()[1], len(judge.requests)) == ("50.00", 1)
    assert "Failed: reply_contains_all: the reply must contain: 42" in result.out


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("checks: []", "is scored by its checks, and has none"),
        ("checks: [{type: reply_matches, pattern: '(a'}]", "is not a regular expression"),
        ("checks: [{type: tool_called}]", "with no `tool`"),
        ("files: {../a.txt: x}", "is not a file in the work folder"),
        ("files: {a: x, a/b: y}", "takes the place of an earlier file"),
        ("files: [absent.csv]", "does not exist"),
        ("files: {a.txt: {from: ../elsewhere.txt}}", "is outside the suite's folder"),
        ("filez: x", "Did you mean `files`?"),
        ("inputs: x", "The fields here are id, title"),
    ],
)
def test_a_mistake_is_named_with_its_line(cli, workspace, case, message):
    result = cli("validate", suite(workspace, f"prompt: Hi\n{case}"))
    assert (result.code, message in result.out, "s.yaml:" in result.out) == (1, True, True)


@pytest.mark.parametrize(
    ("line", "is_cut"),
    [
        ("initial_prompt: Summarise PR #412 and reply", True),
        ("turns:\n  - Résumé of item # 4", True),
        ("prompt: Hi\ngoal: Post in #general", True),
        ("initial_prompt: 'Summarise PR #412'", False),
        ("initial_prompt: Summarise PR#412  # the usual one", False),
        ("initial_prompt: |\n  Summarise PR #412", False),
    ],
)
def test_a_text_that_yaml_cuts_gets_a_warning(cli, workspace, line, is_cut):
    path = suite(workspace, line, head="")
    checked, planned = cli("validate", path), run(cli, workspace, path, "print('Hi.')", "--judge", "none")
    assert (checked.code, "[cut-text]" in checked.out, "ends before ` #`" in planned.err) == (0, is_cut, is_cut)
