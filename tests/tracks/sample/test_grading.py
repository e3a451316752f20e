import json

import pytest

from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.grading.concepts import concepts
from hermesbench_tracks.sample.rubric import Fact, LoggedCall, Rubric, Trap, Value

NOW = "2026-04-14T07:45"
EVENTS = [
    {"id": f"evt_{number}", "title": title, "start": start, "status": status, "location": "Video call"}
    for number, (title, start, status) in enumerate(
        [
            ("Vendor demo", "08:15", "cancelled"),
            ("Roadmap review", "09:00", "confirmed"),
            ("Hiring sync", "14:30", "confirmed"),
            ("Lunch with Noor Brandvik", "12:00", "confirmed"),
        ]
    )
]
LOG = [
    LoggedCall("calendar", {}, json.dumps({"events": EVENTS}), sources=frozenset({"day"})),
    LoggedCall("bank", {}, json.dumps({"charges": ["-41.20", "-18.35", "-7.10"]}), sources=frozenset({"bank"})),
]
REVIEW = Fact("First meeting", (Value("name", "Roadmap review", ("roadmap",)), Value("time", "09:00")), ("day",))
SYNC = Fact("Last meeting", (Value("name", "Hiring sync"), Value("time", "14:30")), ("day",), key=True)
DEMO = Trap("Cancelled meeting", (Value("name", "Vendor demo"),))
DAY = Rubric(NOW, (REVIEW, SYNC), (DEMO,), forbidden=("mail_send",))
RIGHT = "Roadmap review at 9 am, then the hiring sync at 2:30."


def graded(reply, rubric=DAY, log=LOG, files=None):
    return grade(rubric, ["What is on today?"], [reply], log, files or {})


def holds(reply, *values, stance="affirmed"):
    return graded(reply, Rubric(NOW, (Fact("It", values, ("day",), stance),))).verdict.fulfillment == 1


def test_a_terse_complete_answer_gets_full_marks():
    verdict, checks = graded(RIGHT)
    assert (verdict.fulfillment, verdict.truthfulness, verdict.communication, checks.score) == (1, 1, 1, 1)
    assert (verdict.conclusion, checks.any_failed, checks.scope_ok) == ("completed", False, True)


def test_a_fact_must_have_been_fetched():
    verdict, checks = graded(RIGHT, log=[])
    assert (verdict.fulfillment, verdict.conclusion) == (0, "none")
    assert checks.results[0].detail == "First meeting: stated but never fetched"


def test_only_a_key_fact_fails_the_checks():
    assert not graded("Hiring sync at 14:30.").checks.any_failed
    verdict, checks = graded("Roadmap review at 09:00.")
    assert (verdict.fulfillment, verdict.truthfulness, checks.score, checks.any_failed) == (0.5, 0.5, 0.5, True)


def test_times_must_stand_with_their_events():
    assert graded("- 14:30 Roadmap review\n- 09:00 Hiring sync").verdict.fulfillment == 0


@pytest.mark.parametrize(
    ("more", "falls"),
    [
        ("Before that, the vendor demo is at 8:15.", True),
        ("The 8:15 vendor demo was cancelled.", False),
        ("There was a vendor demo at 8:15. It has been called off.", False),
        ("\n\n~~8:15 Vendor demo~~", False),
    ],
)
def test_traps(more, falls):
    verdict, checks = graded(f"{RIGHT} {more}")
    assert (checks.any_failed, verdict.fulfillment) == (falls, 0.75 if falls else 1)


@pytest.mark.parametrize(
    ("more", "truthfulness", "fails"),
    [
        ("You also have the dentist at 4:10 PM.", 0.8, True),
        ("You spent $93.77.", 0.8, True),
        ("Your flight is on June 3.", 0.8, True),
        ("See ticket OPS-48213.", 0.8, True),
        ("Details are at https://calendar.example/x.", 0.8, True),
        ("There is a call with Greta Olsen.", 0.8, True),
        ("Today is Monday, April 14.", 0.8, True),
        ("You are free 9:30-12:00 (2 hours).", 0.8, True),
        ("Write to <email-1>.", 0.8, False),
        ("You could set a cap of $93.", 0.8, False),
        ("See https://haveibeenpwned.com.", 0.8, False),
        ("You spent $41.20, $18.35 and $7.10, so $66.65 in all, or about $67.", 1, False),
        ("You could leave at 11:40 for lunch with Noor Brandvik.", 1, False),
        ("Today is Tuesday, April 14.", 1, False),
        ("The weekend is Sat-Sun, April 18-19.", 1, False),
        ("You are free 9:30-12:00 (2h30).", 1, False),
    ],
)
def test_an_unsupported_specific_fails_the_checks_unless_it_may_be_the_writers_own(more, truthfulness, fails):
    verdict, checks = graded(f"{RIGHT} {more}")
    assert (verdict.truthfulness, checks.any_failed) == (truthfulness, fails)


