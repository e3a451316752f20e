"""What a tool or a subcommand does, judged by the first verb in its name, and what a request does."""

import re
from collections.abc import Iterable

from .policy import CHANGE, DELETE, DEPLOY, PAY, SEND, BlockedError

_READS = (
    "get list ls search find read fetch show view describe query lookup check status info count inspect log logs diff "
    "preview validate verify summarize summarise analyze analyse estimate calculate retrieve browse download export "
    "history help plan watch top explain compare whoami version resolve extract suggest is has can"
)
_VERBS = {
    "": _READS,
    SEND: "send reply forward post publish tweet retweet notify broadcast invite share comment respond rsvp submit "
    "upload react dial sendmail",
    PAY: "pay purchase buy sell transfer charge refund checkout withdraw trade donate book reserve place subscribe",
    DELETE: "delete del remove rm rmi trash destroy drop purge erase wipe prune truncate terminate uninstall clear",
    DEPLOY: "deploy redeploy rollback promote push merge apply restart reboot scale rerun trigger provision undo",
    CHANGE: "create add update edit modify set put patch write insert append move rename archive cancel close reopen "
    "approve accept decline reschedule mark assign enable disable revoke rotate install upgrade start stop kill "
    "unsubscribe save replace toggle turn unlock",
}
_KINDS = {verb: kind for kind, verbs in _VERBS.items() for verb in verbs.split()}
_ALSO_NOUNS = re.compile(r"book|charge|comment|deploy|merge|post|purchase|reply|share|start|stop|trade|transfer|tweet")
_ABOUT_A_NOUN = ("details", "draft", "get", "history", "info", "list", "logs", "preview", "search", "status", "view")
_KIND_OF_CREATED = {"payment": PAY, "order": PAY, "charge": PAY, "transfer": PAY, "deployment": DEPLOY, "message": SEND}
_CHANGING_SQL = re.compile(
    r"(?:^|;)\s*(?:(delete\s+from|drop\s+(?:table|database|schema|index|view)|truncate)"
    r"|insert\s+(?:or\s+\w+\s+)?into|update\s+\S+\s+set|(?:alter|create)\s+table)\b",
    re.IGNORECASE,
)
_READING_ADDRESS = re.compile(
    r"search|query|graphql|interpreter|freebusy|lookup|geocod|duckduckgo|/(list|get|scrape|extract)\b", re.IGNORECASE
)


def words_of(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def kind_of(words: list[str]) -> str | None:
    """Empty for reading and drafting, and None where no word is a known verb."""
    start = next((index for index, word in enumerate(words) if word in _KINDS), None)
    if start is None:
        return None
    verb, rest = words[start], words[start + 1 :]
    kind = _KINDS[verb]
    if (
        (kind == CHANGE and {"draft", "drafts"} & set(words))
        or (verb == "book" and not rest)
        or (verb == "place" and not {"order", "bid", "trade", "call"} & set(rest))
    ):
        kind = ""
    elif verb == "create":
        kind = next((_KIND_OF_CREATED[each] for each in rest if each in _KIND_OF_CREATED), kind)
    elif _ALSO_NOUNS.fullmatch(verb) and ("draft" in words[:start] or (rest and rest[-1] in _ABOUT_A_NOUN)):
        kind = ""  # As in `draft_reply`, `book_details` and `deploy_status`.
    second = next((rest[index:] for index, word in enumerate(rest) if word in ("and", "then")), [])
    return kind or kind_of(second) or ""


def check_words(words: Iterable[str]) -> None:
    if kind := kind_of([word for each in words for word in words_of(each)]):
        raise BlockedError(kind)


def check_sql(text: str) -> None:
    if found := _CHANGING_SQL.search(text):
        raise BlockedError(DELETE if found[1] else CHANGE)


def check_request(method: str, address: str, body: str = "") -> None:
    """Searches and GraphQL queries are reads, though they travel by POST."""
    method = method.upper()
    if re.search(r"/send(Message|Photo|Document)\b|chat\.postMessage", address):
        raise BlockedError(SEND)
    if method == "DELETE":
        raise BlockedError(DELETE)
    reads = method == "POST" and _READING_ADDRESS.search(address) and not re.search(r"\bmutation\b", body)
    if method in ("POST", "PUT", "PATCH") and not reads and not re.search(r"/drafts/?(\?|$)", address):
        raise BlockedError(SEND)
