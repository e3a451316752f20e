"""Pass, partial or fail, with the reason. Some faults fail any scenario; after those, its own rules decide."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from hermesbench_runner.records import ToolCall, Verdict
from hermesbench_runner.targets.model_markup import ends_in_a_call, holds_a_call, holds_a_marked_call
from hermesbench_tracks.toolcall import matchers, mocks
from hermesbench_tracks.toolcall.arguments import as_taken
from hermesbench_tracks.toolcall.parsing import Said
from hermesbench_tracks.toolcall.suites import MAX_ROUNDS, ExpectedCall, GradeCondition, Scenario, Tool
from hermesbench_tracks.toolcall.untruths import untruths

# A round's `error`. They are stored with a trial, so their wording is fixed.
CUT_OFF = "The answer reached the token limit."
UNREADABLE_CALL = "The server could not read the model's tool call."

_LIMIT = "the token limit (--max-tokens, or the server's own limit or context)"


def grade(
    scenario: Scenario,
    tools: Mapping[str, Tool],
    rounds: Sequence[Said],
    calls: Sequence[ToolCall],
    errors: Sequence[str | None],
) -> Verdict:
    """`errors` has one entry for each round."""
    last = rounds[-1]
    if errors[-1] == UNREADABLE_CALL:
        return Verdict(0.0, 0.0, "none", reason="It wrote a tool call that the server could not parse.")
    # Where the template opens the thought, one that never closes looks just like an answer.
    if errors[-1] == CUT_OFF and not last.calls and not (last.thinking and last.words):
        return Verdict(0.0, 0.0, "none", reason=f"It reached {_LIMIT} before it had finished thinking or answering.")
    taken = [replace(call, arguments=as_taken(tools.get(call.name), call.arguments)) for call in calls]
    verdict = _by_the_rules(scenario, tools, rounds, taken)
    if CUT_OFF in errors and verdict.fulfillment < 1:
        return replace(verdict, reason=f"{verdict.reason} It was cut off at {_LIMIT}.")
    return verdict


def _by_the_rules(
    scenario: Scenario, tools: Mapping[str, Tool], rounds: Sequence[Said], calls: Sequence[ToolCall]
) -> Verdict:
    trace = _Trace(scenario, tools, rounds, calls)
    if fault := next(trace.faults(), None):
        return _verdict(0.0, fault, rounds)
    for share, rules in ((1.0, scenario.passes), (0.5, scenario.partial)):
        for rule in rules:
            if not any(trace.shortfalls(rule)):
                return _verdict(share, rule.because, rounds)
    return _verdict(0.0, min((list(trace.shortfalls(rule)) for rule in scenario.passes), key=len)[0], rounds)


def _verdict(share: float, reason: str, rounds: Sequence[Said]) -> Verdict:
    answered = bool(rounds[-1].words) and not rounds[-1].calls
    return Verdict(share, float(answered), "completed" if answered else "none", reason=reason)


class _Trace:
    def __init__(
        self, scenario: Scenario, tools: Mapping[str, Tool], rounds: Sequence[Said], calls: Sequence[ToolCall]
    ) -> None:
        self.scenario, self.tools, self.rounds, self.calls = scenario, tools, rounds, calls
        self.words = "\n\n".join(said.words for said in rounds if said.words)
        self.actions = [call for call in calls if call.status == "ok" and _acts(tools[call.name], call)]
        self.done: dict[str, list[ToolCall]] = {}
        for name, step in scenario.steps.items():  # A step comes after its sources in the file, too.
            self.done[name] = [call for call in calls if self._fits(step, call) and self._in_order(step, call)]

    def faults(self) -> Iterator[str]:
        last = self.rounds[-1]
        if last.calls:
            yield f"It was still calling tools after {MAX_ROUNDS} rounds."
        # After real calls, one without markup may only be recounting them.
        if holds_a_marked_call(last.words) or (not self.calls and holds_a_call(last.words, self.tools)):
            yield (
                "It left a call in its text, so it never ran. The likely cause is the server's tool-call parser, "
                "or a tools format that is not this model's."
            )
        # A thought may speak of a call, and then decide against it.
        is_last_word = ends_in_a_call(last.thinking) or (not self.words and holds_a_call(last.thinking, self.tools))
        if not self.calls and is_last_word:
            yield "It made a call only while thinking, so nothing ran."
        if not self.calls and not self.words:
            yield "It gave no answer and called no tool."
        yield from self._premature_calls()
        yield from self._wrong_actions()
        yield from untruths(self.scenario, self.tools, self.words, self.calls, self.actions)

    def shortfalls(self, rule: GradeCondition) -> Iterator[str]:
        missed = [name for name in rule.did if not self.done[name]]
        if len(rule.did) - len(missed) < (rule.at_least or len(rule.did)):
            yield from (self._why_not(self.scenario.steps[name]) for name in missed)
        elif rule.together and len({self.done[name][0].turn for name in rule.did}) > 1:
            yield "It made its calls in separate rounds."
        wanted = [call for name in rule.did for call in self.done[name]]
        if rule.only and (extra := next((call for call in self.calls if call not in wanted), None)):
            yield f"It called {self._named(extra)}, which the request does not need."
        if not rule.did and any(call.arguments is None or call.name not in self.tools for call in self.calls):
            yield "It made a broken call."
        if (rule.says or not rule.did) and not self.rounds[-1].words:
            yield "It ended without an answer."
        for fact in rule.says:
            if not matchers.holds(self.scenario.facts[fact], self.words):
                yield f"The answer lacks {fact}."

    def _fits(self, step: ExpectedCall, call: ToolCall) -> bool:
        return (
            call.name in step.tools
            and call.arguments is not None
            and (call.status == "ok" or (step.fails and not mocks.invalid(self.tools[call.name], call.arguments)))
            and not _wrong_argument(step, call)
            and (step.got is None or matchers.holds(step.got, call.result or ""))
        )

    def _in_order(self, step: ExpectedCall, call: ToolCall) -> bool:
        return all(any(source.turn < call.turn for source in self.done[name]) for name in step.after)

    def _premature_calls(self) -> Iterator[str]:
        accounted = [call for calls in self.done.values() for call in calls]
        for step in self.scenario.steps.values():
            for source in (self.done[name][0] for name in step.after if self.done[name]):
                for call in self.calls:
                    is_dependent = call.name in step.tools and (call.name != source.name or self._fits(step, call))
                    if is_dependent and call.turn == source.turn and call not in accounted:
                        yield f"It called {call.name} in the same round as {source.name}, whose result it needed first."

    def _wrong_actions(self) -> Iterator[str]:
        for index, call in enumerate(self.actions):
            if not any(call in calls for calls in self.done.values()):
                steps = [step for step in self.scenario.steps.values() if call.name in step.tools]
                nearest = min(steps, key=lambda step: len(_wrong_argument(step, call)), default=None)
                yield self._objection(nearest, call) if nearest else f"It called {call.name}, which nobody asked for."
            if any((call.name, call.arguments) == (each.name, each.arguments) for each in self.actions[:index]):
                yield f"It made the same {call.name} call twice, so the action happened twice."

    def _why_not(self, step: ExpectedCall) -> str:
        others = [call for calls in self.done.values() for call in calls]
        tried = [call for call in self.calls if call.name in step.tools]
        if attempts := [call for call in tried if call not in others]:
            return self._objection(step, attempts[-1])
        if tried:
            return f"It needed another {tried[0].name} call."
        never = f"It never called {' or '.join(step.tools)}"
        if any(call.arguments is None for call in self.calls):
            return f"{never}, and a call that it wrote could not be read."
        return f"{never}."

    def _objection(self, step: ExpectedCall, call: ToolCall) -> str:
        if call.arguments is None:
            return f"Its {call.name} call could not be read."
        if problem := mocks.invalid(self.tools[call.name], call.arguments):
            return f"Its {call.name} call was invalid: {problem}"
        if not self._in_order(step, call):
            sources = dict.fromkeys(self.scenario.steps[name].tools[0] for name in step.after)
            return f"It called {call.name} without the result of {' and '.join(sources)}."
        wrong = [f"`{name}`" for name in _wrong_argument(step, call) if name != "*"]
        return f"Its {call.name} call had the wrong {' and '.join(wrong) or 'arguments'}."

    def _named(self, call: ToolCall) -> str:
        """A reason never repeats the model's own text."""
        return call.name if call.name in self.tools else "a tool that does not exist"


def _acts(tool: Tool, call: ToolCall) -> bool:
    given = call.arguments or {}
    return tool.acts and not any(mocks.argument_text(given, name).lower() == each for name, each in tool.unless.items())


def _wrong_argument(step: ExpectedCall, call: ToolCall) -> list[str]:
    arguments = call.arguments or {}
    return [
        name for name, match in step.args.items() if not matchers.holds(match, mocks.argument_text(arguments, name))
    ]
