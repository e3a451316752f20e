"""Other programs' text, made safe to show."""

import re


def one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def inline(text: str) -> str:
    """Markdown that shows `text` as it is."""
    return re.sub(r"([\\`*\[\]<>|~&]|\b_|_\b)", r"\\\1", one_line(text))


def fenced(text: str, language: str = "text") -> str:
    text = "".join(each if each.isprintable() or each in "\n\t" else " " for each in text)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"
