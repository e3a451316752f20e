"""The tool-calling track: a bare model behind an OpenAI-compatible endpoint, with mock tools."""

from hermesbench_runner.toolcall.advancing import Entrant, advance
from hermesbench_runner.toolcall.figures import OUTCOMES, figures_of, outcome_of
from hermesbench_runner.toolcall.options import Sampling, ToolcallOptions, checked
from hermesbench_runner.toolcall.parsing import FORMATS
from hermesbench_runner.toolcall.player import ToolcallPlayer
from hermesbench_runner.toolcall.providers import PROVIDERS, configured_models, with_dotenv
from hermesbench_runner.toolcall.suites import BOARDS, Scenario, scenarios_of

__all__ = [
    "BOARDS",
    "FORMATS",
    "OUTCOMES",
    "PROVIDERS",
    "Entrant",
    "Sampling",
    "Scenario",
    "ToolcallOptions",
    "ToolcallPlayer",
    "advance",
    "checked",
    "configured_models",
    "figures_of",
    "outcome_of",
    "scenarios_of",
    "with_dotenv",
]
