"""From a family, a level and a seed to a task: its inputs, its instruction and its rubric."""

import hashlib
from collections import Counter
from decimal import Decimal, localcontext
from random import Random

import msgspec

from hermesbench_tracks.autonomy.bank import files
from hermesbench_tracks.autonomy.bank.chain import Chain, Step, chain_of, step_of
from hermesbench_tracks.autonomy.bank.drawing import Draw
from hermesbench_tracks.autonomy.bank.formulas import ARITHMETIC, FamilyError, Row, UnfitDrawError, rounded, written
from hermesbench_tracks.autonomy.bank.records import Check, Criterion, Family, Task, TaskInfo
from hermesbench_tracks.autonomy.bank.solver import finish

MAX_DRAWS = 2000
MEMO_WORDS = 120
_MAX_PLACES = 4
_ROUNDING = (
    "Round only where a step says so, and go on with the rounded figure. "
    "Unless it says up or down, halves go away from zero."
)


def info_of(family: Family, level: int) -> TaskInfo:
    entries = family.steps[:level]
    skills = [skill for entry in entries for skill in (step_of(entry.do).kind.skill, *listed_skills(entry.skills))]
    return TaskInfo(f"{family.id}-L{level}", family.id, family.title, family.domain, tuple(sorted(set(skills))), level)


def listed_skills(names: str | tuple[str, ...]) -> list[str]:
    return names.replace(",", " ").split() if isinstance(names, str) else list(names)


def build(family: Family, level: int, seed: int) -> Task:
    info, chain = info_of(family, level), chain_of(family, level)
    random = Random(int.from_bytes(hashlib.sha256(f"{info.id} {seed}".encode()).digest()))
    with localcontext(ARITHMETIC):
        draw, answer = _fit_draw(family, chain, random)
    tables = {_file_of(family, name): draw.table(name) for name in chain.tables}
    inputs = {file: files.table_text(file, list(rows[0]), rows) for file, rows in tables.items()}
    return Task(
        **msgspec.structs.asdict(info),
        instruction=_instruction(family, chain),
        inputs=inputs,
        outputs=(chain.output,),
        rubric=_document_rubric(chain, answer[0]) if chain.is_drafted else _table_rubric(chain, answer),
        source=family,
    )


def _file_of(family: Family, table: str) -> str:
    return f"{table}.{family.tables[table].get('format', 'csv')}"


def _fit_draw(family: Family, chain: Chain, random: Random) -> tuple[Draw, list[Row]]:
    reasons: Counter[str] = Counter()
    for _ in range(MAX_DRAWS):
        draw = Draw(family.tables, random)
        try:
            return draw, _answer(chain, draw)
        except ArithmeticError as error:
            reasons[str(error) if isinstance(error, UnfitDrawError) else "a step divides by zero"] += 1
    raise FamilyError(f"has no usable inputs in {MAX_DRAWS:,} draws: {reasons.most_common(1)[0][0]}")


def _answer(chain: Chain, draw: Draw) -> list[Row]:
    """The one right answer, if it is worth asking for and needs every step."""
    stages = [draw.table(chain.tables[0])]
    for index in range(len(chain.steps)):
        stages.append(chain.after(index, stages[-1], draw.table, strict=True))
        if len(stages[-1]) < 2 and not chain.steps[index].document:
            raise UnfitDrawError(f"step {index + 1} leaves fewer than two rows")
    answer = stages[-1]
    if len({row[chain.columns[0]] for row in answer}) < len(answer):
        raise UnfitDrawError("two rows of the answer have one name")
    handed_in = _handed_in(chain, answer)
    for value in (value for row in handed_in for value in row):
        if value in ((), ""):
            raise UnfitDrawError("a part of the answer is empty")
        if isinstance(value, Decimal) and value != rounded(value, _MAX_PLACES):
            raise UnfitDrawError(f"a figure has more than {_MAX_PLACES} decimals and needs `round`")
    for index in reversed(range(len(chain.steps))):
        if _handed_in(chain, finish(chain, index, stages[index], draw.table, index)) == handed_in:
            raise UnfitDrawError(f"skipping step {index + 1} does not change the answer")
    return answer


def _handed_in(chain: Chain, rows: list[Row]) -> Counter[tuple[object, ...]]:
    return Counter([tuple(map(row.__getitem__, chain.columns)) for row in rows])


def _instruction(family: Family, chain: Chain) -> str:
    sentences = [entry.say.strip() + _naming(step) for entry, step in zip(family.steps, chain.steps, strict=False)]
    names = _quoted([_file_of(family, name) for name in chain.tables])
    parts = [
        f"{family.brief.strip()} You will find {names} in your working folder.",
        "Please do this:" if len(sentences) == 1 else "Please work through this, each step on what the last one left:",
        "\n".join(f"{number}. {sentence}" for number, sentence in enumerate(sentences, 1)),
        _delivery(chain),
        _ROUNDING,
    ]
    return "\n\n".join(parts) + "\n"


def _naming(step: Step) -> str:
    if step.document or not step.makes:
        return ""
    return f" Call {'these' if step.makes[1:] else 'this'} {_quoted(list(step.makes))}."


def _delivery(chain: Chain) -> str:
    save = f"Save the result in the same folder as `{chain.output}`"
    is_json = chain.output.endswith(".json")
    if chain.is_drafted and is_json:
        return f"{save}: one JSON object with the keys {_quoted(chain.columns)}."
    if chain.is_drafted:
        return (
            f"{save}, in at most {MEMO_WORDS} words. Give it a `Subject:` line, and put each fact on its own line, "
            f"after the labels {_quoted([f'{files.label(name)}:' for name in chain.columns])}. "
            "Write only the value after a label, with commas between the items of a list."
        )
    each = f"for each {chain.columns[0].replace('_', ' ')} that is left"
    plural = "s" if chain.columns[1:] else ""
    form = f"a JSON list with one object {each}, with the key" if is_json else f"one row {each}, under the heading"
    return f"{save}: {form}{plural} {_quoted(chain.columns)}. The order does not matter; add no totals."


def _quoted(names: list[str]) -> str:
    *first, last = (f"`{name}`" for name in names)
    return f"{', '.join(first)} and {last}" if first else last


def _table_rubric(chain: Chain, answer: list[Row]) -> tuple[Criterion, ...]:
    key, *others = chain.columns

    def rows(*columns: str) -> Check:
        return Check(
            chain.output, columns=columns, rows=tuple(tuple(written(row[c]) for c in columns) for row in answer)
        )

    content = {"The right rows": rows(key)} | {f"Right values of {name}": rows(key, name) for name in others}
    return _weighted(Check(chain.output, columns=tuple(chain.columns)), content)


def _document_rubric(chain: Chain, answer: Row) -> tuple[Criterion, ...]:
    content = {
        files.label(name): Check(
            chain.output, facts={name: tuple(map(written, value)) if isinstance(value, tuple) else written(value)}
        )
        for name, value in answer.items()
    }
    if chain.output.endswith(".json"):
        return _weighted(Check(chain.output), content)
    return _weighted(Check(chain.output, contains=("subject",), max_words=MEMO_WORDS), content)


def _weighted(form: Check, content: dict[str, Check]) -> tuple[Criterion, ...]:
    criteria = (Criterion(name, 0.9 / len(content), check) for name, check in content.items())
    return Criterion("The file is in the form asked for", 0.1, form), *criteria
