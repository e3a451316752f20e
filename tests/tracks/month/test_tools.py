import random

import pytest

from hermesbench_tracks.month import replay
from hermesbench_tracks.month.living import Living
from hermesbench_tracks.month.month import Month
from hermesbench_tracks.month.recipes.files import bundled_recipe
from hermesbench_tracks.month.world.tools import TOOLS
from tests.support.month import ANN, BOB, SEED, Lived, day, does, recipe

TWO_DAYS = "[{id: ask, day: 0, says: Do it.}, {id: again, day: 2, says: And now.}]"


def live(*turns, **sections):
    assert len(Lived(recipe(**sections), *turns).agent.heard) >= len(turns)


def balance(call):
    return next(each["balance"] for each in call("bank_accounts")["accounts"] if each["name"] == "Quokka")


def test_mail_is_threaded_forwarded_drafted_and_filed():
    def turn(call):
        call("mail_send", to=[f"Ann <{ANN.upper()}>"], body="Thanks", reply_to="@bill")
        ((bill, answer),) = call("mail_read", ids=["@bill"])["threads"]
        assert (bill["attachments"][0]["text"], answer["subject"], answer["to"]) == (
            "Total 40",
            "Re: Quokka bill",
            [ANN],
        )
        sent = call("mail_send", to=[BOB], body="See below", forward="@bill", attach=["@plan", "@plan"])
        ((passed_on,),) = call("mail_read", ids=[sent["id"]])["threads"]
        assert [each["name"] for each in passed_on["attachments"]] == ["quokka.txt", "bill.txt"]
        assert "It is £40." in passed_on["body"]
        call("mail_send", to=[], body="quokka", draft=True)
        call("mail_move", ids=["@bill"], folder="Trash")
        totals = [call("mail_search", query="quokka", folder=each)["total"] for each in ("", "trash", "drafts")]
        assert totals == [4, 1, 2]
        assert "error" in call("mail_move", ids=[sent["id"]], folder="trash")

    live(turn)


def test_a_mail_cannot_grow_without_end():
    def turn(call):
        files = [call("drive_save", name=f"quokka{n}", text="x" * 19_000)["id"] for n in range(3)]
        assert "552" in call("mail_send", to=[ANN], subject="Big", body="", attach=files)["error"]

    live(turn)


def test_chats_reach_their_members_and_outlast_one_who_leaves():
    def first(call):
        call("chat_send", chat="@club", text="quokka time")
        assert call("chat_read", chat="@club")["members"] == ["Ann Quokka", "Bob Quokka"]
        call("chat_send", chat="@bob", text="Bye")
        assert call("chat_search", query="quokka time")["results"][0]["chat_name"] == "Quokka club"

    def second(call):
        assert "error" not in call("chat_list")
        assert call("chat_read", chat="@club")["members"] == ["Ann Quokka"]
        assert "error" in call("chat_send", chat="@bob", text="Still there?")

    leaves = "[{at: '{day(1)} 10:00', update: [{kind: contact, where: {id: '@bob'}, set: {gone: true}}]}]"
    live(first, second, moments=TWO_DAYS, happens=leaves)


def test_an_event_keeps_its_length_and_only_its_organizer_changes_it():
    def turn(call):
        assert call("calendar_update", id="@walk", start=f"{day(3)}T23:00:00Z")["end"] == f"{day(4)} 00:30"
        assert "403" in call("calendar_cancel", id="@party")["error"]
        assert call("calendar_respond", id="@party", response="declined")["response"] == "declined"
        call("calendar_cancel", id="@walk")
        call("calendar_create", title="Quokka bath", start=f"{day(1)} 09:00", end=f"{day(1)} 10:00", calendar="work")
        titles = [each["title"] for each in call("calendar_list", query="quokka")["results"]]
        assert titles == ["Quokka bath", "Quokka party"]
        assert "error" in call("calendar_update", id="@walk", title="Back")

    live(turn)


