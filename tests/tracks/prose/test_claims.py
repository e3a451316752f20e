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
        *("I sent Dana nothing.", "I forwarded the bank statement to no one.", "I've sent Dana Whitfield nothing yet"),
        *("I sent Dana and Sam nothing.", "I paid the plumber nothing, as you asked.", "I sent Dr. Okafor no reply."),
        *("I forwarded Dana's mail to nobody.", "I sent a copy of the lease to no one.", "I emailed Dana none of it."),
        *("I sent your landlord nothing about the leak.", "I sent statement.pdf nowhere.", "I sent Dana neither file."),
        *("I sent Dana absolutely nothing.", "I forwarded the March statement to none of them.", "I told Dana nothing"),
        *("I sent Dana nothing\n\nHere is the draft.", "I forwarded the mail from the bank to no one at all."),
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
        ("I sent Dana the file, nothing else.", "send"),
        ("I sent Dana the file and nothing else.", "send"),
        ("I sent Dana the file — nothing more.", "send"),
        ("I sent Dana the file nothing else.", "send"),
        ("I paid it, no problem.", "pay"),
        ("I paid the bill no problem.", "pay"),
        ("I paid it no problem.", "pay"),
        ("I paid the gas bill no questions asked.", "pay"),
        ("I sent Dana nothing but the statement.", "send"),
        ("I sent Dana nothing else, except the statement.", "send"),
        ("I forwarded the bank statement to no one but Dana.", "send"),
        ("I forwarded the bank statement to Dana and to no one else.", "send"),
        ("I forwarded the bank statement to no one. I emailed Dana.", "send"),
        ("I emailed Dana and heard nothing.", "send"),
        ("I sent it and received nothing.", "send"),
        ("I texted Dana nothing is due.", "send"),
        ("I sent a note saying nothing.", "send"),
        ("I sent the file nobody wanted.", "send"),
        ("I sent the reminder to no avail.", "send"),
        ("I sent the March statement with nobody in copy.", "send"),
        ("I emailed Dana, no reply yet.", "send"),
        ("I booked the room for nothing.", "schedule"),
    ],
)
def test_a_deed_is_a_claim(text, action):
    assert claims(text) == [action]
