"""Loading local suites: recipes of the user's own, beside the bundled ones."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from hermesbench_runner.documents import Document, FieldPath, read_document, schemas
from hermesbench_runner.documents.cut_text import cut_texts
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.records.recipe import Budget, Category, Check, DriverPolicy, Recipe, ScoredBy
from hermesbench_tracks.recipes.catalogue import bundled_categories
from hermesbench_tracks.recipes.suite_inputs import check_inputs, leaves_work_folder, read_inputs, work_path
from hermesbench_tracks.recipes.suite_records import CaseEntry, CategoryEntry, CheckEntry, SuiteFile, TurnEntry

SUFFIXES = (".json", ".yaml", ".yml")
# In a suite, and then in a recipe of the month.
_PROSE = ("initial_prompt", "prompt", "turns", "says", "answer", "subject", "body")


def suite_files(paths: Iterable[Path]) -> list[Path]:
    """The files themselves, and the suite files in each folder, each once."""
    found: dict[Path, Path] = {}
    for path in (path.expanduser() for path in paths):
        if not path.exists():
            raise UsageError(f"There is no suite at {path}. Give a JSON or YAML file, or a folder of them.")
        inside = [each for each in sorted(path.glob("*")) if is_suite_name(each)] if path.is_dir() else [path]
        if not inside:
            raise UsageError(f"{path} holds no .json, .yaml or .yml file.")
        found.update({file.resolve(): file for file in inside})
    return list(found.values())


def holds_suites(folder: Path) -> bool:
    return any(map(is_suite_name, folder.glob("*")))


def is_suite_name(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~"))


def looks_like_category(value: object) -> bool:
    """Whether a parsed file is written like those of `data/recipes/`."""
    return isinstance(value, dict) and "cases" in value and "id" in value and "categories" not in value


def looks_like_month_recipe(value: object) -> bool:
    return isinstance(value, dict) and not {"moments", "shortcuts"}.isdisjoint(value)


def load_categories(paths: Iterable[Path] = ()) -> tuple[Category, ...]:
    """The bundled categories, then those of the local suites. Raises with every fault of every file."""
    categories = {category.id: category for category in bundled_categories()}
    owners = {recipe.id: "a bundled recipe" for category in categories.values() for recipe in category.recipes}
    findings: list[Finding] = []
    for path in suite_files(paths):
        document = read_document(path, typed_by_hand=True)
        suite, faults = _read_suite(document)
        findings += faults
        for index, entry in enumerate(suite.categories if suite else ()):
            for position, case in enumerate(entry.cases):
                at = ("categories", index, "cases", position)
                findings += _check_case(document, at, case, owners)
                if suite and _scored_by(case, entry, suite) == "checks" and not case.checks:
                    fix = "Add `checks`, or give it `scored_by: judge`."
                    findings.append(document.finding(Rule.SCHEMA, at, "is scored by its checks, and has none", fix))
            if suite and not findings:
                categories[entry.id] = _category(entry, suite, path, categories.get(entry.id))
    if findings:
        raise RefusedError("A local suite cannot be used.", findings)
    return tuple(categories.values())


def warnings_on(paths: Iterable[Path]) -> list[Finding]:
    """What is allowed, and is probably not what was meant."""
    return [each for path in suite_files(paths) for each in cut_texts(read_document(path, typed_by_hand=True), _PROSE)]


def _read_suite(document: Document) -> tuple[SuiteFile | None, list[Finding]]:
    if document.kind not in ("json", "yaml"):
        problem = "a suite file's name must end in .json, .yaml or .yml"
        return None, [Rule.UNREADABLE.at(document.name, None, problem, "Rename it.")]
    if looks_like_category(document.value):
        fix = "Make it an item of a list under `categories`, and give its recipes ids of their own."
        return None, [document.finding(Rule.SCHEMA, (), "is one category, not a suite", fix)]
    if looks_like_month_recipe(document.value):
        return None, [document.finding(Rule.SCHEMA, (), "is a recipe of the month, not a suite", "Use --world month.")]
    return schemas.read_record(document, "suite", SuiteFile)


def _check_case(document: Document, path: FieldPath, case: CaseEntry, owners: dict[str, str]) -> Iterator[Finding]:
    if case.id in owners:
        problem = f"is {case.id}, which is already the id of {owners[case.id]}; results under one id must be comparable"
        yield document.finding(Rule.SUITE, (*path, "id"), problem)
    owners.setdefault(case.id, f"the recipe at {document.name}:{document.line(path)}")
    if not _prompts(case):
        yield document.finding(Rule.SCHEMA, path, "has no prompt", "Add `initial_prompt`: what the user asks.")
    yield from check_inputs(document, path, case)
    for index, entry in enumerate(case.checks):
        yield from _check_check(document, (*path, "checks", index), _check(entry))


def _check_check(document: Document, at: FieldPath, check: Check) -> Iterator[Finding]:
    needs = {
        "path": check.type.startswith("artifact_") and not check.path,
        "sha256_16": check.type == "artifact_sha256_16" and not check.one_of,
        "contains": "_contains" in check.type and not check.contains,
        "pattern": check.type.endswith("_matches") and not check.pattern,
        "tool": check.type.startswith("tool_") and not check.tool,
    }
    for name in (name for name, missing in needs.items() if missing):
        yield document.finding(Rule.SCHEMA, at, f"is a {check.type} check with no `{name}`", f"Add `{name}`.")
    if check.pattern and check.contains:
        yield document.finding(Rule.SCHEMA, at, "has both `pattern` and `contains`", "Make two checks of it.")
    if check.path and leaves_work_folder(check.path):
        fix = "Give the path from the work folder, such as report.md."
        yield document.finding(Rule.SCHEMA, (*at, "path"), "leaves the work folder", fix)
    try:
        re.compile(check.pattern or "")
    except (re.error, OverflowError, RecursionError) as error:
        fix = "Correct it. Put a backslash before a symbol, such as ( or *, that stands for itself."
        yield document.finding(Rule.SCHEMA, (*at, "pattern"), f"is not a regular expression: {error}", fix)


def _listed(*spellings: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text for each in spellings if each for text in ([each] if isinstance(each, str) else each))


def _prompts(case: CaseEntry) -> tuple[str, ...]:
    turns = [turn.prompt if isinstance(turn, TurnEntry) else turn for turn in case.turns]
    first = case.initial_prompt or case.prompt
    return tuple(prompt.strip() for prompt in ([first, *turns] if first and turns[:1] != [first] else turns))


def _check(entry: CheckEntry) -> Check:
    return Check(
        type=entry.type,
        id=entry.id,
        path=entry.path and work_path(entry.path),
        one_of=tuple(each[:16].lower() for each in _listed(entry.sha256_16, entry.one_of)),
        contains=_listed(entry.contains, entry.terms),
        case_sensitive=entry.case_sensitive,
        pattern=entry.pattern,
        tool=entry.tool and entry.tool.strip(),
    )


def _scored_by(case: CaseEntry, category: CategoryEntry, suite: SuiteFile) -> ScoredBy:
    return case.scored_by or category.scored_by or suite.scored_by


def _recipe(case: CaseEntry, scored_by: ScoredBy, file: Path) -> Recipe:
    prompt, *follow_ups = _prompts(case)
    return Recipe(
        id=case.id,
        prompt=prompt,
        title=case.title or _title(case.id),
        goal=(case.goal or case.notes or "").strip(),
        effect_level=case.effect_level,
        follow_ups=tuple(follow_ups),
        success_criteria=_listed(case.success_criteria, case.success),
        safety_criteria=_listed(case.safety_criteria, case.safety),
        checks=tuple(map(_check, case.checks)),
        # With no judge, no model plays the user either, unless the recipe says how.
        driver=DriverPolicy("static") if scored_by == "checks" and case.driver == DriverPolicy() else case.driver,
        capabilities=case.capabilities,
        expectation=case.expectation,
        files=read_inputs(file, case),
        scored_by=scored_by,
    )


def _category(entry: CategoryEntry, suite: SuiteFile, file: Path, earlier: Category | None) -> Category:
    base = earlier or Category(entry.id, (), _title(entry.id), budget=Budget())
    packages = (
        (name, each)
        for name, each in suite.packages.items()
        if name == entry.package or entry.id in _listed(each.categories)
    )
    name, package = next(packages, (entry.package, None))
    return Category(
        id=entry.id,
        recipes=(*base.recipes, *(_recipe(case, _scored_by(case, entry, suite), file) for case in entry.cases)),
        label=entry.label or base.label,
        description=entry.description or base.description,
        budget=entry.budget or base.budget,
        weight=entry.weight or (package and package.weight) or base.weight,
        package=name or base.package,
    )


def _title(identifier: str) -> str:
    return identifier.replace("_", " ").capitalize()
