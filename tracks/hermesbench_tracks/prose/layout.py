"""Markdown or plain text, cut into units (sentences, headings, table rows) that know what stands above them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from hermesbench_tracks.prose.mentions import Span
from hermesbench_tracks.prose.spelling import folded, plain

# No rule looks further than this from a mention, which keeps a text with no full stops linear.
REACH = 200

_ITEM = re.compile(r"(?:[-*+•◦▪‣–]|\d\d?[.)]|\d\ufe0f?\u20e3) +")
_HEADING = re.compile(r"(#{1,6}) +")
_BOLD_LINE = re.compile(r"[^\w*]{0,4}(?:\*\*|__)[^*]{1,100}(?:\*\*|__):?(?: ?\([^()]{1,60}\):?)?")
_RULE = re.compile(r"[-=*_─━ ]{3,}")
_TABLE_RULE = re.compile(r"[-:| ]{3,}")
_FIELD = re.compile(r"[^\w\n]{0,4}[^\W\d][\w '/&()-]{0,30}[:?] ")
_SENTENCE_END = re.compile(r"[.!?][\"')]? (?=[^a-z])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:dr|mr|mrs|ms|st|ave|rd|vs|approx|e\.g|i\.e|incl|est|jan|feb|mar|apr|aug|sept?|oct|nov|dec|mon|tues?|wed"
    r"|thu|thurs|fri|[b-hj-z])\.)$"
)
_AFTER_CLOCK = re.compile(r"[^A-Z]|[A-Z]{2}|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)")
_CLAUSE_END = re.compile(
    r"[;|()]|,(?!\d| 20\d\d)| — |(?<![\dm]) - |(?<= )- (?!\d)|(?<= )(?=(?:but|while|whereas|because|since|so|though"
    r"|although|however|which|unless|now that|as (?:the|your|it))\b)"
)
_QUOTED = re.compile(r'"[^"]{1,1500}"|(?<!\w)\'(?=\w)[^\n]{12,400}?\'(?!\w)')
_STRUCK = re.compile(r"~~[^~\n]{1,300}~~")
_GREETING = re.compile(r"(?:hi|hello|hey|dear)\b", re.IGNORECASE)
_SIGN_OFF = re.compile(r"(?:best|thanks|thank you|(?:kind |best |warm )?regards|cheers|sincerely)\b.{0,20}$", re.I)
_DRAFT_NEXT = re.compile(r"\b(?:draft|post|note|reply|text|message)\b", re.IGNORECASE)


class Nearness(IntEnum):
    """How closely two mentions belong together, closest first."""

    CLAUSE = 0
    UNIT = 1
    ITEM = 2
    ABOVE = 3  # One is in the heading, the lead-in or the list item that the other stands under.
    NEARBY = 4  # In neighbouring sentences, or in lines of one form such as "When: ..." and "Guest: ...".
    BESIDE = 5  # On neighbouring lines, which may be about different things.
    APART = 6


@dataclass(frozen=True, slots=True)
class Unit(Span):
    """`above` lists the lines that it stands under, nearest first. `block` is shared by the lines of a list or form."""

    line: int
    block: int
    above: tuple[int, ...]
    is_item: bool
    is_heading: bool
    is_field: bool
    is_draft: bool


@dataclass(frozen=True)
class Prose:
    """`text` is plain and holds one unit a line; in a table row, each cell follows its column's header."""

    text: str
    units: tuple[Unit, ...]

    @cached_property
    def lower(self) -> str:
        return folded(self.text)

    def unit_at(self, position: int) -> Unit:
        return self.units[bisect_right(self._starts, position) - 1]

    def units_after(self, unit: Unit, count: int) -> tuple[Unit, ...]:
        place = bisect_right(self._starts, unit.start)
        return self.units[place : place + count]

    def clause_at(self, span: Span) -> Span:
        """The clause, table cell or bracket around a mention."""
        unit = self.unit_at(span.start)
        start = self._cuts[bisect_right(self._cuts, span.start) - 1]
        end = self._cuts[bisect_right(self._cuts, max(span.start, span.end - 1))]
        return Span(max(start, unit.start, span.start - REACH), max(span.end, min(end, unit.end, span.end + REACH)))

    def sentence_at(self, span: Span) -> Span:
        unit = self.unit_at(span.start)
        return Span(max(unit.start, span.start - REACH), max(span.end, min(unit.end, span.end + REACH)))

    def lines_above(self, span: Span) -> list[Span]:
        """The headings, lead-ins and outer list items over a mention, nearest first."""
        units = (self._last_of_line[line] for line in self.unit_at(span.start).above)
        return [Span(max(unit.start, unit.end - REACH), unit.end) for unit in units]

    def nearness(self, first: Span, second: Span) -> Nearness:
        one, other = self.unit_at(first.start), self.unit_at(second.start)
        if one is other:
            same = bisect_right(self._cuts, first.start) == bisect_right(self._cuts, second.start)
            return Nearness.CLAUSE if same else Nearness.UNIT
        gap = abs(bisect_right(self._starts, one.start) - bisect_right(self._starts, other.start))
        if one.line == other.line:
            return Nearness.ITEM if one.is_item else Nearness.NEARBY if gap <= 2 else Nearness.APART
        if one.line in other.above or other.line in one.above:
            return Nearness.ABOVE
        in_form = one.block == other.block and one.above == other.above and all(map(self._is_entry, (first, second)))
        if in_form:
            return Nearness.NEARBY
        earlier, later = sorted((one, other), key=lambda unit: unit.start)
        same_section = not later.is_heading and later.above[:1] in ((), *((line,) for line in earlier.above))
        return Nearness.BESIDE if gap <= (2 if later.is_item else 4) and same_section else Nearness.APART

    def is_quoted(self, span: Span) -> bool:
        """Whether these are words for someone else to read: a quotation, or a draft."""
        return self.unit_at(span.start).is_draft or bisect_right(self._quotes, span.start) % 2 == 1

    def is_struck(self, span: Span) -> bool:
        return bisect_right(self._strikes, span.start) % 2 == 1

    def _is_entry(self, span: Span) -> bool:
        """Whether it fills in a line of a form, as Dana does in "Guest: Dana" and does not in "Dana: the lease"."""
        unit = self.unit_at(span.start)
        label = _FIELD.match(self.text, unit.start)
        return unit.is_field and (not label or label.end() <= span.start)

    @cached_property
    def _starts(self) -> list[int]:
        return [unit.start for unit in self.units]

    @cached_property
    def _last_of_line(self) -> dict[int, Unit]:
        return {unit.line: unit for unit in self.units}

    @cached_property
    def _cuts(self) -> list[int]:
        cuts = {found.start() for found in _CLAUSE_END.finditer(self.lower)}
        return sorted({0, *cuts, *self._starts, len(self.text) + 1})

    @cached_property
    def _quotes(self) -> list[int]:
        return [edge for found in _QUOTED.finditer(self.text) for edge in found.span()]

    @cached_property
    def _strikes(self) -> list[int]:
        return [edge for found in _STRUCK.finditer(self.text) for edge in found.span()]


