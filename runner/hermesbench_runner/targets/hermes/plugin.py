"""The plugin of a lasting home. It is copied there and runs inside Hermes, so it imports nothing of HermesBench.

All that a month needs of Hermes's internals is here. It tells the harness what happened through the guard's log.
"""

import inspect
import json
import os
import threading
import time
import uuid
from collections.abc import Callable
from datetime import datetime, tzinfo
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Any

_REVIEW_THREAD = "bg-review"
_REVIEW_COUNTERS = ("_turns_since_memory", "_iters_since_skill")
_TOTALS = (
    "input_tokens", "cache_read_tokens", "cache_write_tokens", "output_tokens", "estimated_cost_usd", "cost_status",
)  # fmt: skip
_NO_DELIVERY_WARNING = "Cron jobs scheduled from this session"
_USERS_CHAT = {"platform": "cli", "chat_id": "user"}

Original = Callable[..., Any]


def register(_context: object) -> None:
    _replace("agent.conversation_loop", "run_conversation", _run_until_idle)
    # With nowhere to send a late result, Hermes waits for its subagents.
    _replace("gateway.session_context", "async_delivery_supported", lambda _original: False)
    _replace("cron.scheduler", "run_job", _run_job)
    _replace("cron.scheduler", "_deliver_result", _deliver)
    # Every job reaches the user here, so neither the tool nor the prompt may warn that it will not.
    _replace("cron.scheduler", "_resolve_delivery_targets", lambda *_: [dict(_USERS_CHAT)])
    _replace("tools.cronjob_tools", "_origin_from_env", lambda _original: dict(_USERS_CHAT))
    hints = import_module("agent.prompt_builder").PLATFORM_HINTS
    hints["cli"] = hints["cli"].partition(_NO_DELIVERY_WARNING)[0].strip()
    # Last, because Hermes ignores a plugin that fails: the right date then proves that all of the above was done.
    vars(import_module("hermes_time"))["datetime"] = _SimulatedTime


def _replace(module_name: str, name: str, replacement: Callable[..., Any]) -> None:
    """The replacement gets the original function as its first argument."""
    original = getattr(import_module(module_name), name)
    replaced = wraps(original)(lambda *args, **kwargs: replacement(original, *args, **kwargs))
    for each in {module_name, original.__module__}:  # It may have moved, and be called from its new module too.
        setattr(import_module(each), name, replaced)


class _SimulatedTime(datetime):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> Any:
        """It stands still during a turn, so a schedule does not depend on the model's speed."""
        return datetime.fromtimestamp(int(os.environ["HERMES_BENCH_NOW"]), tz)


def _run_until_idle(original: Original, agent: Any, *args: Any, **kwargs: Any) -> Any:
    """Every agent passes through here: the user's own, a subagent, a job and a background review."""
    thread, started_at = threading.current_thread(), time.time()
    faces_user = thread is threading.main_thread()
    counters = Path(os.environ["HERMES_HOME"], "review-counters.json")
    # A Hermes that is left running counts towards its next review across conversations. Here each turn is a process.
    if faces_user and counters.exists():
        vars(agent).update(json.loads(counters.read_bytes()))
        # With no turns counted, a resumed agent would work one counter out afresh from this conversation alone.
        history = inspect.signature(original).bind(agent, *args, **kwargs).arguments.get("conversation_history")
        agent._user_turn_count = sum(each.get("role") == "user" for each in history or ())
    result = original(agent, *args, **kwargs)
    if result.get("failed"):
        _log("gave_up", started_at=started_at)
    if thread.name == _REVIEW_THREAD:  # Hermes stores no session for a review, and so none of its cost.
        _log("review", id=uuid.uuid4().hex, **{name: getattr(agent, f"session_{name}", None) for name in _TOTALS})
        return result
    if faces_user:
        counters.write_text(json.dumps({name: getattr(agent, name, 0) for name in _REVIEW_COUNTERS}), encoding="utf-8")
    for each in threading.enumerate():
        if each.name == _REVIEW_THREAD and each.is_alive():
            each.join()
    return result


def _run_job(original: Original, job: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
    result = original(job, *args, **kwargs)
    if not result[0]:
        _log("job_failed", job=job["id"])
    return result


def _deliver(_original: Original, job: dict[str, Any], content: str, *_args: Any, **_kwargs: Any) -> None:
    """Hermes has already held back a silent answer."""
    _log("delivered", job=job["id"], text=content)


def _log(event: str, **fields: object) -> None:
    with Path(os.environ["HERMES_BENCH_LOG"]).open("ab", buffering=0) as log:  # One write, as jobs run side by side.
        log.write(json.dumps({"at": time.time(), "event": event, **fields}).encode() + b"\n")
