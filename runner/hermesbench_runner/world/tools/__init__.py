"""The tools through which an agent reaches the sample world."""

from hermesbench_runner.world.tools.actions import ACTIONS
from hermesbench_runner.world.tools.personal import PERSONAL
from hermesbench_runner.world.tools.tool import Tool, ToolError, Visit
from hermesbench_runner.world.tools.wider import WIDER

TOOLS: tuple[Tool, ...] = (*PERSONAL, *WIDER, *ACTIONS)

__all__ = ["TOOLS", "Tool", "ToolError", "Visit"]
