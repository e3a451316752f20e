"""The base record and the constrained field types. A description is what an error says was expected."""

import hashlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta

# Stands in for prose that is not published. It is not empty, because scoring tells a reply from silence.
WITHHELD = "<withheld>"


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """Unknown is None, never a default zero. Defaults are left out on disk."""


def as_json(record: object) -> Any:
    """A record as parsed JSON."""
    return msgspec.json.decode(msgspec.json.encode(record))


def digest(value: object) -> str:
    """The SHA-256 of a value's canonical JSON."""
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()


def exactly_one_of(*names: str) -> Meta:
    """Lets an error give the line of a record whose `__post_init__` demands this."""
    choices = [{"required": [name]} for name in names]
    rule = {"oneOf": choices, "description": f"an object with exactly one of {', '.join(names)}"}
    return Meta(extra_json_schema={"if": {"type": "object"}, "then": rule})


Id = Annotated[
    str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$", description="an id of letters, digits, `_`, `.` and `-`")
]
RunId = Annotated[
    str,
    Meta(pattern=r"^hb-[A-Za-z0-9]([A-Za-z0-9_-]{0,59})$", description="a run id such as hb-20260530T220225Z"),
]
Submitter = Annotated[
    str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,38}$", description="a GitHub user name, such as octocat")
]
Timestamp = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"
        r"(\.[0-9]{1,9})?(Z|[+-][0-9]{2}:[0-9]{2})$",
        description="a time such as 2026-05-30T22:02:25Z",
    ),
]
Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{16,64}$", description="16 to 64 lower-case hexadecimal digits")]
WebAddress = Annotated[
    str,
    Meta(pattern=r"^https://[A-Za-z0-9.-]+(/[A-Za-z0-9._~%/+@#-]*)?$", max_length=300, description="an https address"),
]
Label = Annotated[str, Meta(max_length=200)]
Share = Annotated[float, Meta(ge=0, le=1)]
Percent = Annotated[float, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=0, le=10**12)]
Amount = Annotated[float, Meta(ge=0, le=1e12)]
Positive = Annotated[float, Meta(gt=0, le=1e6)]
TrialCount = Annotated[int, Meta(ge=1, le=10_000)]
