"""Small programs that stand in for an agent."""

import shlex
import sys


def agent(folder, source):
    """A command that runs `source`, with the prompt in `prompt`."""
    path = folder / "agent.py"
    path.write_text("import json, os, sys, time\nprompt = sys.stdin.read()\n" + source, encoding="utf-8")
    return shlex.join([sys.executable, "-S", "-E", str(path)])
