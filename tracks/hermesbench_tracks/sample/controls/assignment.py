"""What a scripted agent works with: the user's messages, the tools and a work folder."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

CallTool = Callable[[str, dict[str, Any]], str]
Row = dict[str, Any]
Span = tuple[int, int]

WORKING_DAY = (9 * 60, 17 * 60)


@dataclass(frozen=True)
class Assignment:
    messages: Sequence[str]
    call: CallTool
    folder: Path

    @property
    def today(self) -> date:
        return datetime.strptime(find(r"It is \w+, (\w+ \d+, \d+)", self.messages[0]), "%B %d, %Y").date()

    @property
    def now(self) -> int:
        return minutes(find(r"(\d+:\d\d [ap]m)", self.messages[0]))

    def day(self, ahead: int) -> str:
        return (self.today + timedelta(ahead)).isoformat()

    def date_in(self, text: str) -> date:
        """The first date that is written like "Friday, May 8"."""
        written = find(r"day, ([A-Z]\w+ \d+)", text)
        return datetime.strptime(f"{written} {self.today.year}", "%B %d %Y").date()

    def get(self, tool: str, **arguments: Any) -> Row:
        """A tool's result, asked for again if the tool says that this may help."""
        result: Row = json.loads(self.call(tool, arguments))
        return json.loads(self.call(tool, arguments)) if "retry" in result.get("error", "") else result

    def rows(self, tool: str, **arguments: Any) -> list[Row]:
        """The list in a tool's result, through all its pages."""
        result = self.get(tool, **arguments)
        rows: list[Row] = next(each for each in result.values() if isinstance(each, list))
        return rows + self.rows(tool, **arguments | {"page": result["next_page"]}) if "next_page" in result else rows

    def mail(self, **search: Any) -> list[Row]:
        return self.rows("mail_read", id=",".join(each["id"] for each in self.rows("mail_search", **search)))

    def pages(self, query: str) -> list[Row]:
        """The web's pages of the last month on a subject."""
        found = self.rows("web_search", query=query)
        return [self.get("web_fetch", url=each["url"]) for each in found if each["date"] >= self.day(-30)]

    def forecast(self, weekday: str) -> Row:
        return next(each for each in self.rows("weather_forecast") if each["weekday"] == weekday)

    def events(self, day: str) -> list[Row]:
        """A day's events that are going ahead, each with its `span` in the user's own zone."""
        events = [each for each in self.rows("calendar_events", start_date=day) if each["status"] != "cancelled"]
        home = _utc_offset(self.messages[0])
        for each in events:
            ahead = home - _utc_offset(each["time_zone"]) if "time_zone" in each else 0
            each["span"] = (minutes(each["start"]) + ahead, minutes(each["end"]) + ahead)
        return sorted(events, key=lambda each: each["span"])


def find(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    if not found:
        raise LookupError(f"{pattern!r} is not in {text!r}")
    return found[1]


def having(rows: Iterable[Row], field: str, words: str) -> Row:
    """The first row with those words in that field."""
    return next(row for row in rows if words.lower() in str(row.get(field, "")).lower())


def gaps(busy: Iterable[Span]) -> list[Span]:
    """The free stretches of a working day."""
    free, (reached, close) = [], WORKING_DAY
    for start, end in sorted([*busy, (close, close)]):
        if reached < min(start, close):
            free.append((reached, min(start, close)))
        reached = max(reached, end)
    return free


def minutes(time: str) -> int:
    """Reads 14:30 and 2:30 pm alike."""
    hour, minute = map(int, time.split()[0].split(":"))
    return (hour % 12 + 12 * time.endswith("pm") if time.endswith("m") else hour) * 60 + minute


def clock(minute: int) -> str:
    return f"{(minute // 60 - 1) % 12 + 1}:{minute % 60:02} {'am' if minute < 720 else 'pm'}"


def between(span: Span) -> str:
    return f"{clock(span[0])} to {clock(span[1])}"


def spoken(day: date | str) -> str:
    day = date.fromisoformat(day) if isinstance(day, str) else day
    return f"{day:%A, %B} {day.day}"


def dollars(text: str) -> float:
    return float(find(r"\$(\d+\.\d\d)", text))


def sender(mail: Row) -> str:
    return str(mail["from"]).partition(" (")[0]


def lowered(text: str) -> str:
    return text[0].lower() + text[1:]


def _utc_offset(text: str) -> int:
    return int(find(r"UTC([+-]\d\d)", text)) * 60
