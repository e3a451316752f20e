import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hermesbench_runner.documents import dump, parse

BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
NESTED_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 80))


@pytest.mark.parametrize(
    ("name", "data", "rule", "line"),
    [
        ("a.json", b'{\n"a": 1,\n"b": NaN}', "syntax", 3),
        ("a.json", b'{\n"a": 1e999}', "syntax", 2),
        ("a.json", b'{"a": "\\ud800 "}', "syntax", 1),
        ("a.json", b'{"a": 1,\n}', "syntax", 2),
        ("a.json", b"", "syntax", 1),
        ("a.json", b'{"a": {"b": 1,\n"\\u0062": 2}}', "duplicate-key", 2),
        ("a.json", b'{"a": 1,\n"a": "\\u003a"}', "duplicate-key", 2),
        ("a.json", b"[" * 100_000, "limit", None),
        ("a.json", b'{"a":\n"\xff"}', "unreadable", 2),
        ("a.jsonl", b'{"a": 1}\n\n{"a": "cut', "syntax", 3),
        ("a.yaml", b"a: 1\nb: 2\na: 3", "duplicate-key", 3),
        ("a.yaml", b"a: 1\nb: .nan", "syntax", 2),
        ("a.yaml", b"a: !!python/name:os.getcwd ''", "syntax", 1),
        ("a.yaml", b"a: &a [*a]", "syntax", 1),
        ("a.yaml", b"a: 1\n\tb: 2", "syntax", 2),
        ("a.yaml", b"a: " + b"[" * 500 + b"]" * 500, "limit", 1),
        ("a.yaml", BOMB.encode(), "limit", 8),
        ("a.yaml", NESTED_ALIASES.encode(), "limit", 64),
        ("a.md", b"\x89PNG\0\0\0", "unreadable", 1),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_fault_is_a_finding_with_its_line(name, data, rule, line):
    assert [(fault.rule, fault.line) for fault in parse(name, data).faults] == [(rule, line)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_gives_the_same_rows(encoding, newline):
    document = parse("a.jsonl", f'{{"a": "é\u2028ü"}}{newline} {newline}{{"a": 2}}'.encode(encoding))
    assert (document.value, document.row_lines, document.faults) == ([{"a": "é\u2028ü"}, {"a": 2}], [1, 3], [])


def test_lines_of_nested_values():
    assert parse("a.json", b'{\n"a": [\n1,\n{"b":\n[]},\n2]}').line(("a", 2)) == 6
    assert parse("a.yaml", b"a:\n  - 1\n  - c: 2\n    b: 3\n").line(("a", 1, "b")) == 4


texts = st.text(st.sampled_from('a"\\:{}[],# \n\x85\u2028é'))
values = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
)


@given(values)
@settings(derandomize=True, deadline=None, max_examples=50)
def test_whatever_is_written_reads_back(value):
    for name in ("a.json", "a.yaml"):
        document = parse(name, dump(name, value).encode())
        assert (document.value, document.faults) == (value, [])
    assert json.loads(dump("a.jsonl", [value]).splitlines()[0]) == value
