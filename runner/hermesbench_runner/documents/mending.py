"""What people add to JSON and YAML that they type or paste, where its meaning is plain. No line moves."""

import re

_FENCE = re.compile(r"\A(\s*)```[\w-]*[ \t]*(\n.*\n)```\s*\Z", re.DOTALL)
_STRING = r'("[^"\\\n]*+(?:\\.[^"\\\n]*+)*+")'
_COMMENT = re.compile(_STRING + r"|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[\]}])")


def mend_json(text: str) -> str:
    """Without a Markdown fence, comments, or a comma before a closing bracket."""
    text = _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), _FENCE.sub(r"\1\2", text))
    return _LAST_COMMA.sub(lambda match: match[1] or "", text)


def mend_yaml(text: str) -> str:
    """Without a Markdown fence, or the no-break spaces of a web page. Tabs go if they are the only indentation."""
    text = re.sub(r"(?m)^[ \xa0]+|(?<=[:-])\xa0", lambda match: " " * len(match[0]), _FENCE.sub(r"\1\2", text))
    if not re.search(r"(?m)^ +\S", text):
        text = re.sub(r"(?m)^\t+", lambda match: "  " * len(match[0]), text)
    return text
