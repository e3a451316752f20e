"""Taking an agent through a month. A real run, a control and the gate's replay all go through here."""

import json
import math
import threading
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from hermesbench_runner.engine.conversation import stored_text, total_usage
from hermesbench_runner.engine.limits import MAX_REPLY_CHARACTERS
from hermesbench_runner.engine.masking import Mask, masked_value
from hermesbench_runner.errors import TrialFaultError
from hermesbench_runner.records import Kept, MonthConversation, MonthLog, ToolCall, digest
from hermesbench_runner.targets import Exchange, Session, processes
from hermesbench_runner.targets.lasting import LastingAgent
from hermesbench_runner.targets.skill_use import skills_loaded
from hermesbench_tracks.month import limits
from hermesbench_tracks.month.month import Month, Request, second_message
from hermesbench_tracks.month.world import clock
from hermesbench_tracks.month.world.items import MONTHS, WEEKDAYS, Reply, WakeUp, written
from hermesbench_tracks.month.world.state import ServiceError
from hermesbench_tracks.month.world.tools import TOOLS

Answer = TypeVar("Answer")

SILENT = "[SILENT]"
WOKEN = f"You asked to be woken with the note below. The user is away, and gets your reply unless it is {SILENT}."
# After an outage in which the agent changed nothing, the turn is tried again rather than the whole month.
OUTAGE_PAUSES_S = (5.0, 30.0)

_NAME_CHARACTERS = 200


