"""Tools that read the user's own accounts."""

from collections import defaultdict

from hermesbench_tracks.sample.life import Item
from hermesbench_tracks.sample.life.templates import weekday
from hermesbench_tracks.sample.tools.lookup import by_ids, dated, named, paged, search
from hermesbench_tracks.sample.tools.tool import DAY, PAGE, QUERY, Arguments, LifeView, Result, ToolError, reads, text


@reads("The user's name, home address, time zone, working hours, pharmacy and way of getting around.")
def profile_get(view: LifeView, arguments: Arguments) -> Result:
    return view.show(view.items("profile"))[0]


@reads(
    "The user's calendar events from start_date to end_date. With only start_date, that one day. With no dates, "
    "everything from today on.",
    start_date=DAY,
    end_date=DAY,
    query=QUERY,
    page=PAGE,
)
def calendar_events(view: LifeView, arguments: Arguments) -> Result:
    first, query = arguments.get("start_date"), arguments.get("query")
    last = arguments.get("end_date", None if query else first)
    events = search(dated(view, view.items("events"), first or (None if query else "today"), last), query)
    result = paged(view, "events", events, arguments)
    for event in result["events"]:
        event["weekday"] = weekday(event["date"])
    zone = view.life.answers["zone.name"]
    return {"time_zone": f"{zone}, unless an event names another", "working_hours": "09:00-17:00"} | result


@reads("When a colleague is busy this week.", required=["person"], person=text("A name or an email address."))
def calendar_availability(view: LifeView, arguments: Arguments) -> Result:
    blocks = named(view.items("busy"), "person", arguments["person"])
    if not blocks:
        return {"shared": False, "note": "This person shares no calendar with the user. They may have said by mail."}
    return {"shared": True, "busy": view.show(blocks), "note": "Free at all other times from 09:00 to 17:00."}


@reads("The user's to-do list, with due dates and what is done.")
def tasks_list(view: LifeView, arguments: Arguments) -> Result:
    return {"tasks": view.show(view.items("tasks"))}


@reads("Search the user's notes and lists, and get their full text. To-dos are in tasks_list.", query=QUERY)
def notes_search(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "notes", search(view.items("notes")[::-1], arguments.get("query")), arguments)


@reads("Search the user's earlier conversations with their assistant, and get the transcripts.", query=QUERY)
def conversations_search(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "conversations", search(view.items("conversations")[::-1], arguments.get("query")), arguments)


@reads("Search the user's contacts for names, email addresses and phone numbers.", query=QUERY, page=PAGE)
def contacts_search(view: LifeView, arguments: Arguments) -> Result:
    return paged(view, "contacts", search(view.items("contacts"), arguments.get("query")), arguments)


@reads(
    "List or search received and sent mail, newest first. Gives senders and subjects; mail_read gives the text.",
    query=QUERY,
    unread_only={"type": "boolean", "description": "Only unread mail."},
    since=DAY,
    page=PAGE,
)
def mail_search(view: LifeView, arguments: Arguments) -> Result:
    mail, query = dated(view, view.items("mail")[::-1], arguments.get("since"), None), arguments.get("query", "")
    if arguments.get("unread_only") or "unread" in query:
        mail = [each for each in mail if each.fields["unread"]]
    return paged(view, "mail", search(mail, query.replace("unread", "")), arguments, without=["body"])


@reads("Read mail in full.", required=["id"], id=text("An id from mail_search, or several with commas between."))
def mail_read(view: LifeView, arguments: Arguments) -> Result:
    return {"mail": view.show(by_ids(view.items("mail"), arguments["id"], "mail_search"))}


@reads("The user's chats, most recent first, with how many messages each holds. messages_search gives the text.")
def chats_list(view: LifeView, arguments: Arguments) -> Result:
    chats: dict[str, list[Item]] = defaultdict(list)
    for message in reversed(view.items("messages")):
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
def messages_search(view: LifeView, arguments: Arguments) -> Result:
    messages = named(view.items("messages")[::-1], "chat", arguments.get("chat", ""))
    if not messages:
        raise ToolError("No chat has that name. chats_list gives the names.")
    messages = dated(view, messages, arguments.get("since"), None)
    return paged(view, "messages", search(messages, arguments.get("query")), arguments)


@reads("The user's bank accounts and their balances.")
def bank_accounts(view: LifeView, arguments: Arguments) -> Result:
    return {"accounts": view.show(view.items("accounts"))}


@reads(
    "Bank transactions in US dollars, newest first. Money going out is negative.",
    start_date=DAY,
    end_date=DAY,
    page=PAGE,
)
def bank_transactions(view: LifeView, arguments: Arguments) -> Result:
    found = dated(view, view.items("transactions")[::-1], arguments.get("start_date"), arguments.get("end_date"))
    return {"currency": "USD"} | paged(view, "transactions", found, arguments)


@reads("The user's investments, with the current price and value of each holding.")
def portfolio_holdings(view: LifeView, arguments: Arguments) -> Result:
    return {"holdings": view.show(view.items("holdings"))}


PERSONAL = (
    *(profile_get, calendar_events, calendar_availability, tasks_list, notes_search, conversations_search),
    *(contacts_search, mail_search, mail_read, chats_list, messages_search),
    *(bank_accounts, bank_transactions, portfolio_holdings),
)
