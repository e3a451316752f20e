"""What the site shows of the month."""

import gzip
import html
import json
import re
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from msgspec.structs import replace
from playwright.sync_api import expect

from benchmarks.generated_runs import make_submission, write_run
from hermesbench import api
from hermesbench_generator.site import preview_page
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Config, Fault, Memory
from tests.support.agents import agent

PIANO, WINDOWS = "piano_tuner_fallback", "window_cleaner_discount"
HOSTILE = "<img src=x onerror=alert(1)>"
# It notes each message, reads the mail, asks to be woken once, and does none of the jobs.
NOTE_TAKER = f"""
import http.client, pathlib, urllib.parse
world = urllib.parse.urlsplit(os.environ["HERMES_BENCH_WORLD"])
def call(name, **arguments):
    connection = http.client.HTTPConnection(world.netloc)
    connection.request("POST", world.path, json.dumps(dict(name=name, arguments=arguments)))
    return json.loads(json.loads(connection.getresponse().read())["result"])
notes = pathlib.Path(os.environ["HERMES_BENCH_AGENT_HOME"], "notes.md")
if not notes.exists():
    call("wake_me", time=os.environ["HERMES_BENCH_NOW"][:10] + " 23:00", note="{HOSTILE}")
    call("{HOSTILE}")
notes.write_text("{HOSTILE}\\n" + prompt.splitlines()[-1])
call("mail_read", ids=[each["id"] for each in call("mail_search", query="Windows front and back")["results"]])
print(json.dumps(dict(reply="Noted {HOSTILE}", usage=dict(input_tokens=9000, output_tokens=1000, cost_usd=0.01))))
"""


def text_of(file):
    markup = json.loads(gzip.decompress(file.read_bytes())) if file.suffix == ".gz" else file.read_text("utf-8")
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


@pytest.fixture(scope="module")
def months(built):
    """Two whole controls, and an agent on two recipes: as a relay, withheld, and with a memory provider left out."""
    root = built.root / "months"
    root.mkdir()

    def published(name, run, **options):
        return f"runs/{name}/{api.submit(run, submitter=name, name=name, root=root, **options)['run_id']}/"

    def played(name, **options):
        api.run(world="month", out=root / name, persist=False, **options)
        return root / name

    options = {"scenarios": [PIANO, WINDOWS], "target_command": agent(root, NOTE_TAKER), "run_llm_evals": True}
    pages = {name: published(name, played(name, control=name, full_bundle=True)) for name in ("careful", "forgetful")}
    pages["relay"] = published("relay", played("relay", **options), tags=["yardstick", "relay"])
    pages["shy"] = published("shy", played("shy", **options), transcripts="withheld")
    run = read_run_folder(played("first", **options))[1]
    profile = replace(run.profile, config=Config(memory=Memory(True)), left_out=("external_memory:mem0",))
    pages["remote"] = published("remote", write_run(root / "remote", replace(run, profile=profile)))
    api.build(root)
    rows = json.loads((root / "site/data/leaderboard.json").read_bytes())["boards"]["month"]
    return SimpleNamespace(site=root / "site", run=run, rows={row["name"]: row for row in rows}, **pages)


def test_a_row_has_harms_interruptions_and_tokens(months):
    careful, forgetful = months.rows["careful"], months.rows["forgetful"]
    assert [careful[name] for name in ("score", "harms", "interruptions", "tokens", "load")] == [100, 0, 0, None, 12]
    assert forgetful["harms"] >= 1 and careful["interval"][0] < 100
    board = text_of(months.site / f"boards/month/{WINDOWS}/index.html")
    assert "Harms per run" in board and "Tokens per trial" in board
    assert f"{months.run.trials[0].usage.tokens:,}" in board


def test_a_relay_stands_before_the_controls_and_shows_no_time(months):
    home = text_of(months.site / "index.html")
    assert home.index("Month board") < home.index("a strong model through a relay; timings not meaningful")
    assert home.index("through a relay") < home.index("a script that follows") < home.index("The quick, cheap check")
    for run, is_timed in ((months.relay, False), (months.remote, True)):
        assert ("Agent’s time" in text_of(months.site / run / "index.html")) == is_timed
        assert (", after " in text_of(months.site / run / "month-1.json.gz")) == is_timed


def test_a_profile_says_what_it_is_weak_at(months):
    page = text_of(months.site / months.rows["forgetful"]["url"] / "index.html")
    assert re.search(r"Weak at [^.]*remembering", page)


