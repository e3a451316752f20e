"""Checking a document against one of `schemas/`: jsonschema-rs passes good files, jsonschema explains bad ones."""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import jsonschema_rs
import msgspec

from hermesbench_runner.documents import Document, FieldPath, as_meant, shown, walk
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.resources import bundled
from hermesbench_runner.wording import did_you_mean, listed

if TYPE_CHECKING:
    from jsonschema import ValidationError

Typed = TypeVar("Typed")

_TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "an object",
    "string": "text",
}
_JSON_TYPES = {list: "array", bool: "boolean", int: "number", float: "number", dict: "object", str: "string"}
_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMinimum": "more than {}",
    "minLength": "text of length {} or more",
    "maxLength": "at most {} characters long",
    "minItems": "a list of at least {}",
    "maxItems": "a list of at most {}",
    "format": "a valid {}",
}
# How a truth value and a whole number are spelt in a file whose scalars all stay text.
_AS_TEXT: dict[str, dict[str, Any]] = {
    "boolean": {"type": "string", "pattern": "(?i)^(true|false)$", "description": "true or false"},
    "integer": {"type": "string", "pattern": "^-?(0|[1-9][0-9]*)$", "description": "a whole number"},
}


def check(document: Document, schema: str, value: Any, at: FieldPath = ()) -> list[Finding]:
    """What is wrong with `value`, which stands at `at` in the document. Submitted text is never quoted."""
    if _is_valid(schema, value):
        return []
    findings = explain(document, _load(schema), value, at)
    return findings or [document.finding(Rule.SCHEMA, at, f"does not match {schema}.schema.json")]


def explain(document: Document, schema: dict[str, Any], value: Any, at: FieldPath = ()) -> list[Finding]:
    problems = (problem for error in _explainer(schema).iter_errors(value) for problem in _explain(error))
    findings = (
        document.finding(Rule.SCHEMA, (*at, *path), problem, fix)
        for path, problem, fix in islice(problems, MAX_FINDINGS)
    )
    return list(dict.fromkeys(findings))


def schema_of(record: Any, *, closed: bool = True, as_text: bool = False) -> dict[str, Any]:
    """`closed` refuses unknown fields, where a typo or a leak could otherwise hide."""
    schema = msgspec.json.schema(record)
    for definition in schema.get("$defs", {}).values():
        definition.pop("title")
        if not definition["required"]:
            del definition["required"]
        if closed:
            definition["additionalProperties"] = False
        for field in definition["properties"].values():
            if field.get("default", 0) in (None, [], {}, (), ""):
                del field["default"]
    for _, part in walk(schema):
        if isinstance(part, dict) and isinstance(part.get("description"), str):
            part["description"] = " ".join(part["description"].split())
        if as_text and isinstance(part, dict) and isinstance(part.get("type"), str):
            part.update(_AS_TEXT.get(part["type"], {}))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def read_record(document: Document, schema: str, record: type[Typed]) -> tuple[Typed | None, list[Finding]]:
    """A whole file that was typed by hand, as its record; or None, and its faults."""
    value = as_meant({} if document.value is None else document.value, record)
    if findings := document.faults or check(document, schema, value):
        return None, findings
    return msgspec.convert(value, record, strict=False), []


def _is_valid(schema: str, value: Any) -> bool:
    try:
        return _fast_validator(schema).is_valid(value)
    except ValueError:  # A number too large for it.
        return False


@cache
def _load(schema: str) -> Any:
    return json.loads(bundled("schemas", f"{schema}.schema.json").read_bytes())


@cache
def _fast_validator(schema: str) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(_load(schema))


def _explainer(schema: dict[str, Any]) -> Any:
    import jsonschema  # Slow to import, and needed only for a bad file.

    def pattern(_validator: object, regex: str, instance: object, _schema: object) -> Iterator["ValidationError"]:
        # Python's `$` would also match before a final newline.
        if isinstance(instance, str) and not re.search(re.sub(r"\$$", r"\\Z", regex), instance):
            yield jsonschema.ValidationError("pattern")

    extend: Any = jsonschema.validators.extend
    validator = extend(jsonschema.Draft202012Validator, {"pattern": pattern})
    return validator(schema, format_checker=jsonschema.FormatChecker(["date"]))


def _explain(error: Any) -> Iterator[tuple[FieldPath, str, str]]:
    """The field, what is wrong with it, and the fix."""
    path, keyword, rule, value = tuple(error.absolute_path), error.validator, error.validator_value, error.instance
    if keyword == "anyOf":
        yield from _explain_choice(error)
    elif keyword == "required":
        yield from (((*path, name), "is missing", f"Add `{name}`.") for name in rule if name not in value)
    elif keyword == "additionalProperties":
        known = list(error.schema.get("properties", ()))
        otherwise = f"Remove it. The fields here are {listed(known, most=30)}." if known else "Remove it."
        for name in islice((name for name in value if name not in known), MAX_FINDINGS):
            yield (*path, name), "is not a known field", did_you_mean(name, known, otherwise)
    else:
        yield path, _describe(value, keyword), f"Make it {_wanted(error)}."


def _explain_choice(error: Any) -> Iterator[tuple[FieldPath, str, str]]:
    """Explain the alternative that the value has the type of; failing that, list the types."""
    wrong_type = {
        each.relative_schema_path[0]: each for each in error.context if each.validator == "type" and not each.path
    }
    close = [each for each in error.context if each.relative_schema_path[0] not in wrong_type]
    for each in close:
        if each.relative_schema_path[0] == close[0].relative_schema_path[0]:
            yield from _explain(each)
    if not close:
        wanted = " or ".join(dict.fromkeys(map(_wanted, wrong_type.values())))
        yield tuple(error.absolute_path), _describe(error.instance, "type"), f"Make it {wanted}."


def _describe(value: Any, keyword: str) -> str:
    if keyword == "type":
        return f"is {_TYPE_NAMES[_JSON_TYPES.get(type(value), 'null')]}, which is the wrong type"
    if isinstance(value, int | float) and abs(value) < 10**6:
        return f"is {json.dumps(value)}, which is not allowed"
    return f"is `{value}`, which is not allowed" if keyword == "enum" and shown(value) == value else "is not allowed"


def _wanted(error: Any) -> str:
    keyword, rule = error.validator, error.validator_value
    if keyword == "type":
        return " or ".join(_TYPE_NAMES[name] for name in ([rule] if isinstance(rule, str) else rule))
    if keyword == "enum":
        return "one of " + ", ".join(json.dumps(option) for option in rule)
    if keyword in _BOUNDS:
        return _BOUNDS[keyword].format(rule)
    return str(error.schema.get("description", "as the schema describes"))
