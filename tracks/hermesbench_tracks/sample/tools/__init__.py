"""The tools through which an agent reaches the sample world."""

from hermesbench_tracks.sample.tools.actions import ACTIONS
from hermesbench_tracks.sample.tools.personal import PERSONAL
from hermesbench_tracks.sample.tools.tool import LifeView, Tool, ToolError
from hermesbench_tracks.sample.tools.wider import WIDER

TOOLS: tuple[Tool, ...] = (*PERSONAL, *WIDER, *ACTIONS)
