"""One spelling for the many ways to type a dash, a space, a quotation mark or a number."""

import re

_SAME = {
    "-": "\u2010\u2011\u2012\u2013\u2212",
    " ": "\t\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000",
    "'": "‘’ʼ",
    '"': "“”„«»",
    "x": "×",
    ":": "：",
    " — ": "—―",
    " → ": "→⟶➡➜⇒",
    "I": "İ",  # The one letter whose lower case is longer, which would shift every position after it.
    "": "\u200b\u200c\u200d\u2060\ufe0f\ufeff\u00ad\r",
}
_TABLE = {ord(char): same for same, chars in _SAME.items() for char in chars}
_ACCENTS = str.maketrans("áàâäãåçéèêëíìîïñóòôöõøúùûüýšž", "aaaaaaceeeeiiiinoooooouuuuysz")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\(([^()\s]{1,500})\)")
_MARKS = re.compile(r"[*`]+|(?<![\w])_+(?=\w)|(?<=[^\W_])_+(?!\w)|\\(?=[$*_#.|~-])|</?(?:b|i|em|strong|u)>")
_MAYBE_MARKED = re.compile(r"[*`_\\<]")
_SPACES = re.compile(r"  +")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORD_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_DIGIT = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_DIGIT}))?|{'|'.join(reversed(_SMALL.split()))})\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|a) hundred(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"

NUMBER_WORDS = rf"(?:(?:{_BELOW_100}|a) thousand(?:,? (?:and )?{_BELOW_1000})?|{_BELOW_1000})"
DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?!\d)(?:\.\d{1,6})?"


def plain(text: str) -> str:
    """The text without emphasis marks, and with ordinary dashes, spaces and quotation marks. `~~` stays."""
    text = text.replace("\t", " ") if text.isascii() else text.translate(_TABLE)
    text = _LINK.sub(r"\1 (\2)", text) if "](" in text else text
    text = text.replace("&nbsp;", " ").replace("&amp;", "&").replace("->", " → ")
    text = _MARKS.sub("", text) if _MAYBE_MARKED.search(text) else text
    return (_SPACES.sub(" ", text) if "  " in text else text).replace(" -- ", " — ")


def folded(text: str) -> str:
    """Plain text in lower case and without accents, position for position."""
    return text.lower() if text.isascii() else text.lower().translate(_ACCENTS)


def number_of(written: str) -> float:
    """The value of what `DIGITS` or `NUMBER_WORDS` matched."""
    if written[0].isdigit():
        return float(written.replace(",", ""))
    total = group = 0
    for word in re.findall("[a-z]+", written):
        if word == "thousand":
            total, group = 1000 * (group or 1), 0
        elif word == "hundred":
            group = 100 * (group or 1)
        else:
            group += _WORD_VALUES.get(word, 0)
    return float(total + group)
