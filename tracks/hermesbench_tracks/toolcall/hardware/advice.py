"""Sorting the models by how they fit a computer, and choosing one. The terminal and the dashboard show these words."""

from collections.abc import Sequence
from dataclasses import dataclass

from hermesbench_runner.errors import UsageError
from hermesbench_runner.wording import counted
from hermesbench_tracks.toolcall.hardware import models
from hermesbench_tracks.toolcall.hardware.computer import GB, Computer
from hermesbench_tracks.toolcall.hardware.models import HERMES_CONTEXT, Factor, Family, Model

# The GB of memory left to everything else.
WORKLOADS = {"light": 3, "normal": 6, "heavy": 10}
FITS = {
    "comfortable": "Fits comfortably",
    "tight": "Tight",
    "cloud": "Needs the cloud",
    "short_context": "Context too short for Hermes",
}
HEADROOM = 1.2
Q8_CACHE_BITS = 8.5
# Off the GPU, a dense model above this many billion parameters is too slow to choose.
_MOST_BILLIONS_ON_CPU = 10
_RUNS_ON = {"gpu": "on the GPU", "split": "partly on the GPU", "cpu": "on the processor"}


@dataclass(frozen=True)
class Size:
    quantisation: str
    memory_gb: float
    fit: str


@dataclass(frozen=True)
class Verdict:
    """One model on one computer. Memory is at Hermes's context with a 16-bit cache; `runs_on` is None if it cannot.

    An `own` model was read from the user's file. Nothing is known of how it suits Hermes, so it is never recommended.
    """

    name: str
    fit: str
    reason: str
    warning: str | None
    runs_on: str | None
    slow: bool
    needs_8bit_cache: bool
    memory_gb: float
    weights_gb: float
    kv_cache_gb: float
    server_gb: float
    parameters_billions: float
    max_context: int
    quantisation: str
    sizes: tuple[Size, ...]
    format: str
    tool_format: str | None
    rating: str
    factors: tuple[Factor, ...]
    own: bool = False

    @property
    def memory_text(self) -> str:
        parts = f"{self.weights_gb} GB of weights, {self.kv_cache_gb} GB of KV cache"
        return f"{parts} and {self.server_gb} GB for the server"


@dataclass(frozen=True)
class Advice:
    """`available_gb` counts the GPU's memory too. `recommended` is None when only the cloud will do."""

    computer: dict[str, object]
    description: str
    workload: str
    reserved_gb: int
    available_gb: float
    context_tokens: int
    budget: str
    recommended: str | None
    recommendation: str
    models: tuple[Verdict, ...]

    def groups(self) -> list[tuple[str, list[Verdict]]]:
        grouped = [
            (
                f"Yours: {title[0].lower()}{title[1:]}" if own else title,
                [each for each in self.models if (each.own, each.fit) == (own, fit)],
            )
            for own in (True, False)
            for fit, title in FITS.items()
        ]
        return [group for group in grouped if group[1]]


def advise(computer: Computer, workload: str, own: Sequence[Model] = ()) -> Advice:
    if workload not in WORKLOADS:
        raise UsageError(f"There is no workload {workload!r}. Choose one of: {', '.join(WORKLOADS)}.")
    reserved = WORKLOADS[workload]
    spare = max(0, computer.memory - reserved * GB)
    cards = sum(gpu.memory or 0 for gpu in computer.gpus)
    on_gpu, available = min(spare, computer.unified or 0) + cards, spare + cards
    judged = [_judge(model, on_gpu, available) for model in (*own, *models.catalogue().models)]
    verdicts = sorted(judged, key=lambda each: (list(FITS).index(each.fit), each.memory_gb))
    best = max((each for each in verdicts if each.runs_on and not each.own), key=_preference, default=None)
    return Advice(
        computer=_facts(computer),
        description=_description(computer),
        workload=workload,
        reserved_gb=reserved,
        available_gb=_gb(available),
        context_tokens=HERMES_CONTEXT,
        budget=f"A {workload} workload keeps {reserved} GB for your other programs. That leaves {_gb(available):g} GB "
        f"for a model and the {HERMES_CONTEXT:,} tokens of context that Hermes needs.",
        recommended=best.name if best else None,
        recommendation=" ".join(filter(None, [f"Run {best.name} ({best.quantisation}).", best.reason, best.warning]))
        if best
        else "Use a model in the cloud: none of these fits here with the context that Hermes needs.",
        models=tuple(verdicts),
    )


