"""Editing run folders the way a careless or dishonest submitter would."""

import json
import random
import string
from contextlib import contextmanager
from pathlib import Path

import yaml

from hermesbench import api
from hermesbench_runner.formats import files
from hermesbench_runner.records import as_json

CHECKOUT = Path(__file__).parents[2]


def load(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.split("\n") if line]
    return yaml.safe_load(text) if path.suffix == ".yaml" else json.loads(text)


def save(path, value):
    if path.suffix == ".jsonl":
        text = "".join(json.dumps(row) + "\n" for row in value)
    else:
        text = yaml.safe_dump(value) if path.suffix == ".yaml" else json.dumps(value, indent=2)
    path.write_text(text, encoding="utf-8")


@contextmanager
def editing(path):
    """Yields a file's content to change, then saves it and mends the manifest's hashes, as any forger would."""
    value = load(path)
    yield value
    save(path, value)
    manifest = load(path.parent / files.MANIFEST)
    if "files" in manifest and path.name != files.MANIFEST:
        texts = {each.name: each.read_text(encoding="utf-8") for each in path.parent.iterdir()}
        save(path.parent / files.MANIFEST, manifest | {"files": as_json(files.file_entries(texts))})


def errors(*paths):
    return [finding for finding in api.validate_paths(paths) if finding.severity == "error"]


def broken_rules(*paths):
    return {finding.rule for finding in errors(*paths)}


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fake_key(seed=1):
    return "gh" + "p_" + "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=36))
