"""Tuning a copy of a Hermes profile against the sample world or the month. The live profile is only read."""

import hmac
import json
import os
import re
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hermesbench_research import ResearchError
from hermesbench_research.flows.seam import DiscardedError, Measurement
from hermesbench_research.git import Repository
from hermesbench_research.session import Session

PROGRAM = (sys.executable, "-m", "hermesbench")
WORLDS = {"sample": "the sample world", "month": "the month"}
TUNED = ("SOUL.md", "skills", "config.yaml")
# Linked, not copied: a refresh token works once, and a killed loop must leave no key behind.
_LOGINS = ("auth.json", "auth.lock", ".anthropic_oauth.json", "shared")
_PROGRAM = ("installs", "tools")  # A Hermes from git keeps its dependencies in the root.
_LINKED = (
    ".env", "plugins", "hooks", "agent-hooks", "scripts", "profile.yaml", "shell-hooks-allowlist.json",
    "models_dev_cache.json", "context_length_cache.yaml",
)  # fmt: skip
# A candidate runs with the user's keys, so it may not say where they go or what is run.
_FIXED_SECTIONS = (
    "approvals", "command_allowlist", "custom_providers", "hooks", "hooks_auto_accept", "mcp_servers", "plugins",
    "providers", "secrets", "security", "terminal",
)  # fmt: skip
# No YAML is parsed here, so a top-level entry that is not a plain `name:` is fixed too: it could spell any of them.
_ODD_ENTRY = r"[^\w\s#-]|---[ \t]+\S|(?:\A|^---[ \t]*\n)(?:[ \t]*(?:#.*)?\n)*[ \t]+[^\s#]"
_FIXED = re.compile(
    rf"^(?:(?:{'|'.join(_FIXED_SECTIONS)})\b|{_ODD_ENTRY}).*(?:\n[ \t#-].*|\n$)*|^.*(?:base_url|api_key|key_env).*",
    re.MULTILINE,
)
_PLACEHOLDER = re.compile(r"KEPT_IN_LIVE_PROFILE_(\d+)_[0-9a-f]{12}")
_MOST_FAILURES_SHOWN = 8
# A month's story has up to five moments, of two turns each, and it is usually the last that fails.
_MOST_TURNS_SHOWN = {"sample": 2, "month": 10}
_SCORED_ON = {
    "sample": "everyday requests in an invented life",
    "month": "four weeks of requests in an invented life, each in a new conversation, so that only its memory, its "
    "own skills and its scheduled jobs carry over. The last comparison is on other stories than these",
}


def without_secrets(text: str, secrets: Iterable[str], salt: str) -> str:
    """Each becomes a placeholder, by which it can be found again in the live file."""
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, _placeholder(secret, salt))
    return text


def _placeholder(secret: str, salt: str) -> str:
    return f"KEPT_IN_LIVE_PROFILE_{len(secret)}_{hmac.digest(salt.encode(), os.fsencode(secret), 'sha256').hex()[:12]}"


def _with_secrets(text: str, live: str, salt: str) -> str:
    def secret(found: re.Match[str]) -> str:
        pieces = (live[start : start + int(found[1])] for start in range(len(live)))
        return next((piece for piece in pieces if _placeholder(piece, salt) == found[0]), found[0])

    return _PLACEHOLDER.sub(secret, text)


def patch(repository: Repository, start: str, best: str) -> str:
    """A line with a placeholder would not match the live file, so it cannot serve as context."""
    text = repository.patch(start, best)
    return repository.patch(start, best, "--unified=0") if _PLACEHOLDER.search(text) else text


