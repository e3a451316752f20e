"""People's names in scripts with spaces, from what the words look like and what stands around them."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cache, lru_cache, partial
from typing import NamedTuple

from hermesbench_generator.redact._lexicon import NAMED, Look, is_coined, is_public, is_rare, language_of, look
from hermesbench_generator.redact._rules import any_of
from hermesbench_generator.redact._tables import cells_under, lines_with_columns
from hermesbench_generator.redact._text import CJK, Span, Text, after, before
from hermesbench_generator.redact._word_lists import listed_names, words

_LETTER = rf"(?:[^\W\d_{CJK}]|[\u0300-\u036f\u0900-\u0963])"
# A word of prose, as opposed to a piece of an id, a path, an address or a file name.
_WORD = re.compile(
    rf"(?<![^\W{CJK}])(?<![@\\$#=-])(?<![a-z0-9.]/)(?<!\w\.)"
    rf"{_LETTER}{{1,30}}+(?:(?:-|['’](?!(?:s|ll|d|re|ve|m)\b)){_LETTER}{{1,30}}+){{0,2}}+"
    rf"(?![^\W{CJK}]|[@=]|\.[a-z]|[-/][a-z0-9])"
)
_LETTERS = re.compile(rf"[^\W\d_{CJK}]+")
_MARKS = " \t\n.,!:=：*\"'“([>/"
_LINE = re.compile(r"[^\n\x01]+")
_IN_FILE_NAME = re.compile(r"(?<![A-Za-z])(?<!wiki/)(?=([A-Z][a-z]{2,20})[_.]([A-Z][a-z]{2,20})(?![A-Za-z]))")
_JOINER = re.compile(r"(?:\*\*)?(?: \([^()]{1,8}\))?(?: ?[,;/&+、] ?| (?:and|or|und|et|y|e|и|<>|x) |, and )\*{0,2}")
_SLAVIC_SURNAME = re.compile(r"(?:[оеё]в|[иы]н|[сц]к|енк|[ую]к|ович|евич|[ео]вн)(?:а|у|ым|ом|ой|е|ий|ая|ого|им|о)?$")


class Cue(IntEnum):
    """How strongly the context says that a person comes here."""

    AGAINST = -1
    NONE = 0
    WEAK = 1
    STRONG = 2
    TITLE = 3


class _Word(NamedTuple):
    start: int
    end: int
    text: str
    look: Look


@cache
def _ending(section: str, tail: str) -> tuple[tuple[str, ...], re.Pattern[str]]:
    entries = words("names", section)
    last_words = tuple({entry.split(" ")[-1].rstrip(_MARKS) for entry in entries})
    pattern = any_of(entries).replace(r"\ ", "[ _]?")
    return last_words, re.compile(rf"(?i)(?<!\w){pattern}{tail}$")


def _ends_with(lead: str, section: str, tail: str) -> bool:
    """Whether an entry and then `tail` end the lead. The pattern is slow, and the last word mostly settles it."""
    last_words, pattern = _ending(section, tail)
    return lead.rstrip(_MARKS).lower().endswith(last_words) and bool(pattern.search(lead))


@cache
def _starts_with(section: str, head: str) -> re.Pattern[str]:
    return re.compile(rf"(?i){head}{any_of(words('names', section))}(?!\w)")


def _cue(lead: str, rest: str, in_column: bool) -> Cue:
    if _ends_with(lead, "titles", r"\.? ") or _ends_with(lead, "relations", " "):
        return Cue.TITLE
    if (
        in_column
        or _ends_with(lead, "labels", r"[\"'*]{0,2} ?[:=：][\s\"'*\[]{0,6}")
        or _ends_with(lead, "strong before", r",?[ *\"“(]{1,4}")
        or _ends_with(lead, "relations", r",?[ *\"“(]{1,4}")
        or _ends_with(lead, "farewells", r"[,!]?\s{1,3}[> ]{0,3}")
        or _starts_with("strong after", r"(?:\*\*)?(?:['’]s)? \(?").match(rest)
        or re.match(r"[\"*]{0,2} ?[<(](?:[\w.+-]+@|\x02|\+\d)", rest)
    ):
        return Cue.STRONG
    if _ends_with(lead, "messaging", " ") and _starts_with("after messaging", " ").match(rest):
        return Cue.STRONG
    route = lead.endswith("from ") and re.match(r" to [A-Z]", rest)
    if (
        route
        or _ends_with(lead, "against", " ")
        or re.match(r"(?: [A-Z][a-z]+)? (?:v?\d+\.\d|[A-Z]*\d{3}|[A-Z]+\d)", rest)
    ):
        return Cue.AGAINST
    weak = _ends_with(lead, "weak before", r"[ *]{1,3}") or _starts_with("weak after", r"(?:\*\*)? ").match(rest)
    return Cue.WEAK if weak or re.search(r"\d\d:\d\d\]? $|^\W{0,3}[—–] ?$", lead) else Cue.NONE


def find_names(batch: Text) -> Iterator[Span]:
    text, looks = batch.text, cache(look)
    for pair in _IN_FILE_NAME.finditer(text):
        if looks(pair[1]) is Look.GIVEN and looks(pair[2]) in NAMED:
            yield Span(pair.start(1), pair.end(2), "person", "likely")
    of_people = words("names", "columns")
    cells = cells_under(text, lines_with_columns(text), lambda heading: heading.lower() in of_people)
    in_columns = {cell.start for cell in cells if not cell.loose}
    may_start = cache(lambda word: _may_start_a_name(word, looks(word)))
    for line in _LINE.finditer(text):
        if any(map(may_start, _LETTERS.findall(line[0]))):
            classify = partial(looks, language=language_of(line[0]))
            yield from _names_in_line(text, list(_WORD.finditer(text, *line.span())), classify, in_columns)


@lru_cache(maxsize=65_536)
def _may_start_a_name(word: str, its_look: Look) -> bool:
    """False for most words of most text, which is what makes the search quick."""
    if not word.isascii() or its_look in NAMED:
        return True
    if word[0].isupper():
        return its_look is not Look.WORD or (is_rare(word) and not is_public(word))
    return its_look is Look.GIVEN_OR_WORD and (is_rare(word) or word in listed_names("first", "en"))


def _names_in_line(
    text: str, found: list[re.Match[str]], classify: Callable[[str], Look], cells: set[int]
) -> Iterator[Span]:
    def word(match: re.Match[str]) -> _Word:
        return _Word(*match.span(), match[0], classify(match[0]))

    covered, last_end, last_cue = 0, 0, Cue.NONE
    for index, match in enumerate(found):
        capital = match[0][0].isupper()
        if match.start() < covered or not (capital or _may_start_a_name(match[0], classify(match[0]))):
            continue
        first, following = word(match), found[index + 1 : index + 7]
        run = _run(text, first, map(word, following))
        if capital and (public := _public_length(text, run) or _shop_length(text, first)):
            covered = last_end = found[min(index + public, len(found)) - 1].end()
            last_cue = Cue.AGAINST
            continue
        run = _name_part(run)
        if first.text.lower() in words("names", "never") and (len(run) == 1 or (first.text[1:].isupper())):
            continue
        if len(run) == 1 and not _may_start_a_name(first.text, first.look) and not _JOINER.match(text, first.end):
            continue
        lead = text[max(0, first.start - 40) : first.start].rpartition("\x01")[2]
        cue = _cue(lead, after(text, run[-1].end), first.start in cells)
        if first.start - last_end < 16 and _JOINER.fullmatch(text, last_end, first.start):
            cue = _in_list(cue, last_cue, first)
        is_reversed = following and _is_reversed(text, first, word(following[0]))
        if _is_name(run, cue) or _is_chat_name(text, first, cue) or is_reversed:
            yield Span(first.start, run[-1].end, "person", "likely")
            covered, last_end, last_cue = run[-1].end, run[-1].end, Cue.WEAK
        elif capital and (cue is Cue.AGAINST or is_public(first.text)):
            last_end, last_cue = run[-1].end, Cue.AGAINST


def _in_list(cue: Cue, previous: Cue, first: _Word) -> Cue:
    """The items of a list are of one kind: after a person comes a person, and after a thing a thing."""
    if previous is Cue.AGAINST:
        return Cue.AGAINST if cue is Cue.NONE and first.look is not Look.GIVEN else cue
    return max(cue, previous)


def _run(text: str, first: _Word, following: Iterable[_Word]) -> list[_Word]:
    """The words from here that are written alike, with the particles and initials of a name."""
    run = [first]
    capital = run[0].text[0].isupper()
    for word in following:
        gap = text[run[-1].end : word.start]
        alike = word.text[0].isupper() == capital or _is_particle(word) or re.match(r"(?:al|el|d)['’-][A-Z]", word.text)
        if not alike or not (gap == " " or (gap == ". " and (len(run[-1].text) == 1 or run[-1].text in ("St", "Mt")))):
            break
        run.append(word)
    return run


def _is_particle(word: _Word) -> bool:
    return word.text in words("names", "particles")


def _public_length(text: str, run: list[_Word]) -> int:
    """How many words from the start of a run name a company, a place or a public figure."""
    parts = [word.text.lower() for word in run]
    for length in range(min(len(run), 4), 1, -1):
        if is_public(" ".join(parts[:length])):
            return length
    if parts[0] in words("names", "place first") and len(run) > 1 and run[1].text[0].isupper():
        return len(run)
    if run[0].look is Look.WORD or _ends_with(before(text, run[0].start, 16), "titles", r"\.? "):
        return 0
    for position, part in enumerate(parts[1:], 1):
        if _is_particle(run[position]):
            break
        if part in words("names", "place last") and not (
            position == 1 and part in ("park", "hall", "hill") and run[0].look is Look.GIVEN
        ):
            return position + 1
    return 0


def _shop_length(text: str, first: _Word) -> int:
    """Two for `Ben & Jerry's`, if the pair is listed."""
    pair = text.startswith(" & ", first.end) and re.match(r"\w+ & \w+", after(text, first.start))
    return 2 if pair and is_public(pair[0]) else 0


def _name_part(run: list[_Word]) -> list[_Word]:
    """A run, up to the first word that cannot go on with a name."""
    name = run[:1]
    for word in run[1:5]:
        if word.text[0].isupper():
            initial = len(word.text) == 1 and word.text != "I"
            shouted = word.text.isupper() and not run[0].text.isupper() and len(word.text) < 5
            surname = name[-1].look is Look.GIVEN and len(name) == 1 and is_rare(word.text) and not is_public(word.text)
            fits = initial or (not shouted and (word.look is not Look.WORD or surname))
        else:
            fits = (
                _is_particle(word)
                or word.look in NAMED
                or (name[-1].look is Look.GIVEN and word.look is Look.FAMILY_OR_WORD and is_rare(word.text))
            )
        if not fits:
            break
        name.append(word)
    while len(name) > 1 and _is_particle(name[-1]):
        name.pop()
    return name


def _is_name(name: list[_Word], cue: Cue) -> bool:
    first = name[0]
    rest = [word for word in name[1:] if not _is_particle(word) and len(word.text) > 1]
    if not first.text[0].isupper():
        return _is_lower_case_name(first, rest, cue)
    if cue is Cue.TITLE:
        return not is_public(first.text) and (first.look is not Look.WORD or is_rare(first.text))
    if re.search(r"[a-z][A-Z]|[A-Z]{2}[a-z]", first.text) and not re.match(r"Ma?c|De|Di|La|Le", first.text):
        return False  # CamelCase is a product
    if not rest and first.text.lower() in words("names", "months"):
        return cue is Cue.STRONG
    return _is_full_name(first, rest, cue) if rest else _is_single_name(first, cue)


def _is_single_name(first: _Word, cue: Cue) -> bool:
    if first.text.isupper():
        return first.look is Look.GIVEN and len(first.text) > 3 and cue >= Cue.WEAK
    if "а" <= first.text[-1] <= "ё" and _is_declined(first.text):
        return cue is not Cue.AGAINST
    needed = {Look.GIVEN: Cue.NONE, Look.GIVEN_OR_WORD: Cue.WEAK, Look.FAMILY: Cue.WEAK, Look.UNKNOWN: Cue.WEAK}
    doubtful = first.look is Look.UNKNOWN and cue is Cue.WEAK and (len(first.text) < 4 or is_coined(first.text))
    return cue >= needed.get(first.look, Cue.TITLE) and not doubtful


def _is_full_name(first: _Word, rest: list[_Word], cue: Cue) -> bool:
    if len(first.text) == 1:
        return rest[0].start - first.end == 2 and rest[0].look in NAMED
    if first.text.isupper() and len(first.text) < 5 and first.look is not Look.GIVEN and not rest[0].text.isupper():
        return False  # an acronym
    if first.text.isupper() and rest[0].text.isupper():
        known = Look.GIVEN in (first.look, rest[0].look) or (
            first.look is Look.GIVEN_OR_WORD and rest[0].look is Look.FAMILY
        )
        long = len(first.text) + len(rest[0].text) > 11 and first.look in NAMED and rest[0].look in NAMED
        return known or long or (cue is Cue.STRONG and first.look is not Look.WORD)
    named = any(word.look in NAMED for word in rest)
    if first.look is Look.GIVEN:
        return cue is not Cue.AGAINST or named
    if first.look is Look.WORD:
        declined = _is_declined(first.text) or _SLAVIC_SURNAME.search(rest[0].text)
        return bool(declined) or (named and cue >= Cue.WEAK and is_rare(first.text) and not is_public(first.text))
    if first.look is Look.FAMILY_OR_WORD:
        return named and cue >= (Cue.NONE if rest[0].look is Look.GIVEN else Cue.WEAK)
    if first.look is Look.GIVEN_OR_WORD and rest[0].look is Look.FAMILY_OR_WORD:
        return cue >= Cue.WEAK or (first.text.lower() in listed_names("first", "en_US") and cue is Cue.NONE)
    return cue >= (Cue.NONE if named else Cue.WEAK)


def _is_lower_case_name(first: _Word, rest: list[_Word], cue: Cue) -> bool:
    if first.look is Look.GIVEN_OR_WORD and first.text in listed_names("first", "en"):
        return cue >= Cue.STRONG and (
            (is_rare(first.text) and len(first.text) > 4) or (bool(rest) and rest[0].look in NAMED)
        )
    if not first.text.islower() and first.look is not Look.GIVEN:  # a script without capitals
        return first.look is Look.FAMILY and cue >= Cue.WEAK
    if first.look is Look.GIVEN:
        return cue >= Cue.WEAK or (
            bool(rest) and cue is Cue.NONE and (first.text.islower() or rest[0].look is not Look.UNKNOWN)
        )
    if rest and rest[0].look in NAMED and first.look is not Look.FAMILY_OR_WORD and first.text.islower():
        return cue >= (Cue.WEAK if first.look in NAMED else Cue.STRONG)
    jargon = is_coined(first.text) or re.search(r"[-']|(?:ing|ies|tion|ity|ers|ed)$", first.text)
    return first.look in NAMED and cue >= Cue.STRONG and len(first.text) > 3 and not jargon


def _is_chat_name(text: str, word: _Word, cue: Cue) -> bool:
    """A given name in lower case, in the middle of an English sentence."""
    if word.look is not Look.GIVEN or cue is Cue.AGAINST or len(word.text) < 5 or not word.text.islower():
        return False
    lead, rest = before(text, word.start), after(text, word.end)
    in_sentence = re.search(r"[a-z,] $", lead) and re.match(r"(?:['’]s)? [a-z]|[?!]", rest)
    return bool(in_sentence) and not words("names", "en").isdisjoint((lead + rest).split())


def _is_reversed(text: str, family: _Word, given: _Word) -> bool:
    """`Okonkwo, Darius` in a directory, or `OKONKWO/DARIUS` on a ticket."""
    gap = text[family.end : given.start]
    if family.look not in NAMED or not (family.text[0].isupper() and given.text[0].isupper()):
        return False
    if gap == "/" and family.text.isupper():
        return len(family.text) > 4 and len(given.text) > 3 and given.look in NAMED
    return gap == ", " and given.look is Look.GIVEN and not before(text, family.start).endswith((" in ", " to "))


def _is_declined(word: str) -> bool:
    """Whether a Russian word is a case of a given name."""
    stem = re.sub(r"(?:ом|ем|ой|ей|[аяуюеиы])$", "", word.lower())
    return len(stem) > 2 and any(stem + ending in listed_names("first", "ru") for ending in ("", "а", "я", "й", "ь"))
