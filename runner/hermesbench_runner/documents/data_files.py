"""The one loader of the YAML files under `data/`. A key that the record lacks is an error, never a silent default."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import yaml

from hermesbench_runner.documents import read_document
from hermesbench_runner.errors import RefusedError
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.resources import bundled

Loaded = TypeVar("Loaded")

_TYPED_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, eq=False)
class DataFiles(Generic[Loaded]):
    """The files that match a `glob` under `data/`, each of which holds one `record`.

    `as_text` leaves it to the record to say what is a number or a truth value: YAML would read 14:30 as 870.
    """

    glob: str
    record: type[Loaded]
    as_text: bool = False

    @cache  # noqa: B019  Instances are constants, so the cache keeps none alive.
    def load(self, name: str = "") -> Loaded:
        """One bundled file, read once and shared. `name` stands for the `*`, if the glob has one."""
        return self.read(bundled("data", self.glob.replace("*", name)))

    @cache  # noqa: B019
    def load_all(self) -> tuple[Loaded, ...]:
        return tuple(map(self.read, sorted(bundled("data").glob(self.glob))))

    def read(self, path: Path) -> Loaded:
        """Raises with every fault and its line. Lines are slow to find, so only a bad file is read for them."""
        try:
            return self._decode(path)
        except (yaml.YAMLError, ValueError):
            raise RefusedError(f"{path} cannot be used.", self.check(path)) from None

    def check(self, path: Path) -> list[Finding]:
        """Also finds a key that is written twice, of which the fast parser keeps the last."""
        from hermesbench_runner.documents import schemas  # Slow to import.

        document = read_document(path)
        if document.faults:
            return document.faults
        try:
            self._decode(path)
        except (yaml.YAMLError, ValueError) as error:
            value = self._parse(path) if self.as_text else document.value
            findings = schemas.explain(document, schemas.schema_of(self.record, as_text=self.as_text), value)
            findings.sort(key=lambda finding: finding.line or 0)
            return findings or [document.finding(Rule.SCHEMA, (), f"does not fit its record: {error}")]
        return []

    def _parse(self, path: Path) -> Any:
        return yaml.load(path.read_bytes(), _TEXT_LOADER if self.as_text else _TYPED_LOADER)

    def _decode(self, path: Path) -> Loaded:
        value = self._parse(path)
        loaded = msgspec.convert(value, self.record, strict=not self.as_text)
        _refuse_unknown_keys(value, loaded)
        return loaded


def _refuse_unknown_keys(value: Any, loaded: Any) -> None:
    """msgspec drops them unless every record asks it not to, and one record that forgot would go unnoticed."""
    if loaded is value:  # Text, or a part that the record leaves open.
        return
    if isinstance(loaded, msgspec.Struct):
        loaded = dict(zip(loaded.__struct_encode_fields__, msgspec.structs.astuple(loaded), strict=True))
    if isinstance(loaded, dict):
        for key, each in value.items():
            if key not in loaded:
                raise ValueError(f"`{key}` is not a known field")
            _refuse_unknown_keys(each, loaded[key])
    elif isinstance(loaded, list | tuple):
        for each, converted in zip(value, loaded, strict=True):
            _refuse_unknown_keys(each, converted)
