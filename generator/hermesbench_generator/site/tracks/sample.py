"""What the sample world adds to a trial: its tools' results, and the values that its failed checks wanted."""

from msgspec.structs import replace

from hermesbench_generator.site.track_parts import Rebuilt, TrackPart
from hermesbench_runner.records import ToolCall, Trial
from hermesbench_tracks.sample.replay import result_digest
from hermesbench_tracks.sample.rubric import Fact, Trap, Value
from hermesbench_tracks.sample.scene import Scene

_STANCES = {"affirmed": "", "mentioned": "", "denied": ", ruled out", "chosen": ", as its own choice"}
_UNITS = {"duration": " minutes", "percent": "%"}


def rebuild(trial: Trial) -> Rebuilt:
    scene = Scene(trial.seed or 0, trial.recipe)
    calls = tuple(_with_result(call, scene) for call in trial.tools)
    failed = [each.detail for each in trial.checks.results if not each.ok]
    entries: list[Fact | Trap] = [*scene.rubric.facts, *scene.rubric.traps] if failed else []
    expected = {detail: _wanted(each) for each in entries for detail in failed if detail.startswith(f"{each.label}: ")}
    return Rebuilt(replace(trial, tools=calls), expected)


def _with_result(call: ToolCall, scene: Scene) -> ToolCall:
    """A call without a digest went to one of the agent's own tools."""
    if call.result_sha256_16 is None:
        return call
    result = scene.call(call.name, call.arguments or {}).result
    return replace(call, result=result) if result_digest(result) == call.result_sha256_16 else call


def _wanted(entry: Fact | Trap) -> str:
    values = " · ".join(map(_spelled, entry.values)) + _STANCES[entry.stance]
    return values if isinstance(entry, Fact) else f"not {values}"


def _spelled(value: Value) -> str:
    if value.kind == "concept":
        return f"words to the effect of “{value.value.replace('_', ' ')}”"
    spelled = f"{value.value} to {value.until}" if value.until else value.value
    return spelled + _UNITS.get(value.kind, "")


PART = TrackPart(rebuild=rebuild)
