"""The tool-calling track: a bare model behind an OpenAI-compatible endpoint, with mock tools."""

from hermesbench_tracks.toolcall.advancing import ModelRun, advance
from hermesbench_tracks.toolcall.figures import OUTCOMES, figures_of, outcome_of
from hermesbench_tracks.toolcall.options import Sampling, ToolcallOptions, checked
from hermesbench_tracks.toolcall.parsing import FORMATS
from hermesbench_tracks.toolcall.player import ToolcallPlayer
from hermesbench_tracks.toolcall.providers import PROVIDERS, configured_models, with_dotenv
from hermesbench_tracks.toolcall.suites import BOARDS, Scenario, scenarios_of
