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
_INTEL = "0x8086"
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
    processor = read.linux_processor(_text(root / "proc/cpuinfo"))
    amd = sorted(size.parent for size in root.glob("sys/class/drm/card*/device/mem_info_vram_total"))
    cards = {device: _amd_gpu(device, processor) for device in amd}
    borrows = (
        _text(device / "mem_info_gtt_total") for device, gpu in cards.items() if read.AMD_BUILT_IN.search(gpu.name)
    )
    computer = replace(
        basics,
        memory=memory,
        limited=memory < basics.memory,
        processor=processor,
        cores=min(filter(None, [basics.cores, *map(read.cgroup_cores, quotas)]), default=None),
        gpus=read.nvidia_gpus(ask(*_NVIDIA)) or tuple(cards.values()) or _other_graphics(root, processor),
    )
    return read.with_shared_memory(computer, next((int(size) for size in borrows if size.isdecimal()), None))


def _amd_gpu(device: Path, processor: str | None) -> read.Gpu:
    """Built-in graphics have no name of their own, and no maker of their memory."""
    name = _text(device / "product_name")
    if not name and not (device / "mem_info_vram_vendor").exists() and read.AMD_BUILT_IN.search(processor or ""):
        name = f"the graphics of the {processor}"
    return read.card(name or "AMD GPU", _text(device / "mem_info_vram_total"))


def _other_graphics(root: Path, processor: str | None) -> tuple[read.Gpu, ...]:
    """Those that no program lists: a Jetson's or a Mac's, known by the board's name, and a Core Ultra's."""
    board = _text(root / "proc/device-tree/model").strip("\0")
    if board.startswith(("NVIDIA", "Apple")):
        return (read.Gpu(board),)
    has_intel = any(_text(each) == _INTEL for each in root.glob("sys/class/drm/card*/device/vendor"))
    return (read.Gpu("Intel Arc Graphics"),) if has_intel and " Ultra " in (processor or "") else ()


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
    return read.with_shared_memory(replace(basics, processor=processor or None, gpus=gpus))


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