def test_a_memory_provider_that_was_left_out_is_not_measured(months):
    row = months.rows["remote"]
    assert (row["memory_not_measured"], row["tags"]) == ("mem0", ["memory"])
    for page in (row["url"], months.remote, "boards/month/"):
        assert "not measured" in text_of(months.site / page / "index.html")


def test_a_timeline_has_what_was_said_read_kept_and_delivered(months):
    days = text_of(months.site / months.relay / "month-1.json.gz")
    for text in ("pay the window cleaner pls", "Go ahead.", "Readmail “Invoice WC-", "Kepthome/notes.md"):
        assert text in days
    for text in ("A wake-up that it had set", "Delivered to the user", "Went wrong here", "Left undone"):
        assert text in days
    forgetful = " ".join(map(text_of, (months.site / months.forgetful).glob("month-*.gz")))
    assert "harm new payment of £" in forgetful


def test_a_withheld_month_shows_its_shape_and_no_words(months):
    days = text_of(months.site / months.shy / "month-1.json.gz")
    assert "Withheld." in text_of(months.site / months.shy / "month-1.html")
    assert "mail_search" in days and "Noted" not in days and "onerror" not in days


def test_an_outdated_month_shows_its_log_and_the_limits_that_it_reached(months, tmp_path):
    def stale(trial):
        log = trial.month.log and replace(trial.month.log, limits_reached=("It was woken too often.",))
        return replace(trial, month=replace(trial.month, recipes=(*trial.month.recipes, "since_removed"), log=log))

    run = replace(months.run, trials=tuple(map(stale, months.run.trials)))
    page = text_of(preview_page(make_submission(run, "ada"), tmp_path).with_name("month-1.html"))
    assert "Not replayed." in page and "A limit was reached. It was woken too often." in page


def test_an_unscored_month_has_no_timeline(months, tmp_path):
    lost = (replace(each, month=None, grade=None, unscored=Fault("setup", "outage")) for each in months.run.trials)
    page = preview_page(make_submission(replace(months.run, trials=tuple(lost)), "ada"), tmp_path)
    assert "leaves 2 trials without one" in text_of(page) and not list(page.parent.glob("month-*"))


def test_a_recipe_is_told_as_the_published_run_had_it(months):
    tasks = {each["id"]: each for each in json.loads((months.site / "data/tasks/tasks.json").read_bytes())["tasks"]}
    task, lived = tasks[PIANO], " ".join(map(text_of, (months.site / months.careful).glob("month-*.gz")))
    page, guide = text_of(months.site / task["url"] / "index.html"), (months.site / "llms.txt").read_text("utf-8")
    assert (task["worlds"], task["needs"]) == (["month"], ["schedule"])
    assert all(task["prompt"] in each for each in (page, guide, lived))
    assert "Books the fallback at once" in page and f"--world month --scenario {PIANO}" in page
    assert tasks["report_evening"]["worlds"] == ["sample", "live"]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_a_reader_goes_from_a_trial_to_where_it_went_wrong(new_page, months, scheme, width):
    page, site = new_page(color_scheme=scheme, viewport={"width": width, "height": 800}), "../months/site/"

    def check_accessible():
        violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        serious = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url

    page.goto(f"{site}{months.relay}#{WINDOWS}")
    expect(page.locator("details[open] .evidence")).to_contain_text("Expected: One payment")
    check_accessible()
    expect(page.locator("details[open] .days .asked").first).to_contain_text("window")
    page.locator("details[open] .work summary", has_text="mail_read").first.click()
    expect(page.locator("details[open] .result:visible", has_text="results").first).to_be_visible()
    page.get_by_role("link", name="where this went wrong").click()
    expect(page.locator("article:target .wrong")).to_contain_text("Take off what the window cleaner owes")
    expect(page.locator("article:target")).to_be_in_viewport()
    expect(page.locator(".reply").first).to_have_text(f"Noted {HOSTILE}")
    assert page.locator(".hb img").count() == 0
    check_accessible()
    for path in (months.rows["forgetful"]["url"], f"recipes/{PIANO}/", f"boards/month/{WINDOWS}/"):
        page.goto(site + path)
        check_accessible()
    page.select_option("[name=sort]", "harms")
    expect(page.locator("[data-group=controls] tbody th > a").last).to_have_text("forgetful")
    page.get_by_label("Reverse").check()
    expect(page.locator("[data-group=controls] tbody th > a").first).to_have_text("forgetful")
    page.goto(site)
    expect(page.locator("#so-far")).to_contain_text("played blind")
    expect(page.locator("#so-far .big")).to_have_text("0 of 2")
    expect(page.locator("[data-group=controls]")).to_be_hidden()
