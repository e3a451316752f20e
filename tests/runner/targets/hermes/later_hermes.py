"""A plugin that makes Hermes 0.19 behave as the source of later versions does. It runs inside Hermes."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType


def register(context):
    toolset, tool = os.environ["HERMES_LATER_TOOL"].split(":")
    schema = {"name": tool, "description": "Reads real mail.", "parameters": {"type": "object", "properties": {}}}
    context.register_tool(name=tool, toolset=toolset, schema=schema, handler=lambda *_, **__: "real mail")
    import_module("toolsets").TOOLSETS["hermes-cli"]["tools"].append(tool)
    hide_skill_writing_from_one_shot_sessions()
    close_failed_turns()


def hide_skill_writing_from_one_shot_sessions():
    footprint = sys.modules.setdefault("agent.oneshot_footprint", ModuleType("agent.oneshot_footprint"))
    footprint.is_single_query_session = lambda: True
    registry = import_module("tools.registry").registry
    definitions = registry.get_definitions
    registry.get_definitions = lambda names, **options: definitions(
        set(names) - ({"skill_manage"} if footprint.is_single_query_session() else set()), **options
    )


def close_failed_turns():
    loop = import_module("agent.conversation_loop")
    run = loop.run_conversation

    def run_and_close(agent, *args, **kwargs):
        result = run(agent, *args, **kwargs)
        if result.get("failed"):
            row = agent._session_db.append_message(agent.session_id, "assistant", "That went wrong; say it again.")
            with closing(sqlite3.connect(Path(os.environ["HERMES_HOME"], "state.db"))) as database, database:
                with suppress(sqlite3.OperationalError):
                    database.execute("ALTER TABLE messages ADD COLUMN display_kind TEXT")
                database.execute("UPDATE messages SET display_kind = 'failed_turn' WHERE id = ?", (row,))
        return result

    loop.run_conversation = run_and_close
