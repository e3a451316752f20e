import json
import random
import re
from itertools import combinations
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from benchmarks.generated_runs import make_run, make_submission
from hermesbench_generator.boards import build_boards, compare, summarise
from hermesbench_generator.site import preview_page
from hermesbench_runner.scoring.comparing import gap_between
from hermesbench_runner.scoring.statistics import t_critical
from tests.support.layout import BROKEN_WORDS

# The rules whose verdict can change with the colours or the width.
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
RANKED = "[data-group=ranked] tbody"


def names(page):
    return page.locator(f"{RANKED} th > a")


@pytest.mark.parametrize(("scheme", "width", "rules"), [("light", 1280, {}), ("dark", 320, {"runOnly": BY_LOOK})])
def test_every_kind_of_page_is_accessible_and_fits(new_page, built, varied, scheme, width, rules):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    profile = make_submission(built.runs[0][2], "ada").configuration
    ready = {"compare/": "#result", f"{built.hostile_page}#personal_start_today": ".sum", "boards/live/": "[aria-sort]"}
    ready |= {"find/?q=alpha": ".found", f"trials/?edition=live-1&row={profile}&recipe=mail_receipt_context": ".sum"}
    plain = ["", "recipes/", "recipes/mail_receipt_context/", "submitters/ada/", f"profiles/{profile}/", "docs/method/"]
    plain += [varied.autonomy, "../varied/boards/toolcall/"]
    for path, element in (ready | dict.fromkeys(plain, "h1")).items():
        page.goto(f"./{path}")
        page.wait_for_selector(element, state="attached" if element == "[aria-sort]" else "visible")
        violations = Axe().run(page, options={"resultTypes": ["violations"], **rules}).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path
        assert page.evaluate(BROKEN_WORDS) == [], path


def test_a_board_sorts_filters_and_keeps_the_choice_in_its_address(new_page, built):
    page = new_page()
    page.goto("boards/live/")
    page.get_by_role("button", name="Cost").first.click()
    expect(names(page)).to_have_text(["beta", "alpha", "gamma", built.hostile])
    page.get_by_role("button", name="Cost").first.click()
    expect(names(page)).to_have_text(["alpha", "beta", "gamma", built.hostile])
    page.select_option("[name=model]", "kestrel")
    expect(names(page)).to_have_text(["beta", "gamma"])
    page.reload()
    expect(names(page)).to_have_text(["beta", "gamma"])
    page.fill("[name=find]", "GAM")
    expect(names(page)).to_have_text(["gamma"])
    expect(page.get_by_role("status")).to_contain_text("1 of 5 rows")


def test_a_long_board_loads_its_other_rows_on_demand(new_page, varied):
    page = new_page()
    page.goto("../varied/boards/live/mail_receipt_context/")
    expect(names(page)).to_have_count(40)
    page.get_by_role("button", name="Show more").click()
    expect(names(page)).to_have_count(45)
    page.goto("../varied/boards/live/mail_receipt_context/?sort=score&reversed=1")
    expect(names(page).first).to_have_text("setup 44")


def test_the_compare_page_gives_the_figures_of_python(new_page, built):
    board = build_boards(summarise(make_submission(run, who, name)) for who, name, run in built.runs)["live"]
    rows = {row.latest.name: row for row in board.rows}
    page = new_page()
    for a, b, scope in [
        ("alpha", "beta", "overall"),
        ("gamma", "beta", "overall"),
        ("beta", "alpha", "mail_assistant"),
        ("alpha", "beta", "mail_receipt_context"),
    ]:
        gap = compare(rows[a], rows[b], board.tables[scope].scope)
        page.goto(
            f"compare/?edition={board.edition.name}&scope={scope}&a={rows[a].configuration}&b={rows[b].configuration}"
        )
        expect(page.locator("#difference")).to_have_text(f"{gap.mean:+.2f}".replace("-", "−"))
        expect(page.locator("#interval")).to_contain_text("{:+.2f} to {:+.2f}".format(*gap.interval).replace("-", "−"))
        expect(page.locator("#verdict")).to_contain_text("is real" if gap.is_real else "cannot be told apart")
    expect(page.locator("#facts tbody tr").first).to_have_text("Modelternkestrel")
    page.select_option("[name=b]", rows["partial"].configuration)
    expect(page.locator("#verdict")).to_contain_text("too few")
    assert rows["partial"].configuration in page.url
    page.select_option("[name=scope]", "overall")
    expect(page.get_by_role("status")).to_contain_text("no complete results in common")
    page.goto(f"compare/?edition={board.edition.name}&a=gone")
    expect(page.get_by_role("status")).to_contain_text("not on the board")


def test_each_range_of_ranks_is_what_compare_says(new_page, built):
    page = new_page()
    page.goto("boards/live/mail_assistant/")
    lines = page.locator(f"{RANKED} tr")
    ids = lines.evaluate_all("lines => lines.map(line => line.dataset.row)")
    ranks = [text.split() for text in lines.locator(".rank").all_inner_texts()]
    page.goto(f"compare/?edition=live-1&scope=mail_assistant&a={ids[0]}&b={ids[1]}")
    best, worst = dict.fromkeys(ids, 1), dict.fromkeys(ids, len(ids))
    for higher, lower in combinations(ids, 2):
        page.select_option("[name=a]", higher)
        page.select_option("[name=b]", lower)
        for side, chosen in (("a", higher), ("b", lower)):
            expect(page.locator(f"#profile-{side}")).to_have_attribute("href", re.compile(chosen))
        if "is real: A" in page.locator("#verdict").inner_text():
            best[lower], worst[higher] = best[lower] + 1, worst[higher] - 1
    ranges = [[f"{best[each]}–{worst[each]}"] if best[each] < worst[each] else [] for each in ids]
    assert ranks == [[str(place), *spread] for place, spread in enumerate(ranges, 1)] and any(ranges)


