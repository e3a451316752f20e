"""The tool-calling suites. A suite's scenarios share its tools, so a change to one of those changes them all."""

from functools import partial

from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_runner.engine.player import Slot
from hermesbench_runner.formats import editions
from hermesbench_runner.records import PlannedCategory
from hermesbench_runner.settings import read_machine
from hermesbench_tracks.toolcall import FORMATS, ToolcallOptions, ToolcallPlayer, messages, parsing, suites
from tests.frozen.tracks import shared
from tests.support.provider_server import ProviderServer, following, traces

SUITES = {board: suite for suite, board in suites.BOARDS.items()}
# No reply target enters a score on this track.
REPLY_TARGET_S = 30.0


def plan(board):
    labels = {each.id: each.label for edition in editions.register() for each in edition.categories}
    members = {}
    for scenario in suites.scenarios_of(SUITES[board]):
        members.setdefault(scenario.category, []).append(scenario.id)
    categories = (PlannedCategory(c, labels.get(c, c), REPLY_TARGET_S, tuple(ids)) for c, ids in members.items())
    return {"categories": tuple(categories)}


def shown(_edition, scenario_id):
    suite, scenario = suites.find(scenario_id)
    return [
        [messages.system_prompt(suite, tools_format) for tools_format in FORMATS],
        scenario.prompt,
        {name: tool.gives for name, tool in suites.tools_of(suite).items()},
        {name: [(mock.when, mock.at_first, mock.gives) for mock in mocks] for name, mocks in scenario.mocks.items()},
        [suites.MAX_ROUNDS, parsing.MAX_CALLS, messages.MAX_CHARACTERS],
    ]


def trials(edition):
    """Every trace, in each format by turns. Each scenario also gets a model that never stops calling."""
    scripts = [(scenario, outcome, rounds) for _, scenario, outcome, rounds in traces() if scenario in edition.recipes]
    scripts += [(scenario, "endless", ["[no_such_tool()]"]) for scenario in edition.recipes]
    scripts += [(edition.recipes[0], "claim", [reply]) for reply in shared.CLAIMS]
    privacy, counts = RunnerPrivacy(read_machine()), dict.fromkeys(edition.recipes, 0)
    with ProviderServer(None) as server:
        for scenario, outcome, rounds in scripts:
            counts[scenario] += 1
            server.script = partial(following, rounds)
            options = ToolcallOptions("vllm:m", SUITES[edition.board], FORMATS[counts[scenario] % len(FORMATS)])
            player = ToolcallPlayer(options, {"VLLM_HOST": server.host}, privacy)
            yield f"trace {counts[scenario]}, {outcome}", player.play(Slot(scenario, "any", 1, None))
