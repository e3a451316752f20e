"""The files that a recipe puts in the work folder, and telling them from those that the agent left."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from hermesbench_runner.documents import decode
from hermesbench_runner.records import Artifact
from hermesbench_runner.records.recipe import Recipe

_MAX_CHECKED_BYTES = 25_000_000


def lay_out(recipe: Recipe, workdir: Path) -> None:
    for file in recipe.files:
        (workdir / file.path).parent.mkdir(parents=True, exist_ok=True)
        (workdir / file.path).write_bytes(file.content)


def written_by_agent(recipe: Recipe, files: Sequence[Artifact]) -> list[Artifact]:
    given = {(file.path, hashlib.sha256(file.content).hexdigest()[:16]) for file in recipe.files}
    return [file for file in files if (file.path, file.sha256_16) not in given]


def with_whole_text(path: str | None, files: Sequence[Artifact], workdir: Path) -> list[Artifact]:
    """A trial keeps only the start of a file, and a check must see the end of the one that it names too."""

    def whole(file: Artifact) -> Artifact:
        with (workdir / file.path).open("rb") as opened:
            return replace(file, text=decode(opened.read(_MAX_CHECKED_BYTES), legacy="cp1252", errors="replace"))

    return [whole(file) if file.path == path and file.text is not None else file for file in files]
