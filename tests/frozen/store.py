"""The frozen files of one board, in `boards/<board>/`. They are only ever added to.

tasks.tsv             the fingerprint of each version of each recipe
trials.jsonl.xz       the corpus; read it with `xzcat`
grades/<grader>.tsv   what the grader of that name gives each trial
"""

import lzma
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Record, Trial

ROOT = Path(__file__).with_name("boards")


class FrozenTrial(Record, frozen=True):
    """A trial of one version of a recipe. `label` says where it came from."""

    id: str
    label: str
    version: int
    trial: Trial


def task_key(recipe: str, version: int) -> str:
    return f"{recipe} v{version}"


def tasks_file(board: str) -> Path:
    return ROOT / board / "tasks.tsv"


def grades_file(edition: Edition) -> Path:
    return ROOT / edition.board / "grades" / f"{edition.graders[-1]}.tsv"


def read(path: Path) -> dict[str, str]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return dict(line.split("\t") for line in lines)


def add(path: Path, values: Mapping[str, str]) -> None:
    """A key that is already there keeps its value."""
    known = read(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{key}\t{value}\n" for key, value in values.items() if key not in known)


def corpus(edition: Edition) -> list[FrozenTrial]:
    """The trials of this edition's recipes, in the versions that it has."""
    path = ROOT / edition.board / "trials.jsonl.xz"
    lines = lzma.decompress(path.read_bytes()) if path.exists() else b""
    versions = {recipe: edition.version(recipe) for recipe in edition.recipes}
    stored = msgspec.json.Decoder(FrozenTrial).decode_lines(lines)
    return [each for each in stored if versions.get(each.trial.recipe) == each.version]


def add_to_corpus(board: str, trials: Sequence[FrozenTrial]) -> None:
    if trials:
        with lzma.open(ROOT / board / "trials.jsonl.xz", "ab") as file:
            file.write(msgspec.json.Encoder().encode_lines(trials))
