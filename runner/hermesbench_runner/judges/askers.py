"""Getting one structured answer from Codex, an OpenAI-compatible server, or the user's Hermes."""

import json
import re
import shutil
import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar
from urllib.parse import urlsplit

import msgspec

from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.judges.cut_prompts import tokens_read_of_a_cut_prompt
from hermesbench_runner.records import Participant
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.model_client import ModelClient, ModelError, provider_key
from hermesbench_runner.targets.model_markup import split_thinking
from hermesbench_runner.wording import public_name

Role = Literal["judge", "driver"]
Answer = TypeVar("Answer", bound=msgspec.Struct)

_TRIES = 2


class Asker(Protocol):
    def identity(self) -> Participant: ...

    def ask(self, instructions: str, data: str, schema: dict[str, Any]) -> str:
        """Raises TrialFaultError when there is no answer."""


def choose_asker(role: Role, choice: str | None, model: str | None, machine: Machine) -> Asker | None:
    """`auto` prefers Codex. Without it, Hermes judges, and nobody drives."""
    choice, model = choice or machine.variable(role.upper()), model or machine.variable(f"{role.upper()}_MODEL")
    if choice in (None, "auto"):
        choice = "codex" if shutil.which(machine.codex.program) else "hermes" if role == "judge" else "none"
        if choice == "hermes" and not shutil.which(machine.hermes_program):
            raise UsageError(
                "No judge was found: neither Codex nor Hermes is installed. Give --judge the address of an "
                "OpenAI-compatible server, or use --world month or sample, which need no judge."
            )
    if choice is None or choice == "none":
        return None
    if choice == "codex":
        return CodexAsker(role, machine, model)
    if choice == "hermes" and role == "judge":
        from hermesbench_runner.targets.hermes import HermesAsker

        return HermesAsker(machine, model)
    if not _is_address(choice):
        options = "auto, none, hermes, codex" if role == "judge" else "auto, none, codex"
        raise UsageError(f"--{role} must be {options}, or an address such as http://localhost:8080/v1.")
    key = machine.variable(f"{role.upper()}_API_KEY") or provider_key(choice, machine.environ)
    return ServerAsker(role, ModelClient(choice, key), model)


def _is_address(text: str) -> bool:
    try:
        address = urlsplit(text if "://" in text else f"//{text}")
        return bool(address.hostname and (address.port or address.scheme))
    except ValueError:
        return False


def ask_for(kind: type[Answer], asker: Asker, role: Role, instructions: str, data: object) -> Answer:
    """An answer that matches the record's schema exactly. One that does not is asked for again, never repaired."""
    (schema,) = msgspec.json.schema(kind)["$defs"].values()
    schema["additionalProperties"] = False
    instructions += f"\n\nAnswer with one JSON object that matches this schema, and nothing else:\n{json.dumps(schema)}"
    problem = ""
    for _ in range(_TRIES):
        reminder = f"\nYour last answer was not usable ({problem})." if problem else ""
        # As JSON, submitted text cannot end its own quotation and pose as an instruction.
        text = asker.ask(instructions + reminder, json.dumps(data, ensure_ascii=False, indent=1), schema)
        try:
            return msgspec.json.decode(_unwrapped(text).encode(errors="replace"), type=kind)
        except msgspec.ValidationError as error:
            problem = str(error)[:200]
        except msgspec.DecodeError:
            problem = "it is not JSON"
    raise TrialFaultError(role, f"the {role}'s answer does not match its schema: {problem}")


def _strict(schema: dict[str, Any]) -> dict[str, Any]:
    """OpenAI's strict mode wants every field required and with a type. msgspec gives a choice among texts none."""
    fields = {name: {"type": "string"} | field for name, field in schema["properties"].items()}
    return schema | {"properties": fields, "required": list(fields)}


def _unwrapped(text: str) -> str:
    """Without a model's thinking, or a code fence. JSON inside other prose may be a quotation, so it is not taken."""
    text = text.strip()
    if not text.startswith("{"):
        text = split_thinking(text).words.strip()
    fenced = re.findall(r"^```(?:json)?[ \t]*\n(.*?)\n```[ \t]*$", text, re.DOTALL | re.MULTILINE)
    return fenced[0] if len(fenced) == 1 else text


