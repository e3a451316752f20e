import gzip
import json
import random
import re

import nh3
import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, make_submission
from hermesbench_generator.site.markup import reply_html
from hermesbench_generator.site.run_pages import render_run
from hermesbench_runner.records import WITHHELD, Attempt, DriverDecision, Fault, Mechanical, Participant, ToolCall, Turn

RECIPE = "mail_receipt_context"


def shown(**changes):
    """The page and the evidence of a run with one trial."""
    run = make_run(1, recipes=[RECIPE])
    rendered = render_run(make_submission(replace(run, trials=(replace(run.trials[0], **changes),)), "ada"))
    (evidence,) = rendered.files.values()
    return rendered.pages[0].html, json.loads(gzip.decompress(evidence))[RECIPE]


def test_a_transcript_is_stored_once_and_outside_the_page():
    page, evidence = shown(turns=(Turn("my question", "my answer"),), tools=(ToolCall("mail", arguments={"q": "<b>"}),))
    assert "my answer" in evidence and "my question" in evidence and "my answer" not in page
    assert "&lt;b&gt;" in evidence
    assert "Partial run" in page


def test_withheld_prose_is_explained_once():
    judge = replace(make_run(1).trials[0].judge, reason=WITHHELD)
    page, evidence = shown(turns=(Turn(WITHHELD, WITHHELD),) * 2, judge=judge, withheld="it read private mail")
    assert (page + evidence).count("it read private mail") == 1
    assert "&lt;withheld" not in page + evidence


def test_an_unscored_trial_gives_its_reason_and_no_sum():
    earlier = Attempt(Fault("setup", "the server answered 400"))
    page, evidence = shown(unscored=Fault("judge", "no verdict came"), judge=None, attempts=(earlier,))
    assert "no verdict came" in page and "1 planned, 0 scored, 1 unscored" in page
    assert "the server answered 400" in evidence and "Weighted sum" not in evidence


def test_a_model_that_judged_itself_is_flagged():
    run = make_run(1, model="tern", recipes=[RECIPE])
    own = replace(run, manifest=replace(run.manifest, judge=Participant("openai", "tern")))
    flagged = ["self-judged" in render_run(make_submission(each, "ada")).pages[0].html for each in (own, run)]
    assert flagged == [True, False]


def test_a_huge_run_is_split_into_pages_and_loses_nothing():
    run = make_run(1, trials=5)
    wordy = tuple(replace(each, judge=replace(each.judge, reason='"' * 5000 + "the end")) for each in run.trials)
    rendered = render_run(make_submission(replace(run, trials=wordy), "ada"))
    assert len(rendered.pages) > 1
    assert max(len(page.html.encode()) for page in rendered.pages) < 350_000
    anchors = [anchor for page in rendered.pages for anchor in re.findall('<details id="(.*?)"', page.html)]
    evidence = {k: v for file in rendered.files.values() for k, v in json.loads(gzip.decompress(file)).items()}
    assert anchors == list(evidence) and len(anchors) == 135
    assert all("the end" in text for text in evidence.values())


def test_long_replies_are_loaded_a_part_at_a_time():
    run = make_run(1, recipes=[RECIPE], trials=6)
    wordy = tuple(replace(each, turns=(Turn("Well?", "a" * 1_000_000),)) for each in run.trials)
    files = render_run(make_submission(replace(run, trials=wordy), "ada")).files.values()
    assert [len(json.loads(gzip.decompress(file))) for file in files] == [3, 3]


def test_no_markdown_leaves_anything_for_a_sanitiser_to_remove():
    rng = random.Random(0)
    pieces = [*'<>![]()`*&#\\"\n ', "img", "script", "javascript:x", " onload=x", "&lt;", "&#xFDD0;", "&#xFDD1;", "```"]
    pieces += ["\n\n", "- ", "|a|\n|:-|\n", "[a]: //b\n", "https://a.test"]
    for _ in range(2000):
        html = reply_html("".join(rng.choices(pieces, k=14)))
        bare = re.sub(r' (href="https?://[^"]*"|rel="[a-z ]*"|start="\d+"|/(?=>))', "", html)
        assert set(re.findall("</?([^>]*)>", bare)) <= nh3.ALLOWED_TAGS - {"img"}, html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("a\nb  \nc\n\n- d\n  - e", "<p>a\nb\nc</p><ul><li>d<ul><li>e</li></ul></li></ul>"),
        ("# Plan", "<p><strong>Plan</strong></p>"),
        ("Ask <person-1> at <redacted:email>", "<p>Ask &lt;person-1&gt; at &lt;redacted:email&gt;</p>"),
        ("`a < b` <!-- note -->", "<p><code>a &lt; b</code> &lt;!-- note --&gt;</p>"),
        ("[x](javascript:alert(1))", "<p><a>x</a></p>"),
        ("[x](/boards/)", "<p><a>x</a></p>"),
        ("![chart](https://example.org/a.png)", '<p>!<a href="https://example.org/a.png">chart</a></p>'),
        ("before\0after", "<p>before\ufffdafter</p>"),
    ],
)
def test_a_reply_is_formatted_but_inert(markdown, html):
    assert re.sub(' rel=".*?"', "", reply_html(markdown)).strip() == html


@pytest.mark.parametrize("rule", ["|---|---|", "--- | :-:", "| :-- | --: |"])
def test_a_reply_keeps_its_tables(rule):
    assert "<td>2</td>" in reply_html(f"a | b\n{rule}\n1 | 2")


def test_absurd_nesting_falls_back_to_plain_text():
    assert reply_html(">" * 20_000) == '<p class="verbatim">' + "&gt;" * 20_000 + "</p>"


def test_a_legacy_trial_whose_driver_hung_says_so():
    page, _ = shown(turns=(), mechanical=Mechanical(False, False), driver=DriverDecision(False, "none", "It stalled."))
    assert "The driver hung" in page and "It did not reply" not in page