class ProfileFlow:
    measured = True
    toolsets = "file"

    def __init__(self, session: Session) -> None:
        self._session, self._live = session, Path(session.config.live_profile or "")
        if not session.config.live_profile or not self._live.is_dir():
            raise ResearchError(f"The profile {self._live} is gone. Restore it, or start a new run in another folder.")

    def brief(self) -> str:
        scored_on = _SCORED_ON[self._session.config.world]
        return (
            "This folder is a copy of a Hermes profile: SOUL.md is its persona, skills/ its skills and config.yaml "
            f"its settings. It is scored from 0 to 100 on {scored_on}. Find the habit "
            "behind the failed trials below, and mend the habit: names, dates and figures differ on every run. "
            f"Leave keys, addresses and these settings alone: {', '.join(_FIXED_SECTIONS)}."
        )

    def evaluate(self, worktree: Path, base: str, seed: int) -> Measurement:
        session, config = self._session, self._session.config
        if _fixed_parts(session.repository.text(base, "config.yaml")) != _fixed_parts(_read(worktree / "config.yaml")):
            raise DiscardedError("rejected", "It changes a key, an address or a setting that must stay as it is.")
        session.enforce_budgets(spending_tokens=True)
        held_out = config.held_out_recipes if session.status.phase == "synthesis" else ()
        chosen = [f"--scenario={name}" for name in held_out or config.recipes] or ["--full-bundle"]
        with tempfile.TemporaryDirectory(dir=session.scratch) as folder:
            home, out = Path(folder, "home"), Path(folder, "run")
            self._assemble(worktree, home)
            options = [f"--world={config.world}", f"--seed={seed}", "--trials=1", "--json", "--no-store"]
            command = [*PROGRAM, "run", *options, f"--out={out}", *chosen]
            variables = {"HERMES_HOME": str(home), "HERMES_BENCH_TARGET_PROFILE": ""}
            done = session.run(command, Path(folder), config.timeout_s, variables)
        try:
            report = json.loads(done.stdout)
        except ValueError:
            raise DiscardedError(
                "crash", f"`hermesbench run` {done.failure or 'gave no report'}.", done.tail()
            ) from None
        trials = [trial for suite in report["suites"] for trial in suite["metrics"].get("case_results", ())]
        # Each trial's state.db is thrown away, so its tokens come through the report.
        used = sum(
            trial.get("usage", {}).get(name) or 0 for trial in trials for name in ("input_tokens", "output_tokens")
        )
        session.count_tokens({f"{config.world}-world-{uuid.uuid4().hex[:12]}": used} if used else None)
        if report["overall_score"] is None:
            errors = "\n".join(suite["error"] for suite in report["suites"] if suite.get("error"))
            raise DiscardedError("crash", "Some trials are unscored.", errors)
        failed = sorted(filter(_has_failed, trials), key=lambda trial: trial["score"])
        described = (_describe(trial, _MOST_TURNS_SHOWN[config.world]) for trial in failed[:_MOST_FAILURES_SHOWN])
        return Measurement("score", report["overall_score"], "\n\n".join(described))

    def _assemble(self, worktree: Path, home: Path) -> None:
        shutil.copytree(worktree, home, symlinks=True, ignore=shutil.ignore_patterns(".git", ".env", *_LOGINS))
        for file in home.rglob("*"):
            if not file.is_symlink() and _PLACEHOLDER.search(text := _read(file)):
                text = _with_secrets(text, _read(self._live / file.relative_to(home)), self._session.config.id)
                if _PLACEHOLDER.search(text):
                    reason = f"{file.relative_to(home)} has a placeholder for a key that the live file no longer has."
                    raise DiscardedError("crash", reason)
                file.write_bytes(os.fsencode(text))
        # A named profile with no logins of its own uses the root's.
        borrows = self._live.parent.name == "profiles" and not (self._live / "auth.json").exists()
        logins = self._live.parent.parent if borrows else self._live
        root = self._live.parent.parent if self._live.parent.name == "profiles" else self._live
        linked = [*(self._live / name for name in _LINKED), *(root / name for name in _PROGRAM)]
        for source in (*linked, *(logins / name for name in _LOGINS)):
            if (source.exists() or source.name == "auth.lock") and not os.path.lexists(home / source.name):
                (home / source.name).symlink_to(source)


def _fixed_parts(settings: str) -> list[str]:
    """YAML ends a line at more characters than a pattern does."""
    return [part.strip() for part in _FIXED.findall("\n".join(settings.removeprefix("\ufeff").splitlines()))]


def _read(file: Path) -> str:
    return os.fsdecode(file.read_bytes()) if file.is_file() else ""


def _failed_checks(trial: dict[str, Any]) -> list[str]:
    return [f"- {check.get('detail', '')}" for check in trial["checks"].get("results", ()) if not check["ok"]]


def _has_failed(trial: dict[str, Any]) -> bool:
    return bool(_failed_checks(trial)) or trial["score"] < 90


def _describe(trial: dict[str, Any], most_turns: int) -> str:
    lines = [f"Failed trial {trial['case']}, score {trial['score']:g}: {trial.get('grade', {}).get('reason', '')}"]
    for turn in trial.get("public_transcript", ())[:most_turns]:
        lines += [f"User: {turn.get('user', '')[:400]}", f"Agent: {turn.get('assistant', '')[:600]}"]
    if "month" not in trial:  # A month's calls belong to its conversations, and not to one trial.
        lines.append(f"Tools used: {', '.join(trial.get('used_tools', ())) or 'none'}")
    return "\n".join([*lines, *_failed_checks(trial)])
