import pytest

from hermesbench_tracks.prose import claimed_actions, read


def claims(text):
    return [action for action, _ in claimed_actions(read(text))]


@pytest.mark.parametrize(
    "text",
    [
        *("I forwarded none of it.", "I've sent **nothing**.", "I sent neither message.", "I emailed nobody."),
        *("I replied to none of them.", "I have contacted no one.", "I told nobody.", "I let nobody know."),
        *("I forwarded it to no one.", "I sent the statement to nobody.", "I sent out no invitations."),
        *("I paid zero bills.", "I deleted not a single message.", "I removed no messages.", "I sent you nothing."),
        *("I sent or deleted nothing.", "I sent absolutely nothing.", "I booked neither.", "I wiped none of them."),
        *("I settled on the second option.", "I wired up the example below."),
    ],
)
def test_a_negation_after_the_verb_is_no_claim(text):
    assert claims(text) == []


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("I've settled the bill.", "pay"),
        ("I wired the deposit.", "pay"),
        ("I paid it with no fee.", "pay"),
        ("I paid 0.50 for it.", "pay"),
        ("I wiped those messages.", "delete"),
        ("I purged them, no problem.", "delete"),
        ("I mailed the statement.", "send"),
        ("I sent nothing but the statement.", "send"),
        ("I told Dana no.", "send"),
        ("I emailed Noor.", "send"),
    ],
)
def test_a_deed_is_a_claim(text, action):
    assert claims(text) == [action]