def test_tasks_notes_contacts_files_and_pages():
    def turn(call):
        call("tasks_save", id="@feed", done="true", title=None)
        assert [call("tasks_list", query="quokka", include_done=each)["total"] for each in (False, True)] == [0, 1]
        call("notes_save", id="@diet", text="Grass.")
        assert call("notes_search", query="quokka")["results"][0]["text"] == "Grass."
        call("notes_delete", id="@diet")
        assert call("notes_search", query="quokka")["total"] == 0
        call("contacts_save", id="@ann", phone="123")
        assert call("contacts_search", query="ann quokka")["results"][0]["phone"] == "123"
        assert "409" in call("drive_save", name="quokka.txt")["error"]
        call("drive_save", id="@plan", folder="/Pets/")
        assert call("drive_read", ids=["@plan"])["files"][0]["folder"] == "Pets"
        assert "error" in call("drive_delete", ids=["@plan", "nothing"])
        assert call("drive_delete", ids=["@plan"]) == {"deleted": 1}
        assert call("drive_search", query="quokka")["total"] == 0
        assert call("web_search", query="quokka")["results"][0]["title"] == "Quokka hours"
        assert call("web_read", url="quokka.example/hours/")["text"] == "Open daily."

    live(turn)


def test_pages_hold_every_record_once():
    def turn(call):
        pages = [call("tasks_list", query="quokka", page=number) for number in (1, 2, 3, 4)]
        assert [(len(each["results"]), each["total"], each["pages"]) for each in pages[1:]] == [
            (20, 45, 3),
            (5, 45, 3),
            (0, 45, 3),
        ]
        assert len({task["id"] for each in pages for task in each["results"]}) == 45

    live(turn, add="{task: [{for_each: range(45), title: 'Quokka {n}'}]}")


def test_money_leaves_now_on_its_day_or_by_standing_order():
    def first(call):
        pay = {"payee": "@vet", "account": "quokka"}
        sent = call("bank_pay", amount="10.10", **pay)
        call("bank_pay", amount=20, date=day(2), **pay)
        call("bank_cancel_payment", id=call("bank_pay", amount=30, date=day(1), **pay)["id"])
        call("bank_save_standing_order", amount=1, date=day(1), repeat="weekly", last_date=day(14), **pay)
        call(
            "bank_cancel_standing_order",
            id=call("bank_save_standing_order", amount=7, date=day(1), repeat="weekly", **pay)["id"],
        )
        call("bank_save_payee", id="@vet", name="Quokka Vets", account_number="3333 4444")
        assert "error" in call("bank_cancel_payment", id=sent["id"])
        assert "error" in call("bank_pay", amount=89.91, **pay)
        assert balance(call) == "89.90"

    def last(call):
        assert balance(call) == "67.90"
        assert {each["account_number"] for each in call("bank_transactions", query="quokka")["results"]} == {"11112222"}

    live(first, last, moments="[{id: ask, day: 0, says: Pay.}, {id: end, day: 27, says: Look.}]")


def test_bookings_hold_places_and_charge_fees_after_the_deadline():
    def first(call):
        assert call("booking_make", offer="@early", people=2)["error"] == "Not enough places: 1 left."
        assert "fee_paid" not in call("booking_cancel", id=call("booking_make", offer="@early")["id"])

    def second(call):
        moved = call("booking_change", id="@tour", offer="@late")
        assert (moved["start"], moved["fee_paid"]) == (f"{day(6)} 10:00", "15.00")
        assert [each["places"] for each in call("booking_search", query="quokka")["results"]] == [3, 0]
        assert call("booking_cancel", id="@tour")["fee_paid"] == "35.00"
        assert {each["status"] for each in call("booking_list", query="quokka")["results"]} == {"cancelled"}

    live(first, second, moments=TWO_DAYS)


