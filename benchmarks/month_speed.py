"""What a month costs: replay, size on the site, and the harness beside the real Hermes, with an instant model.

`python -m benchmarks.month_speed [RECIPES]`. Hermes lives one month of that many recipes, which takes minutes.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from typing import Any
from unittest import mock

from hermesbench import api
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.targets import Exchange, new_stage
from hermesbench_runner.targets.hermes.guard.policy import Policy
from hermesbench_tracks.month import replay
from hermesbench_tracks.month.controls import Control
from hermesbench_tracks.month.limits import DEFAULT_LOAD
from hermesbench_tracks.month.world.tools import TOOLS
from hermesbench_tracks.worlds import link
from hermesbench_tracks.worlds.server import served

WORLD_CALLS, OWN_CALLS = 25, 3
_SEARCHES = ("mail_search", "chat_search", "calendar_list", "bank_transactions", "contacts_search", "drive_search")
_WORDS = ("invoice", "school", "dinner", "booking", "refund", "meeting", "birthday")


def _busywork(message: str) -> list[tuple[str, dict[str, Any]]]:
    """Searches, and a note in prose. Words from the message keep a cache from helping more than it really would."""
    words = [*_WORDS, *message.split()[-8:]]
    searches = islice(zip(cycle(_SEARCHES), cycle(words)), WORLD_CALLS - 1)
    note = {"title": "Asked today", "text": message[:600]}
    return [*((tool, {"query": word}) for tool, word in searches), ("notes_save", note)]


class _Busy(Control):
    def send(self, message: str, timeout_s: float) -> Exchange:
        for tool, arguments in _busywork(message) if self._living.month.world.turn == 1 else ():
            self._living.call(tool, arguments)
        return super().send(message, timeout_s)


def _children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _cpu_of(*arguments: str, stdin: str = "", env: dict[str, str] | None = None) -> float:
    """Of a new Python process, as the mean of three."""
    before = _children_cpu()
    for _ in range(3):
        command = [sys.executable, *arguments]
        subprocess.run(command, input=stdin, env=env, text=True, check=True, stdout=subprocess.DEVNULL)
    return (_children_cpu() - before) / 3


def _time_replay(folder: str) -> None:
    """In a process of its own, which like the gate's has read no recipe and drawn no life yet."""
    run = read_run_folder(Path(folder))[1]
    started = time.process_time()
    list(map(replay.replayer(run), run.trials))
    seconds = time.process_time() - started
    held = [each for trial in run.trials if trial.month and trial.month.log for each in trial.month.log.conversations]
    size = f"{len(run.trials)} trials, {len(held)} conversations, {sum(len(each.calls) for each in held)} calls"
    print(f"{Path(folder).name}: {size}\n  replay       {seconds:7.2f} s   (target: under 1)", flush=True)


def _site_kb(root: Path) -> float:
    api.build(root)
    return sum(file.stat().st_size for file in (root / "site").rglob("*") if file.is_file()) / 1000


def _measure_bundles(root: Path) -> None:
    # A board's first run also brings a page for every recipe and category, which later runs share.
    api.run(world="month", control="idle", full_bundle=True, out=root / "first", persist=False)
    for name, agent in (("careful", Control), ("busy", _Busy)):
        board = root / f"{name}-board"
        api.submit(root / "first", submitter="benchmark", root=board)
        before_kb = _site_kb(board)
        with mock.patch("hermesbench_tracks.month.player.Control", agent):
            api.run(world="month", control="careful", full_bundle=True, out=root / name, persist=False)
        subprocess.run([sys.executable, "-m", __spec__.name, "--replay", root / name], check=True)
        api.submit(root / name, submitter="benchmark", root=board)
        print(f"  on the site  {_site_kb(board) - before_kb:7.0f} KB  (target: under 300)", flush=True)


