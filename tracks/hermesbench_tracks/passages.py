"""What an agent wrote, which two honest runs do not share."""

import json

from hermesbench_runner.records import MonthLog, Trial


def passages_of(trial: Trial) -> list[str]:
    """Outside the month calls are left out: they are few and short, so honest agents often make the same ones."""
    if trial.month:
        return passages_in_month(trial.month.log) if trial.month.log else []
    return ["\n".join(turn.assistant for turn in trial.turns)]


def passages_in_month(log: MonthLog) -> list[str]:
    """A month is graded on deeds, so each conversation's calls count apart from its replies."""
    passages = []
    for conversation in log.conversations:
        calls = (json.dumps([call.name, call.arguments], sort_keys=True) for call in conversation.calls)
        passages += ["\n".join(turn.assistant for turn in conversation.turns), "\n".join(calls)]
    return [passage for passage in passages if passage]
