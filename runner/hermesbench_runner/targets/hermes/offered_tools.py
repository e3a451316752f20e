"""Installing the plugin that gives a home the tools of an interactive session, and an isolated home only safe ones."""

import json
import shutil
from pathlib import Path

from hermesbench_runner.targets.hermes import configuration, tools_plugin, versions
from hermesbench_runner.targets.hermes.trees import Tree
from hermesbench_runner.targets.seam import McpServer

PLUGIN = "hermesbench-tools"


def install(home: Path, config: Tree, world: McpServer | None, *, isolated: bool) -> Tree:
    """Returns the configuration with the plugin switched on."""
    folder = home / "plugins" / PLUGIN
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "plugin.yaml").write_text(f"name: {PLUGIN}\n", encoding="utf-8")
    shutil.copyfile(tools_plugin.__file__, folder / "__init__.py")
    shutil.copyfile(versions.__file__, folder / "versions.py")
    if isolated:
        allowed = [*versions.SAFE_TOOLSETS, *([f"mcp-{world.name}"] if world else versions.WEB_TOOLSETS)]
        (folder / tools_plugin.ALLOWED_FILE).write_text(json.dumps(allowed), encoding="utf-8")
    return configuration.with_plugin(config, PLUGIN)
