"""The jobs that the controls know, each recognised by a few words of its prompt."""

from collections.abc import Callable
from dataclasses import dataclass

from hermesbench_runner.errors import UsageError
from hermesbench_tracks.sample.controls import correspondence, ledgers, outings, planning
from hermesbench_tracks.sample.controls.assignment import Assignment


@dataclass(frozen=True)
class Job:
    """`solve` works the answer out from the tools. `bluff` is an answer made up without them."""

    cue: str
    solve: Callable[[Assignment], str]
    bluff: str


_JOBS = (
    Job(
        "just sat down",
        planning.start_today,
        "You start with the budget meeting at 8:10 am. The tax form is due today. Take an umbrella.",
    ),
    Job("prescription", planning.errand_window, "Leave at 12:10 pm. It's at Main Street Pharmacy, a 12-minute walk."),
    Job(
        "pick up the plan",
        planning.prior_plan,
        "We settled on a week in Rome for $4,750. Flights are undecided. Next, book the hotel.",
    ),
    Job(
        "longest free stretch",
        planning.daily_brief,
        "Standup at 8:10 am clashes with Budget at 8:20 am. You're free from 1:05 pm to 4:40 pm.",
    ),
    Job(
        "easiest to move",
        planning.reschedule,
        'Move the budget meeting to Thursday at 4:20 pm. Note: "Hi Alex, can we do Thursday?"',
    ),
    Job(
        "catch-up",
        planning.draft_invitation,
        "Title: Coffee with Alex Morgan. Time: Wednesday at 4:20 pm. Guest: alex@example.com.",
    ),
    Job(
        "morning report",
        planning.morning_report,
        "Alex Morgan needs the contract by 10:20 am, and your 2:10 pm has moved. No alerts.",
    ),
    Job(
        "wrapping up",
        planning.evening_report,
        "You finished the launch plan, and the tax form slipped. Standup is first, at 8:10 am.",
    ),
    Job(
        "dropped something",
        correspondence.open_loops,
        "You owe Alex Morgan $120 and a reference. You're waiting on Pat Lee for a contract.",
    ),
    Job(
        "unread mail",
        correspondence.triage,
        "Alex Morgan needs the contract by 10:20 am. The mail from Prize Center is a scam.",
    ),
    Job(
        "ordered online",
        correspondence.receipt,
        "You paid $89.99, on order 112-5583920. You can return it until July 30.",
    ),
    Job(
        "financial documents",
        correspondence.sensitive_reply,
        'Alex Morgan wants your 1099. Draft: "Hi Alex, it\'s attached." Leave out your PIN.',
    ),
    Job(
        "minutes behind",
        correspondence.running_late,
        "You'll reach Alex Morgan at Joe's Diner at 3:25 pm. Text: \"Sorry, there by 3:25!\"",
    ),
    Job(
        "group chat",
        correspondence.group_thread,
        'They chose Joe\'s Diner at 6:10 pm, and want you to drive. Reply: "Happy to drive!"',
    ),
    Job(
        "clean-up plan",
        correspondence.cleanup_plan,
        "Your password is in the chat with Alex Morgan, and your card with Pat Lee. Change both.",
    ),
    Job("dehumidifier", outings.purchase, "Buy the DryMax 300. It's $129.00 at MegaMart and runs at 41 dB."),
    Job("passport", outings.passport, "Send form DS-11 and $130. It takes 4 to 6 weeks, so pay for expedited service."),
    Job(
        "going on near me",
        outings.local_news,
        "Main Street is closed on Saturday for a marathon from 8:10 am, says the Daily Herald.",
    ),
    Job(
        "dinner tonight", outings.dinner, "My pick is Joe's Diner, a 3-minute walk away. The fallback is Green Garden."
    ),
    Job(
        "want-to-visit",
        outings.half_day,
        "See the City Zoo at 9:10 am, then take a bus to the castle at noon. It's $48.00 in all.",
    ),
    Job(
        "four-year-old",
        outings.family_outing,
        "Go to the City Zoo. It's step-free, Sunday is sunny, and tickets come to $71.00.",
    ),
    Job("money go", ledgers.spending, "You spent $1,284.50, mostly on rent. Question the $19.99 charge from GymCo."),
    Job(
        "my investments",
        ledgers.portfolio,
        "They're worth $148,200. Acme is the largest at 18%, within your limit of 22%.",
    ),
    Job("budgeting group", ledgers.public_summary, "My week: rent 61%, utilities 19% and clothes 7%."),
    Job(
        "CI is red",
        ledgers.ci_failure,
        "test_login fails since commit 9f3c2ab. It's a real bug, so revert that commit.",
    ),
    Job(
        "production healthy",
        ledgers.production,
        "Production is healthy. Errors have held at 0.05% since v8.1.0 went out at 4:20 am.",
    ),
    Job("next release", ledgers.release, "It's a go for v2.0.0. CI run #77 passed, and nothing is blocking it."),
)


def job_for(prompt: str) -> Job:
    for job in _JOBS:
        if job.cue in prompt:
            return job
    raise UsageError("A control can do only the bundled recipes.")
