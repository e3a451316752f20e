"""Asking this computer what it has. Whatever is missing or fails to answer is simply not reported."""

import platform
import subprocess
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import psutil

from hermesbench_tracks.toolcall.hardware import computer as read
from hermesbench_tracks.toolcall.hardware.computer import Computer

Ask = Callable[..., str]

_NVIDIA = ("nvidia-smi", "--query-gpu=name,memory.total", "--format=csv,noheader,nounits")
_POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")
# Win32_VideoController would be simpler, but its AdapterRAM stops at 4 GB.
_ADAPTERS = (
    r"Get-ItemProperty 'HKLM:\SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}\0*'"
    " -ErrorAction SilentlyContinue | Select-Object DriverDesc,'HardwareInformation.qwMemorySize' | ConvertTo-Json"
)


def detect() -> Computer:
    system = platform.system()
    basics = Computer(psutil.virtual_memory().total, system=system, cores=psutil.cpu_count())
    return {"Darwin": on_macos, "Windows": on_windows}.get(system, on_linux)(basics, _ask)


def on_linux(basics: Computer, ask: Ask, root: Path = Path("/")) -> Computer:
    def limits(controller: str, *names: str) -> list[str]:
        folders = read.cgroup_folders(_text(root / "proc/self/cgroup"), controller)
        return [" ".join(_text(root / "sys/fs/cgroup" / folder / name) for name in names) for folder in folders]

    sizes = [*limits("memory", "memory.max"), *limits("memory", "memory.limit_in_bytes")]
    memory = min([basics.memory, *(int(size) for size in sizes if size.isdecimal())])
    quotas = [*limits("cpu", "cpu.max"), *limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")]
    amd = tuple(
        read.card(_text(size.with_name("product_name")) or "AMD GPU", _text(size))
        for size in sorted(root.glob("sys/class/drm/card*/device/mem_info_vram_total"))
    )
    return replace(
        basics,
        memory=memory,
        limited=memory < basics.memory,
        processor=read.linux_processor(_text(root / "proc/cpuinfo")),
        cores=min(filter(None, [basics.cores, *map(read.cgroup_cores, quotas)]), default=None),
        gpus=read.nvidia_gpus(ask(*_NVIDIA)) or amd,
    )


def on_macos(basics: Computer, ask: Ask) -> Computer:
    processor = ask("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string").strip()
    mac = replace(basics, system="macOS", processor=processor or None)
    # Asked of the chip, because Python under Rosetta believes that it is on an Intel one.
    if ask("/usr/sbin/sysctl", "-n", "hw.optional.arm64").strip() == "1":
        limit = read.metal_limit(basics.memory, ask("/usr/sbin/sysctl", "-n", "iogpu.wired_limit_mb"))
        return replace(mac, gpus=(read.Gpu(processor or "Apple silicon"),), unified=limit)
    return replace(mac, gpus=read.mac_gpus(ask("/usr/sbin/system_profiler", "SPDisplaysDataType", "-json")))


def on_windows(basics: Computer, ask: Ask) -> Computer:
    processor = ask(*_POWERSHELL, "(Get-CimInstance Win32_Processor).Name").strip().partition("\n")[0].strip()
    gpus = read.nvidia_gpus(ask(*_NVIDIA)) or read.windows_gpus(ask(*_POWERSHELL, _ADAPTERS))
    return replace(basics, processor=processor or None, gpus=gpus)


def _ask(*command: str) -> str:
    try:
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace", timeout=15
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return ""


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError:
        return ""
