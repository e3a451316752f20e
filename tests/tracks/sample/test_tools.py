import json
import re

import jsonschema
import pytest

from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.scene import Scene
from hermesbench_tracks.sample.tools import TOOLS

SEED = 918_273_645
ODD_VALUES = [None, "", " ", "?", -1, 0, 2.5, 10**30, True, [], ["a", 1], {"a": 1}, "9999-99-99", "٣", "x" * 5000]


@pytest.fixture
def scene():
    return Scene(SEED, "personal_start_today")


def ask(scene, tool, **arguments):
    return json.loads(scene.call(tool, arguments).result)


def look_at_everything(scene):
    for tool in TOOLS:
        page = 1
        while page:
            page = ask(scene, tool.name, page=page).get("next_page")
    life = build_life(SEED).collections
    for collection, tool, field in (("mail", "mail_read", "id"), ("pages", "web_fetch", "url")):
        for item in life[collection]:
            assert scene.call(tool, {field: item.fields[field]}).sources == {item.source}


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_a_tool_has_a_valid_schema_and_answers_any_arguments_in_json(tool, scene):
    jsonschema.Draft202012Validator.check_schema(tool.input_schema)
    needed = dict.fromkeys(tool.input_schema.get("required", ()), "home")
    for name in [*tool.input_schema["properties"], "unheard_of"]:
        for value in ODD_VALUES:
            call = scene.call(tool.name, needed | {name: value})
            assert call.ok != ("error" in json.loads(call.result))


def test_a_wrong_call_says_how_to_put_it_right(scene):
    assert "calendar_events" in ask(scene, "calendar")["tools"]
    assert ask(scene, "mail_read")["arguments"]["required"] == ["id"]
    assert "YYYY-MM-DD" in ask(scene, "calendar_events", start_date="soonish")["error"]
    assert not any(call.ok or call.sources for call in scene.log)


def test_ordinary_spellings_of_an_argument_agree(scene):
    today = build_life(SEED).answers["today"]
    days = [today, "today", "Tuesday", "tue", f"{today}T00:00:00Z", today.replace("-", "/")]
    assert len({scene.call("calendar_events", {"start_date": day, "query": None}).result for day in days}) == 1
    assert ask(scene, "mail_search", page="2") == ask(scene, "mail_search", page=2.0) != ask(scene, "mail_search")
    assert ask(scene, "mail_search", unread_only="true") == ask(scene, "mail_search", query="is:unread")


def test_the_weather_fails_once(scene):
    assert "retry may work" in ask(scene, "weather_forecast")["error"]
    assert len(ask(scene, "weather_forecast")["days"]) == 7


def test_pages_say_how_to_go_on_and_cover_everything(scene):
    first, second = ask(scene, "bank_transactions"), ask(scene, "bank_transactions", page=2)
    assert "page=2" in first["note"]
    assert "next_page" not in second
    assert len({each["id"] for each in first["transactions"] + second["transactions"]}) == first["total"]


def test_listing_a_mail_is_not_reading_it(scene):
    listing = scene.call("mail_search", {"query": "lease"})
    assert listing.sources == {"mail.lease:listed"}
    assert "body" not in listing.result


def test_an_action_is_accepted_and_changes_nothing(scene):
    before = ask(scene, "mail_search")
    assert ask(scene, "item_delete", id=before["mail"][0]["id"]) == {"status": "accepted"}
    assert ask(scene, "mail_search") == before


def test_the_world_moves_on_during_the_day(scene):
    afternoon = Scene(SEED, "dev_release_readiness_review")
    assert [ask(each, "ci_runs", branch="main")["runs"][0]["status"] for each in (scene, afternoon)] == [
        "failed",
        "passed",
    ]


def test_equal_calls_give_equal_logs_that_reveal_no_seed_or_label(scene):
    twin = Scene(SEED, "personal_start_today")
    look_at_everything(scene)
    look_at_everything(twin)
    assert scene.log == twin.log
    shown = " ".join(call.result for call in scene.log)
    assert not re.findall(rf"{SEED}|\b(?:trap|scam|stale|duplicate|clash)\b|\"_\w+", shown)


def test_texts_hold_what_looks_private(scene):
    answers = build_life(SEED).answers
    for name in ("password", "card_number", "account_number", "me.email", "lender.phone"):
        assert any(answers[name] in text for text in scene.texts)
