"""One answer from the model behind the user's Hermes, with no tools, memory, skills or persona."""

import json
from typing import Any

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import Participant
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.credentials import MODEL_SECTIONS
from hermesbench_runner.targets.hermes.home import Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import read_installation
from hermesbench_runner.targets.hermes.session import HermesSession
from hermesbench_runner.targets.hermes.snapshot import expanded, label
from hermesbench_runner.targets.hermes.trees import Tree, at
from hermesbench_runner.targets.seam import Exchange, new_stage

_TIMEOUT_S = 300
# No fallback: another model must not answer under this one's name.
_KEPT = {*MODEL_SECTIONS, "secrets", "network", "bedrock", "vertex"} - {"fallback_model", "fallback_providers"}
# An empty list would mean every toolset; this one has no tools of its own.
_NO_TOOLS = "--toolsets=context_engine"


class HermesAsker:
    def __init__(self, machine: Machine, model: str | None) -> None:
        self._machine, self._model = machine, model

    def identity(self) -> Participant:
        if self._model:
            return Participant("hermes", label(self._model))
        installation = read_installation(self._machine)
        model = at(installation.active.config, "model", "default")
        return Participant("hermes", label(expanded(model, installation, installation.active)))

    def ask(self, instructions: str, data: str, schema: dict[str, Any]) -> str:
        system = f"{instructions}\n\nAnswer with one JSON object that fits this schema:\n{json.dumps(schema)}"
        try:
            turn = self._turn(system, data).turn
        except TrialFaultError as fault:
            raise TrialFaultError("judge", fault.reason, transient=fault.transient) from None
        except UsageError as error:
            raise TrialFaultError("judge", str(error)) from None
        if not turn.replied:
            reason = f"Hermes took over {_TIMEOUT_S} s." if turn.timed_out else turn.error or "Hermes gave no answer."
            raise TrialFaultError("judge", reason, transient=True)
        return turn.assistant

    def _turn(self, system: str, data: str) -> Exchange:
        with new_stage() as stage:
            # The data can be longer than an argument may be, so it goes in as an earlier message.
            earlier = stage.private / "data.json"
            earlier.write_text(json.dumps([{"role": "user", "content": data}]), encoding="utf-8")

            def adjust(config: Tree) -> Tree:
                return {key: value for key, value in config.items() if key in _KEPT} | {
                    "agent": {"api_max_retries": at(config, "agent", "api_max_retries") or 3},
                    "memory": {"memory_enabled": False, "user_profile_enabled": False},
                    "platform_hints": {"cli": {"replace": "A program reads your answer."}},
                }

            variables = {"HERMES_EPHEMERAL_SYSTEM_PROMPT": system, "HERMES_PREFILL_MESSAGES_FILE": str(earlier)}
            layout = Layout(adjust, files=(), with_workers=False, variables=variables)
            with throwaway_home(read_installation(self._machine), stage, layout) as home:
                (home.folder / "SOUL.md").write_text("You follow the instructions below.", encoding="utf-8")
                options = [_NO_TOOLS, *([f"--model={self._model}"] if self._model else [])]
                return HermesSession(home, options).send("Give the JSON object for the material above.", _TIMEOUT_S)
