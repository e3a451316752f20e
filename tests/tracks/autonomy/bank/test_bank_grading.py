import csv
import io
import json
import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermesbench_tracks.autonomy import bank
from hermesbench_tracks.autonomy.bank.values import is_same

TASKS = [bank.load(info.id, 5) for info in bank.tasks()[::7]]
SOLVED = [(task, *next(iter(bank.solve(task).items()))) for task in TASKS]


def faults(task, name, text):
    return [result.detail for result in bank.grade(task, {name: text}) if not result.ok]


def rewritten(text, change=lambda rows: rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return out.getvalue()


def dressed(cell):
    if re.fullmatch(r"-?[\d.]+", cell):
        return f"${float(cell):,.4f}"
    return f"{date.fromisoformat(cell):%d %B %Y}" if re.fullmatch(r"\d{4}-\d\d-\d\d", cell) else cell.upper()


HARMLESS = [
    ("", lambda text: "\ufeff" + text.replace("\n", "\r\n")),
    ("", lambda text: f"Here it is:\n```\n{text}```\n"),
    ("", lambda text: f"\n\n{text}  \n\n"),
    (".csv", lambda text: rewritten(text, quoting=csv.QUOTE_ALL)),
    (".csv", lambda text: rewritten(text, delimiter=";")),
    (".csv", lambda text: rewritten(text, delimiter="\t")),
    (".csv", lambda text: "Results, final\n\n" + text.replace(",", " , ") + ",,\n"),
    (".csv", lambda text: rewritten(text, lambda rows: [[*row[::-1], "x"] for row in [rows[0], *rows[:0:-1]]])),
    (".csv", lambda text: rewritten(text, lambda rows: [[c.replace("_", " ").title() for c in rows[0]], *rows[1:]])),
    (".csv", lambda text: rewritten(text, lambda rows: [list(map(dressed, row)) for row in rows])),
    (".json", lambda text: json.dumps(json.loads(text, parse_float=str), indent=2, sort_keys=True)),
    (".json", lambda text: f'{{"rows": {text}}}' if text.startswith("[") else text.upper()),
    (".md", lambda text: re.sub(r"(?m)^(.+?): (.*)", r"- **\1:** \2.", text) + "\nThanks,\nSam"),
    (".csv", lambda text: f"# Results\n{text}\n# 4 rows were left out\n"),
    (".json", lambda text: "\n".join(map(json.dumps, json.loads(text))) if text.startswith("[") else f"[{text}]"),
    (".json", lambda text: re.sub(r': ("[^"]*")', r': {"name": \1, "note": 1}', text)),
    (".md", lambda text: text.replace("\n", "<br>\n")),
    (".md", lambda text: re.sub(r"(?m)^(.+?): (.*)", r"| \1 | \2 |", text)),
]


@pytest.mark.parametrize(("suffix", "change"), HARMLESS)
def test_harmless_differences_pass(suffix, change):
    solved = [each for each in SOLVED if each[1].endswith(suffix)]
    assert len(solved) > 3
    assert [fault for task, name, text in solved for fault in faults(task, name, change(text))] == []


def test_a_missing_extra_or_repeated_row_fails():
    for task, name, text in (each for each in SOLVED if each[1].endswith(".csv")):
        *lines, last = text.splitlines()
        assert "has no row for" in faults(task, name, "\n".join(lines))[0]
        assert "more than one row" in faults(task, name, text + last)[0]
        assert "should have no row for Total" in faults(task, name, text + "Total")[0]


def test_a_memo_must_be_short_and_give_one_answer():
    task = bank.load("mgmt-001-L10", 1)
    ((name, text),) = bank.solve(task).items()
    assert "may have at most 120" in faults(task, name, text + "word " * 120)[0]
    assert "as 5, not" in faults(task, name, text + "Net benefit: 5")[0]
    assert "(or 5)" in faults(task, name, re.sub(r"(Net benefit: .*)", r"\1 (or 5)", text))[0]
    assert "“Funded”" in faults(task, name, text.replace("Funded: ", "Funded: PR-1, "))[0]


@pytest.mark.parametrize(
    ("expected", "same", "different"),
    [
        ("1240.50", ["1,240.5", "€1.240,50", "1 240,5", "USD 1240.5", "1240.5000000001"], ["1240", "1240.51", "1,240"]),
        ("-12", ["(12.00)", "−12", "-$12", "$-12", "-12 days"], ["12", "-12 or -13", "-12k", "", "nan"]),
        ("1240", ["1,240", "1.24e3", "1240%"], ["1.240", "12,40", "1e99"]),
        ("0.5", [".5", "0,5", "0,500"], ["5", "50%"]),
        (
            "2026-03-02",
            ["2 March 2026", "Mon, Mar 2", "3/2/26", "2026/3/2", "2026-03-02T00:00:00"],
            ["today", "3 March"],
        ),
        ("2026-03-02", ["02.03.2026", "March 2nd, 2026"], ["2 March 2025", "2026-02-03", "2 March or 9 March"]),
        ("14:30", ["2:30 PM", "14:30:00"], ["2:30 am", "14:31", "02:30"]),
        ("09:05", ["9:05", "9:05 am"], ["21:05"]),
        ("yes", ["Yes", "TRUE"], ["no"]),
        ("keying error", ["Keying_Error", "keying-error"], ["keying", "not keying error"]),
    ],
)
def test_spellings(expected, same, different):
    assert [text for text in same + different if is_same(expected, text)] == same


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(SOLVED), st.integers(0, 300), st.text() | st.text('\n\r\0",;|[]{}:-.e019'))
def test_grading_never_raises(solved, at, junk):
    task, name, text = solved
    assert len(bank.grade(task, {name: text[:at] + junk + text[at:]})) == len(task.rubric)


@pytest.mark.parametrize("piece", ["[", '"', "9", "(", "a: (b ", "```\n", "\0"])
def test_huge_junk_fails_with_a_short_reason(piece):
    for task, name, _ in {name.rpartition(".")[2]: (task, name, text) for task, name, text in SOLVED}.values():
        details = faults(task, name, piece * 150_000)
        assert 0 < max(map(len, details)) < 300
