import json

import pytest

from hermesbench_tracks.toolcall.hardware import GB, Computer, Gpu, advise, detect
from hermesbench_tracks.toolcall.hardware.detection import on_linux, on_macos, on_windows

BASICS = Computer(64 * GB, cores=16)
MB = 2**20


def programs(**outputs):
    """Answers a command by a word in it; any other is not installed."""
    return lambda *command: next((text for word, text in outputs.items() if word in " ".join(command)), "")


def linux(root, files, **outputs):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n", encoding="utf-8")
    return on_linux(BASICS, programs(**outputs), root)


def test_this_computer_is_detected():
    computer = detect()
    assert computer.memory > GB / 2 and computer.cores >= 1 and computer.system


@pytest.mark.parametrize(
    ("listing", "gpus"),
    [
        ("NVIDIA RTX 4090, 24564\r\nTesla T4, 15360\r\n", [("NVIDIA RTX 4090", 24564 * MB), ("Tesla T4", 15360 * MB)]),
        ("NVIDIA GB10, [N/A]\n", [("NVIDIA GB10", None)]),
        ("NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.\n", []),
    ],
)
def test_nvidia_cards(tmp_path, listing, gpus):
    assert linux(tmp_path, {}, nvidia=listing).gpus == tuple(Gpu(*each) for each in gpus)


def test_linux_with_an_amd_card_and_built_in_graphics(tmp_path):
    computer = linux(
        tmp_path,
        {
            "proc/cpuinfo": "processor\t: 0\nmodel\t\t: 97\nmodel name\t: AMD Ryzen 9  7950X\nstepping\t: 2",
            "sys/class/drm/card0/device/mem_info_vram_total": "536870912",
            "sys/class/drm/card1/device/mem_info_vram_total": "25753026560",
            "sys/class/drm/card1/device/product_name": "Radeon RX 7900 XTX",
        },
    )
    assert computer.processor == "AMD Ryzen 9 7950X"
    assert computer.gpus == (Gpu("AMD GPU"), Gpu("Radeon RX 7900 XTX", 25753026560))


@pytest.mark.parametrize(
    ("membership", "limits", "memory_gb", "cores"),
    [
        ("0::/", {"memory.max": str(8 * GB), "cpu.max": "200000 100000"}, 8, 2),
        ("0::/", {"memory.max": "max", "cpu.max": "max 100000"}, 64, 16),
        ("0::/pods/one", {"pods/memory.max": str(4 * GB), "pods/one/memory.max": str(9 * GB)}, 4, 16),
        ("4:memory:/", {"memory/memory.limit_in_bytes": "9223372036854771712"}, 64, 16),
        (
            "9:memory:/docker/ab12\n3:cpu,cpuacct:/docker/ab12\n1:name=systemd:/docker/ab12",
            {
                "memory/memory.limit_in_bytes": str(2 * GB),
                "cpu,cpuacct/cpu.cfs_quota_us": "50000",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
            },
            2,
            1,
        ),
    ],
)
def test_a_container_has_only_what_its_cgroups_allow(tmp_path, membership, limits, memory_gb, cores):
    files = {f"sys/fs/cgroup/{name}": text for name, text in limits.items()}
    computer = linux(tmp_path, files | {"proc/self/cgroup": membership})
    assert (computer.memory, computer.cores, computer.limited) == (memory_gb * GB, cores, memory_gb < 64)


@pytest.mark.parametrize(("memory_gb", "wired", "gpu_gb"), [(24, "0\n", 16), (64, "", 48), (64, "57344\n", 56)])
def test_apple_silicon_shares_its_memory(memory_gb, wired, gpu_gb):
    mac = on_macos(Computer(memory_gb * GB), programs(brand="Apple M3 Max\n", arm64="1\n", wired=wired))
    assert (mac.system, mac.gpus, mac.unified) == ("macOS", (Gpu("Apple M3 Max"),), gpu_gb * GB)


