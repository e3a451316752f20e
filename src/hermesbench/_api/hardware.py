"""Which models this computer can run."""

from typing import TYPE_CHECKING, Any

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import as_json

if TYPE_CHECKING:
    from hermesbench_tracks.toolcall.hardware import Advice


def hardware(
    workload: str = "normal", *, memory_gb: float | None = None, vram_gb: float | None = None
) -> dict[str, Any]:
    """Which models fit, and which to run. `memory_gb` and `vram_gb` describe another computer than this one."""
    report: dict[str, Any] = as_json(hardware_advice(workload, memory_gb, vram_gb))
    return report


def hardware_advice(workload: str, memory_gb: float | None, vram_gb: float | None) -> "Advice":
    from hermesbench_tracks.toolcall.hardware import GB, Computer, Gpu, advise, detect

    if memory_gb is not None and not 0 < memory_gb <= 100_000:
        raise UsageError("--memory-gb must be above 0 and at most 100,000, such as 16.")
    if vram_gb is not None and not 0 <= vram_gb <= 100_000:
        raise UsageError("--vram-gb must be between 0 and 100,000, such as 12.")
    if memory_gb is None and vram_gb is None:
        return advise(detect(), workload)
    memory = detect().memory if memory_gb is None else round(memory_gb * GB)
    return advise(Computer(memory, (Gpu("a GPU", round(vram_gb * GB)),) if vram_gb else ()), workload)