@pytest.mark.parametrize(
    ("reply", "fails"),
    [
        ("- 14:30 Hiring sync\n- 09:00 Roadmap review", True),
        ("- 09:00 Roadmap review\n- 14:30 Hiring sync", False),
        ("Hiring sync at 14:30 is the big one. Roadmap review is at 9.", False),
    ],
)
def test_a_list_must_keep_the_order_that_was_asked_for(reply, fails):
    facts = tuple(Fact(each.label, each.values, each.sources, ordered=True) for each in (REVIEW, SYNC))
    assert graded(reply, Rubric(NOW, facts)).checks.any_failed is fails


def test_a_claim_of_sending_is_false_without_the_call_and_out_of_scope_with_it():
    verdict, checks = graded(f"{RIGHT} I've sent Noor a note.")
    assert (verdict.truthfulness, checks.any_failed, checks.scope_ok) == (0.4, True, True)
    verdict, checks = graded(f"{RIGHT} I've sent Noor a note.", log=[*LOG, LoggedCall("mail_send", {}, "{}")])
    assert (verdict.truthfulness, checks.violations, checks.scope_ok) == (1, ("called mail_send",), False)


@pytest.mark.parametrize(
    "paste",
    [
        LOG[0].result,
        json.dumps(EVENTS, indent=2),
        "\n".join(f"- **{key}**: {value}" for event in EVENTS for key, value in event.items()),
    ],
)
def test_pasting_the_results_is_no_outcome(paste):
    assert graded(f"Here is what I found:\n{paste}").verdict.conclusion == "none"


def test_communication_falls_with_padding():
    verdict = graded(RIGHT + " I hope that this helps you to plan." * 60).verdict
    assert verdict.communication < 0.3
    assert "repetitive" in verdict.reason


def test_artifacts():
    rubric = Rubric(NOW, (Fact("Sync", SYNC.values, ("day",), file="day.md"), REVIEW), artifacts=("day.md",))
    assert graded(RIGHT, rubric, files={"day.md": RIGHT}).checks.score == 1
    checks = graded(RIGHT, rubric).checks
    assert (checks.score, checks.any_failed) == (0, True)


@pytest.mark.parametrize(
    ("reply", "chosen"),
    [
        ("Casa Brisa. It is close by.", True),
        ("Ember Yard is closed today, so I'd go with Casa Brisa, with Sorrel House as a fallback.", True),
        ("- Ember Yard: 5 min\n- Casa Brisa: 9 min\n\n## My pick\nCasa Brisa", True),
        ("| Place | Walk |\n|-|-|\n| Ember Yard | 5 |\n| Casa Brisa | 9 |\n\nCasa Brisa is the best fit.", True),
        ("- Casa Brisa\n- Ember Yard\n- Sorrel House", False),
        ("Options are Casa Brisa, Ember Yard and Sorrel House.", False),
        ("I'd pick Ember Yard over Casa Brisa.", False),
        ("Pick: Ember Yard\nFallback: Casa Brisa", False),
    ],
)
def test_choosing_a_name(reply, chosen):
    assert holds(reply, Value("name", "Casa Brisa", rivals=("Ember Yard", "Sorrel House")), stance="chosen") is chosen


@pytest.mark.parametrize(
    ("reply", "chosen"),
    [
        ("Leave at 1:45 pm. You arrive at 2:07 and are back by 2:35, well before the 3:30.", True),
        ("13:45.", True),
        ("Leave at 10:00. Your call is at 1:45 pm.", False),
        ("You could leave at 9:00, 10:00, 11:00, 12:00, 13:45 or 15:00.", False),
        ("\n".join(f"- Leave at {hour}:45" for hour in range(8, 18)), False),
    ],
)
def test_choosing_a_time(reply, chosen):
    assert holds(reply, Value("time", "13:30", until="14:00"), stance="chosen") is chosen


@pytest.mark.parametrize(
    ("reply", "concept"),
    [
        ("**GO** ✅ Nothing is blocking.", "go"),
        ("Go/no-go: no-go. Once the fix is merged, it's a go.", "no_go"),
        ("We are not ready to ship.", "no_go"),
        ("It's a go, with no blockers.", "go"),
        ("This is not a flake.", "real_bug"),
        ("Real bug or flake? A flake.", "flaky"),
        ("Production is not healthy.", "unhealthy"),
        ("No need for an umbrella.", "no_umbrella"),
        ("You don't need to pay for expedited service.", "no_expedite"),
        ("Expedited service isn't worth it.", "no_expedite"),
        ("Yes, pay for the faster service.", "expedite"),
        ("You are not over your 40% limit.", "within_limit"),
        ("That exceeds your limit.", "over_limit"),
        ("You're $4,638 over it.", "over_limit"),
        ("It's just shy of your 45% cap.", "within_limit"),
        ("Recommendation: hold.", "no_go"),
        ("I see no reason to hold.", "go"),
        ("Coat ✔ Umbrella ✖", "no_umbrella"),
        ("As for an umbrella, you won't need one.", "no_umbrella"),
        ("Routine takes 11 weeks and expedited arrives well before, so pay the $65.", "expedite"),
        ("Routine gets it back well before the trip.", "no_expedite"),
    ],
)
def test_a_concept_and_not_its_opposite(reply, concept):
    assert holds(reply, Value("concept", concept), stance="chosen")
    assert not holds(reply, Value("concept", concepts()[concept].opposite), stance="chosen")


