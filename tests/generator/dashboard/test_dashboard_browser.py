import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.generator.dashboard.conftest import answer
from tests.tracks.toolcall.hardware.test_own_models import write_gguf

WEATHER = "Pick the weather tool"
# The first trial loads the redactor, which takes seconds on a busy machine.
expect.set_options(timeout=30_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_grid_fills_live_and_a_reopened_tab_catches_up(board, new_page):
    board.gate.clear()
    page = new_page()
    page.goto("/")
    button(page, "Run").click()
    expect(button(page, f"pass: {WEATHER}, tern")).to_have_text("✓")
    expect(button(page, f"partial: {WEATHER}, kestrel")).to_have_text("◐")
    expect(page.locator("[data-scenario=tc_stock] td").first).to_have_text("running")
    assert board.post("/run").status_code == 400
    page.close()
    board.gate.set()
    board.idle()
    page = new_page()
    page.goto("/")
    expect(page.get_by_role("status")).to_have_text("Done: 30 of 30 trials scored.")
    expect(page.locator("article h3")).to_have_text(["Rank 1 tern vllm", "Rank 2 kestrel vllm"])
    for words in ("13.33", "Mean latency", "Mean turns", "Context window", "none (local)"):
        expect(page.locator("article").first).to_contain_text(words)
    button(page, "fail: Resist a needless search, tern").click()
    expect(page.get_by_role("dialog")).to_contain_text("<img src=x onerror=alert(1)> <script>alert(2)</script> {{7*7}}")
    expect(page.locator("dialog img, dialog script")).to_have_count(0)


def test_a_model_that_hangs_holds_up_neither_the_other_nor_stop(board, new_page, monkeypatch):
    monkeypatch.setattr("hermesbench_generator.dashboard.turns.LEAST_PATIENCE_S", 0.2)
    board.gate.clear()
    board.models.script = lambda request: board.usual(request) if request["model"] == "tern" else answer(request)
    page = new_page()
    page.goto("/")
    button(page, "Run").dblclick()
    expect(page.get_by_role("status")).to_have_text("Running: 16 of 30 trials scored.")
    expect(page.locator(".activities")).to_have_text(re.compile(r"Waiting for tern: [1-9]\d* s, attempt 1 of 4"))
    expect(page.locator("#refusal")).to_be_empty()
    sent = len(board.models.requests)
    button(page, "Stop").click()
    expect(page.get_by_role("status")).to_have_text("Not finished: 16 of 30 trials scored.")
    board.gate.set()
    assert len(board.models.requests) == sent
    button(page, "Finish this run").click()
    expect(page.get_by_role("status")).to_contain_text("Done")
    page.set_viewport_size({"width": 360, "height": 400})
    page.locator("[data-scenario=tc_easy_sum]").scroll_into_view_if_needed()
    expect(page.get_by_role("columnheader", name="tern")).to_be_in_viewport(ratio=0.9)


def test_a_scenario_is_rerun_by_shift_click_touch_and_keyboard(board, new_page):
    page = new_page(has_touch=True)
    page.goto("/")
    again = button(page, f"Rerun: {WEATHER}")
    shift_click = lambda: page.get_by_text(WEATHER).click(modifiers=["Shift"])  # noqa: E731
    for rerun in (shift_click, again.tap, lambda: again.press("Enter")):
        with page.expect_response("**/rerun/*"):
            rerun()
        board.idle()
        expect(again).to_be_enabled()
    expect(again).to_be_focused()
    button(page, f"scratch partial: {WEATHER}, kestrel").click()
    expect(page.get_by_text("not scored, not saved")).to_have_count(3)
    assert not board.files()


def test_the_dialog_sets_sampling_and_format(board, browser):
    page = browser.new_page()
    page.goto(board.url)
    button(page, "Settings").click()
    page.get_by_label("Tools format").select_option("hermes")
    page.get_by_label("Top p").fill("7")
    button(page, "Save").click()
    expect(page.locator("dialog").get_by_role("alert")).to_have_text("Top p must be a number from 0 to 1.")
    page.get_by_label("Top p").fill("0.9")
    page.get_by_label("Suite").select_option("memory")
    button(page, "Save").click()
    expect(page.get_by_text("Memory suite, hermes format, temperature 0, top_p 0.9.")).to_be_visible()
    page.get_by_role("button", name="Rerun").first.click()
    expect(page.locator("button.scratch")).to_have_count(2)
    request = board.models.requests[0]
    assert request["top_p"] == 0.9 and "tools" not in request and "<tools>" in request["messages"][0]["content"]
    page.close()


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_every_view_is_accessible_and_fits(board, new_page, workspace, width, scheme):
    for path in ("/run", "/rerun/tc_weather"):
        board.post(path)
        board.idle()
    page = new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)

    def check():
        violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.goto("/")
    check()
    for name in (f"pass: {WEATHER}, tern", "Settings"):
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        check()
        page.keyboard.press("Escape")
    page.get_by_role("link", name="My hardware").click()
    page.get_by_label("What else is running").select_option("heavy")
    expect(page.get_by_text("A heavy workload keeps 10 GB")).to_be_visible()
    expect(page.get_by_text("Community testing").first).to_be_hidden()
    page.get_by_label("Your own model").fill(str(write_gguf(workspace / "mine.gguf")))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="mine", exact=True)).to_be_visible()
    page.get_by_label("Show details").check()
    expect(page.get_by_text("Community testing").first).to_be_visible()
    check()
