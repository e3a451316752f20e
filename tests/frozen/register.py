"""Adding to `data/editions/`. It inserts text, so that released entries and comments stay as they are written."""

from pathlib import Path

import yaml

from hermesbench_runner.formats import editions
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import as_json
from hermesbench_runner.resources import bundled


def add_edition(edition: Edition) -> None:
    path = _file_of(edition.board)
    earlier = path.read_text(encoding="utf-8") + "\n" if path.exists() else ""
    _write(path, earlier + yaml.safe_dump([as_json(edition)], sort_keys=False, default_flow_style=None, width=116))


def add_grader(edition: Edition, name: str) -> None:
    path = _file_of(edition.board)
    text = path.read_text(encoding="utf-8")
    entries = ({key.value: value for key, value in entry.value} for entry in yaml.compose(text).value)
    graders = next(entry["graders"] for entry in entries if entry["name"].value == edition.name)
    assert graders.flow_style, f"write the graders of {edition.name} in brackets"
    end = graders.value[-1].end_mark.index
    _write(path, f"{text[:end]},\n    {name}{text[end:]}")


def _file_of(board: str) -> Path:
    folder = bundled("data", "editions")
    for path in folder.glob("*.yaml"):
        if any(entry["board"] == board for entry in yaml.safe_load(path.read_bytes())):
            return path
    return folder / f"{board}.yaml"


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")
    editions.EDITIONS.load_all.cache_clear()
