"""`make versions`: raise the version of whatever behaves differently, and freeze whatever is new."""

from collections.abc import Iterator

from msgspec.structs import replace

from hermesbench_runner.formats import editions
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Checks, Mechanical, Trial, Usage, digest
from tests.frozen import changes, register, store
from tests.frozen.store import FrozenTrial
from tests.frozen.table import BOARDS, TABLE


def release(board: str) -> Iterator[str]:
    """Yields a line for each thing that it did."""
    released = [each for each in editions.register() if each.board == board]
    yield from _raise_versions(released) if released else _first_edition(board)
    yield from _freeze(editions.current(board))


def _first_edition(board: str) -> Iterator[str]:
    edition = changes.as_planned(Edition(f"{board}-1", board, BOARDS[board].name, "sample", "", ()))
    tasks = digest([edition.name, changes.fingerprints(edition)])
    register.add_edition(replace(edition, tasks=tasks, graders=(digest(["grader", tasks]),)))
    yield f"new edition {edition.name}"


def _raise_versions(released: list[Edition]) -> Iterator[str]:
    last, frozen = released[-1], store.read(store.tasks_file(released[-1].board))
    today = changes.as_planned(last)
    prints = changes.fingerprints(today)
    # From every edition, so that a recipe that comes back does not take a version that meant something else.
    latest = {recipe: edition.version(recipe) for edition in released for recipe in edition.recipes}
    changed = {
        recipe
        for recipe in prints.keys() & latest.keys()
        if frozen.get(store.task_key(recipe, latest[recipe])) not in (None, prints[recipe])
    }
    moved = [each for each in changes.moved_grades(_with_versions(today, latest, changed)) if each.was]
    # The gate would refuse published trials like these, so their task has changed, whatever its fingerprint says.
    changed |= {each.frozen.trial.recipe for each in moved if each.now.startswith(changes.REFUSED)}
    regraded = {each.frozen.id: each.now for each in moved if each.frozen.trial.recipe not in changed}

    # Each name includes the one before it, so that undoing a change never brings an old name back.
    grader = digest([last.graders[-1], regraded]) if regraded else last.graders[-1]
    today = _with_versions(today, latest, changed)
    if changes.without_labels(today) != changes.without_labels(last):
        name = f"{last.name.rpartition('-')[0]}-{len(released) + 1}"
        register.add_edition(replace(today, name=name, tasks=digest([last.tasks, prints]), graders=(grader,)))
        yield f"new edition {name}"
        added, removed = prints.keys() - last.recipes, set(last.recipes) - prints.keys()
        for what, recipes in (("changed", changed), ("added", added), ("removed", removed)):
            if recipes:
                yield f"{what}: {', '.join(sorted(recipes))}"
    elif regraded:
        register.add_grader(last, grader)
    if regraded:
        yield f"new grader {grader[:12]}, since {len(regraded)} grades moved"


def _with_versions(edition: Edition, latest: dict[str, int], changed: set[str]) -> Edition:
    versions = {recipe: latest.get(recipe, 1) + (recipe in changed) for recipe in edition.recipes}
    return replace(edition, versions={recipe: version for recipe, version in versions.items() if version > 1})


def _freeze(edition: Edition) -> Iterator[str]:
    prints = changes.fingerprints(edition)
    store.add(store.tasks_file(edition.board), {store.task_key(r, edition.version(r)): prints[r] for r in prints})

    corpus = {each.id: each for each in store.corpus(edition)}
    new: dict[str, FrozenTrial] = {}
    for label, trial in TABLE[BOARDS[edition.board].name].trials(edition):
        evidence, version = _evidence(trial), edition.version(trial.recipe)
        name = digest([version, evidence])[:10]
        if name not in corpus:
            new.setdefault(name, FrozenTrial(name, label, version, evidence))
    grades = changes.grades(edition.board, (corpus | new).values())
    for each in new.values():
        if grades[each.id].startswith(changes.REFUSED):
            raise SystemExit(f"The new trial {each.label} of {each.trial.recipe} is {grades[each.id]}.")
    store.add_to_corpus(edition.board, list(new.values()))
    store.add(store.grades_file(edition), grades)
    if new:
        yield f"{len(new)} trials added to the corpus"


def _evidence(trial: Trial) -> Trial:
    """Without its marks and timings, so that playing the same trial again adds nothing."""
    turns = tuple(replace(turn, wall_ms=None) for turn in trial.turns)
    return replace(
        trial,
        turns=turns,
        mechanical=Mechanical.of(turns),
        tools=tuple(replace(call, offset_ms=None) for call in trial.tools),
        grade=None,
        checks=Checks.of(),
        usage=Usage(),
    )


if __name__ == "__main__":
    for board in BOARDS:
        for line in list(release(board)) or ["nothing moved"]:
            print(f"{board}: {line}")
