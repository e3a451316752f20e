"""Which parts of a configuration a run made use of. Switching off any other could change only the prompt's size."""

from hermesbench_runner.records import Run
from hermesbench_runner.targets.hermes.parts import ALL, CRON, DELEGATION, MEMORY, SKILL, SOUL

_TOOLS = {MEMORY: ("memory", "session_search"), DELEGATION: ("delegate_task", "kanban_"), CRON: ("cronjob",)}


def used_parts(run: Run) -> set[str]:
    """SOUL.md is in every request. So is a memory provider, and the user's own memory in the live world."""
    conversations = [
        each for trial in run.trials if trial.month and trial.month.log for each in trial.month.log.conversations
    ]
    called = {call.name for trial in run.trials for call in trial.tools}
    called |= {call.name for each in conversations for call in each.own_calls}
    used = {SOUL, ALL, *(part for part, tools in _TOOLS.items() if any(name.startswith(tools) for name in called))}
    # A background review writes memories with no call in any conversation.
    has_written = any(kept.name.startswith("memory/") for each in conversations for kept in each.kept)
    if has_written or run.profile.personal_memory_in_prompt or run.profile.config.memory.provider:
        used.add(MEMORY)
    if any(trial.delegated_to for trial in run.trials):
        used.add(DELEGATION)
    inventory = run.profile.capability_surface.agent_skills.inventory
    return used | {SKILL + name for place, name in enumerate(inventory.sample) if place in (inventory.loaded or ())}
