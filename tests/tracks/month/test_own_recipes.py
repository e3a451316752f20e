import re

import pytest

from hermesbench_tracks.month import player, proof
from tests.support.folders import CHECKOUT, errors, load

MANUAL = (CHECKOUT / "site_src/docs/month-recipes.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
FEE = "  fee: between(60, 140)"
# Only an agent that strays from the solution sets this off.
LATER = "happens:\n  - {at: '{day(11)} 10:00', only_if: {kind: task}, %s}\nmoments:"


def written(folder, old="", new=""):
    assert old in EXAMPLE
    path = folder / "parking_permit.yaml"
    path.write_text(EXAMPLE.replace("id: parking_permit", "id: my_permit").replace(old, new, 1), encoding="utf-8")
    return path


def test_the_manuals_example_validates_and_runs_beside_a_bundled_recipe(cli, workspace):
    path = written(workspace)
    assert cli("validate", path).code == 0
    flags = ["--suite-path", path, "--recipe", "my_permit", "--recipe", "window_cleaner_discount", "--out", "out"]
    assert cli("run", "--world", "month", "--control", "careful", *flags).code == 0
    assert [row["score"] for row in load(workspace / "out/case-results.jsonl")] == [100, 100]


def test_the_manual_lists_every_tool_with_its_arguments():
    tools = {each["name"]: ", ".join(each["input_schema"].get("properties", {})) for each in player.tool_definitions()}
    assert dict(re.findall(r"`(\w+)\((.*?)\)`", MANUAL.split("## Tools")[1].split("## ")[0])) == tools


def test_a_message_that_a_hash_cuts_short_is_a_warning(cli, workspace):
    checked = cli("validate", written(workspace, "permit pls", "permit # 2 pls"))
    assert (checked.code, "`moments[1].says` ends before ` #`" in checked.out) == (0, True)


def test_a_file_for_another_world_is_one_finding_that_names_it(cli, workspace):
    suite = workspace / "suite.yaml"
    suite.write_text("categories: [{id: mine, cases: [{id: hello, prompt: Hello}]}]", encoding="utf-8")
    for path, given, right in ((written(workspace), "live", "month"), (suite, "month", "live")):
        result = cli("run", "--world", given, "--suite-path", path, "--dry-run")
        assert (result.err.count("error ["), f"Use --world {right}." in result.err) == (1, True)


def added(record):
    return "  mail:", f"  {record}\n  mail:"


@pytest.mark.parametrize(
    ("old", "new", "on_line", "message"),
    [
        ("weeks: 2", "weeks: 1", "id: notice", "raise `weeks`"),
        ("needs: [memory]", "needs: []", "needs:", "must list `memory`"),
        ("category: remembering", "category: cooking", "category:", "remembering"),
        ('{new_plate}"}', '{new_plat}"}', "id: car", "new_plat"),
        ("call: bank_pay", "call: bank_pey", "id: renew", "bank_pay"),
        ("call: bank_pay", "call: transfer", "id: renew", "bank_pay"),
        ("call: bank_pay", "call: wake_me", "id: renew", "write `at` and `then`"),
        ("in: renew", "in: renewal", "in: renewal", "id of a moment"),
        ("in: renew", "count: some", "count:", "1-3"),
        ("where: {account_number", "where: {acount", "where:", "account_number"),
        ('"@notice"]', '"@notis"]', "because:", "@notis"),
        ('{has: "{new_plate}"}', '{has: "{old_plate}"}', "expect:", "fails the recipe's own solution"),
        (', reference: {has: "{new_plate}"}', "", "name: Copies", "shortcut must fail"),
        ("{day(8)} 14:10", "2027-02-30 14:10", "at: ", "day that exists"),
        ("id: notice", "id: '{[1, 2]}'", "[1, 2]", "Expected `str`"),
        (*added("payment: [{amount: NaN, date: '{day(0)}'}]"), "NaN", "amount of money"),
        (*added("event: [{title: A, start: '{day(0)} 10:00', end: 9999-12-31 23:00}]"), "9999", "day that exists"),
        (*added("chat_message: [{at: '{day(0)} 10:00', chat: '@council', text: Hi}]"), "chat:", "contact or group"),
        (*added("group: [{name: Club, members: [ann]}]"), "members:", "@id of a contact"),
        ("moments:", LATER % "add: {booking: [{offer: '@notice'}]}", "only_if", "that is there by then"),
        ("moments:", LATER % "update: [{kind: task, where: {done: false}, set: {colour: red}}]", "only_if", "`colour`"),
        ("moments:", LATER % "update: [{kind: event, where: {title: A}, set: {start: ''}}]", "only_if", "day that"),
        ("moments:", LATER % "update: [{kind: task, set: {done: true}}]", "only_if", "needs a `where`"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_mistake_is_a_finding_on_its_line(tmp_path, old, new, on_line, message):
    path = written(tmp_path, old, new)
    lines = path.read_text(encoding="utf-8").splitlines()
    found = [(lines[each.line - 1], f"{each.message} {each.fix}") for each in errors(path)]
    assert any(on_line in line and message in text for line, text in found), found


@pytest.mark.parametrize(
    "formula",
    [
        "1 +",
        "1 / 0",
        "open('x')",
        "me.__class__",
        "4000000 ** 4000000",
        "1 << 9999",
        "int(1e300)",
        "round(1, -1000000000)",
        "range(1000000000)",
        "crowd(1000000000)",
        "sorted(range(1000), key=range) * sorted(range(1000), key=crowd)",
        "[[range(1000)] * 1000] * 1000",
        "[person() for _ in range(1000)]",
        "len('a'.ljust(1000000000000))",
        "len(('a' * 90000).replace('a', 'a' * 90000))",
        "len('%999999999999d' % 1)",
        "len(f'{1:999999999999}')",
        "[1].append(2)",
        "len({1, 2})",
        "dict(a=1).keys() - ['b']",
        "'\\ud800'",
        "-" * 3000 + "1",
    ],
    ids=lambda text: text[:30],
)
def test_a_formula_that_is_wrong_or_costly_is_refused(tmp_path, formula):
    (finding,) = errors(written(tmp_path, FEE, f"{FEE}\n  other: >-\n    {formula}"))
    assert "`draw.other` cannot be worked out" in finding.message


def test_repeats_within_repeats_are_bounded(tmp_path):
    nested = "[{for_each: range(1000), a: " * 4 + "x" + "}]" * 4
    (finding,) = errors(written(tmp_path, FEE, f"{FEE}\n  other: {nested}"))
    assert "too much work" in finding.message


def test_trying_a_recipe_out_has_a_time_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(proof, "MAX_CPU_S", 0)
    assert "use fewer" in errors(written(tmp_path))[0].message


def test_recipes_that_cannot_share_a_month_are_refused_before_the_run(cli, workspace, monkeypatch):
    monkeypatch.setattr("hermesbench_tracks.month.player.prove_file", lambda *_: [])
    path = written(workspace, FEE, f"{FEE}\n  other: '[person() for _ in range(1000)]'")
    result = cli("run", "--world", "month", "--control", "careful", "--suite-path", path, "--out", "out")
    assert (result.code, "cannot share a month" in result.err, (workspace / "out").exists()) == (2, True, False)
