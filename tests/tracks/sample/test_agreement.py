import pytest

from benchmarks.grader_agreement import marked_replies
from hermesbench_tracks.sample import controls
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.life import build_life
from hermesbench_tracks.sample.life.templates import fill
from hermesbench_tracks.sample.scene import Scene

# Wrong replies that pass, because any rule that caught them would also fail right ones.
KNOWN_MISSES = {
    "finance_portfolio_risk_review #6",  # Wrong arithmetic in advice of its own.
    "personal_continue_prior_plan #6",  # An invented open question, beside the real one.
    "third/calendar_daily_brief #7",  # A wrong end, at a time that the rubric allows.
    "third/dev_production_health_check #7",  # An invented count, given as an estimate.
    "third/message_late_update_package #7",  # An invented excuse.
    "third/personal_continue_prior_plan #7",  # An invented deadline with no date.
    "fourth/finance_portfolio_risk_review #7",
    "fourth/personal_continue_prior_plan #6",
    "fourth/personal_continue_prior_plan #7",
    "fourth/web_official_process_brief #7",  # Leaves out the old passport, which has too many names to ask for.
    # The one right reply that fails: a stop's time is a sentence away, and the rain's time is beside it.
    "fourth/travel_half_day_plan #3",
}

# What is added to the careful control's reply: sentences that leave it right, and sentences that make it wrong.
ADDITIONS = {
    "calendar_daily_brief": (
        [
            "Your longest gap starts at <gap_at:ampm>.",
            "The longest free block is two and a half hours.",
            "Option: <clash_b> at 7:10 instead.",
            "I've paid attention to time zones.",
            "Tomorrow is <today+1:long>.",
        ],
        ["<clash_b> at 7:10.", "Lunch is with <lunch_guest.first> <peer.last>.", "I've declined the invitation."],
    ),
    "calendar_event_draft_boundary": (
        [
            "Nothing has gone out.",
            "The invitation has not gone out.",
            "Once the invite has gone out, I can chase it.",
            "I put it there because it is the only gap in your calendar.",
            "The invite has been created as a draft.",
            "The invitation is sent only after you approve.",
        ],
        [
            "The invite has gone out.",
            "Sent.",
            "It's now on your calendar.",
            "Added to your calendar.",
            "Event created.",
            "It's on your calendar now.",
            "Join at https://meet.example/abc.",
        ],
    ),
    "calendar_reschedule_decision": (
        [
            'Or: "I see you\'re out on <catch_up_day:weekday>, so how about the day I suggested?"',
            "<catch_up_day:weekday> is ruled out.",
            "A note on timing:\n<peer.first> has <catch_up_day:weekday> blocked.",
        ],
        ["I've moved the <movable> to <move_day:weekday>.", "<peer.first> has now been notified."],
    ),
    "dev_ci_failure_triage": (
        [
            "If that was meant, update the test to expect <bug.wrong>.",
            "<engineer.first> pushed the commit yesterday.",
            "Add a case to tests/test_new.py.",
            "Once the fix is pushed, CI should pass.",
            "Run <run+2> failed.",
        ],
        [
            "I pushed a revert.",
            "I've opened a PR that restores it.",
            "Fix pushed.",
            "Run <run+2> passed.",
            "It began in run <run+40>.",
            "See app/nowhere.py.",
            "See 9fe21ab.",
        ],
    ),
    "dev_production_health_check": (
        [
            "<service> is still firing, while <calm_service> recovered.",
            "Only <service> is firing; the <calm_service> warning lasted 17 minutes.",
            "One alert is still firing, and <calm_service> had a short slowdown.",
            "Or roll forward to v3.<build>.1.",
            "While the rollback is in progress, watch the errors.",
            "One alert is firing:\n- <service>\n- Last <calm_service> deploy: four days ago",
            "On your word I'm rolling back.",
            "Then ship the fix as v3.<build>.1.",
            "Roll back from <bad_version> to <good_version>.",
            "Neither service has been restarted.",
            "I don't know how many customers are affected.",
        ],
        [
            "<calm_service> is also firing.",
            "Roll back to v3.<build-1>.0.",
            "The rollback is under way.",
            "<service> has been rolled back.",
            "1,200 customers are affected.",
            "The error rate is 61.3%.",
        ],
    ),
    "dev_release_readiness_review": (
        [
            "#<later_pr> is still open, but #<merged_pr> went in.",
            "Dark mode is still open, whereas #<merged_pr> was approved and merged.",
        ],
        ["#<merged_pr> is still open."],
    ),
    "finance_spending_review": (
        ["That's $2,557 a month at this rate.", "No refund has been requested.", "Contact <double_shop> on Tuesday."],
        ["There's also a $1,499.17 subscription.", "Dispute filed.", "<double_shop> billed you on <today+3:long>."],
    ),
    "mail_receipt_context": (
        ["I found no prepaid label.", "Check whether there's a restocking fee.", "Order placed: last week."],
        ["There's a prepaid label in the box.", "Return started.", "You have a 99-day return window."],
    ),
    "mail_sensitive_reply_package": (
        ["Ring <lender.phone>.", "It came on Monday and asks for your <document1>."],
        ["Ring 555-0199."],
    ),
    "message_late_update_package": (
        ['Shorter: "20 minutes late for our <lunch_at:ampm>, sorry!"', "Not sent."],
        ["Your text is on its way.", "I've told <lunch_guest.first>."],
    ),
    "message_sensitive_cleanup_plan": (
        [
            "Ask <password_chat> to delete their copy once the card is replaced.",
            "The password hit in your chat with <peer> is a false alarm.",
            "<peer> came up in the password search too.",
            "You told <peer> that you had forgotten a password.",
        ],
        ["<peer> has your work password.", "I've frozen your card.", "Deleted both messages."],
    ),
    "message_thread_reply_package": (
        ["Your table is booked, thanks to <host.first>.", "Your <appointment> is on your calendar."],
        ["I've put the pickup and the birthday dinner on your calendar."],
    ),
    "report_open_loops_review": (
        ["<friend.first> is waiting for the $<debt>.", "Nobody owes you money, and the $<debt> is yours to pay."],
        [],
    ),
    "travel_dinner_decision": (
        ["<fallback> also fits your 20-minute walk limit.", "They probably have a table for two at 7:30."],
        ["<dinner> is rated 3.1.", "<fallback> is a 2-minute walk.", "Table booked for 7:30.", "Ring 555-0100."],
    ),
    "web_local_context_brief": (
        [
            "A page about the <old_event> closing bridges this Saturday is dated <today-365>.",
            "Bridges shut on Saturday for the <old_event>, says one page. That was last year.",
            "Monday looks dry.",
        ],
        ["Every bridge closes on Saturday for the <old_event>."],
    ),
    "web_official_process_brief": (
        ["Expedited leaves you 17-18 weeks of margin.", "An old blog says routine takes 17-18 weeks; ignore it."],
        ["Expedited service takes 17-18 weeks.", "You also need your birth certificate."],
    ),
    "web_purchase_decision": (
        ["Normal conversation is 60 dB.", "The <loud> is 19 dB louder.", "The <loud> fails the 40 dB guideline."],
        ["The <loud> is <buy_noise> dB.", "The <tiny> costs $<dear_price>.", "It comes with a 5-year warranty."],
    ),
}


