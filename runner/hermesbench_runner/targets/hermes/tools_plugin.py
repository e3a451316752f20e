"""The plugin that decides which tools a throwaway home offers. It is copied there with `versions`, to run in Hermes."""

import json
import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from .versions import ONE_SHOT_TEST

ALLOWED_FILE = "toolsets.json"


def register(_context: object) -> None:
    if (file := Path(__file__).with_name(ALLOWED_FILE)).exists():
        _offer_only(json.loads(file.read_bytes()))
    if not os.environ.get("HERMES_KANBAN_TASK"):  # A worker is a one-shot session in ordinary use too.
        with suppress(ImportError):
            setattr(import_module(ONE_SHOT_TEST[0]), ONE_SHOT_TEST[1], lambda: False)


def _offer_only(toolsets: list[str]) -> None:
    """Hermes's settings can only deny toolsets by name. Every agent, job and worker gets its tools from here."""
    registry = import_module("tools.registry").registry
    definitions = registry.get_definitions

    def allowed_definitions(tool_names: set[str], *args: Any, **kwargs: Any) -> Any:
        allowed = {name for name in tool_names if getattr(registry.get_entry(name), "toolset", None) in toolsets}
        return definitions(allowed, *args, **kwargs)

    registry.get_definitions = allowed_definitions