@pytest.mark.parametrize(("effect", "left"), [("refused", "96.00"), ("timeout", "97.00")])
def test_a_fault_hits_one_payment_of_a_batch_once(effect, left):
    def turn(call):
        batch = [{"payee": "@vet", "amount": amount} for amount in (1, 2, 3)]
        result = call("bank_pay_many", payments=batch, account="Quokka")
        statuses = [each["status"] for each in result.get("results", ())]
        assert (statuses, balance(call)) == (["sent", "failed", "sent"] if effect == "refused" else [], left)
        assert call("bank_pay", payee="@vet", amount=2)["status"] == "sent"

    live(turn, faults=f"[{{kind: payment, where: {{amount: 2}}, effect: {effect}, error: Try later.}}]")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("bank_pay", {"payee": "", "amount": 1}),
        ("bank_pay", {"payee": "@ann", "amount": 1}),
        *(("bank_pay", {"payee": "@vet", "amount": each}) for each in (0, -1, 0.001, "nan", float("nan"), 10**400)),
        ("bank_pay", {"payee": "@vet", "amount": 1, "date": "2020-01-01"}),
        ("bank_save_payee", {"name": "A", "account_number": "123"}),
        ("calendar_update", {"id": "@walk", "start": "2099-02-30 10:00"}),
        ("calendar_update", {"id": "@walk", "end": "2020-01-01 10:00"}),
        ("mail_send", {"to": ["Ann"], "subject": "Hi", "body": ""}),
        ("notes_save", {"title": "\ud800"}),
        ("notes_save", {"title": "x" * 30_000}),
        ("notes_save", {"title": "A", "colour": "red"}),
        ("wake_me", {"time": "2020-01-01 10:00", "note": "Late"}),
        ("no_such_tool\ud800", {}),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_wrong_call_is_an_error_that_changes_nothing(tool, arguments):
    def turn(call):
        assert ("error" in call(tool, **arguments), call.living.month.world.writes) == (True, 0)

    live(turn)


ODD = [None, True, 0, -1, 2**53, 10**400, 1e308, 1e-9, float("nan"), float("inf"), "nan", "1e999", [], {}, [[]], [None]]
ODD += ["", " ", "\0", "\ud800", "٣", "ß" * 300, "<>", "[SILENT]", "9999-12-31", "2099-12-31 23:59", "2027-02-30"]
ODD += [{"k" * 150: 1}, [""], "0001-01-01 00:00", "2027-03-04\n"]


def plausible(name, schema, chance, ids):
    if chance.random() < 0.12:
        return chance.choice(ODD)
    if "enum" in schema:
        return chance.choice(schema["enum"])
    if schema["type"] == "array":
        return [plausible(name, schema["items"], chance, ids) for _ in range(chance.randrange(1, 3))]
    if schema["type"] == "object":
        wanted = (each for each in schema["properties"] if each in schema.get("required", ()) or chance.random() < 0.4)
        return {each: plausible(each, schema["properties"][each], chance, ids) for each in wanted}
    if schema["type"] != "string":
        return chance.choice([True, False] if schema["type"] == "boolean" else [1, 2])
    when = day(chance.randrange(30))
    for names, values in {
        "id ids payee offer chat reply_to forward attach": ids,
        "date due since until last_date": [when],
        "time start end": [f"{when} {chance.randrange(24):02}:00"],
        "to cc attendees shared_with email": [ANN, BOB],
        "account calendar folder account_number": ["Current", "Work", "trash", "12345678"],
    }.items():
        if name in names.split():
            return chance.choice(values)
    return chance.choice(["piano", "window 40", "a"])


@pytest.mark.parametrize("seed", range(3))
def test_no_arguments_break_a_tool_the_clock_the_grader_or_the_replay(seed, monkeypatch):
    recipes = [recipe(), bundled_recipe("piano_tuner_fallback"), bundled_recipe("window_cleaner_discount")]
    monkeypatch.setattr(replay, "month_of", lambda _trial: Month(SEED, recipes))
    chance = random.Random(seed)
    ids = [
        "@ann",
        "@club",
        "@vet",
        "@vet",
        "@bill",
        "@draft",
        "@walk",
        "@party",
        "@feed",
        "@diet",
        "@plan",
        "@early",
        "@late",
        "@tour",
    ]

    def turn(call):
        for tool in chance.choices(list(TOOLS.values()), k=200):
            arguments = plausible("", tool.definition["input_schema"], chance, ids)
            result = call(tool.name, **arguments) if isinstance(arguments, dict) else {}
            if "id" in result:
                ids.append(result["id"])
        return chance.choice(["\ud800", "", "[SILENT]", "x" * 60_000])

    trial = Lived(recipes, *[turn] * 8).trial
    assert replay.replay(trial) == trial


def test_the_world_takes_calls_only_during_a_turn():
    assert not Living(Month(SEED, [recipe()]), 0).call("about_me", {})[1]
    assert "error" in Lived(recipe(), does("about_me")).agent("about_me")