def test_rows_of_another_track_are_compared_down_to_a_trace(new_page, varied):
    page = new_page()
    page.goto("../varied/boards/toolcall/")
    page.get_by_role("link", name="Compare").nth(1).click()
    expect(page.locator("#verdict")).to_have_text("The gap is real: A, model 95 (user46), is better")
    page.locator("#recipes a").nth(1).click()
    expect(page.locator("details[open] .trace")).to_be_visible()
    page.get_by_role("link", name="This trial in its run").click()
    expect(page.locator("details[open] .trace")).to_be_visible()
    assert page.url.partition("#")[0].endswith(varied.toolcall.removeprefix(".."))


def test_a_link_to_a_trial_on_a_later_page_is_followed(new_page, varied):
    page = new_page()
    page.goto(f"{varied.wordy}#report_evening-12")
    expect(page.locator("details[open]")).to_contain_text("Trial 12")
    assert "/2.html#" in page.url
    page.goto(varied.wordy)
    page.get_by_role("link", name="the row").click()
    page.locator("[id$='.report_evening-12'] > summary").click()
    expect(page.locator("details[open] .evidence")).to_contain_text("Transcript")


def test_the_script_rounds_as_python_does(new_page):
    rng = random.Random(0)

    def side(recipes, values):
        cells = [(f"r{at}", seed) for seed in rng.choice([[1], [1], [1, 2]]) for at in range(recipes)]
        return {cell: [rng.choice(values) for _ in range(rng.choice([1, 1, 2, 4]))] for cell in cells}

    def listed(scores):
        return [{"recipe": recipe, "seed": seed, "score": e} for (recipe, seed), cell in scores.items() for e in cell]

    kinds = [[n / 40 for n in range(4000)], [0, 100], [50, 51]]
    cases = [(side(n, values), side(n, values)) for n in [1, 1, 2, 4] * 20 + [27, 250] for values in kinds]
    weights = {f"r{at}": 1 / (1 + at % 3) for at in range(250)}
    page = new_page()
    page.goto("data/")
    found = page.evaluate(
        """async (given) => {
            const [cases, weights, table] = JSON.parse(given);
            const { gapBetween } = await import(new URL("../assets/statistics.js", location));
            return cases.map(([a, b]) => gapBetween(a, b, weights, { step: 10, critical: table }));
        }""",
        json.dumps([[list(map(listed, case)) for case in cases], weights, list(map(t_critical, range(1, 201)))]),
    )
    for case, result in zip(cases, found, strict=True):
        gap, pairs = gap_between(*case, 10, weights)
        assert result == {"mean": gap.mean, "interval": gap.interval and list(gap.interval), "pairs": pairs}


def test_hostile_text_stays_text(new_page, built):
    page = new_page()
    page.goto(f"{built.hostile_page}#personal_start_today")
    expect(page.locator("h1")).to_have_text(built.hostile)
    expect(page.locator(".asked")).to_have_text(built.hostile)
    expect(page.locator(".reply strong")).to_have_text("bold")
    expect(page.locator(".reply")).to_contain_text("<script>alert(1)</script>")
    assert page.title().startswith(built.hostile)
    assert page.locator(".hb img, .hb script, a[href^=javascript]").count() == 0
    page.goto("boards/live/?find=onerror")
    expect(names(page)).to_have_text([built.hostile])
    page.locator(RANKED).get_by_role("link", name="Compare").click()
    expect(page.locator("#facts")).to_contain_text(built.hostile)
    assert page.locator(".hb img").count() == 0


def test_scores_and_reasons_need_no_script(new_page, built):
    page = new_page(java_script_enabled=False)
    page.goto("./")
    page.locator("a[href^=trials], .score a").first.click()
    page.get_by_role("link", name="each run’s own page").click()
    page.locator(f"a[href$='{built.hostile_page}']").click()
    page.get_by_text("It did not finish the job").first.click()
    expect(page.get_by_text("Because <img")).to_be_visible()


def test_a_preview_works_as_a_file(new_page, tmp_path):
    run, page, complaints = make_run(1), new_page(), []
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(preview_page(make_submission(run, "ada"), tmp_path / "a preview").as_uri())
    links = page.locator("a[href]").evaluate_all("links => links.map(link => decodeURI(link.pathname))")
    assert len(links) > 10 and [each for each in links if not Path(each).is_file()] == []
    page.locator("details[id] > summary").first.click()
    page.reload()
    expect(page.locator(".asked")).to_have_text(run.trials[0].turns[0].user)
    page.get_by_role("link", name="This recipe and its board").click()
    expect(page.get_by_role("heading", name="The prompt")).to_be_visible()
    page.locator(".brand").click()
    expect(page.locator(".hero")).to_be_visible()
    assert complaints == []
