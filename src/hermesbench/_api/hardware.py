"""Which models this computer can run."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from hermesbench._arguments import PathLike
from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import as_json

if TYPE_CHECKING:
    from hermesbench_tracks.toolcall.hardware import Advice


def hardware(
    workload: str = "normal",
    *,
    memory_gb: float | None = None,
    vram_gb: float | None = None,
    unified: bool = False,
    models: Iterable[PathLike] | PathLike = (),
) -> dict[str, Any]:
    """Which models fit, and which to run. `models` adds your own: GGUF files, or each model's `config.json`.

    `memory_gb` and `vram_gb` describe another computer than this one, and `unified` one whose GPU shares its memory.
    """
    report: dict[str, Any] = as_json(hardware_advice(workload, memory_gb, vram_gb, unified, models))
    return report


def hardware_advice(
    workload: str, memory_gb: float | None, vram_gb: float | None, unified: bool, models: Iterable[PathLike] | PathLike
) -> "Advice":
    from hermesbench_tracks.toolcall.hardware import GB, Computer, Gpu, advise, detect, read_model

    if memory_gb is not None and not 0 < memory_gb <= 100_000:
        raise UsageError("--memory-gb must be above 0 and at most 100,000, such as 16.")
    if vram_gb is not None and not 0 <= vram_gb <= 100_000:
        raise UsageError("--vram-gb must be between 0 and 100,000, such as 12.")
    if unified and vram_gb:
        raise UsageError("With --unified the GPU has no memory of its own. Give all of it as --memory-gb.")
    own = [read_model(os.fspath(each)) for each in ([models] if isinstance(models, str | os.PathLike) else models)]
    if memory_gb is None and vram_gb is None and not unified:
        return advise(detect(), workload, own)
    memory = detect().memory if memory_gb is None else round(memory_gb * GB)
    gpus = (Gpu("a GPU", round(vram_gb * GB)),) if vram_gb else ()
    return advise(Computer(memory, gpus, unified=memory if unified else None), workload, own)
