"""A redacted copy of a file that someone wants to share."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any

from hermesbench_generator.redact._redactor import Redactor
from hermesbench_runner.documents import Document, dump, read_document, strict_yaml
from hermesbench_runner.documents.limits import ParseError
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding

# At the start of a line this always opens a document, even inside a block of text. Directives belong to what follows.
_YAML_DOCUMENT = re.compile(r"(?m)^(?:%.*\n){0,9}---(?!\S)")


def redacted_copy(path: Path, redactor: Redactor) -> str:
    """Text, JSON, JSON Lines or YAML, still valid in its format."""
    if not path.is_file():
        raise UsageError(f"{path} is not a file.")
    document = read_document(path, typed_by_hand=True)
    if document.kind == "yaml" and document.text:
        values = _yaml_documents(document)
    elif document.faults:
        raise _refusal(document, document.faults)
    else:
        values = [document.value]
    return "---\n".join(dump(document.name, value) for value in redactor.value(values))


def _yaml_documents(document: Document) -> list[Any]:
    text, values = document.text, []
    for start, end in pairwise([0, *(match.start() for match in _YAML_DOCUMENT.finditer(text)), len(text)]):
        try:
            if strict_yaml.load(text[start:end]) is not None:
                values.append(strict_yaml.load_as_spelled(text[start:end]))
        except ParseError as error:
            line = error.line and error.line + text.count("\n", 0, start)
            raise _refusal(document, [error.rule.at(document.name, line, error.message, error.fix)]) from None
    return values


def _refusal(document: Document, faults: list[Finding]) -> RefusedError:
    advice = " To redact it as plain text, rename it to .txt." if document.text else ""
    return RefusedError(f"{document.name} cannot be read.{advice}", faults)