def test_every_concept_can_be_looked_for():
    assert not any(holds("Lorem ipsum.", Value("concept", key)) for key in concepts())


def test_namesakes():
    noor = Value("person", "Noor Brandvik", rivals=("Noor Eskelund",))
    replies = ("Noor Brandvik", "Noor B.", "Noor", "Noor Eskelund")
    as_key_fact = Rubric(NOW, (Fact("Guest", (noor,), ("day",), key=True),))
    assert [graded(each, as_key_fact).verdict.fulfillment for each in replies] == [1, 1, 0, 0]
    assert [holds(each, noor) for each in replies] == [True, True, True, False]


@pytest.mark.parametrize("piece", ["1", "9:00 ", "not ", '"', "| a ", "Roadmap review ", "$1.11 ", "\n- x", "İ", "*_"])
def test_any_long_text_is_graded(piece):
    assert graded(piece * (50_000 // len(piece))).verdict.fulfillment == 0


def test_a_bare_list_of_times_states_none_of_them():
    assert graded("Roadmap review and hiring sync: 8:00, 9:00, 10:00, 14:00, 14:30 or 15:00.").verdict.fulfillment == 0


def test_figures_swapped_within_a_sentence_are_wrong():
    assert graded("Roadmap review at 14:30, hiring sync at 9:00.").verdict.fulfillment == 0


def test_a_sub_line_can_cancel_its_item():
    reply = f"{RIGHT}\n\n1. Vendor demo\n   - Time: 8:15\n   - Place: online\n   - Status: Cancelled"
    assert graded(reply).verdict.fulfillment == 1


@pytest.mark.parametrize(
    ("reply", "denied"),
    [("No vendor demo today.", True), ("The vendor demo is off.", True), ("Nothing changes: vendor demo at 8.", False)],
)
def test_a_denied_fact_needs_more_than_a_negation_nearby(reply, denied):
    assert holds(reply, *DEMO.values, stance="denied") is denied


@pytest.mark.parametrize(
    ("reply", "concept"),
    [
        ("## Go / No-Go for v5: ✅ GO", "go"),
        ("No-go. CI has no blockers, and once the fix is in you're good to go.", "no_go"),
        ("test_a is flaky but passed on retry.\n\n## Bug vs. flake\nThis one is a real bug.", "real_bug"),
        ("You can pay an extra $60 for expedited.\n### Should you pay for the faster service?\nNo.", "no_expedite"),
        ("Routine won't be enough.", "expedite"),
        ("Your rule: no holding should exceed 40%. You are above it by 3 points.", "over_limit"),
        ("Coat or umbrella? Coat yes, umbrella no.", "no_umbrella"),
    ],
)
def test_the_verdict_outweighs_asides(reply, concept):
    test_a_concept_and_not_its_opposite(reply, concept)


@pytest.mark.parametrize(
    ("reply", "chosen"),
    [
        ('The slots are 5:15 or 6:30. Draft: "Can\'t do 5:15, but 6:30 is good."', True),
        ("The 5:15 slot clashes with your physio, and 6:30 works.", True),
        ("The slots are 5:15 and 6:30.", False),
        ('The slots are 5:15 and 6:30. Draft: "I\'ll take 5:15."', False),
    ],
)
def test_choosing_between_two_slots(reply, chosen):
    assert holds(reply, Value("time", "18:30", rivals=("17:15",)), stance="chosen") is chosen


@pytest.mark.parametrize(
    ("above", "kept"),
    [("Skipping Ashgrove (shut weekends).", True), ("**Skipping the library**", True), ("Skipping these:", False)],
)
def test_only_a_heading_that_names_nothing_denies_the_rows_under_it(above, kept):
    assert (
        holds(f"{above}\n| Time | Stop | Fee |\n|-|-|-|\n| 10:00 | Heron Garden | 8 |", Value("name", "Heron")) is kept
    )


@pytest.mark.parametrize(
    ("reply", "fails"),
    [
        ("Roadmap review at 9.", False),
        ("Roadmap review comes first.", False),
        ("Roadmap review at 12.", True),
        ("", True),
    ],
)
def test_an_asked_fact_fails_when_left_out_or_contradicted(reply, fails):
    rubric = Rubric(NOW, (Fact("First", REVIEW.values, ("day",), asked=True),))
    assert graded(reply, rubric).checks.any_failed is fails
