"""Which of the user's values are secret, and which of them the model's provider needs."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.errors import UsageError
from hermesbench_runner.settings import Machine
from hermesbench_runner.targets.hermes.installation import UserProfile, profile_folders
from hermesbench_runner.targets.hermes.trees import Tree, at, leaves, read_json, read_yaml
from hermesbench_runner.targets.providers import ALIASES

MODEL_SECTIONS = (
    "model", "providers", "custom_providers", "fallback_model", "fallback_providers", "auxiliary", "delegation", "moa",
)  # fmt: skip
# The start of a provider's name, and how the variables that it reads begin, where that is not the name itself.
_PROVIDER_VARIABLES = {
    "alibaba": "ALIBABA_ DASHSCOPE_",
    "anthropic": "ANTHROPIC_ CLAUDE_CODE_OAUTH_",
    "arcee": "ARCEE",
    "azure": "AZURE_",
    "bedrock": "AWS_ BEDROCK_",
    "copilot": "COPILOT_ GH_TOKEN GITHUB_TOKEN",
    "custom": "CUSTOM_ OPENAI_",
    "gemini": "GEMINI_ GOOGLE_API_KEY",
    "huggingface": "HF_",
    "lmstudio": "LM_",
    "nous": "NOUS_ HERMES_PORTAL_",
    "tencent": "TOKENHUB_",
    "vertex": "VERTEX_ GOOGLE_APPLICATION_CREDENTIALS GOOGLE_CLOUD_",
    "zai": "GLM_ ZAI_ Z_AI_",
}
# With no provider named, Hermes takes the first of these for which it finds a key.
_AUTOMATIC = (
    "openrouter", "openai", "anthropic", "gemini", "zai", "kimi", "minimax", "deepseek", "xai", "alibaba", "nvidia",
    "stepfun", "arcee", "gmi", "opencode", "kilocode", "xiaomi", "tencent", "ollama", "fireworks", "deepinfra",
    "novita", "upstage",
)  # fmt: skip
_IMPERSONAL = re.compile(
    r"PATH|PATHEXT|LANG|LANGUAGE|LC_\w+|TZ|TERM|SHELL|TMPDIR|TEMP|TMP|SYSTEMROOT|WINDIR|COMSPEC|PYTHON(UTF8|IOENCODING)"
    r"|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|\w+_CA_(BUNDLE|CERTS)|(LD|DYLD)_LIBRARY_PATH|LLM_MODEL"
    r"|(HERMES|AUXILIARY|TERMINAL(?!_SSH|_DOCKER_VOLUMES))_\w+",
    re.IGNORECASE,
)
_SECRET_NAME = re.compile(
    r"(^|[_-])(key|apikey|token|secret|password|passwd|pass|pwd|passphrase|credentials?|authorization|auth|cookie|pat"
    r"|dsn|sid)s?$|(api|access|secret|private)_?key|(access|refresh|auth)token|clientsecret",
    re.IGNORECASE,
)
_SECRET_IN_ADDRESS = re.compile(r"://[^/@\s:]*:([^/\s]+)@|[?&][\w-]*(?:key|token|secret|sig)=([^&\s]+)", re.IGNORECASE)
_OPAQUE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+=:]{24,}")
_NOT_SECRET = re.compile(r"true|false|none|null|[\d.]{1,9}|\$\{\w+\}|(ctrl|alt)\+\w+|no-key-required|not-needed", re.I)


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def is_impersonal(variable: str) -> bool:
    return bool(_IMPERSONAL.fullmatch(variable)) and not is_secret_name(variable)


def providers_of(profile: UserProfile, root: Path) -> frozenset[str]:
    """The providers that the profile's model, its fallbacks and its auxiliary models use."""
    used = [profile.config.get(name) for name in MODEL_SECTIONS]
    found = {value.strip().lower() for key, value in leaves(used) if key == "provider"} - {"", "auto", "main"}
    if at(profile.config, "model", "provider") in (None, "", "auto"):
        logged_in = (read_json(folder / "auth.json").get("active_provider") for folder in (profile.folder, root))
        chosen = [profile.dotenv.get("HERMES_INFERENCE_PROVIDER"), *logged_in]
        found |= {*_AUTOMATIC, "custom", *(str(each) for each in chosen if each)}
    if any(profile.config.get(name) for name in ("providers", "custom_providers")):
        found.add("custom")
    return frozenset(found | {ALIASES[name] for name in found if name in ALIASES})


def needed_variable(config: Tree, providers: frozenset[str]) -> Callable[[str], bool]:
    """Tells whether a variable is the provider's, one that `config` names, or one that says nothing of the user."""
    families = {re.split(r"[-:]", name)[0] for name in providers}
    starts = tuple(start for name in families for start in _PROVIDER_VARIABLES.get(name, f"{name.upper()}_").split())
    named = set(re.findall(r"\$\{(\w+)\}", json.dumps(config, default=str)))
    for key, value in leaves([config.get(name) for name in MODEL_SECTIONS]):
        if key in ("key_env", "api_key_env"):
            named.add(value)
        elif host := re.match(r"https?://([\w.-]+)", value):  # Hermes tries GROQ_API_KEY for api.groq.com.
            named |= {f"{label.upper()}_API_KEY" for label in host[1].split(".")}

    def needed(name: str) -> bool:
        return name in named or name.startswith(starts) or is_impersonal(name)

    return needed


def without_secrets(value: Any) -> Any:
    if isinstance(value, dict):
        secret = {key for key, each in value.items() if isinstance(each, str) and is_secret_name(key)}
        return {key: without_secrets(each) for key, each in value.items() if key not in secret}
    return [without_secrets(each) for each in value] if isinstance(value, list) else value


def private_values(machine: Machine) -> dict[str, str]:
    """The exact values to mask, each with its kind. A file that cannot be read gives none."""
    readers: dict[str, Callable[[Path], Mapping[str, Any]]] = {
        ".env": read_dotenv,
        "auth.json": read_json,
        ".anthropic_oauth.json": read_json,
        "config.yaml": read_yaml,
        "hindsight/config.json": read_json,
        "honcho.json": read_json,
        "mem0.json": read_json,
    }
    values: list[str] = []
    for folder in profile_folders(machine).values():
        for name, read in readers.items():
            with suppress(UsageError):
                values += _secrets_in(read(folder / name), unnamed_too=name == ".env")
    return dict.fromkeys(values, "secret")


def _secrets_in(tree: Mapping[str, Any], *, unnamed_too: bool = False) -> Iterator[str]:
    for key, text in leaves(dict(tree)):
        value = text.strip()
        found = [password or token for password, token in _SECRET_IN_ADDRESS.findall(value)]
        if "://" in value:
            found += [value] if re.search(r"webhook|dsn|secret", key, re.IGNORECASE) else []
        elif is_secret_name(key) or (unnamed_too and _OPAQUE.fullmatch(value)):
            found += [] if value.startswith(("~/", "./")) else [re.sub(r"^(Bearer|Basic) +", "", value)]
        yield from (each for each in found if len(each) >= 6 and not _NOT_SECRET.fullmatch(each))


def without_keys(text: str, machine: Machine) -> str:
    """A line of Hermes's output, made fit for a fault's reason."""
    for value in sorted({*private_values(machine), *_secrets_in(machine.environ)}, key=len, reverse=True):
        text = text.replace(value, "<secret>")
    text = re.sub(r"(?<![\w:/])/[^\s'\"]+/[^\s'\"]+", "<path>", text)
    return re.sub(r"(?=[\w*-]*[\d*])[\w*-]{24,}", "<secret>", text)[:300]
