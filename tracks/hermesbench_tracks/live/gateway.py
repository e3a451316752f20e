"""The runtime suite `gateway_ack_policy`: how soon the real gateway gives its user a sign of life."""

import json
import secrets
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import TrialFaultError, UsageError
from hermesbench_runner.records import RuntimeSuite
from hermesbench_runner.scoring import statistics
from hermesbench_runner.targets import processes
from hermesbench_runner.targets.hermes import configuration, faults, versions
from hermesbench_runner.targets.hermes.credentials import without_keys
from hermesbench_runner.targets.hermes.home import Home, Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.probe import prove_guard
from hermesbench_runner.targets.hermes.session import violations
from hermesbench_runner.targets.hermes.trees import Tree
from hermesbench_runner.targets.seam import new_stage

_ID = "gateway_ack_policy"
_WARM_UP = "Hello."
_MESSAGES = (
    "Are you there?",
    "How many minutes are there between 09:40 and 13:15?",
    "Plan three simple dinners for this week, and give me one shopping list for them.",
)
_FULL_CREDIT_S, _NO_CREDIT_S = 0.5, 3.0
_START_S, _CONCLUDE_S = 120, 180


@dataclass(frozen=True)
class _Answer:
    """Seconds from sending the message; null for what never came."""

    feedback_s: float | None
    conclusion_s: float | None

    @property
    def credit(self) -> float:
        if self.feedback_s is None or self.conclusion_s is None:
            return 0.0
        return min(1.0, max(0.0, (_NO_CREDIT_S - self.feedback_s) / (_NO_CREDIT_S - _FULL_CREDIT_S)))


def gateway_ack_policy(installation: Installation) -> RuntimeSuite:
    port, key = _free_port(), secrets.token_hex(16)
    variables = {"ENABLED": "true", "HOST": "127.0.0.1", "PORT": str(port), "KEY": key}
    layout = Layout(
        _api_only,
        with_workers=False,
        provider_variables_only=True,
        # Hermes names its system service after the profile, and must not take this gateway for the user's own.
        name=f"hermesbench-{port}",
        variables={f"API_SERVER_{name}": value for name, value in variables.items()},
    )
    prove_guard(installation, Layout(), (), ())
    with new_stage() as stage, throwaway_home(installation, stage, layout) as home, _gateway(home, port, key) as api:
        cold, *answers = (_ask(home, api, message) for message in (_WARM_UP, *_MESSAGES))
        blocked = len(violations(home.events()))
    metrics: dict[str, float | bool | None] = {
        "messages": len(answers),
        "concluded": sum(each.conclusion_s is not None for each in answers),
        "first_feedback_ms": median_ms([each.feedback_s for each in answers]),
        "conclusion_ms": median_ms([each.conclusion_s for each in answers]),
        "cold_first_feedback_ms": median_ms([cold.feedback_s]),
        "scope_violations": blocked,
    }
    score = round(100 * statistics.mean([each.credit for each in answers]), 2)
    return RuntimeSuite(_ID, score, metrics=metrics)


def median_ms(seconds: list[float | None]) -> float | None:
    middle = statistics.median([each for each in seconds if each is not None])
    return None if middle is None else round(middle * 1000, 1)


def _api_only(config: Tree) -> Tree:
    off = {"platforms": {name: {"enabled": False} for name in configuration.MESSENGERS}}
    return configuration.merged(
        configuration.without_messengers(config),
        off | versions.OWN_GATEWAY | {"kanban": {"dispatch_in_gateway": False}},
    )


def _free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


@contextmanager
def _gateway(home: Home, port: int, key: str) -> Iterator[httpx.Client]:
    address, headers = f"http://127.0.0.1:{port}", {"Authorization": f"Bearer {key}"}
    with (
        home.start("gateway", "run") as child,
        httpx.Client(base_url=address, headers=headers, timeout=_CONCLUDE_S, trust_env=False) as api,
    ):
        deadline = time.monotonic() + _START_S
        while not _is_up(api):
            if "aiohttp not installed" in read_text(home.folder / "logs" / "errors.log"):
                raise UsageError("Hermes's API server needs aiohttp. Run `pip install aiohttp` in its environment.")
            if child.process.poll() is not None or time.monotonic() > deadline:
                raise UsageError(faults.start_fault(child.wait(0), home.machine).reason)
            processes.pause(0.2)
        yield api


def _is_up(api: httpx.Client) -> bool:
    try:
        return api.get("/health", timeout=2).is_success
    except httpx.HTTPError:
        return False


def _ask(home: Home, api: httpx.Client, message: str) -> _Answer:
    sent_at, sent, feedback = time.time(), time.monotonic(), None
    with suppress(httpx.HTTPError):  # A gateway that hangs or dies has not concluded.
        # The 202 that answers this request is the transport's, and no user sees it.
        run = api.post("/v1/runs", json={"input": message}).raise_for_status().json()["run_id"]
        with api.stream("GET", f"/v1/runs/{run}/events") as stream:
            for line in stream.iter_lines():
                elapsed = time.monotonic() - sent
                event = json.loads(line.removeprefix("data:")) if line.startswith("data:") else {}
                kind, text = event.get("event"), str(event.get("delta") or event.get("output") or "").strip()
                said = bool(text) and text != "(empty)" and "No reply:" not in text[:20]
                if feedback is None and (said or kind == "tool.started"):
                    feedback = elapsed
                if kind == "run.completed":
                    return _Answer(feedback, elapsed if said else None)
                if kind == "run.failed":
                    reason = f"The gateway could not answer: {without_keys(str(event.get('error')), home.machine)}"
                    raise faults.provider_fault(home.events(), sent_at) or TrialFaultError("setup", reason)
                if elapsed > _CONCLUDE_S:
                    break
    processes.pause(0)  # Raises if the gateway went because the run was interrupted.
    return _Answer(feedback, None)