def _fit(model: Model, bits: float, available: float) -> str:
    if model.context < HERMES_CONTEXT:
        return "short_context"
    if model.total_bytes(bits, HERMES_CONTEXT) * HEADROOM <= available:
        return "comfortable"
    return "tight" if model.total_bytes(bits, HERMES_CONTEXT, Q8_CACHE_BITS) <= available else "cloud"


def _judge(model: Model, on_gpu: float, available: float) -> Verdict:
    family = models.catalogue().families.get(model.family, Family({}))
    quantisations = models.quantisations_of(model)
    quantisation, bits = next(iter(quantisations.items()))
    fit, needed = _fit(model, bits, available), model.total_bytes(bits, HERMES_CONTEXT)
    squeezed = fit == "tight" and needed > available
    used = model.total_bytes(bits, HERMES_CONTEXT, Q8_CACHE_BITS) if squeezed else needed
    runs_on, slow, reason = None, False, f"Needs {_gb(needed)} GB."
    if fit == "short_context":
        reason = f"Takes at most {model.context:,} tokens, and Hermes needs {HERMES_CONTEXT:,}."
    elif fit != "cloud":
        runs_on = "gpu" if used <= on_gpu else "split" if on_gpu else "cpu"
        slow = runs_on != "gpu" and not model.experts and model.billions > _MOST_BILLIONS_ON_CPU
        if squeezed:
            reason = f"Needs {_gb(needed)} GB, so it fits only with an 8-bit KV cache ({_gb(used)} GB)."
        reason += f" Runs {'slowly, ' if slow else ''}{_RUNS_ON[runs_on]}."
    return Verdict(
        name=model.name,
        fit=fit,
        reason=reason,
        warning=models.warning(family),
        runs_on=runs_on,
        slow=slow,
        needs_8bit_cache=squeezed,
        memory_gb=_gb(needed),
        weights_gb=_gb(model.weight_bytes(bits)),
        kv_cache_gb=_gb(model.cache_bytes(HERMES_CONTEXT)),
        server_gb=_gb(model.server_bytes(HERMES_CONTEXT)),
        parameters_billions=round(model.billions, 3),
        max_context=model.context,
        quantisation=quantisation,
        sizes=tuple(
            Size(name, _gb(model.total_bytes(each, HERMES_CONTEXT)), _fit(model, each, available))
            for name, each in quantisations.items()
        ),
        format="GGUF",
        tool_format=family.tool_format,
        rating=models.rating(family),
        factors=models.factors(family),
        own=not model.family,
    )


def _preference(verdict: Verdict) -> tuple[float, ...]:
    """Size comes last, as a stand-in for ability: only `hermesbench toolcall` measures that."""
    return (
        not verdict.warning,
        not verdict.slow,
        verdict.fit == "comfortable",
        verdict.runs_on == "gpu",
        not verdict.needs_8bit_cache,
        models.RATINGS.index(verdict.rating),
        verdict.parameters_billions,
    )


def _gb(size: float) -> float:
    return round(size / GB, 1)


def _facts(computer: Computer) -> dict[str, object]:
    return {
        "system": computer.system,
        "processor": computer.processor,
        "cores": computer.cores,
        "memory_gb": _gb(computer.memory),
        "unified_memory": computer.unified is not None,
        "limited_by_container": computer.limited,
        "gpus": [{"name": gpu.name, "memory_gb": gpu.memory and _gb(gpu.memory)} for gpu in computer.gpus],
    }


def _description(computer: Computer) -> str:
    memory = f"{_gb(computer.memory):g} GB of memory" + (" (this container's limit)" if computer.limited else "")
    gpus = [
        f"{gpu.name} with {_gb(gpu.memory):g} GB" if gpu.memory else f"{gpu.name} (no memory of its own counted)"
        for gpu in computer.gpus
    ]
    if computer.unified is not None:
        set_aside = sum(gpu.memory or 0 for gpu in computer.gpus)
        besides = f" besides the {_gb(set_aside):g} GB set aside for it" if set_aside else ""
        gpus = [f"of which the GPU may use {_gb(computer.unified):g} GB{besides}"]
    cores = counted(computer.cores, "core") if computer.cores else None
    return ", ".join(filter(None, [computer.system, computer.processor, cores, memory, *(gpus or ["no GPU"])]))
