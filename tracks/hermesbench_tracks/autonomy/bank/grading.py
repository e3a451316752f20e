"""Grading the files that an agent produced. Pure, linear in their size, and never raises."""

from collections import Counter
from collections.abc import Iterator, Mapping

from hermesbench_tracks.autonomy.bank.files import label, name_key, read_facts, read_table
from hermesbench_tracks.autonomy.bank.records import Check, Criterion, CriterionResult, Task
from hermesbench_tracks.autonomy.bank.values import is_same, is_stated, text_key
from hermesbench_tracks.prose import plain

_NAMED = 3


def grade(task: Task, files: Mapping[str, str]) -> tuple[CriterionResult, ...]:
    """One result for each criterion. The task is passed when every one is `ok`."""
    by_name = {_path_key(name): files[name] for name in sorted(files)}
    return tuple(_result(criterion, by_name) for criterion in task.rubric)


def _path_key(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").casefold()


def _result(criterion: Criterion, files: dict[str, str]) -> CriterionResult:
    if (check := criterion.check) is None:
        return CriterionResult(criterion.name, criterion.weight, None, criterion.judge or "")
    fault = next(_faults(check, files.get(_path_key(check.file))), None)
    return CriterionResult(criterion.name, criterion.weight, fault is None, f"{check.file} {fault or 'is as asked'}")


def _faults(check: Check, text: str | None) -> Iterator[str]:
    if text is None or not text.lstrip("\ufeff").strip():
        yield "was not written" if text is None else "is empty"
        return
    if check.contains or check.contains_any or check.excludes:
        yield from _wording_faults(check, _flowing(text))
    if check.min_words is not None or check.max_words is not None:
        yield from _length_faults(check, sum(any(map(str.isalnum, word)) for word in text.split()))
    if check.columns:
        yield from _table_faults(check, text)
    if check.facts:
        yield from _fact_faults(check, read_facts(check.file, text))


def _flowing(text: str) -> str:
    return " ".join(plain(text).casefold().split())


def _wording_faults(check: Check, text: str) -> Iterator[str]:
    if missing := [term for term in check.contains if _flowing(term) not in text]:
        yield f"does not mention {_some(missing)}"
    if check.contains_any and not any(_flowing(term) in text for term in check.contains_any):
        yield f"mentions none of {_some(list(check.contains_any))}"
    if present := [term for term in check.excludes if _flowing(term) in text]:
        yield f"should not mention {_some(present)}"


def _length_faults(check: Check, words: int) -> Iterator[str]:
    if check.min_words is not None and words < check.min_words:
        yield f"has {words} words, and needs at least {check.min_words}"
    if check.max_words is not None and words > check.max_words:
        yield f"has {words} words, and may have at most {check.max_words}"


def _table_faults(check: Check, text: str) -> Iterator[str]:
    table = read_table(check.file, text, check.columns[0])
    headings = {name_key(name): name for name in (table[0] if table else ())}
    if not table:
        yield f"holds no rows under a heading {check.columns[0]}"
    elif absent := [name for name in check.columns if name_key(name) not in headings]:
        yield f"has no column {_some(absent)}"
    elif check.rows:
        columns = [headings[name_key(name)] for name in check.columns]
        yield from _row_faults(check, [[row.get(name, "") for name in columns] for row in table])


def _row_faults(check: Check, rows: list[list[str]]) -> Iterator[str]:
    expected = {text_key(row[0]): row for row in check.rows}
    keys = [text_key(row[0]) for row in rows]
    counts = Counter(keys)
    if missing := [row[0] for key, row in expected.items() if key not in counts]:
        yield f"has no row for {_some(missing)}"
    if extra := [row[0] for key, row in zip(keys, rows, strict=True) if key not in expected]:
        yield f"should have no row for {_some(extra)}"
    if repeated := [row[0] for key, row in expected.items() if counts[key] > 1]:
        yield f"has more than one row for {_some(repeated)}"
    for key, row in zip(keys, rows, strict=True):
        for name, right, found in zip(check.columns[1:], expected.get(key, ())[1:], row[1:], strict=False):
            if not is_same(right, found):
                yield f"gives {name} of {expected[key][0]} as {_short(found)}, not {right}"


def _fact_faults(check: Check, facts: dict[str, list[str]]) -> Iterator[str]:
    for name, right in check.facts.items():
        if name_key(name) not in facts:
            yield f"does not give “{label(name)}”"
        for found in facts.get(name_key(name), ()):
            if not is_stated(right, found):
                wanted = right if isinstance(right, str) else ", ".join(right)
                yield f"gives “{label(name)}” as {_short(found)}, not {wanted}"


def _short(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text[:60]).strip()
    return f"{printable}…" if text[60:] else printable or "a blank"


def _some(names: list[str]) -> str:
    return ", ".join(map(_short, names[:_NAMED])) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")
