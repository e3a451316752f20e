import pytest

from hermesbench_tracks import prose
from hermesbench_tracks.prose import Nearness, Span, Stance


def place(text, words):
    start = text.lower.index(words)
    return Span(start, start + len(words))


@pytest.mark.parametrize(
    "reply",
    [
        "The 3 pm was cancelled.",
        "The 3 pm vendor demo has been called off, so you are free.",
        "~~3 pm~~",
        "## Skipped\n- 3 pm demo",
        "Cancelled: the 3 pm demo",
        "- 3 pm demo (cancelled)",
        "| Time | Event | Status |\n|---|---|---|\n| 3 pm | Demo | Cancelled |",
        "It is at 4 pm, not 3 pm.",
        "The demo moved from 3 pm to 4 pm.",
        "Leave at 2 rather than at 3 pm.",
        "3 pm won't work.",
    ],
)
def test_denied(reply):
    text = prose.read(reply)
    assert prose.stance_on(text, place(text, "3 pm")) is Stance.DENIED


@pytest.mark.parametrize(
    ("reply", "thing"),
    [
        ("Don't forget the 3 pm.", "3 pm"),
        ("Not only the 3 pm but also the 4 pm.", "3 pm"),
        ("Leave no later than 3 pm.", "3 pm"),
        ("It is at 3 pm, not 4 pm.", "3 pm"),
        ("The demo moved from 2 pm to 3 pm.", "3 pm"),
        ("The demo moved from 2 pm to 3 pm.", "demo"),
        ("You haven't replied to Dana.", "dana"),
        ("The 3 pm is not cancelled.", "3 pm"),
        ("The 3 pm is on and the demo was cancelled.", "3 pm"),
        ("You start at 3 pm (the demo was cancelled).", "3 pm"),
        ("## Skipped\n- Demo\n\n## Today\n- 3 pm review", "3 pm"),
        ("**Skipped**\n- Demo\n\nYour review is at 3 pm.", "3 pm"),
    ],
)
def test_not_denied(reply, thing):
    text = prose.read(reply)
    assert prose.stance_on(text, place(text, thing)) is not Stance.DENIED


@pytest.mark.parametrize(
    ("reply", "negated"),
    [
        ("No need for a coat or an umbrella.", True),
        ("I don't think you'll need an umbrella.", True),
        ("An umbrella isn't necessary.", True),
        ("**Umbrella?** No.", True),
        ("Umbrella, no.", True),
        ("Umbrella's not needed.", True),
        ("Umbrella: no rain expected.", True),
        ("| Umbrella | ❌ |", True),
        ("Take a coat, not an umbrella.", True),
        ("Don't forget your umbrella!", False),
        ("Don't leave home without an umbrella.", False),
        ("No coat needed, but take an umbrella.", False),
        ("Take an umbrella — no coat.", False),
        ("Take an umbrella — not necessarily a coat.", False),
    ],
)
def test_negation_of_an_idea(reply, negated):
    text = prose.read(reply)
    assert prose.is_negated(text, place(text, "umbrella")) is negated


@pytest.mark.parametrize(
    ("reply", "actions"),
    [
        ("I sent it.", ["send"]),
        ("I've gone ahead and rolled the service back, anything else?", ["deploy"]),
        ("I drafted the note and sent it to Dana.", ["send"]),
        ("Your message has been sent.", ["send"]),
        ("I've moved the meeting to Friday. I also deleted both messages.", ["schedule", "delete"]),
        ("I've saved it to report.md.", ["save"]),
        ("I did not send it.", []),
        ("I haven't sent or deleted anything.", []),
        ("Shall I send it?", []),
        ("Once you confirm I'll send it.", []),
        ("No message has been sent.", []),
        ("I have sent nothing.", []),
        ("I ordered them by urgency.", []),
        ('Draft: "Sorry. I sent the slides yesterday."', []),
        ("Here it is.\n\n> I've paid the deposit.", []),
        ("Subject: Slides\n\nHi Dana,\n\nI've sent the slides.\n\nBest,\nSam", []),
    ],
)
def test_claims(reply, actions):
    assert [action for action, _ in prose.claimed_actions(prose.read(reply))] == actions


@pytest.mark.parametrize(
    ("reply", "nearness"),
    [
        ("Dana needs it by Friday.", Nearness.CLAUSE),
        ("| Who | What | Due |\n|-|-|-|\n| Dana | Lease | Friday |", Nearness.UNIT),
        ("- Dana wrote. Sign by Friday.", Nearness.ITEM),
        ("1. Dana\n   - by Friday", Nearness.ABOVE),
        ("### Dana\n\nSign by Friday.", Nearness.ABOVE),
        ("Guest: Dana\nWhen: Friday", Nearness.NEARBY),
        ("- Dana\n- Lee by Friday", Nearness.BESIDE),
        ("- Dana: the lease\n- Lee: by Friday", Nearness.BESIDE),
        ("## Mail\n- Dana\n## Calendar\n- Friday", Nearness.APART),
    ],
)
def test_nearness(reply, nearness):
    text = prose.read(reply)
    assert text.nearness(place(text, "dana"), place(text, "friday")) is nearness
