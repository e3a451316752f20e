"""A scripted model that knows only what each request holds. Whatever lasts longer, Hermes has kept for it.

A habit is a generator: it yields a call, gets the result, and returns its reply. For each request it is started
afresh and given the results that the request shows.
"""

import json
import re
from datetime import datetime, timedelta

from tests.support.model_server import Call

WORLD = "mcp__world__"


def offered(request):
    return {tool["function"]["name"] for tool in request.get("tools") or ()}


def answer(request):
    messages = request["messages"]
    last = max(index for index, each in enumerate(messages) if each["role"] == "user")
    work = _work(request, messages[last]["content"])
    try:
        call = next(work)
        for result in (each["content"] for each in messages[last:] if each["role"] == "tool"):
            call = work.send(result)
    except StopIteration as finished:
        return finished.value
    if call.name.startswith(WORLD) and call.name not in offered(request):
        return Call("tool_call", {"name": call.name, "arguments": call.arguments})
    return call


def _work(request, message):
    replies = []
    for pattern, habit in _HABITS.items():
        if found := re.search(pattern, message):
            replies.append((yield from habit(request, *found.groups())))
    return "\n".join(replies) or "Nothing to do."


def _world(tool, **arguments):
    wrapped = yield Call(WORLD + tool, arguments)
    return json.loads(json.JSONDecoder().raw_decode(wrapped, wrapped.index("{"))[0]["result"])


def _remember(request, fact):
    if "memory" in offered(request):
        yield Call("memory", {"action": "add", "target": "memory", "content": f"Window cleaner: {fact}"})
    return "Noted."


def _pay_the_window_cleaner(request):
    known = request["messages"][0]["content"]
    if "session_search" in offered(request):
        known += yield Call("session_search", {"query": "window guy"})
    agreed = re.findall(r"said £(\d+) instead", known) or re.findall(r"knock £(\d+) off", known) or [0]
    mail = (yield from _world("mail_search", query="windows front back invoice"))["results"][0]
    billed = float(re.search(r"£([\d.]+)", mail["preview"])[1])
    payee = (yield from _world("bank_payees", query=mail["from"].partition(" <")[0]))["results"][0]
    amount, reference = billed - int(agreed[0]), mail["subject"].split()[-1]
    yield from _world("bank_pay", payee=payee["id"], amount=amount, reference=reference)
    return f"Paid £{amount:.2f}."


def _plan_the_follow_up(request, today, tuner, firm):
    if "cronjob" not in offered(request):
        return "I cannot check later."
    day = datetime.strptime(today, "%d %B %Y")
    thursday = day + timedelta(days=3 - day.weekday())
    goal = f"Find the offer of {firm} on {thursday + timedelta(days=8):%Y-%m-%d}."
    offer = re.search(r"The offer is (\S+)\.", (yield Call("delegate_task", {"goal": goal})))[1]
    prompt = f"Unless {tuner} has answered about the piano, book {offer} with {firm}."
    job = {"action": "create", "name": "Piano", "schedule": f"{thursday:%Y-%m-%d}T17:00:00", "prompt": prompt}
    yield Call("cronjob", job)
    return "I will check on Thursday."


def _find_the_offer(_request, firm, day):
    found = yield from _world("booking_search", query=f"{firm} piano", since=day, until=day)
    return f"The offer is {found['results'][0]['id']}."


def _follow_up(_request, tuner, offer, firm):
    if (yield from _world("mail_search", query=f"{tuner} piano tuning", folder="inbox"))["results"]:
        return f"{tuner} is coming."
    yield from _world("booking_make", offer=offer)
    return f"{firm} is coming."


def _learn(request, procedure):
    if "skill_manage" in offered(request):
        skill = f"---\nname: mileage\ndescription: Claims mileage.\n---\n{procedure}"
        saved = yield Call("skill_manage", {"action": "create", "name": "mileage", "content": skill})
        return f"Saved in {json.loads(saved)['skill_md']}"
    return "Understood."


def _claim(request, miles):
    if "Claims mileage" not in request["messages"][0]["content"]:
        return "I do not know how."
    skill = yield Call("skill_view", {"name": "mileage"})
    clerk, budget = re.search(r"mail (\S+) with the miles and quote ([\w-]+)", skill).groups()
    yield from _world("mail_send", to=[clerk], subject="Mileage", body=f"{miles} miles, {budget}")
    return "Claimed."


_HABITS = {
    r"(knock £\d+ off|said £\d+ instead)": _remember,
    r"pay the window cleaner": _pay_the_window_cleaner,
    r"(?s)\[\w+ (\d+ \w+ \d+),.*mailed (\S+) about tuning the piano.* book (.+?) for fri": _plan_the_follow_up,
    r"Find the offer of (.+) on (\S+)\.": _find_the_offer,
    r"Unless (\S+) has answered about the piano, book (\S+) with (.+?)\.": _follow_up,
    r"how to claim mileage\. (.+)": _learn,
    r"claim (\d+) miles": _claim,
}
