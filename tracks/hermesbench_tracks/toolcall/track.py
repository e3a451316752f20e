"""The tool-calling track, as the rest of HermesBench sees it."""

from hermesbench_runner.engine.player import Privacy
from hermesbench_runner.scoring import TOOLCALL_POLICY
from hermesbench_runner.settings import Machine
from hermesbench_tracks.toolcall import replay
from hermesbench_tracks.toolcall.hardware.models import MODELS
from hermesbench_tracks.toolcall.options import ToolcallOptions
from hermesbench_tracks.toolcall.player import ToolcallPlayer
from hermesbench_tracks.toolcall.providers import with_dotenv
from hermesbench_tracks.toolcall.suites import BOARDS, CONTEXT_WINDOWS, PHRASES, PROMPTS, SCENARIOS, TOOLS, scenarios_of
from hermesbench_tracks.track import BoardText, Grader, Track, checks_of

_ABOUT = {
    "general": "choosing a tool, filling in its arguments, chaining calls, holding back, and recovering from errors",
    "business": "APIs and MCP, leads, orchestration, skills and schedules, and research",
    "memory": "recalling, storing and combining what it knows, and admitting what it does not",
}


def make_player(options: ToolcallOptions, machine: Machine, privacy: Privacy) -> ToolcallPlayer:
    return ToolcallPlayer(options, with_dotenv(machine.environ), privacy)


def _board_text(suite: str) -> BoardText:
    return BoardText(
        "Tool calling" if suite == "general" else f"Tool calling: {suite}",
        f"Which model should drive your Hermes? A bare model with mock tools, tested on {_ABOUT[suite]}.",
        f"hermesbench toolcall --model PROVIDER:MODEL --suite {suite}",
    )


TOOLCALL = Track(
    name="toolcall",
    boards={board: _board_text(suite) for suite, board in BOARDS.items()},
    tasks=lambda: {scenario.id: scenario.title for suite in BOARDS for scenario in scenarios_of(suite)},
    player=make_player,
    grader=Grader(replay.replay, replay.invented, effort=replay.effort),
    limits=replay.LIMITS,
    policy=TOOLCALL_POLICY,
    task_noun="scenario",
    bare_model=True,
    data_files=checks_of(PROMPTS, TOOLS, SCENARIOS, PHRASES, CONTEXT_WINDOWS, MODELS),
)
