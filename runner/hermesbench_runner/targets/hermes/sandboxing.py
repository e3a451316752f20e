"""Hermes in the sandbox: a throwaway home with every key taken out, and its providers reached through the relay."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from hermesbench_runner.documents import walk
from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.errors import UsageError
from hermesbench_runner.sandbox.enclosure import Sandbox, enclosed
from hermesbench_runner.sandbox.relay import PLACEHOLDER, Relay, Route
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.credentials import MODEL_SECTIONS, is_impersonal, is_secret_name, without_secrets
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.program import find_program
from hermesbench_runner.targets.hermes.trees import Tree, at, leaves, read_yaml
from hermesbench_runner.targets.providers import PROVIDERS, Provider, known_provider
from hermesbench_runner.targets.seam import Stage

_ADDRESS_FIELDS, _KEY_VARIABLE_FIELDS = ("base_url", "api", "url"), ("key_env", "api_key_env")
_MODEL_FIELDS = ("default", "model", "default_model")
# These sign in through a browser or a cloud account, so there is no key for the relay to hold.
_LOGINS = ("nous", "openai-codex", "xai-oauth", "qwen-oauth", "minimax-oauth", "copilot", "bedrock", "vertex")
_VARIABLE = re.compile(r"\$\{(\w+)\}")


def require_relayable(installation: Installation) -> None:
    """Before the first trial. Raises UsageError for a configuration that would be measured wrongly."""
    active = installation.active
    if (backend := at(active.config, "terminal", "backend")) not in (None, "local", "ssh"):
        raise UsageError(f"The sandbox cannot reach the terminal back end `{backend}`. Set terminal.backend to local.")
    config = _Rerouting({**installation.machine.environ, **active.dotenv}, Relay(None)).config(active.config)
    named = str(at(config, "model", "provider") or "auto")
    if at(config, "model", "api_key") == PLACEHOLDER or named.lower().removeprefix("custom:") in _own_providers(config):
        return
    if provider := known_provider(named):
        raise UsageError(f"The sandbox's relay needs {provider.keys[0]}. Set it, or add it to {active.folder}/.env.")
    raise UsageError(
        f"The sandbox's relay needs an address and an API key, and has none for the provider `{named}`. "
        f"Give model.base_url and model.api_key in config.yaml, or use one of: {', '.join(PROVIDERS)}."
    )


@contextmanager
def sandboxed_home(
    machine: Machine, stage: Stage, root: Path, folders: Sequence[Path], env: Mapping[str, str], own: Mapping[str, str]
) -> Iterator[tuple[Sandbox, dict[str, str]]]:
    """Rewrites the home's profiles, the active one first. Yields the sandbox, and what is left of `env`.

    `own` are the variables that the harness has set.
    """
    relay, models = Relay(stage.budget), list[str]()
    reads = [each.resolve() for each in root.iterdir() if each.is_symlink() and each.is_dir()]  # Hermes's runtime.
    own = {name: value for name, value in own.items() if not name.endswith("_BASE_URL")}
    for folder in folders:
        dotenv = read_dotenv(folder / ".env")
        rerouting = _Rerouting({**env, **dotenv}, relay)
        config = rerouting.config(read_yaml(folder / "config.yaml"))
        models += rerouting.models(config)
        kept = _portable_variables(dotenv) | rerouting.variables_for(config)
        lines = (f"{name}={json.dumps(value, ensure_ascii=False)}\n" for name, value in kept.items() if name not in own)
        (folder / ".env").write_text("".join(lines), encoding="utf-8")
        (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
        reads += map(Path, filter(None, [config.get("prefill_messages_file")]))
    relay.models = models or None
    with enclosed(machine, stage, relay, [find_program(machine)], reads) as sandbox:
        yield sandbox, _portable_variables(env) | own


class _Rerouting:
    """Gives the relay each address and key in one profile's configuration, and puts the relay's in their place."""

    def __init__(self, variables: Mapping[str, str], relay: Relay) -> None:
        self._variables, self._relay = variables, relay
        self._stand_ins: dict[str, str] = {}

    def config(self, original: Tree) -> Tree:
        sections = (name for name in MODEL_SECTIONS if name in original)
        return original | {name: self._rerouted(original[name], is_main=name == "model") for name in sections}

    def models(self, config: Tree) -> list[str]:
        named = (text for key, text in leaves([config.get(name) for name in MODEL_SECTIONS]) if key in _MODEL_FIELDS)
        return [model for each in (at(config, "model", "default"), *named) if (model := self._expanded(each))]

    def variables_for(self, config: Tree) -> dict[str, str]:
        """The relay's, and those that the configuration reads, unless they hold a key."""
        keys = {route.key for route in self._relay.routes.values()}
        read = set(_VARIABLE.findall(json.dumps(config, default=str))) & self._variables.keys()
        harmless = (name for name in sorted(read) if not is_secret_name(name) and self._variables[name] not in keys)
        return {name: self._variables[name] for name in harmless} | self._stand_ins

    def _rerouted(self, value: Any, *, is_main: bool = False) -> Any:
        if isinstance(value, list):
            return [self._rerouted(each) for each in value]
        if not isinstance(value, dict):
            return value
        field = next((name for name in _ADDRESS_FIELDS if "://" in self._expanded(value.get(name))), None)
        provider = known_provider(value.get("provider"))
        if is_main and not field and value.get("provider") in (None, "", "auto"):
            provider = next((each for each in PROVIDERS.values() if each.key_in(self._variables)), None)
        route = self._route(value, self._expanded(value.get(field)), provider)
        inside = route and self._relay.add(route)
        if inside and provider:
            stand_ins = {provider.address_variable: inside} | dict.fromkeys(provider.keys, PLACEHOLDER)
            self._stand_ins = stand_ins | self._stand_ins
        names = without_secrets(value).keys() - set(_KEY_VARIABLE_FIELDS)
        entry = {name: self._rerouted(each) for name, each in value.items() if name in names}
        # Elsewhere, adding an address would make Hermes take a hosted provider for a custom one.
        return entry | {field or "base_url": inside, "api_key": PLACEHOLDER} if inside and (field or is_main) else entry

    def _route(self, entry: Tree, address: str, provider: Provider | None) -> Route | None:
        if provider:
            address = address or self._variables.get(provider.address_variable) or provider.address
        elif entry.get("provider") == "custom":
            address = self._variables.get("CUSTOM_BASE_URL") or address
        if not address or entry.get("provider") in _LOGINS:
            return None
        # As in Hermes, a variable's key goes only to its own provider: GROQ_API_KEY to api.groq.com.
        maker = re.match(r"https://(?:[\w-]+\.)*([\w-]+)\.(?:com|ai|co|io|xyz)(?:[:/]|$)", address)
        implied = provider.keys if provider else [f"{maker[1].upper()}_API_KEY"] if maker else []
        names = [*(str(entry.get(name)) for name in _KEY_VARIABLE_FIELDS), *implied]
        found = (self._expanded(entry.get("api_key")), *(self._variables.get(name, "") for name in names))
        key = next((each.strip() for each in found if each.strip()), None)
        return None if provider and key is None and address == provider.address else Route(address, key)

    def _expanded(self, value: object) -> str:
        return _VARIABLE.sub(lambda found: self._variables.get(found[1], ""), value) if isinstance(value, str) else ""


def _portable_variables(variables: Mapping[str, str]) -> dict[str, str]:
    """Those that are not private, and name nothing that is missing in the sandbox."""
    outside = re.compile(r"\w*_PROXY|TMPDIR|TEMP|TMP|HERMES_BENCH_\w+", re.IGNORECASE)
    return {name: value for name, value in variables.items() if is_impersonal(name) and not outside.fullmatch(name)}


def _own_providers(config: Tree) -> set[str]:
    """The names of the relayed entries of `providers` and `custom_providers`."""
    entries = walk([config.get("providers"), config.get("custom_providers")])
    relayed = ((path[-1], entry.get("name")) for path, entry in entries if at(entry, "api_key") == PLACEHOLDER)
    return {str(name).lower().replace(" ", "-") for names in relayed for name in names}