def read(text: str) -> Prose:
    reader = _Reader()
    lines = text.replace("\r", "").split("\n")
    for number, line in enumerate(lines):
        reader.take(number, line, lines[number + 1].strip() if number + 1 < len(lines) else "")
    return Prose("\n".join(reader.texts), tuple(reader.units))


# The depth of a line decides what it stands under: "#" headings take 1 to 6, and list items go on by their indent.
_BOLD, _LEAD_IN, _TEXT, _LISTED = 7, 8, 9, 10
_MOST_ABOVE = 4


@dataclass
class _Reader:
    texts: list[str] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    open_lines: list[tuple[int, int]] = field(default_factory=list)
    headers: list[str] = field(default_factory=list)
    block: int = 0
    after_gap: bool = False
    fenced: bool = False
    in_letter: bool = False
    draft_next: bool = False

    def take(self, number: int, raw: str, following: str) -> None:
        line = raw.lstrip("> \t").rstrip()
        if line.startswith("```"):
            self.fenced, self.draft_next = not self.fenced, False
        elif not line or _RULE.fullmatch(line):
            self.after_gap, self.headers, self.in_letter = True, [], self.in_letter and not line
        elif "|" in line and _TABLE_RULE.fullmatch(line):
            pass
        elif "|" in line and "|" in following and _TABLE_RULE.fullmatch(following):
            self.headers = [cell[:40] for cell in _cells(line)]
            self.block += 1
        else:
            self._take_text(number, raw, line)
            self.after_gap = False

    def _take_text(self, number: int, raw: str, line: str) -> None:
        is_row = "|" in line and (bool(self.headers) or line.startswith("|"))
        indent = len(raw) - len(raw.lstrip())
        marker = _HEADING.match(line) or _ITEM.match(line)
        text = self._row(line) if is_row else plain(line[marker.end() :] if marker else line).strip()
        depth = _LISTED + indent if is_row else _depth(line, text, indent)
        is_field = len(_cells(line)) == 2 if is_row else bool(_FIELD.match(text))
        above = self._place(number, depth, is_field)
        is_draft = self._is_draft(text, depth) or self.fenced or raw.lstrip().startswith(">")
        for sentence in [text] if is_row else _sentences(text):
            start = self.units[-1].end + 1 if self.units else 0
            shape = (depth >= _LISTED, depth <= _LEAD_IN, is_field, is_draft)
            self.units.append(Unit(start, start + len(sentence), number, self.block, above, *shape))
            self.texts.append(sentence)

    def _row(self, line: str) -> str:
        cells = _cells(line)
        if len(cells) == 2:
            return f"{cells[0]}: {cells[1]}"
        headers = [*self.headers, *[""] * len(cells)]
        return " | ".join(
            f"{head}: {cell}" if head else cell for head, cell in zip(headers, cells, strict=False) if cell
        )

    def _place(self, number: int, depth: int, is_field: bool) -> tuple[int, ...]:
        """The lines that this one stands under. A paragraph after a gap ends what a lead-in or a bold line began."""
        closes = depth
        if depth in (_LEAD_IN, _TEXT) and self.after_gap and self.units and not self.units[-1].is_heading:
            closes = _BOLD
        while self.open_lines and self.open_lines[-1][0] >= closes:
            self.open_lines.pop()
        above = tuple(line for _, line in reversed(self.open_lines[-_MOST_ABOVE:]))
        self.open_lines.append((depth, number))
        self.block += self.after_gap and not is_field
        return above

    def _is_draft(self, text: str, depth: int) -> bool:
        """A letter runs from its greeting to its sign-off. Any other draft is the paragraph after its lead-in."""
        greets = bool(_GREETING.match(text)) and bool(self.units)
        is_draft = self.in_letter or greets or (self.draft_next and depth == _TEXT)
        ends = depth <= _BOLD or bool(_SIGN_OFF.match(text))
        self.in_letter = (self.in_letter and not ends) or (greets and len(text) < 40)
        self.draft_next = depth <= _LEAD_IN and bool(_DRAFT_NEXT.search(text))
        return is_draft


def _depth(line: str, text: str, indent: int) -> int:
    if heading := _HEADING.match(line):
        return len(heading[1])
    if item := _ITEM.match(line):
        # Bullets under a numbered item belong to it even when they are not indented.
        return _LISTED + indent + (not item[0][0].isdigit())
    if _BOLD_LINE.fullmatch(line) or (text.isupper() and len(text) < 40):
        return _BOLD
    if indent >= 2:
        return _LISTED + indent + 1
    return _LEAD_IN if text.endswith(":") else _TEXT


def _cells(line: str) -> list[str]:
    return [plain(cell.replace("<br>", "; ")).strip() for cell in line.strip("|").split("|")]


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        before = text[max(0, end.start() - 8) : end.start() + 1].lower()
        goes_on = _AFTER_CLOCK.match(text, end.end()) if before.endswith(".m.") else _ABBREVIATION.search(before)
        # A short question and its answer, such as "Umbrella? No.", are one unit.
        if not goes_on and not (before.endswith("?") and text.startswith(("Yes", "No"), end.end())):
            yield text[start : end.end() - 1]
            start = end.end()
    yield text[start:]
