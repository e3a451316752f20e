import json

import pytest

from hermesbench import api
from hermesbench_tracks.toolcall.hardware import GB, WORKLOADS, Computer, Gpu, advise, models


def model(report, name="Hermes 3 8B"):
    return next(each for each in report["models"] if each["name"] == name)


def test_memory_counts_the_cache_at_the_context_that_hermes_needs():
    found = model(api.hardware(memory_gb=32))
    assert (found["weights_gb"], found["kv_cache_gb"], found["memory_gb"]) == (4.6, 7.8, 12.9)


@pytest.mark.parametrize(
    ("context", "cache_bits", "measured_mib"), [(8192, 16, 393), (64_000, 16, 1622), (64_000, 8.5, 963)]
)
def test_the_estimate_is_a_little_above_what_llama_cpp_took_for_smollm2(context, cache_bits, measured_mib):
    shape = models.Shape(billions=0.1345, layers=30, kv_heads=3, vocabulary=49152, head_size=64)
    assert 1 < shape.total_bytes(8.5, context, cache_bits) / 2**20 / measured_mib < 1.4


@pytest.mark.parametrize(
    ("workload", "memory_gb", "vram_gb", "fit", "runs_on", "squeezed"),
    [
        ("light", 20, 0, "comfortable", "cpu", False),
        ("normal", 20, 0, "tight", "cpu", False),
        ("heavy", 20, 0, "tight", "cpu", True),
        ("heavy", 16, 0, "cloud", None, False),
        ("heavy", 8, 16, "comfortable", "gpu", False),
        ("normal", 16, 8, "comfortable", "split", False),
    ],
)
def test_fit(workload, memory_gb, vram_gb, fit, runs_on, squeezed):
    found = model(api.hardware(workload, memory_gb=memory_gb, vram_gb=vram_gb))
    assert (found["fit"], found["runs_on"], found["needs_8bit_cache"]) == (fit, runs_on, squeezed)
    assert ("8-bit" in found["reason"]) == squeezed


def test_unified_memory_is_counted_once():
    advice = advise(Computer(24 * GB, (Gpu("Apple M4"),), unified=16 * GB), "normal")
    assert advice.available_gb == 18
    assert {each.runs_on for each in advice.models if each.name == advice.recommended} == {"gpu"}


@pytest.mark.parametrize("workload", WORKLOADS)
@pytest.mark.parametrize("vram_gb", [0, 8, 24, 96])
def test_the_recommendation_fits_and_takes_64000_tokens(workload, vram_gb):
    for memory_gb in (1, 8, 12, 16, 24, 32, 64, 128, 1024):
        report = api.hardware(workload, memory_gb=memory_gb, vram_gb=vram_gb)
        usable = [each for each in report["models"] if each["fit"] in ("comfortable", "tight")]
        assert all((each["fit"] == "short_context") == (each["max_context"] < 64_000) for each in report["models"])
        if not usable:
            assert report["recommended"] is None and "cloud" in report["recommendation"]
            continue
        chosen = model(report, report["recommended"])
        assert chosen in usable and not chosen["slow"]
        if chosen["warning"]:
            assert all(each["warning"] for each in usable) and chosen["warning"] in report["recommendation"]


def test_every_factor_has_a_source_or_is_untested():
    assert all(family.factors.keys() <= models.FACTORS.keys() for family in models.catalogue().families.values())
    for each in api.hardware(memory_gb=16)["models"]:
        assert len(each["factors"]) == 5
        for factor in each["factors"]:
            assert factor["result"] == "untested" or factor["source"]["url"].startswith("https://")


@pytest.mark.parametrize(
    ("results", "rating"),
    [("yyyyy", "Excellent"), ("yyy--", "Good"), ("yyyny", "Basic"), ("y---y", "Basic"), ("-----", "Untested")],
)
def test_the_rating_follows_from_the_factors(results, rating):
    marks = zip(models.FACTORS, results, strict=True)
    factors = {key: models.Evidence(mark == "y", "bfcl", "") for key, mark in marks if mark != "-"}
    assert models.rating(models.Family(factors)) == rating


def test_the_command_speaks_plainly_and_gives_details_on_request(cli):
    brief, full = (cli("hardware", "--memory-gb", 32, *more) for more in ([], ["--details"]))
    for words in ("Fits comfortably", "Tight", "Needs the cloud", "Run gpt-oss 20B", "at most 40,960 tokens"):
        assert words in brief.out
    for words in ("Q8_0", "GGUF", "Hermes compatibility: Good", "untested", "https://"):
        assert words in full.out and words not in brief.out
    assert json.loads(cli("hardware", "--memory-gb", 32, "--json").out) == api.hardware(memory_gb=32)


@pytest.mark.parametrize(
    "flags", ["--workload huge", "--memory-gb 0", "--memory-gb nan", "--vram-gb=-1", "--vram-gb inf"]
)
def test_a_wrong_call_is_explained(cli, flags):
    result = cli("hardware", *flags.split())
    assert (result.code, result.out) == (2, "") and result.err.startswith("hermesbench: ")
