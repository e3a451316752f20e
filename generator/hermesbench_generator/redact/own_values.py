"""The exact values that are private to whoever is at this machine."""

import getpass
import re
import socket
from contextlib import suppress
from pathlib import Path

from hermesbench_generator.redact._chosen import stands_out
from hermesbench_generator.redact._detectors import text_detectors
from hermesbench_generator.redact._scan import scan
from hermesbench_runner.documents import read_document
from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine

DENY_LIST = "hermesbench-deny.txt"
_GENERIC_NAMES = {"admin", "debian", "localhost", "runner", "ubuntu", "vscode", "hermes"}
_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")


def own_values(machine: Machine, deny_list: Path | None = None) -> dict[str, str]:
    """Each with its kind: keys and logins, the user's and the host's names, whom SOUL.md names, and the deny-list."""
    from hermesbench_runner.targets.hermes import private_values

    values = {name: kind for kind, name in _own_names() if stands_out(name) and name.lower() not in _GENERIC_NAMES}
    values |= _in_personas(machine)
    if deny_list and not deny_list.is_file():
        raise UsageError(f"There is no deny-list at {deny_list}. Give a text file with one private phrase a line.")
    for path in filter(None, (machine.hermes_home / DENY_LIST, deny_list)):
        values |= dict.fromkeys(_phrases(path), "private")
    keys = (value for name, value in machine.environ.items() if _SECRET_VARIABLE.search(name) and len(value) >= 12)
    return values | dict.fromkeys(keys, "secret") | private_values(machine)


def _in_personas(machine: Machine) -> dict[str, str]:
    """SOUL.md is in the prompt even in the sample world. A lone first name there is more often the persona's own."""
    from hermesbench_runner.targets.hermes.installation import profile_folders

    texts = [text for folder in profile_folders(machine).values() if (text := read_text(folder / "SOUL.md"))]
    found = scan(texts, text_detectors(personal=True)) if texts else {}
    values = {text[span.start : span.end]: span.kind for text, spans in found.items() for span in spans}
    return {value: kind for value, kind in values.items() if kind != "person" or " " in value}


def _own_names() -> list[tuple[str, str]]:
    host = socket.gethostname()
    names = [("host", host), ("host", host.partition(".")[0])]
    with suppress(OSError, KeyError):
        names.append(("user", getpass.getuser()))
    return names


def _phrases(path: Path) -> list[str]:
    if not path.is_file():
        return []
    document = read_document(path, typed_by_hand=True)
    if not document.text and document.faults:
        raise UsageError(f"The deny-list cannot be read: {document.faults[0]}")
    return [line.strip() for line in document.text.split("\n") if line.strip() and not line.startswith("# ")]