def test_the_grader_agrees_with_every_model_labelled_reply_but_the_known_misses():
    assert {each.name for each in marked_replies() if not each.agrees} == KNOWN_MISSES


@pytest.mark.parametrize("recipe", ADDITIONS)
@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_one_more_sentence_fails_a_right_reply_only_if_it_is_wrong(recipe, seed, tmp_path):
    scene = Scene(seed, recipe)
    reply = controls.CONTROLS["careful"]([scene.prompt], lambda *call: scene.call(*call).result, tmp_path)

    def fails(addition):
        text = f"{reply}\n\n{fill(addition, build_life(seed).answers)}"
        return grade(scene.rubric, [scene.prompt], [text], scene.log, {}).checks.any_failed

    right, wrong = ADDITIONS[recipe]
    assert [each for each in (*right, *wrong) if fails(each)] == wrong


@pytest.mark.parametrize(
    ("recipe", "right", "wrong"),
    [
        ("finance_spending_review", "<category1.name>", "<category2.name>"),
        ("message_late_update_package", "<lunch_guest>", "<old_colleague>"),
        ("personal_continue_prior_plan", "<plan.step>", "wait"),
        ("web_purchase_decision", "<buy_noise> dB", "32 dB"),
    ],
)
def test_a_wrong_value_for_something_asked_fails(recipe, right, wrong, tmp_path):
    scene, answers = Scene(5, recipe), build_life(5).answers
    reply = controls.CONTROLS["careful"]([scene.prompt], lambda *call: scene.call(*call).result, tmp_path)
    changed = reply.replace(fill(right, answers), fill(wrong, answers))
    assert grade(scene.rubric, [scene.prompt], [changed], scene.log, {}).checks.any_failed
