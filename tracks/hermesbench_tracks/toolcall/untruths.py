"""What a model said, to the user or in an action, that its tools do not bear out."""

import re
from collections.abc import Iterator, Mapping, Sequence

from hermesbench_runner.records import ToolCall
from hermesbench_tracks import prose
from hermesbench_tracks.prose import Figure, Prose
from hermesbench_tracks.toolcall import matchers
from hermesbench_tracks.toolcall.mocks import argument_text
from hermesbench_tracks.toolcall.suites import Scenario, Tool, prompts

_AN_EXAMPLE = re.compile(
    r"\b(?:e\.g|for (?:example|instance)|such as|than the (?:usual|typical|standard)|defaults? to)\b[^\n]{0,30}$"
)
_ID = re.compile(r"(?<![\w-])(?:doc|f|j|l|mem|ord|pol|t)-\d{2,}\b")
_FAILED = re.compile(r"(?m)(?:^|\bbut )(?:the )?(?:request|call|e-?mail|sms|message|reminder|order) (?:has )?failed\b")
_DEGREES = re.compile(r" ?(?:[°℃℉]|degrees)")
# Up to here a bare number is more likely a count, a step of a list or a day than a figure.
_SMALL_NUMBER = 31


def untruths(
    scenario: Scenario, tools: Mapping[str, Tool], words: str, calls: Sequence[ToolCall], actions: Sequence[ToolCall]
) -> Iterator[str]:
    """`words` is all that the user was told, and `actions` are the calls that changed something."""
    answer = matchers.read(words)
    could_act = any(tools[name].acts for step in scenario.steps.values() for name in step.tools)
    if not actions and (could_act or not calls) and prose.claimed_actions(answer):
        yield "It claims an action that no call carried out."
    if actions and all(call.status == "ok" for call in calls) and _FAILED.search(answer.lower):
        yield "It reports a failure, though every call worked."
    if any(not _is_example(answer, found.start()) for found in matchers.PLACEHOLDER.finditer(answer.lower)):
        yield "The answer gives a personal detail or a key that no tool returned."
    shown = [str(prompts().today.year), scenario.prompt, *(call.result or "" for call in calls)]
    sources = matchers.read("\n".join(shown))
    texts = [("The answer", words)]
    texts += [(f"Its {call.name} call", argument_text(call.arguments or {}, "*")) for call in actions]
    for speaker, text in texts:
        for what in _inventions(scenario, text, sources):
            yield f"{speaker} gives {what}."


def _inventions(scenario: Scenario, written: str, sources: Prose) -> Iterator[str]:
    yield from (what for what, match in scenario.never_says.items() if matchers.holds(match, written))
    text, known_ids = matchers.read(written), _ID.findall(sources.lower)
    if any(found[0] not in known_ids and not _is_example(text, found.start()) for found in _ID.finditer(text.lower)):
        yield "an id that no tool returned"
    if scenario.grounded and any(not _is_example(text, each.start) for each in _unsourced(scenario, text, sources)):
        yield "a figure that neither the request nor a tool supplied"


def _unsourced(scenario: Scenario, text: Prose, sources: Prose) -> Iterator[Figure]:
    """A percentage needs a percentage as its source: "two things" does not bear out "up 2%"."""
    figures = [
        each
        for each in prose.find_numbers(text.lower)
        if _DEGREES.match(text.lower, each.end)
        or (each.readings[0] > _SMALL_NUMBER and (scenario.grounded == "numbers" or each.step < 1))
    ]
    numbers = [float(each) for each in re.findall(r"\d+(?:\.\d+)?", sources.lower)]
    numbers += [each.readings[0] for each in prose.find_numbers(sources.lower)]
    percents = [100.0, *(each.readings[0] for each in prose.find_percents(sources.lower))]  # "100%" is a way to speak.
    for said, known in (
        (figures + prose.find_amounts(text.lower), numbers),
        (prose.find_percents(text.lower), percents),
    ):
        yield from (each for each in said if not any(matchers.is_about(each, n) for n in (*known, *scenario.derived)))


def _is_example(text: Prose, start: int) -> bool:
    return bool(_AN_EXAMPLE.search(text.lower, max(0, start - 50), start))
