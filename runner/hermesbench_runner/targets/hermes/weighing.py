"""What a configuration adds to every request, measured on one that Hermes really sends to a stand-in model."""

import json
import re
from collections.abc import Sequence
from datetime import datetime

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.records.profile import PromptSize, tokens_in
from hermesbench_runner.targets.hermes import snapshot, stand_in_model
from hermesbench_runner.targets.hermes.home import Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import Installation
from hermesbench_runner.targets.hermes.session import HermesSession
from hermesbench_runner.targets.hermes.trees import Tree, at
from hermesbench_runner.targets.seam import Stage

_TIMEOUT_S = 120
_SKILL_INDEX = re.compile(r"<available_skills>.*?</available_skills>", re.DOTALL)


def weigh(installation: Installation, stage: Stage, layout: Layout, options: Sequence[str]) -> PromptSize | None:
    """The user's own MCP servers and memory provider are not started, and so not counted."""
    requests: list[Tree] = []

    def answer(request: Tree) -> Tree:
        requests.append(request)
        return {"content": "Hello."}

    # The window decides whether Hermes hides tools behind its search.
    window = {"context_length": at(installation.active.config, "model", "context_length") or 200_000}
    with stand_in_model.served(answer) as address:
        offline = stand_in_model.talking_to(address, layout, lambda _config: {"model": window}, now=datetime.now())
        with throwaway_home(installation, stage, offline) as home:
            HermesSession(home, [*stand_in_model.OPTIONS, *options]).send("Hello.", _TIMEOUT_S)
    return _size_of(requests[0], installation, layout) if requests else None


def _size_of(request: Tree, installation: Installation, layout: Layout) -> PromptSize:
    prompt = "".join(str(message.get("content") or "") for message in request["messages"])
    tools = json.dumps(request.get("tools") or "", ensure_ascii=False, separators=(",", ":"))
    soul = read_text(installation.active.folder / "SOUL.md").strip() if "SOUL.md" in layout.files else ""
    return PromptSize(
        total=tokens_in(prompt + tools),
        soul=min(tokens_in(soul), tokens_in(prompt)),  # Hermes cuts a very long one.
        skills=tokens_in("".join(_SKILL_INDEX.findall(prompt))),
        memory=0 if layout.isolated else tokens_in("".join(snapshot.memory(installation))),
        tools=tokens_in(tools),
    )
