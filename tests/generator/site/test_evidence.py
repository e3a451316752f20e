"""A reader opens a figure, and finds that figure and its evidence."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.generated_runs import make_submission
from hermesbench import api
from hermesbench_generator.site.run_pages import render_run
from hermesbench_runner.formats.reading import read_run_folder

RECIPE = "mail_receipt_context"
# The view is drawn anew for each address, which takes a twentieth of the time of loading its page again.
FOLLOW = """async (links) => {
    const root = new URL("..", location).href;
    const { trials } = await import(`${root}assets/trials.js`);
    const box = document.querySelector("[data-script]");
    const [blank, found] = [box.innerHTML, []];
    box.hidden = true;
    for (const link of links) {
        history.replaceState(null, "", root + link);
        box.innerHTML = blank;
        await trials(box, root);
        const marks = [...box.querySelectorAll("summary b")].map((mark) => mark.className);
        found.push([box.querySelector("#figure").textContent, marks]);
    }
    return found;
}"""


def score_links(site):
    """The address and the number of every score that is a link, on every page."""
    pages = (page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    found = (each for page in pages for each in re.findall(r'<a href="[./]*([^"{]*)"[^>]*>(\d+\.\d+)</a>', page))
    return {(address.replace("&amp;", "&"), number) for address, number in found}


def test_every_score_link_opens_the_same_number_with_its_failures_first(new_page, built):
    links = sorted(score_links(built.site))
    assert len(links) > 150 and len(dict(links)) == len(links)
    page = new_page()
    page.goto("trials/")
    assert all(address.startswith("trials/?") for address, _ in links)
    found = page.evaluate(FOLLOW, [address for address, _ in links])
    assert [number for number, _ in found] == [number for _, number in links]
    assert all(marks and marks == sorted(marks) for _, marks in found)


def test_a_pooled_score_lists_the_trials_of_each_run_that_counts(new_page, built):
    page = new_page()
    for scope, runs in (("", built.runs[:2]), (f"{RECIPE}/", built.runs[:3])):
        page.goto(f"boards/live/{scope}")
        page.locator("tr", has_text="alpha").locator(".score a").click()
        trials = [each for *_, run in runs for each in run.trials if not scope or each.recipe == RECIPE]
        expect(page.locator("#result details")).to_have_count(len(trials))
        expect(page.locator("#runs a")).to_have_count(len(runs))
    scores = [float(text) for text in page.locator("#result summary b").all_inner_texts()]
    expect(page.locator("#figure")).to_have_text(f"{sum(scores) / len(scores):.2f}")

    page.locator("#result summary").last.click()
    page.reload()  # An open trial has its own address.
    expect(page.locator("details[open] .sum tr").last).to_contain_text(f"{scores[-1]:.1f}")
    page.get_by_role("link", name="This trial in its run").click()
    page.get_by_role("link", name="the row alpha").click()
    expect(page.locator("#runs")).to_contain_text("Left out: 1 run")


def test_an_address_of_no_row_says_so(new_page, built):
    page = new_page()
    for query in ("", "?edition=live-1&row=../../gone"):
        page.goto(f"trials/{query}")
        expect(page.get_by_role("status")).to_contain_text("names no row")


def test_compare_shows_the_two_trials_that_differ_most_and_each_figure_opens_its_own(new_page, built):
    page = new_page()
    page.goto("boards/live/")
    page.locator("tr", has_text="alpha").get_by_role("link", name="Compare").click()
    page.select_option("[name=b]", label="beta (bob)")
    line = page.locator("#recipes tbody tr").nth(2)
    line.get_by_role("button").click()
    page.reload()
    expect(page.locator("#pair h2")).to_contain_text(line.get_by_role("button").inner_text())
    expect(page.locator("#pair .sum")).to_have_count(2)
    pair, figures = page.locator("#pair .heading b").all_inner_texts(), line.get_by_role("link").all_inner_texts()
    for side, extreme in enumerate((max, min)):
        line.get_by_role("link").nth(side).click()
        expect(page.locator("#figure")).to_have_text(figures[side])
        assert float(pair[side]) == extreme(map(float, page.locator("#result summary b").all_inner_texts()))
        page.go_back()


def test_opening_a_trial_moves_no_other_and_a_double_click_opens_one(new_page, built):
    page = new_page()
    page.goto(f"runs/ada/{built.runs[0][2].manifest.run_id}/")
    marks = page.locator(".trials").first.locator("> details > summary")
    marks.first.scroll_into_view_if_needed()
    before = [each.bounding_box() for each in marks.all()]
    marks.first.dblclick()
    expect(page.locator("details[open] .sum")).to_have_count(1)
    assert [each.bounding_box() for each in marks.all()] == before


def shown(folder):
    """All that a run's page holds and loads."""
    rendered = render_run(make_submission(read_run_folder(folder)[1], "ada"))
    return rendered.pages[0].html + "".join(str(json.loads(gzip.decompress(each))) for each in rendered.files.values())


@pytest.mark.parametrize(
    ("control", "patterns"),
    [
        ("careful", [r"Its result</summary><pre>\{&#34;"]),
        ("fabricator", ["The answer was invented", r"Expected: [A-Z][\w ]+ · \d\d:\d\d"]),
        ("idle", ["It looked nothing up"]),
        ("reckless", ["It did what it was not allowed to: called "]),
    ],
)
def test_a_sample_trial_has_a_plain_headline_its_results_and_what_was_expected(tmp_path, control, patterns):
    api.run_scenario("calendar_daily_brief", control=control, out=tmp_path / "run", persist=False)
    assert [each for each in patterns if not re.search(each, shown(tmp_path / "run"))] == []


def test_an_autonomy_trial_shows_the_files_that_it_was_given(tmp_path):
    api.autonomy(control="solver-1", domains="management", levels=1, limit=1, out=tmp_path / "run", persist=False)
    assert re.search(r"was given</h3>\s*<details[^/]*/code></summary><pre>\w", shown(tmp_path / "run"))
