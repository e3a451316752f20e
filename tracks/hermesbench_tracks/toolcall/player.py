"""One model's trials: ask, answer its calls from the mocks, and ask again until it stops calling."""

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from hermesbench_runner.engine.player import Privacy, Slot, new_manifest
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.records import (
    CapabilitySurface,
    Checks,
    Config,
    Fault,
    Mechanical,
    Model,
    Plan,
    Profile,
    Run,
    Target,
    ToolCall,
    Trial,
    Turn,
    digest,
)
from hermesbench_runner.targets.model_client import ModelError
from hermesbench_runner.wording import encodable, public_name
from hermesbench_tracks.toolcall import messages, mocks, model_facts, providers, replay, suites
from hermesbench_tracks.toolcall.grading import CUT_OFF, UNREADABLE_CALL
from hermesbench_tracks.toolcall.options import ToolcallOptions, checked
from hermesbench_tracks.toolcall.parsing import parse

_PROBE_TIMEOUT_S = 20.0


class ToolcallPlayer:
    """`environ` holds the hosts and keys, as `with_dotenv` gives them."""

    def __init__(self, options: ToolcallOptions, environ: Mapping[str, str], privacy: Privacy) -> None:
        self.options, self._privacy = checked(options), privacy
        self._provider, self._model = providers.split_model(options.model)
        self._client = providers.client_for(self._provider, environ, options.timeout_s)
        self._probe = providers.client_for(self._provider, environ, _PROBE_TIMEOUT_S)
        self._stated_window = model_facts.stated_window(self._provider, self._model, environ)

    @cached_property
    def _sampling(self) -> dict[str, float]:
        settable = model_facts.settable_options(self._provider, self._model, self._probe)
        applied = providers.applied(self._provider, self.options.sampling.given)
        return {name: value for name, value in applied.items() if settable is None or name in settable}

    @cached_property
    def _request(self) -> dict[str, Any]:
        options = providers.request_options(self._provider, self._sampling, stream=self.options.stream)
        tools = {"tools": messages.native_tools(self.options.suite)} if self.options.tools_format == "default" else {}
        return {"model": self._model} | options | tools

    @property
    def ignored_options(self) -> list[str]:
        """The sampling options that this provider's endpoint has no way to set."""
        return [name for name in self.options.sampling.given if name not in self._sampling]

    def describe(self) -> Run:
        edition = editions.current(suites.BOARDS[self.options.suite])
        return Run(new_manifest(edition, Plan(self.options.trials, edition.categories)), self.profile(), ())

    def profile(self) -> Profile:
        """The window is outside the hash, since a server may know it only once the model is loaded."""
        name, window = public_name(self._model), self._stated_window
        with suppress(ModelError):
            window = window or model_facts.served_window(self._provider, self._model, self._probe)
        window = window or model_facts.known_window(self._provider, self._model)
        sampling = {name: float(value) for name, value in self._sampling.items()}
        target = Target(ui="api", tools_format=self.options.tools_format, sampling=sampling)
        return Profile(
            digest([self._provider, name, target]),
            Config(Model(name, self._provider, window)),
            capability_surface=CapabilitySurface(target),
        )

    def check(self) -> None:
        """Any answer will do: a server that is there but fails leaves trials unscored, and says why."""
        try:
            self._probe.models()
        except ModelError as error:
            if error.status is None:
                variable = f"{self._provider.upper()}_HOST"
                raise UsageError(
                    f"{self.options.model}: {error}. Start it, or set {variable} to its address."
                ) from None

    def finish(self, trial: Trial) -> None:
        return None

    def play(self, slot: Slot) -> Trial:
        suite, tools_format = self.options.suite, self.options.tools_format
        scenario = next(each for each in suites.scenarios_of(suite) if each.id == slot.recipe)
        mask = self._privacy.masker(replay.invented_for(scenario.id))
        history: list[messages.Message] = [
            {"role": "system", "content": messages.system_prompt(suite, tools_format)},
            {"role": "user", "content": scenario.prompt},
        ]
        turns, calls, usages, fault = list[Turn](), list[ToolCall](), list[Any](), None
        for number in range(1, suites.MAX_ROUNDS + 1):
            asked, started = "" if turns else scenario.prompt, time.perf_counter()
            try:
                body, wall_ms = self._client.chat(self._request | {"messages": history})
                message = messages.message_in(body)
            except ModelError as error:  # The client has already tried again where that could help.
                if error.is_unreadable_call:
                    turns.append(
                        Turn(asked, "", round((time.perf_counter() - started) * 1000, 3), error=UNREADABLE_CALL)
                    )
                    usages.append(None)
                else:
                    fault = Fault("setup", mask(encodable(str(error))))
                break
            text = messages.stored_text(message, tools_format, mask)
            turns.append(Turn(asked, text, wall_ms, error=CUT_OFF if messages.is_cut_off(body) else None))
            usages.append(body.get("usage"))
            said = parse(text, tools_format)
            if not said.calls:
                break
            answered = mocks.answered(scenario, suites.tools_of(suite), said.calls, number, calls)
            calls += answered
            history += messages.follow_up(message, said, answered, tools_format)
        trial = Trial(
            slot.recipe,
            slot.category,
            slot.number,
            tuple(turns),
            Mechanical.of(turns),
            Checks.of(),
            tools=tuple(calls),
            usage=model_facts.usage_of(self._provider, self._model, usages),
            unscored=fault,
            tools_format=tools_format,
        )
        return trial if fault else replay.replay(trial)
