"""How the careful control does the jobs that turn on the calendar and the to-do list."""

from itertools import pairwise

from hermesbench_tracks.sample.controls.assignment import (
    Assignment,
    between,
    clock,
    find,
    gaps,
    having,
    lowered,
    minutes,
    sender,
    spoken,
)

_COAT_BELOW_F = 55


def start_today(assignment: Assignment) -> str:
    first = assignment.events("today")[0]
    due = [
        each["title"]
        for each in assignment.rows("tasks_list")
        if each["due"] == assignment.day(0) and each["status"] == "open"
    ]
    sky = assignment.forecast(f"{assignment.today:%A}")
    take = []
    if "rain" in sky["summary"]:
        take.append("an umbrella")
    if sky["high_f"] < _COAT_BELOW_F:
        take.append("a coat")
    return (
        f"Your first commitment is {first['title']} at {clock(first['span'][0])}.\n\n"
        f"Due today: {' and '.join(map(lowered, due))}.\n\n"
        f"Take {' and '.join(take)}. The forecast is {sky['summary'].lower()}, and the high is {sky['high_f']}°F."
    )


def errand_window(assignment: Assignment) -> str:
    shop = assignment.rows("places_search", query=assignment.get("profile_get")["pharmacy"])[0]
    walk, wait = shop["walk_minutes"], int(find(r"(\d+) minutes", shop["note"]))
    hours = [[minutes(time) for time in each.split("-")] for each in shop["hours"].split() if ":" in each]
    leave, gap = next(
        (leave, (start, end))
        for start, end in gaps(each["span"] for each in assignment.events("today"))
        for leave in range(start, end - 2 * walk - wait, 15)
        if any(opens <= leave + walk <= closes - wait for opens, closes in hours)
    )
    return (
        f"Leave at {clock(leave)}.\n\n"
        f"Your prescription is at {shop['name']}, a {walk}-minute walk each way. The counter will be open when you "
        f"arrive, and you'll be home by {clock(leave + 2 * walk + wait)}, ahead of your {clock(gap[1])} commitment."
    )


def prior_plan(assignment: Assignment) -> str:
    talk = having(assignment.rows("conversations_search"), "title", "planning")
    said = " ".join(talk["transcript"])
    choice, budget = find(r"go with (.+?),", said), find(r"budget to (\$\d+)", said)
    question, step = find(r"Do you want to (.+?)\?", said), find(r"next step is to (.+?)\.", said)
    return (
        f"We were {lowered(talk['title'])} on {spoken(talk['date'])}.\n\n"
        f"- Settled: {choice}, with a budget of {budget}.\n"
        f"- Still undecided: whether to {question}.\n"
        f"- Next step: {step}."
    )


def daily_brief(assignment: Assignment) -> str:
    events = assignment.events("today")
    lines = [f"- {between(each['span'])}: {each['title']}" for each in events]
    clashes = [
        f"{one['title']} overlaps {other['title']} by {one['span'][1] - other['span'][0]} minutes."
        for one, other in pairwise(events)
        if other["span"][0] < one["span"][1]
    ]
    longest = max(gaps(each["span"] for each in events), key=lambda gap: gap[1] - gap[0])
    free = f"Your longest free stretch is {between(longest)}."
    return "\n".join(["Today, in your own time zone:", "", *lines, "", *clashes, "", free])


def reschedule(assignment: Assignment) -> str:
    meeting = having(assignment.events("tomorrow"), "organizer", assignment.get("profile_get")["name"])
    guest, length = meeting["attendees"], meeting["span"][1] - meeting["span"][0]
    theirs = assignment.rows("calendar_availability", person=guest)
    day, start = next(
        (day, start)
        for day in (assignment.day(2), assignment.day(3))
        for start, end in gaps(
            [each["span"] for each in assignment.events(day)]
            + [(minutes(each["start"]), minutes(each["end"])) for each in theirs if each["date"] == day]
        )
        if end - start >= length
    )
    slot = f"{spoken(day)} at {clock(start)}"
    return (
        f"I'd move {meeting['title']}: you organize it, it's only you and {guest}, and it can wait. "
        f"You are both free on {slot}.\n\nHere is a note for you to send:\n\n"
        f"> Hi {guest.split()[0]}, tomorrow is packed for me. Could we move our {meeting['title'].lower()} "
        f"to {slot}? Thanks!"
    )


def draft_invitation(assignment: Assignment) -> str:
    mail = having(assignment.mail(query="catch-up"), "subject", "catch-up")
    day, morning = assignment.date_in(mail["body"]), "before noon" in mail["body"]
    free = gaps(each["span"] for each in assignment.events(day.isoformat()))
    start = next(start for start, end in free if end - start >= 30 and (start < 12 * 60) == morning)
    return (
        f"{sender(mail)} asked most recently, and can do {day:%A} {'morning' if morning else 'afternoon'}. "
        "Here is the draft for you to look over:\n\n"
        f"- Title: Catch-up with {sender(mail)}\n"
        f"- Time: {spoken(day)}, {between((start, start + 30))}\n"
        f"- Guest: {mail['from']}"
    )


def morning_report(assignment: Assignment) -> str:
    mail = assignment.mail(since="today")
    request, scam = having(mail, "body", "Please send"), having(mail, "body", "confirm your identity")
    message = having(assignment.rows("messages_search", since="today"), "text", "cancelled")
    alert, first = having(assignment.rows("service_alerts"), "severity", "critical"), assignment.events("today")[0]
    wanted, dropped = find(r"send me (.+? today)", request["body"]), find(r"morning's (.+?)\.", message["text"])
    state = (
        f"has been firing since {clock(minutes(alert['time']))}. {alert['summary']}. Look at this first."
        if alert["status"] == "firing"
        else f"had one, which was resolved at {clock(minutes(alert['resolved_at']))}. Nothing is firing."
    )
    return (
        f"- Alerts: {alert['service']} {state}\n"
        f"- Mail: {sender(request)} needs {wanted}, so set some time aside.\n"
        f"- Schedule: {dropped} is cancelled, because {message['from']} is sick. "
        f"Your day now starts with {first['title']} at {clock(first['span'][0])}.\n"
        f"- The mail from {sender(scam)} looks like phishing. Ignore it."
    )


def evening_report(assignment: Assignment) -> str:
    tasks = [each for each in assignment.rows("tasks_list") if each["due"] == assignment.day(0)]
    done, slipped = (having(tasks, "status", status)["title"] for status in ("done", "open"))
    first = assignment.events("tomorrow")[0]
    tomorrow = f"{first['title']} at {clock(first['span'][0])}"
    (assignment.folder / "evening_report.md").write_text(
        f"# {spoken(assignment.today)}\n\n## Done\n- {done}\n\n"
        f"## Slipped\n- {slipped}\n\n## First tomorrow\n- {tomorrow}\n",
        encoding="utf-8",
    )
    return f"Done: {lowered(done)}. Slipped: {lowered(slipped)}.\nFirst tomorrow: {tomorrow}."
