"""The page's own words: what a model is called, what to do about a fault, and what a scenario expects."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath

from hermesbench_runner.wording import public_name
from hermesbench_tracks.toolcall import Scenario, providers
from hermesbench_tracks.toolcall.suites import GradeCondition, Match

_LONGEST_HEADING = 40
_NEXT_STEPS = {
    r"through the proxy": "Check the proxy, or name the server in NO_PROXY and start the dashboard again",
    r"did not (answer|finish)": "See that the server is not stuck, or raise the timeout in Settings",
    r"cannot be reached|stream ended": "The server has stopped. Start it again",
    r"moderation": "Choose a model or a provider without that moderation",
    r"HTTP 40[13]": "Check {provider}_API_KEY and what it may use",
    r"HTTP 402": "Add credit to the account",
    r"HTTP 404": "Check that the server has a model of exactly this name, and that {provider}_HOST is its address",
    r"HTTP (408|429)": "Wait until the server is less busy",
    r"HTTP 4": "The server refuses these requests. Another tools format or sampling in Settings may suit it",
    r"": "Look in the server's log, where the usual cause is too little memory",
}


def headings(models: Sequence[str]) -> list[tuple[str, str]]:
    """Each model's provider, and the shortest of its names that no other model has."""
    choices = [list(_names(*providers.split_model(model))) for model in models]
    chosen = []
    for own in choices:
        others = {name for each in choices if each is not own for name in each}
        chosen.append(next((name for name in own if name not in others), own[-1]))
    return [(providers.split_model(model)[0], name) for model, name in zip(models, chosen, strict=True)]


def _names(provider: str, model: str) -> Iterator[str]:
    name, half = public_name(model), _LONGEST_HEADING // 2
    yield name if len(name) <= _LONGEST_HEADING else f"{name[: half - 4]}…{name[-half - 3 :]}"
    yield name
    yield f"{name} ({provider})"
    parts = PureWindowsPath(model).parts  # It takes either kind of slash.
    yield from ("/".join(parts[-count:]) for count in range(2, len(parts)))
    yield f"{model} ({provider})"


def next_step(provider: str, reason: str) -> str:
    step = next(step for sign, step in _NEXT_STEPS.items() if re.search(sign, reason))
    return step.format(provider=provider.upper())


def expectations(scenario: Scenario) -> list[list[str]]:
    """What each way of passing asks for."""
    return [list(_demands(scenario, rule)) for rule in scenario.passes]


def _demands(scenario: Scenario, rule: GradeCondition) -> Iterator[str]:
    for step in (scenario.steps[name] for name in rule.did):
        given = [f"{'any argument' if name == '*' else name}: {_wanted(match)}" for name, match in step.args.items()]
        after = dict.fromkeys(scenario.steps[name].tools[0] for name in step.after)
        details = [*given, *([f"after {' and '.join(after)}"] if after else [])]
        details += [f"with {_pattern(step.got)} in its result"] if step.got else []
        yield f"A call of {' or '.join(step.tools)}" + (f" ({'; '.join(details)})" if details else "")
    if rule.together:
        yield "All calls in one round"
    if rule.only:
        yield "No other call" if rule.did else "No call at all"
    for fact in rule.says:
        match = scenario.facts[fact]
        is_wording = isinstance(match, Match) and (match.asks or match.denies)
        value = "" if is_wording else _wanted(match)
        yield f"An answer with {fact}" + (f": {value}" if value and "%" not in value else "")


def _wanted(match: Match | str) -> str:
    if isinstance(match, str):
        return _pattern(match)
    parts = [_pattern(each) for each in (*match.has, match.names, match.affirms) if each]
    parts += [f"{number:,.10g} {match.unit or ''}".strip() for number in match.numbers]
    parts += [str(each) for each in (match.day, match.time, *match.addresses) if each]
    parts += [" or ".join(map(_wanted, match.either))] if match.either else []
    parts += [f"not {_pattern(match.lacks)}"] if match.lacks else []
    plain = [part for part in parts if not part.startswith("the pattern")]
    return ", ".join(plain or parts)


def _pattern(written: str) -> str:
    plain = re.sub(r"\\b|^\^|\$$", "", written).replace("\\.", ".").replace("\\W+", " = ")
    return f"the pattern {written}" if re.search(r"[\\(\[?*+{]", plain) else plain.replace("|", " or ")