def test_an_intel_mac_has_cards():
    displays = [
        {"sppci_model": "Intel UHD Graphics 630", "spdisplays_vram_shared": "1536 MB"},
        {"sppci_model": "AMD Radeon Pro 5500M", "spdisplays_vram": "8 GB"},
    ]
    mac = on_macos(BASICS, programs(profiler=json.dumps({"SPDisplaysDataType": displays})))
    assert mac.unified is None
    assert mac.gpus == (Gpu("Intel UHD Graphics 630"), Gpu("AMD Radeon Pro 5500M", 8 * GB))


RADEON = {"DriverDesc": "AMD Radeon RX 7800 XT", "HardwareInformation.qwMemorySize": 16 * GB}
REMOTE = {"DriverDesc": "Microsoft Remote Display Adapter", "HardwareInformation.qwMemorySize": None}


@pytest.mark.parametrize("adapters", [RADEON, [REMOTE, RADEON, {"DriverDesc": None}]])
def test_windows_reads_cards_larger_than_4_gb(adapters):
    computer = on_windows(BASICS, programs(Win32_Processor="Intel Xeon \r\nIntel Xeon\r\n", HKLM=json.dumps(adapters)))
    assert (computer.processor, computer.gpus) == ("Intel Xeon", (Gpu("AMD Radeon RX 7800 XT", 16 * GB),))


@pytest.mark.parametrize("output", ["", "Access is denied.", "null", "[1]", '{"SPDisplaysDataType": 3}'])
def test_a_program_that_fails_only_hides_the_gpu(output):
    for system in (on_macos, on_windows):
        computer = system(BASICS, lambda *_: output)
        assert (computer.memory, computer.gpus) == (BASICS.memory, ())


def amd(processor, vram, **more):
    files = {"mem_info_vram_total": str(vram), "mem_info_gtt_total": str(48 * GB), **more}
    return {"proc/cpuinfo": f"model name\t: {processor}"} | {
        f"sys/class/drm/card0/device/{k}": v for k, v in files.items()
    }


HALO = "AMD RYZEN AI MAX+ 395 w/ Radeon 8060S"


@pytest.mark.parametrize(
    ("files", "listing", "unified_gb", "available_gb"),
    [
        ({}, "NVIDIA GB10, [N/A]", 64, 58),
        ({}, "NVIDIA GB10, 65536", 64, 58),
        ({"proc/device-tree/model": "NVIDIA Jetson AGX Orin Developer Kit\0"}, "", 64, 58),
        (amd(HALO, 512 * MB), "", 48, 58),
        (amd(HALO, 64 * GB), "", 48, 122),
        (amd(HALO, 16 * GB, mem_info_vram_vendor="samsung"), "", None, 74),
        (amd(HALO, 512 * MB), "NVIDIA RTX 4090, 24576", None, 82),
        (amd("AMD Ryzen 9 7950X", 512 * MB), "", None, 58),
        (
            {"proc/cpuinfo": "model name : Core(TM) Ultra 7 258V", "sys/class/drm/card0/device/vendor": "0x8086"},
            "",
            32,
            58,
        ),
    ],
)
def test_unified_memory_on_linux(tmp_path, files, listing, unified_gb, available_gb):
    computer = linux(tmp_path, files, nvidia=listing)
    assert (computer.unified and computer.unified / GB, advise(computer, "normal").available_gb) == (
        unified_gb,
        available_gb,
    )


@pytest.mark.parametrize(
    ("name", "unified", "available_gb"),
    [
        ("Intel(R) Arc(TM) 140V GPU (16GB)", 32 * GB, 58),
        ("AMD Radeon(TM) 8060S Graphics", 32 * GB, 74),
        ("Intel(R) Arc(TM) A770 Graphics", None, 74),
    ],
)
def test_unified_memory_on_windows(name, unified, available_gb):
    computer = on_windows(BASICS, programs(HKLM=json.dumps(RADEON | {"DriverDesc": name})))
    assert (computer.unified, advise(computer, "normal").available_gb) == (unified, available_gb)