def _bridge_cpu() -> float:
    """For one Hermes process: starting, listing the tools, and a conversation's calls with a page of results each."""
    world = {"tools": [tool.definition for tool in TOOLS.values()]}, {"ok": True, "result": "x" * 5000}
    methods = ["initialize", "tools/list", *["tools/call"] * WORLD_CALLS]
    requests = (json.dumps({"id": 1, "method": each, "params": {"name": "about_me"}}) for each in methods)
    with served(lambda request: world["name" in request]) as address:
        bridge = "hermesbench_tracks.worlds.mcp_bridge"
        return _cpu_of("-m", bridge, stdin="\n".join(requests), env={link.VARIABLE: address})


def _hook_cpu() -> float:
    """For one call of a tool of Hermes's own. The hook is not started for the world's."""
    with new_stage() as stage:
        (stage.private / "policy.json").write_text(json.dumps(Policy([], [], [])._asdict()), encoding="utf-8")
        event = {"hook_event_name": "pre_tool_call", "tool_name": "todo", "tool_input": {}, "cwd": str(stage.workdir)}
        hook = import_module("hermesbench_runner.targets.hermes.guard.hook").__file__
        return _cpu_of("-I", "-S", str(hook), str(stage.private), stdin=json.dumps(event))


def _live_a_month(out: str, *recipes: str) -> None:
    """In a process of its own, so that the model's CPU is not counted."""
    from hermesbench_generator.redact.for_runner import RunnerPrivacy
    from hermesbench_runner.settings import read_machine
    from hermesbench_runner.targets.hermes.target import HermesTarget

    RunnerPrivacy(read_machine()).masker(())
    start_up = time.process_time()
    with mock.patch.object(HermesTarget, "check"):  # The guard's probe is a process of Hermes, but no turn of a month.
        api.run(world="month", scenarios=recipes, load=len(recipes), out=out, persist=False, run_llm_evals=True)
    main_process, children = time.process_time() - start_up, _children_cpu()
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    (log,) = (trial.month.log for trial in read_run_folder(Path(out))[1].trials if trial.month and trial.month.log)
    turns = sum(len(each.turns) for each in log.conversations)
    bridge, hook = turns * _bridge_cpu(), sum(len(each.own_calls) for each in log.conversations) * _hook_cpu()
    hermes = children - bridge - hook
    parts = {"start-up, once a run": start_up, "main process": main_process, "bridge": bridge, "guard's hook": hook}
    print(f"Hermes: {turns} turns, {sum(len(each.calls) for each in log.conversations)} calls, {hermes:.0f} s of CPU")
    for name, seconds in parts.items():
        print(f"  {name:<21}{seconds:6.2f} s  {seconds / hermes:6.1%}")
    print(
        f"  {'the whole harness':<21}{sum(parts.values()):6.2f} s  {sum(parts.values()) / hermes:6.1%}  (target: 10%)"
    )
    print(f"  peak memory          {peak_mb:6.0f} MB  (target: under 300)")


def _measure_hermes(root: Path, load: int) -> None:
    # By name, since the tests carry no types.
    homes, models = import_module("tests.support.hermes"), import_module("tests.support.model_server")

    def model(request: dict[str, Any]) -> Any:
        said = [each["content"] for each in request["messages"] if each["role"] == "user"]
        calls = [(f"mcp__world__{tool}", arguments) for tool, arguments in _busywork(said[0])]
        calls += [("session_search", {"query": word}) for word in _WORDS[:OWN_CALLS]]
        made = sum(each["role"] == "tool" for each in request["messages"])
        return models.Call(*calls[made]) if len(said) == 1 and made < len(calls) else "I have looked, and made a note."

    with models.ModelServer(model) as server:
        variables = homes.hermes_variables(homes.write_home(root / "user/.hermes", server))
        command = [sys.executable, "-m", __spec__.name, "--month", str(root / "hermes")]
        subprocess.run([*command, *editions.current("month").recipes[:load]], check=True, env=os.environ | variables)


def main(load: int = DEFAULT_LOAD) -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"XDG_CACHE_HOME": name, "HERMES_HOME": name}
        _measure_bundles(Path(name))
        if load:
            _measure_hermes(Path(name), load)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--replay", folder]:
            _time_replay(folder)
        case ["--month", *arguments]:
            _live_a_month(*arguments)
        case given:
            main(*map(int, given))
