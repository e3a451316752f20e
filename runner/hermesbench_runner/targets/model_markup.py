"""Telling a model's answer from the thinking and the tool calls that a server left in its text."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple


class Family(NamedTuple):
    """Patterns for what opens and closes a thought, what begins a call, and what only frames the answer."""

    opens: str = ""
    closes: str = ""
    calls: str = ""
    frames: str = ""


def _tag(name: str, calls: str = "", frames: str = "") -> Family:
    return Family(f"<{name}>", f"</{name}>", calls, frames)


THINK = _tag("think", r"</?tool_calls?>|<function[= ]|<arg_key>", r"<\|im_end\|>|</?answer>")
FAMILIES = (
    THINK,  # Hermes 4, Qwen, GLM, DeepSeek, Hunyuan
    _tag("scratch_pad"),  # Hermes 3
    _tag("reasoning"),  # Hermes 3
    _tag("thinking", r"<function_calls>|<invoke name="),  # Claude
    _tag("[Tt]hought"),  # EXAONE, Marco, and Gemma through Google's API
    # The usual tags with a maker's prefix or suffix: Seed-OSS, MiniMax, LongCat, Hunyuan 3, K2 Horizon
    _tag(r"(?:[a-z]+[:|_]think(?:_\w+)?|think:\w+)", r"<[a-z]+[:|_](?:tool|function)_calls?>|<tool_calls?:\w+>"),
    Family(r"<\|channel>(?:thought)?", r"<channel\|>", r"<\|tool_call>|<tool_call\|>", r"<turn\|>"),  # Gemma 4
    Family(r"<unused94>", r"<unused95>", r"```tool_(?:code|call)|<start_function_call>", r"<end_of_turn>"),  # Gemma 3
    Family(
        r"<\|channel\|>analysis\s*<\|message\|>",
        r"<\|end\|>(?=\s*<\|(?:start|channel)\|>)|<\|channel\|>final\s*<\|message\|>",
        r"\bto=(?:functions|browser)\.\w+|<\|call\|>",
        r"<\|start\|>assistant|<\|channel\|>(?:final|commentary)\s*<\|message\|>|<\|(?:return|end)\|>",
    ),  # gpt-oss
    Family(r"\Aanalysis(?=[A-Z])", r"assistantfinal|assistant(?=commentary)"),  # gpt-oss, without its special tokens
    Family(r"\[THINK\]", r"\[/THINK\]", r"\[TOOL_CALLS\]|\[ARGS\]"),  # Mistral
    Family(r"◁think▷", r"◁/think▷", r"<\|tool_calls?_\w+\|>"),  # Kimi; LFM's calls are alike
    Family(r"<\|START_THINKING\|>", r"<\|END_THINKING\|>", r"<\|START_ACTION\|>", r"<\|\w+_RESPONSE\|>"),  # Command
    Family(r"Here is my thought process:", r"Here is my response:", r"<\|tool_call\|>", r"</?response>"),  # Granite
    Family(r"Here are my reasoning steps:", r"\[BEGIN FINAL RESPONSE\]", "", r"\[END FINAL RESPONSE\]"),  # Apriel
    Family(r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>", "", r"<\|\w+_of_solution\|>"),  # OpenThinker
    Family(r"<\|inner_prefix\|>", r"<\|inner_suffix\|>", r"<\|tools_prefix\|>"),  # Apertus
    Family(
        r"<\|open\|> ?think ?<\|sep\|>",
        r"<\|close\|> ?think ?<\|sep\|>",
        r"<\|open\|> ?(?:tools|call)\b",
        r"<\|(?:open|close)\|> ?(?:response|message) ?<\|sep\|>",
    ),  # Kimi K3
    Family(
        r"<\|content_thinking\|>",
        r"<\|end_message\|>(?=\s*<\|message_model\|>)",
        r"<\|content_invoke_tool_\w+\|>",
        r"<\|(?:message_model|content_text|end_message)\|>",
    ),  # Inkling
    Family(
        r"<\|think\|>",
        r"<\|end\|>(?=\s*<\|begin\|>)",
        r"<\|tool_calls\|>",
        r"<\|begin\|>assistant|<\|(?:content|flush)\|>",
    ),  # Solar
    Family(
        r"to=self<\|message\|>",
        r"<\|eom\|>(?=\s*<\|start\|>)|to=user<\|message\|>",
        r"\bto=[\w.]+<\|message\|>",
        r"<\|eom\|>",
    ),  # Muse
    Family(r"<\|plamo:begin_think:plamo\|>", r"<\|plamo:end_think:plamo\|>", r"<\|plamo:begin_tool_\w+"),  # PLaMo
    Family(r"<\|thought_start\|>", r"<\|thought_end\|>"),  # MiniCPM
    Family(r"\[unused16\]", r"\[unused17\]", "", r"\[unused10\]"),  # Pangu
    Family(calls=r"<[｜|] ?(?:tool[▁_]calls?[▁_]begin|DSML) ?[｜|]"),  # DeepSeek
    Family(calls=r"<\|python_(?:tag|start)\|>", frames=r"<\|eot(?:_id)?\|>"),  # Llama
    Family(calls=r"\bfunctools\["),  # Phi
    Family(calls=r"<TOOLCALL>"),  # Nemotron
    Family(calls=r"<\|action_start\|>"),  # InternLM
)

_MARKED_CALL = re.compile("|".join(family.calls for family in FAMILIES if family.calls))
# What follows a marker that is only spoken of, as in "no <tool_call> is needed".
_PROSE = re.compile(r"""[`'".,;)]| +[a-z]+(?:[.,:;!]|\Z| +[a-z\d])""")
# A tag in the middle of a sentence is only spoken of too, unless a call's name or arguments follow it.
_MID_SENTENCE = re.compile(r"[a-z] [<\[].*[>\]]")
_BODY = re.compile(r"\s*(?:[{\[`]|<(?!/)|\w+(?:[_.:]\w|[(\[]|\s*[{<]))")
_END_OF_A_CALL = re.compile(
    r"""(?:[}\]]|(?:["']|=[\w.]+|\()\)|\)(?=\s*<)|</(?:function|invoke|arg_value)>)\s*(?:<[^<>]*>\s*)*\Z"""
)
_ARGUMENTS = r"""\(\s*(?:["'{\[\d]|\w+ ?[=:])"""
_UNMARKED_CALL = re.compile(
    rf"(?:^|\[)\w+\(\w+ ?=|^[\s`\[]*\w+_\w+{_ARGUMENTS}|\bcall:\w+\{{|\w\.call\(\w+="
    r"""|["'](?:name|tool|function)["']\s*:\s*["'][\w.-]+["']\s*,\s*["'](?:arguments|parameters|args)["']"""
    r"""|["']arguments["']\s*:\s*\{""",
    re.MULTILINE,
)


class Split(NamedTuple):
    thinking: str
    words: str


def split_thinking(text: str, families: Sequence[Family] = FAMILIES) -> Split:
    """The chat template may have written a thought's opener, and one that was cut off has no closer."""
    thinkers = tuple(family for family in families if family.opens)
    thoughts, words, done, position = list[str](), list[str](), 0, 0
    while found := _boundaries(thinkers).search(text, position):
        index, is_closer = divmod((found.lastindex or 1) - 1, 2)
        is_think = thinkers[index].opens == THINK.opens
        before, position = text[done : found.start()], found.end()
        if is_closer and (is_think or not thoughts):
            thoughts.append(before)
        elif is_closer:
            words.append(before)
        elif closer := re.compile(thinkers[index].closes).search(text, position):
            words.append(before)
            thoughts.append(text[position : closer.start()])
            position = closer.end()
        elif is_think or not _unframed(before, families).rpartition("\n")[2].strip():
            words.append(before)
            thoughts.append(text[position:])
            position = len(text)
        else:
            continue  # In the middle of a line and never closed, it is only spoken of.
        done = position
    return Split("\n".join(thoughts), _unframed("".join([*words, text[done:]]), families))


def holds_a_marked_call(text: str) -> bool:
    """A call in some family's own markup, or what is left of one."""
    return not all(_is_spoken_of(text, *found.span()) for found in _MARKED_CALL.finditer(text))


def _is_spoken_of(text: str, start: int, end: int) -> bool:
    is_mid_sentence = start > 1 and _MID_SENTENCE.fullmatch(text, start - 2, end)
    return bool(_PROSE.match(text, end) or (is_mid_sentence and not _BODY.match(text, end)))


def ends_in_a_call(text: str) -> bool:
    return holds_a_marked_call(text) and bool(_END_OF_A_CALL.search(text[-200:]))


def holds_a_call(text: str, tools: Collection[str] = ()) -> bool:
    """Also one in JSON or as code. The names of the `tools` on offer show up still looser ways of writing one."""
    if holds_a_marked_call(text) or _UNMARKED_CALL.search(text):
        return True
    name = f"(?:{'|'.join(map(re.escape, tools))})"
    ways = (
        rf"\b{name}(?:\((?!s?\))|[\s:]*(?:```\w*\s*)?\{{\s*[\"'\w])",
        rf"<{name}[\s/>]|<\w+ name=[\"']{name}[\"']|<\w+>\s*{name}\s*</(?!code>|b>|em>)",
        rf"""["'](?:\w*name|tool|function|action)["']\s*:\s*["'](?:\w+\.)?{name}["']|["']{name}["']\s*:\s*\{{""",
        rf"^(?:Action|✿FUNCTION✿|tool|function)(?:_call|_name)?: *{name}\b",
    )
    return bool(tools and re.search("|".join(ways), text, re.MULTILINE))


@cache
def _boundaries(thinkers: tuple[Family, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"({family.opens})|({family.closes})" for family in thinkers))


def _unframed(text: str, families: Sequence[Family]) -> str:
    return re.sub("|".join(family.frames for family in families if family.frames), "", text)
