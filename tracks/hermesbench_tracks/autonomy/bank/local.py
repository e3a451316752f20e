"""Loading tasks and families of the user's own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from hermesbench_runner.documents import Document, FieldPath, as_meant, read_document, schemas
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_tracks.autonomy.bank import catalogue
from hermesbench_tracks.autonomy.bank.building import build, listed_skills
from hermesbench_tracks.autonomy.bank.chain import step_of
from hermesbench_tracks.autonomy.bank.drawing import OPTIONS, generator
from hermesbench_tracks.autonomy.bank.formulas import FamilyError
from hermesbench_tracks.autonomy.bank.local_records import CriterionEntry, TaskEntry, TaskFile
from hermesbench_tracks.autonomy.bank.onet import Domain, Skill, hint_for, named, taxonomy
from hermesbench_tracks.autonomy.bank.records import Check, Criterion, Family, FileName, Task
from hermesbench_tracks.autonomy.bank.solver import STEP_FAILURES
from hermesbench_tracks.autonomy.bank.values import canonical, text_key
from hermesbench_tracks.recipes.suites import suite_files

_SECTIONS = ("tasks", "families")
_SEE_MANUAL = "Mend it; the manual's page on autonomy tasks lists the forms."


def looks_like_task_file(value: object) -> bool:
    """Whether a parsed file is meant as autonomy tasks, even if wrongly written."""
    first = value[0] if isinstance(value, list) and value else value
    marks = {*_SECTIONS, "instruction", "evaluation", "complexity", "steps"}
    return isinstance(first, dict) and any(str(name).lower() in marks for name in first)


def load_local(paths: Iterable[Path], seed: int = 0) -> tuple[Task, ...]:
    """The tasks in these files and folders; families are drawn from `seed`. Raises with every fault of every file."""
    owners = dict.fromkeys([*catalogue.families(), *(task.id for task in catalogue.tasks())], "a bundled task")
    tasks: list[Task] = []
    findings: list[Finding] = []
    for path in suite_files(map(Path, paths)):
        reader = _Reader(read_document(path, typed_by_hand=True), seed, owners)
        tasks += reader.tasks()
        findings += reader.findings
    if findings:
        raise RefusedError("Local autonomy tasks cannot be used.", dict.fromkeys(findings))
    return tuple(tasks)


@dataclass
class _Reader:
    document: Document
    seed: int
    owners: dict[str, str]
    findings: list[Finding] = field(default_factory=list)

    def refuse(self, path: FieldPath, problem: str, fix: str | None = None, rule: Rule = Rule.SCHEMA) -> None:
        self.findings.append(self.document.finding(rule, path, problem, fix))

    def tasks(self) -> Iterator[Task]:
        if self.document.faults:
            self.findings += self.document.faults
            return
        entries = self._entries(as_meant(self.document.value, TaskFile))
        if not entries and not self.findings:
            self.refuse((), "holds no task", "Give a .yaml or .json file with a list under `tasks` or `families`.")
        for path, section, typed in entries:
            is_family = section == "families"
            value = as_meant(typed, Family if is_family else TaskEntry)
            if faults := schemas.check(self.document, f"autonomy-{'family' if is_family else 'task'}", value, path):
                self.findings += faults
                continue
            if is_family:
                tasks = self._family(path, msgspec.convert(value, Family))
            else:
                tasks = [self._task(path, msgspec.convert(value, TaskEntry, strict=False))]
            self._claim(path, [task.id for task in tasks])
            yield from tasks

    def _entries(self, value: Any) -> list[tuple[FieldPath, str, Any]]:
        if isinstance(value, list):
            return [((index,), _section_of(each), each) for index, each in enumerate(value)]
        if not isinstance(value, dict):
            return []
        if not any(name in value for name in _SECTIONS):
            return [((), _section_of(value), value)]
        for name in (name for name in value if name not in _SECTIONS or not isinstance(value[name], list)):
            self.refuse((name,), "is not a list of tasks or families", "Keep only the lists `tasks` and `families`.")
        lists = {name: value[name] for name in _SECTIONS if isinstance(value.get(name), list)}
        return [((name, index), name, each) for name, entries in lists.items() for index, each in enumerate(entries)]

    def _claim(self, path: FieldPath, ids: list[str]) -> None:
        if taken := next((each for each in ids if each in self.owners), None):
            self.refuse((*path, "id"), f"gives {taken}, which is already {self.owners[taken]}", rule=Rule.SUITE)
        for each in ids:
            self.owners.setdefault(each, f"the task at {self.document.name}:{self.document.line(path)}")

    def _known(self, path: FieldPath, name: str, options: Sequence[Domain | Skill]) -> str:
        if len(found := named(name, options)) == 1:
            return found.pop()
        self.refuse(path, "is not in the O*NET taxonomy", hint_for(name, options))
        return name

    def _file_name(self, path: FieldPath, name: str) -> None:
        try:
            msgspec.convert(name, FileName)
        except msgspec.ValidationError:
            self.refuse(path, "names a file outside the work folder, or a hidden one", "Use a name such as data.csv.")

    def _task(self, path: FieldPath, entry: TaskEntry) -> Task:
        skills = {
            self._known((*path, spelling, index), name, taxonomy().skills)
            for spelling, names in (("skill", entry.skill), ("skills", entry.skills))
            for index, name in enumerate(names)
        }
        for name in entry.inputs:
            self._file_name((*path, "inputs", name), name)
        criteria = entry.evaluation.criteria
        whole = sum(each.weight for each in criteria)
        at = (*path, "evaluation", "criteria")
        rubric = tuple(self._criterion((*at, index), each, whole) for index, each in enumerate(criteria))
        checked = (criterion.check.file for criterion in rubric if criterion.check)
        return Task(
            id=entry.id,
            family=entry.family or re.sub(r"-L\d+$", "", entry.id),
            title=entry.title or entry.id,
            domain=self._known((*path, "domain"), entry.domain, taxonomy().domains),
            skills=tuple(sorted(skills)),
            complexity=entry.complexity,
            instruction=entry.instruction.strip() + "\n",
            inputs=entry.inputs,
            outputs=tuple(dict.fromkeys([*entry.outputs, *checked])) or _files_named(entry),
            rubric=rubric,
        )

    def _criterion(self, path: FieldPath, entry: CriterionEntry, whole: float) -> Criterion:
        check = entry.check
        if (check is None) == (entry.judge is None):
            self.refuse(path, "needs exactly one of `check` and `judge`", "Give each criterion one of the two.")
        if not isinstance(check, Check):
            return Criterion(entry.name, entry.weight / whole, judge=(check or entry.judge or "").strip())
        if any(len(row) != len(check.columns) or not row for row in check.rows):
            self.refuse((*path, "check", "rows"), "does not match `columns`", "Give each row one value a column.")
        elif len({text_key(row[0]) for row in check.rows}) < len(check.rows):
            self.refuse((*path, "check", "rows"), "repeats a first value", "Put first a column that names each row.")
        return Criterion(entry.name, entry.weight / whole, self._by_value((*path, "check"), check))

    def _by_value(self, path: FieldPath, check: Check) -> Check:
        """So that an expected `$1,240.50` or `1 April 2026` is met by any spelling. A row's name stays as it is."""

        def read(text: str, *at: str | int) -> str:
            if (value := canonical(text)) is None:
                self.refuse((*path, *at), "can be read with the day or the month first", "Write it as YYYY-MM-DD.")
            return value or text

        rows = tuple((*row[:1], *(read(each, "rows", at) for each in row[1:])) for at, row in enumerate(check.rows))
        facts = {
            name: read(each, "facts", name) if isinstance(each, str) else each for name, each in check.facts.items()
        }
        return msgspec.structs.replace(check, rows=rows, facts=facts)

    def _family(self, path: FieldPath, family: Family) -> list[Task]:
        before = len(self.findings)
        domain = self._known((*path, "domain"), family.domain, taxonomy().domains)
        for name, table in family.tables.items():
            self._check_table((*path, "tables", name), name, table)
        entries = []
        for index, entry in enumerate(family.steps):
            at = (*path, "steps", index)
            self._check_step((*at, "do"), entry.do, is_last=index == len(family.steps) - 1)
            skills = [self._known((*at, "skills"), name, taxonomy().skills) for name in listed_skills(entry.skills)]
            entries.append(msgspec.structs.replace(entry, skills=" ".join(skills)))
        if self.findings[before:]:
            return []
        return list(self._levels(path, msgspec.structs.replace(family, domain=domain, steps=tuple(entries))))

    def _check_table(self, path: FieldPath, name: str, table: dict[str, str]) -> None:
        if not name.isidentifier():
            self.refuse(path, "is not a name that a step can use", "Use letters, digits and `_`, with no `.csv`.")
        if table.get("format", "csv") not in ("csv", "json", "md"):
            self.refuse((*path, "format"), "is not a known format", "Make it csv, json or md.")
        for column in (column for column in table if column not in OPTIONS):
            try:
                generator(table[column])
            except FamilyError as error:
                self.refuse((*path, column), str(error), _SEE_MANUAL)

    def _check_step(self, path: FieldPath, source: str, *, is_last: bool) -> None:
        try:
            step = step_of(source)
            if step.arguments and step.document is not None:
                self._file_name(path, step.document)
                if not is_last:
                    raise FamilyError("drafts a document, which only the last step may do")
        except FamilyError as error:
            self.refuse(path, str(error), _SEE_MANUAL)

    def _levels(self, path: FieldPath, family: Family) -> Iterator[Task]:
        """The first level that cannot be built points at the step that is wrong."""
        for index in range(len(family.steps)):
            try:
                yield build(family, index + 1, self.seed)
            except STEP_FAILURES as error:
                self.refuse((*path, "steps", index), _explained(error), "Mend the step, or the tables that it reads.")
                return


def _explained(error: Exception) -> str:
    if isinstance(error, FamilyError):
        return str(error)
    if isinstance(error, KeyError):
        return f"needs `{error.args[0]}`, which is not a column or a row at that point"
    return "mixes numbers, dates and text, or gives a function the wrong values"


def _files_named(entry: TaskEntry) -> tuple[str, ...]:
    """With no check to name the outputs, they are the files that the instruction names."""
    named = re.findall(r"(?<![\w./-])\w[\w-]*\.(?:md|txt|csv|json|ya?ml|html|py|sql)\b", entry.instruction)
    return tuple(name for name in dict.fromkeys(named) if name not in entry.inputs)


def _section_of(entry: object) -> str:
    return "families" if isinstance(entry, dict) and {"steps", "tables"} & set(map(str.lower, entry)) else "tasks"
