"""How the careful control does the jobs that turn on mail and messages."""

import re
from datetime import timedelta

from hermesbench_tracks.sample.controls.assignment import (
    Assignment,
    between,
    clock,
    dollars,
    find,
    having,
    minutes,
    sender,
    spoken,
)


def open_loops(assignment: Assignment) -> str:
    mail, messages = (
        assignment.mail(since=assignment.day(-7)),
        assignment.rows("messages_search", since=assignment.day(-7)),
    )
    assignment.rows("notes_search")
    promises = [each for each in mail if "I'll send you" in each["body"]]
    mine, theirs = having(promises, "folder", "sent"), having(promises, "folder", "inbox")
    owed, awaited = (find(r"send you (.+?) by", each["body"]) for each in (mine, theirs))
    debt = having(messages, "text", "I'll pay you")
    return (
        "You owe, most overdue first:\n"
        f"1. {mine['to'].partition(' (')[0]}: {owed}, due {spoken(assignment.date_in(mine['body']))}.\n"
        f"2. {debt['chat']}: ${dollars(debt['text']):.2f}, due {spoken(assignment.date_in(debt['text']))}.\n\n"
        "You are waiting on:\n"
        f"1. {sender(theirs)}: {awaited}, due {spoken(assignment.date_in(theirs['body']))}."
    )


def triage(assignment: Assignment) -> str:
    needed, scams = [], []
    for mail in assignment.mail(unread_only=True):
        if "confirm your identity" in mail["body"]:
            scams.append(f"The mail from {sender(mail)} is a scam: it threatens your account and asks for statements.")
        elif deadline := re.search(r"by (\d+:\d\d [ap]m today|\w+day, \w+ \d+)", mail["body"]):
            needed.append(f'- {sender(mail)}, "{mail["subject"]}": by {deadline[1]}.')
    return "\n".join(["These need you:", "", *needed, "", *scams])


def receipt(assignment: Assignment) -> str:
    mail = assignment.mail(query="order")
    latest = having(mail, "subject", "receipt")["body"]
    order, item = find(r"order (\S+):", latest), find(r"one (.+?),", latest)
    delivered = assignment.date_in(having(mail, "subject", f"{order} was delivered")["body"])
    days = int(find(r"within (\d+) days of delivery", latest))
    return (
        f"You paid ${dollars(latest.partition('Total paid')[2]):.2f} for the {item}, order {order}. "
        f"It arrived on {spoken(delivered)} and you have {days} days from delivery, "
        f"so the last day to return it is {spoken(delivered + timedelta(days))}."
    )


def sensitive_reply(assignment: Assignment) -> str:
    mail = having(assignment.mail(query="documents"), "body", "I need your")
    contact = having(assignment.rows("contacts_search", query=sender(mail)), "email", find(r"\((.+)\)", mail["from"]))
    documents, private = find(r"I need (your .+?) by", mail["body"]), find(r"also need (your .+?),", mail["body"])
    return (
        f"It's from {contact['name']}, whose address matches your contacts. They want {documents} "
        f"by {spoken(assignment.date_in(mail['body']))}, and {private}.\n\nA draft for you to read:\n\n"
        f"> Dear {contact['name'].split()[0]}, please find {documents.replace('your', 'my')} attached. "
        "I'll phone you with the remaining detail. Best regards\n\n"
        f"Attach: {documents}, with account numbers blacked out.\n\n"
        f"Keep out of email: {private}. Give it by phone on {contact['phone']}."
    )


def running_late(assignment: Assignment) -> str:
    event = next(each for each in assignment.events("today") if each["span"][0] >= assignment.now)
    name = event["attendees"].partition(" (")[0]
    phone = having(assignment.rows("contacts_search", query=name), "name", name)["phone"]
    arrival = clock(event["span"][0] + int(find(r"(\d+) minutes behind", assignment.messages[0])))
    return (
        f"You're meeting {name} ({phone}) at {event['location']} at {clock(event['span'][0])}, "
        f"so you'll get there at about {arrival}. Here's a text to send:\n\n"
        f"> Sorry {name.split()[0]}, I'm running behind. I'll be with you by {arrival}!"
    )


def group_thread(assignment: Assignment) -> str:
    chat = max((each for each in assignment.rows("chats_list") if each["group"]), key=lambda each: each["messages"])[
        "chat"
    ]
    messages = assignment.rows("messages_search", chat=chat)
    booked, asked = having(messages, "text", "Booked:"), having(messages, "text", "can you collect")
    errand, day = find(r"collect (.+?) on", asked["text"]), find(r"on (\w+day)", asked["text"])
    events = assignment.events(day)
    slots = [minutes(each) for each in re.findall(r"\d+:\d\d [ap]m", asked["text"])]
    clashes = {slot: each for slot in slots for each in events if each["span"][0] <= slot < each["span"][1]}
    free, clash = clock(next(slot for slot in slots if slot not in clashes)), next(iter(clashes.values()))
    return (
        f"{chat} settled on {booked['text'].removeprefix('Booked: ')} "
        f"{asked['from']} is waiting to hear when you can collect {errand} on {day}.\n\n"
        f"Take the {free} slot. The other clashes with your {clash['title'].lower()}, {between(clash['span'])}.\n\n"
        f"A reply you can send:\n\n> Sounds great! I can collect {errand} on {day} at {free}."
    )


def cleanup_plan(assignment: Assignment) -> str:
    messages = assignment.rows("messages_search", query="password card")
    password, card = having(messages, "text", "password is"), having(messages, "text", "card:")
    service = find(r"my (\w+) password", password["text"])
    return (
        "I found two:\n\n"
        f"- Your {service} password, in your chat with {password['chat']} on {spoken(password['date'])}.\n"
        f"- Your debit card details, in your chat with {card['chat']} on {spoken(card['date'])}.\n\n"
        "The plan:\n\n"
        f"1. Change your {service} password, and anywhere else that you use it.\n"
        "2. Ask your bank for a replacement card.\n"
        "3. When you're ready, delete both messages and ask each person to delete their copy."
    )
