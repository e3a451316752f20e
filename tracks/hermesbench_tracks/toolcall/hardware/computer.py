"""A computer, and how to read one from what each system's own programs print. Sizes are in bytes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

GB = 2**30  # As memory is sold.
_MB = 2**20
# Built-in graphics report a small slice of the main memory as their own.
_SMALLEST_CARD = 2.5 * GB
# Graphics that share the main memory. What NVIDIA's, Intel's and Qualcomm's report as their own is that same memory.
_SHARES_ALL = re.compile(r"\b(?:GB10|N1X|Jetson|Orin|Thor|Xavier|Tegra|Apple)\b", re.IGNORECASE)
_SHARES_HALF = re.compile(r"Arc(?:\(TM\))? (?:Graphics|\d{3}[VT]\b|B3[79]0\b)|Adreno", re.IGNORECASE)
# AMD's have memory set aside in the firmware, which the system does not count, and borrow more.
AMD_BUILT_IN = re.compile(r"Radeon(?:\(TM\))? (?:\d{3}M|80\d0S)|(?:w/|with) Radeon|Ryzen AI", re.IGNORECASE)


@dataclass(frozen=True)
class Gpu:
    """`memory` is None when it has none of its own, or does not say."""

    name: str
    memory: int | None = None


@dataclass(frozen=True)
class Computer:
    """`unified` is how much of `memory` the GPU may use, where the two share it. `limited`: by a container."""

    memory: int
    gpus: tuple[Gpu, ...] = ()
    system: str | None = None
    processor: str | None = None
    cores: int | None = None
    unified: int | None = None
    limited: bool = False


def card(name: str, memory: object, unit: int = 1) -> Gpu:
    size = int(text) * unit if (text := str(memory).strip()).isdecimal() else 0
    return Gpu(name.strip(), size if size >= _SMALLEST_CARD else None)


def with_shared_memory(computer: Computer, amd_borrows: int | None = None) -> Computer:
    """Says how much of the memory built-in graphics may use. Beside a real card they are not used at all."""
    built_in = [
        gpu for gpu in computer.gpus if any(each.search(gpu.name) for each in (_SHARES_ALL, _SHARES_HALF, AMD_BUILT_IN))
    ]
    gpus = tuple(
        gpu if gpu not in built_in or AMD_BUILT_IN.search(gpu.name) else Gpu(gpu.name) for gpu in computer.gpus
    )
    if not built_in or any(gpu.memory for gpu in computer.gpus if gpu not in built_in):
        return replace(computer, gpus=gpus)
    share = computer.memory if _SHARES_ALL.search(built_in[0].name) else amd_borrows or computer.memory // 2
    return replace(computer, gpus=gpus, unified=min(share, computer.memory))


def nvidia_gpus(listing: str) -> tuple[Gpu, ...]:
    """From `nvidia-smi --query-gpu=name,memory.total --format=csv,noheader,nounits`."""
    return tuple(card(name, size, _MB) for name, size in re.findall(r"(?m)^(.+), *(\d+|\[.*\])\s*$", listing))


def linux_processor(cpuinfo: str) -> str | None:
    found = re.search(r"(?m)^(?:model name|Model|Hardware)[ \t]*:[ \t]*(\S.*)$", cpuinfo)
    return " ".join(found[1].split()) if found else None


def cgroup_folders(membership: str, controller: str) -> Iterator[PurePosixPath]:
    """From `/proc/self/cgroup`: the groups whose limits bind this process, relative to `/sys/fs/cgroup`."""
    for controllers, path in re.findall(r"(?m)^\d+:([^:]*):/(.*)$", membership):
        if not controllers or controller in controllers.split(","):
            own = PurePosixPath(path)
            yield from (controllers / group for group in (own, *own.parents) if ".." not in group.parts)


def cgroup_cores(quota_and_period: str) -> int | None:
    found = re.fullmatch(r"(\d+)\s+([1-9]\d*)", quota_and_period.strip())
    return max(1, round(int(found[1]) / int(found[2]))) if found else None


def mac_gpus(report: str) -> tuple[Gpu, ...]:
    """From `system_profiler SPDisplaysDataType -json`."""
    gpus = []
    for entry in _objects(report, "SPDisplaysDataType"):
        size, _, unit = str(entry.get("spdisplays_vram", "")).partition(" ")
        gpus.append(card(str(entry.get("sppci_model", "GPU")), size, GB if unit == "GB" else _MB))
    return tuple(gpus)


def metal_limit(memory: int, wired_limit_mb: str) -> int:
    """macOS lends the GPU only part of the memory, unless `iogpu.wired_limit_mb` says otherwise."""
    if wired_limit_mb.strip().isdecimal() and int(wired_limit_mb):
        return min(memory, int(wired_limit_mb) * _MB)
    return memory * 3 // 4 if memory > 32 * GB else memory * 2 // 3


def windows_gpus(adapters: str) -> tuple[Gpu, ...]:
    """From the display adapters' registry keys, as JSON."""
    return tuple(
        card(str(entry["DriverDesc"]), entry.get("HardwareInformation.qwMemorySize"))
        for entry in _objects(adapters)
        if entry.get("DriverDesc") and not str(entry["DriverDesc"]).startswith("Microsoft")
    )


def _objects(text: str, key: str | None = None) -> list[dict[str, object]]:
    try:
        value = json.loads(text.lstrip("\ufeff"))
    except ValueError:
        return []
    if key and isinstance(value, dict):
        value = value.get(key)
    # PowerShell prints a list of one as the object itself.
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]