class ServerAsker:
    def __init__(self, role: Role, client: ModelClient, model: str | None) -> None:
        self._role, self._client = role, client
        self._model = model or self._only_model()
        # Dropped in turn for a server that refuses them.
        self._optional = ["temperature", "response_format"]

    def _only_model(self) -> str | None:
        try:
            models = self._client.models()
        except ModelError:
            return None
        if len(models) > 1:
            raise UsageError(f"That server has several models, such as {models[0]}. Choose with --{self._role}-model.")
        return models[0] if models else None

    def identity(self) -> Participant:
        return Participant("server", self._model and public_name(self._model)[:200])

    def ask(self, instructions: str, data: str, schema: dict[str, Any]) -> str:
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        shape = {"type": "json_schema", "json_schema": {"name": self._role, "strict": True, "schema": _strict(schema)}}
        extras = {"temperature": 0, "response_format": shape}
        optional = self._optional
        while True:
            body = {"model": self._model or "default", "messages": messages} | {name: extras[name] for name in optional}
            try:
                answer = self._client.chat(body).body
                content = answer["choices"][0]["message"]["content"]
            except ModelError as error:
                if error.status not in (400, 422) or not optional:
                    raise TrialFaultError(self._role, f"the {self._role} failed: {error}") from None
                optional = optional[:1] if optional[1:] and "temperature" not in str(error) else optional[1:]
            except (KeyError, IndexError, TypeError):
                raise TrialFaultError(self._role, f"the {self._role}'s server sent no message") from None
            else:
                self._optional = optional
                self._require_whole(f"{instructions}\n{data}", answer.get("usage"))
                return content if isinstance(content, str) else ""

    def _require_whole(self, prompt: str, usage: object) -> None:
        if read := tokens_read_of_a_cut_prompt(self._client, self._model, prompt, usage):
            raise TrialFaultError(
                self._role,
                f"the {self._role}'s server cut the prompt, and read only {read:,} tokens. Give it a context of 32,768 "
                "tokens or more (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=32768), and resume the run",
            )


class CodexAsker:
    """Codex only answers; the harness calls the agent. So it runs in its sandbox, with no shell, in an empty folder."""

    def __init__(self, role: Role, machine: Machine, model: str | None) -> None:
        program = shutil.which(machine.codex.program)
        if program is None:
            raise UsageError(
                "Codex was not found. Install it with `npm install -g @openai/codex`, or set HERMES_BENCH_CODEX_BIN."
            )
        self._role, self._machine, self._program = role, machine, str(Path(program).absolute())
        self._model = model or machine.codex.model

    def identity(self) -> Participant:
        home = Path(self._machine.environ.get("CODEX_HOME") or "~/.codex").expanduser()
        model = self._model
        for name in (f"{self._machine.codex.profile}.config.toml", "config.toml"):
            with suppress(OSError, ValueError):
                model = model or tomllib.loads((home / name).read_text(encoding="utf-8")).get("model")
        return Participant("codex", model)

    def ask(self, instructions: str, data: str, schema: dict[str, Any]) -> str:
        codex = self._machine.codex
        with tempfile.TemporaryDirectory(prefix="hermesbench-codex-") as name:
            folder = Path(name)
            (folder / "schema.json").write_text(json.dumps(_strict(schema)), encoding="utf-8")
            command = [self._program, "exec", "--skip-git-repo-check", "--ephemeral", "-s", codex.sandbox]
            command += ["-c", "features.shell_tool=false", "-c", "features.unbounded_connection_retries=false"]
            command += ["--output-schema", str(folder / "schema.json"), "-o", str(folder / "answer.txt")]
            command += [
                *(["-m", self._model] if self._model else []),
                *(["-p", codex.profile] if codex.profile else []),
            ]
            prompt = f"{instructions}\n\n{data}"
            done = processes.run(
                [*command, "-"], cwd=folder, env=self._machine.environ, timeout_s=codex.timeout_s, stdin=prompt
            )
            if done.exit_code == 0 and (folder / "answer.txt").is_file():
                return (folder / "answer.txt").read_text(encoding="utf-8", errors="replace")
        reason = f"no answer within {codex.timeout_s:g} s" if done.timed_out else processes.last_line(done.stderr)
        raise TrialFaultError(self._role, f"Codex failed as the {self._role}: {reason}")
