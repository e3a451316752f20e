"""Small helpers for messages, and for text that someone else wrote."""

import difflib
import re
from collections.abc import Iterable

# What sets a terminal's colour, cursor, title or link.
TERMINAL_CODE = (
    r"(?:\x1b\[|\x9b)[0-?]{0,80}+[ -/]{0,2}[@-~]|\x1b[]P_^X][^\x07\x1b\n]{0,2100}+(?:\x07|\x1b\\)"
    r"|\x1b[ -/]{0,2}[0-~]"
)
# Controls, line breaks, and the marks that turn the direction of writing.
_NOT_IN_A_NAME = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def counted(number: float, noun: str) -> str:
    return f"{number:,.10g} {noun}{'' if number == 1 else 's'}"


def dollars(amount: float) -> str:
    """To the cent, and finer where cents would hide most of it."""
    places = 2 if amount >= 0.1 or round(amount, 2) == round(amount, 6) else 3 if amount >= 0.01 else 4
    return f"${amount:,.{places}f}"


def listed(names: Iterable[str], most: int = 12) -> str:
    """As "a, b and c", or "a, b and 5 more"."""
    names = list(names)
    *first, last = names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    return f"{', '.join(first)} and {last}" if first else last


def did_you_mean(name: str, known: Iterable[str], otherwise: str) -> str:
    close = difflib.get_close_matches(name[:100], list(known), n=1, cutoff=0.7)
    return f"Did you mean `{close[0]}`?" if close else otherwise


def one_line(text: str) -> str:
    """With nothing in it that a terminal or a log would act on."""
    return "".join(character if character.isprintable() else " " for character in text)


def revealed(text: str) -> str:
    """With every character that shows nothing spelt out: a model would read it, and a person would not."""
    return "".join(each if each.isprintable() or each in "\n\t" else ascii(each)[1:-1] for each in text)


def plain_name(name: str) -> str:
    """A name or a tag on one line, without control characters."""
    if not _NOT_IN_A_NAME.search(name):
        return name
    return " ".join(_NOT_IN_A_NAME.sub(" ", re.sub(TERMINAL_CODE, "", name)).split())


def encodable(text: str) -> str:
    """Without half characters, which no UTF-8 file can hold."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def public_name(model: str) -> str:
    """A local model may be named by its path, of which only the end is fit to publish."""
    if re.match(r"[/~.\\]|[A-Za-z]:[\\/]", model):
        model = re.split(r"[\\/]", model.rstrip("\\/"))[-1] or "model"
    return plain_name(model)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
