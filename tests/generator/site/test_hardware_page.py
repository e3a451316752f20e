import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hermesbench import api

WORDS = {
    "comfortable": "Fits comfortably",
    "tight": "Tight",
    "cloud": "Needs the cloud",
    "short_context": "Context too",
}


def verdicts(page):
    cells = page.locator("tbody tr").evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")
    return {name.splitlines()[0].strip(" *"): (float(needs.split()[0]), words) for name, needs, words in cells}


def test_the_page_agrees_with_the_command(new_page):
    page = new_page(viewport={"width": 360, "height": 700})
    page.goto("hardware/")
    for memory, card in [(4, 0), (16, 0), (20, 0), (32, 12), (128, 0)]:
        page.get_by_label("Memory, in GB").fill(str(memory))
        page.get_by_label("Graphics card").fill(str(card))
        shown = verdicts(page)
        for model in api.hardware(memory_gb=memory, vram_gb=card)["models"]:
            needs, words = shown[model["name"]]
            assert needs == model["memory_gb"] and words.startswith(WORDS[model["fit"]])
            assert ("8-bit" in words) == model["needs_8bit_cache"]
    assert Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_shorter_context_is_kept_in_the_address_and_a_wrong_one_is_named(new_page):
    page = new_page()
    page.goto("hardware/?memory=16&context=8192&reserved=x")
    assert verdicts(page)["Qwen3 8B"] == (pytest.approx(6.2), "Fits comfortably")
    expect(page.get_by_role("status")).to_contain_text("Hermes itself refuses")
    page.get_by_label("Context").fill("-5")
    expect(page.get_by_role("status")).to_contain_text("Context, in tokens: ")
