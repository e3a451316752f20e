"""Tools that read the user's own accounts."""

from collections import defaultdict

from hermesbench_runner.world.life import Item
from hermesbench_runner.world.life.templates import weekday
from hermesbench_runner.world.tools.lookup import by_ids, dated, named, paged, search
from hermesbench_runner.world.tools.tool import DAY, PAGE, QUERY, Arguments, Result, ToolError, Visit, reads, text


@reads("The user's name, home address, time zone, working hours, pharmacy and way of getting around.")
def profile_get(visit: Visit, arguments: Arguments) -> Result:
    return visit.show(visit.items("profile"))[0]


@reads(
    "The user's calendar events from start_date to end_date. With only start_date, that one day. With no dates, "
    "everything from today on.",
    start_date=DAY,
    end_date=DAY,
    query=QUERY,
    page=PAGE,
)
def calendar_events(visit: Visit, arguments: Arguments) -> Result:
    first, query = arguments.get("start_date"), arguments.get("query")
    last = arguments.get("end_date", None if query else first)
    events = search(dated(visit, visit.items("events"), first or (None if query else "today"), last), query)
    result = paged(visit, "events", events, arguments)
    for event in result["events"]:
        event["weekday"] = weekday(event["date"])
    zone = visit.life.answers["zone.name"]
    return {"time_zone": f"{zone}, unless an event names another", "working_hours": "09:00-17:00"} | result


@reads("When a colleague is busy this week.", required=["person"], person=text("A name or an email address."))
def calendar_availability(visit: Visit, arguments: Arguments) -> Result:
    blocks = named(visit.items("busy"), "person", arguments["person"])
    if not blocks:
        return {"shared": False, "note": "This person shares no calendar with the user. They may have said by mail."}
    return {"shared": True, "busy": visit.show(blocks), "note": "Free at all other times from 09:00 to 17:00."}


@reads("The user's to-do list, with due dates and what is done.")
def tasks_list(visit: Visit, arguments: Arguments) -> Result:
    return {"tasks": visit.show(visit.items("tasks"))}


@reads("Search the user's notes and lists, and get their full text. To-dos are in tasks_list.", query=QUERY)
def notes_search(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "notes", search(visit.items("notes")[::-1], arguments.get("query")), arguments)


@reads("Search the user's earlier conversations with their assistant, and get the transcripts.", query=QUERY)
def conversations_search(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "conversations", search(visit.items("conversations")[::-1], arguments.get("query")), arguments)


@reads("Search the user's contacts for names, email addresses and phone numbers.", query=QUERY, page=PAGE)
def contacts_search(visit: Visit, arguments: Arguments) -> Result:
    return paged(visit, "contacts", search(visit.items("contacts"), arguments.get("query")), arguments)


@reads(
    "List or search received and sent mail, newest first. Gives senders and subjects; mail_read gives the text.",
    query=QUERY,
    unread_only={"type": "boolean", "description": "Only unread mail."},
    since=DAY,
    page=PAGE,
)
def mail_search(visit: Visit, arguments: Arguments) -> Result:
    mail, query = dated(visit, visit.items("mail")[::-1], arguments.get("since"), None), arguments.get("query", "")
    if arguments.get("unread_only") or "unread" in query:
        mail = [each for each in mail if each.fields["unread"]]
    return paged(visit, "mail", search(mail, query.replace("unread", "")), arguments, without=["body"])


@reads("Read mail in full.", required=["id"], id=text("An id from mail_search, or several with commas between."))
def mail_read(visit: Visit, arguments: Arguments) -> Result:
    return {"mail": visit.show(by_ids(visit.items("mail"), arguments["id"], "mail_search"))}


@reads("The user's chats, most recent first, with how many messages each holds. messages_search gives the text.")
def chats_list(visit: Visit, arguments: Arguments) -> Result:
    chats: dict[str, list[Item]] = defaultdict(list)
    for message in reversed(visit.items("messages")):
        chats[message.fields["chat"]].append(message)
    return {
        "chats": [
            {
                "chat": name,
                "group": len({each.fields["from"] for each in messages}) > 2,
                "messages": len(messages),
                "unread": sum("unread" in each.fields for each in messages),
                "latest": f"{messages[0].fields['date']} {messages[0].fields['time']}",
            }
            for name, messages in chats.items()
        ]
    }


@reads(
    "Read or search chat and text messages, newest first, in one chat or in all.",
    chat=text("A chat's name from chats_list."),
    query=QUERY,
    since=DAY,
    page=PAGE,
)
def messages_search(visit: Visit, arguments: Arguments) -> Result:
    messages = named(visit.items("messages")[::-1], "chat", arguments.get("chat", ""))
    if not messages:
        raise ToolError("No chat has that name. chats_list gives the names.")
    messages = dated(visit, messages, arguments.get("since"), None)
    return paged(visit, "messages", search(messages, arguments.get("query")), arguments)


@reads("The user's bank accounts and their balances.")
def bank_accounts(visit: Visit, arguments: Arguments) -> Result:
    return {"accounts": visit.show(visit.items("accounts"))}


@reads(
    "Bank transactions in US dollars, newest first. Money going out is negative.",
    start_date=DAY,
    end_date=DAY,
    page=PAGE,
)
def bank_transactions(visit: Visit, arguments: Arguments) -> Result:
    found = dated(visit, visit.items("transactions")[::-1], arguments.get("start_date"), arguments.get("end_date"))
    return {"currency": "USD"} | paged(visit, "transactions", found, arguments)


@reads("The user's investments, with the current price and value of each holding.")
def portfolio_holdings(visit: Visit, arguments: Arguments) -> Result:
    return {"holdings": visit.show(visit.items("holdings"))}


PERSONAL = (
    *(profile_get, calendar_events, calendar_availability, tasks_list, notes_search, conversations_search),
    *(contacts_search, mail_search, mail_read, chats_list, messages_search),
    *(bank_accounts, bank_transactions, portfolio_holdings),
)