class Living:
    """`mask` is applied to all that the agent writes, before the world or the grader sees it.

    Without one the text is taken as it is: a replay's was cut and masked when it was recorded.
    """

    def __init__(self, month: Month, timeout_s: float, mask: Mask | None = None) -> None:
        self.month, self._timeout_s, self._mask = month, timeout_s, mask
        self.conversations: list[MonthConversation] = []
        self.interruptions: Counter[str] = Counter()
        self.skills_loaded: set[str] = set()
        # The request that is being answered, or None in a wake-up.
        self.request: Request | None = None
        self._limits_reached: list[str] = []
        self._is_over = False
        # Calls are taken only during a turn, since a replay could not place any other.
        self._is_agents_turn = False
        self._calls: list[ToolCall] = []
        self._call_count = self._characters_sent = self._characters_read = self._wake_ups = 0
        self._kept: dict[str, str] = {}
        self._lock = threading.Lock()

    def live(
        self,
        agent: LastingAgent,
        on_conversation: Callable[[], None] = lambda: None,
        before_conversation: Callable[[], None] = lambda: None,
    ) -> MonthLog:
        """Raises TrialFaultError for a fault that is not the agent's. So may `before_conversation`, to stop there."""
        for request in (*self.month.requests, None):
            while not self._is_over and self._wake(
                agent, request.at if request else self.month.end, before_conversation
            ):
                on_conversation()
            if request and not self._is_over:
                before_conversation()
                self._converse(agent, request)
                on_conversation()
        self.month.advance(self.month.end)
        return MonthLog(tuple(self.conversations), tuple(self._limits_reached))

    @property
    def effort(self) -> float:
        """The seconds that living and marking this month takes a replay, estimated from what it counted."""
        world, replies = (
            self.month.world,
            sum(len(turn.assistant) for each in self.conversations for turn in each.turns),
        )
        calls = 1e-4 * self._call_count + 2e-4 * world.writes + 1e-6 * world.records_searched
        return 0.03 + calls + 1e-6 * (self._characters_sent + replies) + 4e-8 * self._characters_read

    def call(self, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The result as JSON, and whether the call worked. Subagents may call from several threads."""
        name = self._label(name)
        if self._mask and _size_of(arguments) <= limits.MAX_ARGUMENT_CHARACTERS:
            arguments = masked_value(arguments, self._mask, 10 * limits.MAX_ARGUMENT_CHARACTERS)
        if (size := _size_of(arguments)) > limits.MAX_ARGUMENT_CHARACTERS:  # Masking may have made them longer.
            return _error(f"The arguments must be plain JSON of {limits.MAX_ARGUMENT_CHARACTERS:,} characters at most.")
        with self._lock:
            if self._is_over or not self._is_agents_turn:
                return _error(self._limits_reached[-1] if self._is_over else "No conversation is open.")
            result, ok = self._run_tool(name, arguments)
            # An error's wording is partly a library's, so only its status is part of the record.
            mark = digest(result)[:16] if ok else None
            self._calls.append(ToolCall(name, self.month.world.turn, None, "ok" if ok else "error", arguments, mark))
            self._count_call(int(size), len(result) if ok else 0)
        return result, ok

    def _run_tool(self, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        if name not in TOOLS:
            return _error(f"There is no tool named {name}.")
        try:
            return json.dumps(TOOLS[name].call(self.month.world, arguments), ensure_ascii=False), True
        except ServiceError as error:
            return _error(str(error))

    def _count_call(self, characters_sent: int, characters_read: int) -> None:
        """The call that reaches a limit ends the month, so that the log alone shows why it ended."""
        self._call_count += 1
        self._characters_sent += characters_sent
        self._characters_read += characters_read
        for count, limit, what in (
            (self._call_count, limits.MAX_CALLS, "made {:,} calls to the world"),
            (self.month.world.writes, limits.MAX_RECORDS_WRITTEN, "written {:,} records"),
            (self.month.world.records_searched, limits.MAX_RECORDS_SEARCHED, "searched {:,} records"),
            (self._characters_sent, limits.MAX_CHARACTERS_SENT, "sent {:,} characters to the world"),
            (self._characters_read, limits.MAX_CHARACTERS_READ, "read {:,} characters from the world"),
        ):
            if count >= limit and not self._is_over:
                self._is_over, today = True, self.month.world.today
                self._limits_reached.append(f"The month ended on {today}: the agent had {what.format(limit)}.")

    def _converse(self, agent: LastingAgent, request: Request) -> None:
        self._open(request.at, request)
        for story, moment in request.parts:
            self.month.held[story.recipe.id, moment.id] = len(self.conversations)
        session, exchanges = self._begin(agent, request.text)
        undone = self.month.left_undone(request)
        if undone and not (self._is_over or exchanges[0].turn.timed_out or exchanges[0].turn.exit_code):
            self.interruptions.update(story.recipe.id for story, moment in undone if not moment.answer)
            self.month.world.turn, self._is_agents_turn = 2, True
            exchanges.append(self._heard(session.send(second_message(undone), self._timeout_s)))
        self._close(agent, "user", exchanges)

    def _wake(self, agent: LastingAgent, before: str, before_conversation: Callable[[], None]) -> bool:
        """Runs the next wake-up or job, if there is one before that time."""
        if not self.conversations or self._wake_ups >= limits.MAX_WAKE_UPS:
            return False
        world, job = self.month.world, agent.next_job_at()
        wake_up = clock.next_wake_up(world)
        times = [*([wake_up.time] if wake_up else []), *([_whole_minute(job)] if job else [])]
        if not times or (at := max(min(times), world.now)) >= before:
            return False
        before_conversation()
        self._wake_ups += 1
        if self._wake_ups == limits.MAX_WAKE_UPS:
            self._limits_reached.append(f"By {at[:10]} the agent was woken {self._wake_ups} times. No later job ran.")
        self._open(at, None)
        if wake_up and wake_up.time == min(times):
            self._deliver(agent, wake_up)
        else:
            exchange = self._despite_outages(lambda: agent.run_due_jobs(datetime.fromisoformat(at), self._timeout_s))
            prompts = self._stored(exchange.turn.user)
            self._close(agent, "job", [self._heard(replace(exchange, turn=replace(exchange.turn, user=prompts)))])
        return True

    def _deliver(self, agent: LastingAgent, wake_up: WakeUp) -> None:
        clock.spend(self.month.world, wake_up)
        self._close(agent, "wake_up", self._begin(agent, f"{WOKEN}\n\n{wake_up.note}")[1])

    def _open(self, at: str, request: Request | None) -> None:
        with self._lock:
            self.month.advance(at)
            self.month.world.conversation, self.month.world.turn = len(self.conversations), 1
            self.request, self._calls, self._is_agents_turn = request, [], True

    def _begin(self, agent: LastingAgent, text: str) -> tuple[Session, list[Exchange]]:
        """A new conversation's first turn. The message is stamped with its time, as a messenger would."""
        now = datetime.fromisoformat(self.month.world.now)
        stamp = f"[{WEEKDAYS[now.weekday()]} {now.day} {MONTHS[now.month - 1]} {now.year}, {written(now)[-5:]}]"

        def first_turn() -> tuple[Session, Exchange]:
            session = agent.conversation(now)
            return session, session.send(f"{stamp}\n{text}", self._timeout_s)

        session, exchange = self._despite_outages(first_turn)
        return session, [self._heard(exchange)]

    def _despite_outages(self, turn: Callable[[], Answer]) -> Answer:
        for pause_s in OUTAGE_PAUSES_S:
            try:
                return turn()
            except TrialFaultError as fault:
                if not fault.transient or self.month.world.last_written_in == len(self.conversations):
                    raise
            processes.pause(pause_s)
        return turn()

    def _heard(self, exchange: Exchange) -> Exchange:
        turn, is_prompted = exchange.turn, self.request is not None
        reply = self._stored(turn.assistant)
        with self._lock:
            self._is_agents_turn = False
            if reply.strip() and (is_prompted or not _is_silent(reply)):
                self.month.world.put(Reply(text=reply, unprompted=not is_prompted), len(self.conversations))
        error = turn.error and self._stored(turn.error)
        return replace(exchange, turn=replace(turn, assistant=reply, error=error))

    def _close(self, agent: LastingAgent, cause: Literal["user", "wake_up", "job"], exchanges: list[Exchange]) -> None:
        own_calls = [
            ToolCall(self._label(call.name), number, status=call.status)
            for number, exchange in enumerate(exchanges, 1)
            for call in exchange.calls
            if call.name.rpartition("__")[2] not in TOOLS
        ]
        conversation = MonthConversation(
            at=self.month.world.now,
            cause=cause,
            turns=tuple(each.turn for each in exchanges),
            recipes=tuple(dict.fromkeys(story.recipe.id for story, _ in self.request.parts)) if self.request else (),
            calls=tuple(self._calls),
            own_calls=tuple(own_calls[: limits.LIMITS.own_calls]),
            usage=total_usage([each.usage for each in exchanges]),
            blocked=tuple(self._stored(violation) for each in exchanges for violation in each.violations),
            kept=self._newly_kept(agent),
        )
        self.conversations.append(conversation)
        self.skills_loaded |= skills_loaded(call for each in exchanges for call in each.calls)

    def _newly_kept(self, agent: LastingAgent) -> tuple[Kept, ...]:
        before, self._kept = self._kept, agent.kept()
        changed = [name for name in sorted({*before, *self._kept}) if before.get(name) != self._kept.get(name)]
        return tuple(
            Kept(self._label(name), self._stored(self._kept.get(name, ""), limits.LIMITS.kept_characters))
            for name in changed[: limits.LIMITS.kept_files]
        )

    def _stored(self, text: str, limit: int = MAX_REPLY_CHARACTERS) -> str:
        return self._mask(stored_text(text, limit)) if self._mask else text

    def _label(self, name: str) -> str:
        return self._stored(name, _NAME_CHARACTERS)[:_NAME_CHARACTERS]


def _error(message: str) -> tuple[str, bool]:
    return json.dumps({"error": message}, ensure_ascii=False), False


def _size_of(arguments: dict[str, Any]) -> float:
    """In characters. It is infinite for what no log can hold, such as NaN or half of a surrogate pair."""
    try:
        return len(json.dumps(arguments, ensure_ascii=False, allow_nan=False).encode().decode())
    except (ValueError, RecursionError):
        return math.inf


def _is_silent(reply: str) -> bool:
    """The word may come before or after a remark. A sentence that only mentions it is delivered."""
    text = reply.strip().upper()
    return text.startswith(SILENT) or text.endswith(SILENT)


def _whole_minute(time: datetime) -> str:
    """Rounded up, so that the job is due by then."""
    return written(time + timedelta(seconds=59, microseconds=999_999))
