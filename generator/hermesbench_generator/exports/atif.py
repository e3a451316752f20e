"""The Agent Trajectory Interchange Format, version 1.8: a file a trial."""

import json
from collections.abc import Iterator
from typing import Any

from hermesbench_generator.exports.conversation import Message, messages_of
from hermesbench_generator.exports.sources import Source, reason_of
from hermesbench_generator.exports.table import figures_of
from hermesbench_runner.records import ToolCall, Trial, as_json
from hermesbench_runner.scoring import TrialScore

# The format needs a step, and a fault can end a trial before its first.
_NO_STEPS = {"source": "system", "message": "The trial ended before its first turn."}


def files_of(source: Source) -> Iterator[tuple[str, str]]:
    for trial, score in source.trials:
        name = f"{source.name}/{trial.recipe}-{trial.number}"
        yield f"{name}.json", json.dumps(_trajectory(source, name, trial, score), indent=2) + "\n"


def _trajectory(source: Source, name: str, trial: Trial, score: TrialScore | None) -> dict[str, Any]:
    steps = [_step(message) for message in messages_of(trial, source.track)] or [_NO_STEPS]
    return {
        "schema_version": "ATIF-v1.8",
        "session_id": name,
        "agent": _agent(source),
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, 1)],
        "final_metrics": _known(
            total_prompt_tokens=trial.usage.input_tokens,
            total_completion_tokens=trial.usage.output_tokens,
            total_cost_usd=trial.usage.cost_usd,
            total_steps=len(steps),
        ),
        "extra": source.identity
        | figures_of(trial, score)
        | {"reason": reason_of(trial), "withheld": trial.withheld, "files": as_json(trial.side_effects.files)},
    }


def _agent(source: Source) -> dict[str, Any]:
    manifest, target = source.run.manifest, source.run.profile.capability_surface.target
    if target.control or source.track.bare_model:
        name, version = f"hermesbench-{target.control or source.track.name}", manifest.harness.version
    elif target.command_configured:
        name, version = "command", None
    else:
        name, version = "hermes-agent", manifest.harness.hermes_version
    return _known(name=name, version=version or "unknown", model_name=source.identity["model"])


def _step(message: Message) -> dict[str, Any]:
    step: dict[str, Any] = {"source": "user" if message.role == "user" else "agent", "message": message.text}
    if message.calls:
        step["tool_calls"] = [_call(name, call) for name, call in message.calls.items()]
    results = {name: call.result for name, call in message.calls.items() if call.result is not None}
    if results:
        step["observation"] = {"results": [{"source_call_id": name, "content": text} for name, text in results.items()]}
    return step


def _call(name: str, call: ToolCall) -> dict[str, Any]:
    extra = _known(
        arguments_recorded=call.arguments is not None,
        status=call.status,
        offset_ms=call.offset_ms,
        result_sha256_16=call.result_sha256_16,
    )
    return {"tool_call_id": name, "function_name": call.name, "arguments": call.arguments or {}, "extra": extra}


def _known(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
