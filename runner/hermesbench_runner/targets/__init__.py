"""The agents that can be measured, behind one seam: open a session on a stage, and send it turns."""

from hermesbench_runner.targets.seam import Exchange, McpServer, ObservedCall, Session, Stage, Target, new_stage
