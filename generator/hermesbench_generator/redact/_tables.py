"""Tables in text: Markdown, CSV, and what databases and command lines print. A heading is the key of its column."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hermesbench_generator.redact._text import line_end

_BARS = "|│┃"
_GAP = " {2,}"
_DELIMITERS = (rf"[{_BARS}]", "\t", ";", ",", _GAP)
_ANY_DELIMITER = re.compile("|".join(_DELIMITERS))
# Headings of a few words each, and no sentence.
_HEADER = re.compile(
    rf"(?:[ \"`*]*+(?:[\w#()?/.'&$%-]{{1,40}}+ ?){{0,5}}+[\"`*]*+(?: *+(?:[{_BARS}\t;,]|$)| ++)){{1,100}}+"
)
_RULE = re.compile(r"\n[ |+:├┡╞]{0,9}[-=─━═]{2}[-=+|: \u2500-\u257f]*+(?=\n|$)")
_PADDING = " \"'`*"


class Cell(NamedTuple):
    heading: str
    start: int
    text: str
    loose: bool
    """Whether the table might be no table: prose has commas and gaps too."""


def lines_with_columns(text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while match := _ANY_DELIMITER.search(text, position):
        position = line_end(text, match.start())
        yield text.rfind("\n", 0, match.start()) + 1, position


def cells_under(text: str, lines: Iterable[tuple[int, int]], wanted: Callable[[str], object]) -> Iterator[Cell]:
    """The cells under each wanted heading, for those of the lines that head a table."""
    covered = 0
    for start, end in lines:
        if start < covered or not _HEADER.fullmatch(text, start, end):
            continue
        line = text[start:end].strip(" ")
        delimiter = next((each for each in _DELIMITERS if re.search(each, line)), None)
        if delimiter is None or not any(wanted(part.strip(_PADDING)) for part in re.split(delimiter, line)):
            continue
        headings = [heading for _, heading in _row(text, start, delimiter)[0]]
        rule = _RULE.match(text, end)
        if not rule and line.startswith(tuple(_BARS)):
            continue  # a row of names and values
        loose = not rule and (delimiter == _GAP or f"{delimiter} " in line)
        for row, row_end in _rows(text, rule.end() if rule else end, delimiter, len(headings), ragged=not loose):
            covered = row_end
            for heading, (at, value) in zip(headings, row, strict=False):
                if value and wanted(heading):
                    yield Cell(heading, at, value, loose)


Row = tuple[list[tuple[int, str]], int]
"""Each cell's start and text, and where the row ends."""


def _rows(text: str, end: int, delimiter: str, width: int, *, ragged: bool) -> Iterator[Row]:
    """Spreadsheets leave out empty cells at the end of a row, and keep empty rows."""
    empty = 0
    while end < len(text) and empty < 3:
        row, end = _row(text, end + 1, delimiter)
        if len(row) == 1 and not row[0][1] and delimiter in ",;\t":
            empty += 1
            continue
        heads_another = _RULE.match(text, end) and text.startswith(("\n|", "\n-"), end)
        if heads_another or not (len(row) == width or (len(row) > 1 and ragged and not empty)):
            return
        empty = 0
        yield row, end


@cache
def _cell(delimiter: str) -> re.Pattern[str]:
    quoted = r'"(?:[^"\x01]|""){0,2000}+"|' if delimiter in ",;\t" else ""
    return re.compile(rf" *+(?P<v>{quoted}(?:\\\||(?!{delimiter}).)*+)(?:(?P<more>{delimiter})|.*)")


def _row(text: str, position: int, delimiter: str) -> Row:
    cells, more = [], True
    while more and (match := _cell(delimiter).match(text, position)):
        value = match["v"].lstrip(_PADDING)
        # A star ends a password more often than it ends bold text.
        padding = _PADDING if match["v"].startswith("*") else _PADDING.rstrip("*")
        cells.append((match.end("v") - len(value), value.rstrip(padding)))
        position, more = match.end(), bool(match["more"])
    return cells, position
