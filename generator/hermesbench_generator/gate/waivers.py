"""A maintainer's word that something which looks private is public. It lives beside `submissions/`, never in it."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from hermesbench_generator.submission import TREES
from hermesbench_runner.documents import read_document, schemas
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding
from hermesbench_runner.records import Record

FILE = "waivers.yaml"


class Waiver(Record, frozen=True):
    """Lets one privacy finding through. `file` is given from `submissions/`, as `<submitter>/<run-id>/<name>`."""

    file: str
    line: int
    rule: Literal["secret", "private-path", "personal-data", "likely-personal"]
    reason: Annotated[str, Meta(min_length=1)]

    def covers(self, submission: str, finding: Finding) -> bool:
        return (self.file, self.line, self.rule) == (f"{submission}/{finding.file}", finding.line, finding.rule)


def load_waivers(submissions_dir: Path) -> list[Waiver]:
    tree = submissions_dir.resolve()
    path = tree.parent / FILE
    # Under any other name, the folder above could be one that a submitter writes to.
    if tree.name not in TREES or tree.parent.name in TREES or not path.is_file():
        return []
    document = read_document(path, typed_by_hand=True)
    document.value = document.value or []
    waivers, findings = schemas.read_record(document, "waivers", list[Waiver])
    if waivers is None:
        raise RefusedError(f"{path} cannot be read.", findings)
    return waivers
