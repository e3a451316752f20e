"""The mock tools. A result depends on nothing but the scenario and the calls so far, so the gate gets it again."""

import ast
import json
import math
import operator
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hermesbench_runner.records import ToolCall
from hermesbench_tracks.toolcall.arguments import WRONG_ITEMS, as_taken
from hermesbench_tracks.toolcall.parsing import Call
from hermesbench_tracks.toolcall.suites import Mock, Scenario, Tool

_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SPELLINGS = ((r"(?<=\d),(?=\d{3})|\$", ""), (r"%", "/100"), (r"\bof\b|[x×]", "*"), ("÷", "/"), (r"\^", "**"))
_JSON_TYPES: dict[str, type | tuple[type, ...]] = {
    "string": (str, int, float),
    "integer": (int, float),
    "number": (int, float),
    "boolean": bool,
    "array": list,
    "object": dict,
}


def answered(
    scenario: Scenario,
    tools: Mapping[str, Tool],
    calls: Sequence[Call],
    number: int,
    earlier: Sequence[ToolCall],
    *,
    typed: bool = True,
) -> list[ToolCall]:
    """The calls of round `number`, with their results. The first release did not read arguments as `typed`."""
    taken = [call._replace(arguments=as_taken(tools.get(call.name), call.arguments)) for call in calls]
    results = [
        _result(scenario, tools, call, as_sent, earlier)
        for call, as_sent in zip(taken if typed else calls, calls, strict=True)
    ]
    return [
        ToolCall(
            call.name,
            number,
            status="error" if "error" in result else "ok",
            arguments=call.arguments,
            result=json.dumps(result, ensure_ascii=False),
        )
        for call, result in zip(calls, results, strict=True)
    ]


def argument_text(arguments: Mapping[str, Any], name: str) -> str:
    """One argument as text, or with `*` all of them, each after its name."""
    return _text(arguments if name == "*" else arguments.get(name)).strip()


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(f"{name}: {_text(each)}" for name, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return "" if value is None else str(value)


def _result(
    scenario: Scenario, tools: Mapping[str, Tool], call: Call, as_sent: Call, earlier: Sequence[ToolCall]
) -> dict[str, Any]:
    if call.arguments is None:
        return {"error": "This call could not be read. Write it again in the required form."}
    if call.name not in tools:
        return {"error": "There is no such tool."}
    if problem := invalid(tools[call.name], call.arguments):
        return {"error": problem}
    if call.name == "calculator":
        return _calculate(argument_text(call.arguments, "expression"))
    first = next((each for each in earlier if each.name == call.name and each.status == "ok"), None)
    is_first = first is None or first.arguments == as_sent.arguments
    mocks = scenario.mocks.get(call.name, ())
    return next((mock.gives for mock in mocks if _applies(mock, call.arguments, is_first)), tools[call.name].gives)


def _applies(mock: Mock, arguments: Mapping[str, Any], is_first: bool) -> bool:
    return (is_first or not mock.at_first) and all(
        re.search(pattern, argument_text(arguments, name).lower()) for name, pattern in mock.when.items()
    )


def invalid(tool: Tool, arguments: Mapping[str, Any]) -> str | None:
    """What a real tool would object to. Like most, these take a number or an object that is written as text."""
    for name, schema in tool.schema["properties"].items():
        text = argument_text(arguments, name)
        if not text:
            if name in tool.takes:
                return f"`{name}` is required."
        elif "enum" in schema and text.lower() not in (each.lower() for each in schema["enum"]):
            return f"`{name}` must be one of {', '.join(schema['enum'])}."
        elif arguments[name] is WRONG_ITEMS:
            return f"Each item of `{name}` must be of type {schema['items']['type']}."
        elif not _is_a(schema["type"], arguments[name]):
            return f"`{name}` must be of type {schema['type']}."
    return None


def _is_a(kind: str, value: Any) -> bool:
    if isinstance(value, str) and kind not in ("string", "array"):
        try:
            value = json.loads(value.lower())
        except (ValueError, RecursionError):
            return False
    return isinstance(value, _JSON_TYPES[kind]) or (kind == "array" and isinstance(value, str))


def _calculate(expression: str) -> dict[str, Any]:
    for pattern, plain in _SPELLINGS:
        expression = re.sub(pattern, plain, expression)
    try:
        with warnings.catch_warnings(action="ignore"):
            value = round(_value(ast.parse(expression[:500].strip(), mode="eval").body), 6)
        if abs(value) < 1e12:
            return {"result": int(value) if value.is_integer() else value}
    except (ValueError, SyntaxError, ArithmeticError, RecursionError, MemoryError):
        pass
    return {"error": "Give plain arithmetic, such as (12 + 3) * 0.5."}


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(operand))
        case ast.Call(ast.Name("round"), [operand, *places]):
            return round(_value(operand), int(_value(places[0])) if places else 0)
    raise ValueError("not arithmetic")
