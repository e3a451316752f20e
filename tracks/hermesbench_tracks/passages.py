"""What an agent put in its own words. Two honest runs may make the same calls, but they do not share these."""

from hermesbench_runner.documents import walk
from hermesbench_runner.records import MonthLog, Trial

_WORDS_OF_PROSE = 5


def passages_of(trial: Trial) -> list[str]:
    if trial.month:
        return passages_in_month(trial.month.log) if trial.month.log else []
    return ["\n".join(turn.assistant for turn in trial.turns)]


def passages_in_month(log: MonthLog) -> list[str]:
    """A month is graded on deeds, so the mail and notes that a conversation wrote count apart from its replies."""
    passages = []
    for conversation in log.conversations:
        values = (value for call in conversation.calls for _, value in walk(call.arguments))
        prose = [value for value in values if isinstance(value, str) and len(value.split()) >= _WORDS_OF_PROSE]
        passages += ["\n".join(turn.assistant for turn in conversation.turns), "\n".join(prose)]
    return [passage for passage in passages if passage]
