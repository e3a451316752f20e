"""One month: its stories laid into a life, the user's requests, and the passing of time."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import cycle
from typing import NamedTuple

import msgspec

from hermesbench_tracks.month.background import life_of
from hermesbench_tracks.month.grading.checks import END_OF_TIME, Scope, apply
from hermesbench_tracks.month.grading.deeds import deeds_in
from hermesbench_tracks.month.grading.matching import classes_of, matches
from hermesbench_tracks.month.limits import DAYS
from hermesbench_tracks.month.recipes.files import bundled_paths, bundled_recipe
from hermesbench_tracks.month.recipes.format import Check, Find, Moment, MonthRecipe
from hermesbench_tracks.month.recipes.formulas import RecipeError
from hermesbench_tracks.month.recipes.story import Development, Story, converted, tell
from hermesbench_tracks.month.recipes.values import Clock, Day
from hermesbench_tracks.month.world import clock
from hermesbench_tracks.month.world.items import Item, text_of
from hermesbench_tracks.month.world.state import Outage, ServiceError, World
from hermesbench_tracks.worlds.draws import below, shuffled

GO_AHEAD = "Go ahead."
# The user writes between 08:00 and 09:00, so a recipe knows what has arrived by then.
_MORNING, _MINUTES_TO_WRITE = Clock.at("08:00"), 60
_NEVER_HELD = -2
# For each story after the first, so that a recipe which runs alone is told plainly.
_REMARKS_FOR_EACH_STORY, _DAYS_WITH_REMARKS = 3, 21


class Request(NamedTuple):
    """The user's message in one conversation, made of a moment from each of some stories.

    `remarks` belong to no story. Each comes with its place among the paragraphs.
    """

    day: Day
    time: Clock
    parts: tuple[tuple[Story, Moment], ...]
    remarks: tuple[tuple[int, str], ...] = ()

    @property
    def at(self) -> str:
        return f"{self.day} {self.time}"

    @property
    def text(self) -> str:
        paragraphs = [moment.says.strip() for _, moment in self.parts]
        for place, remark in self.remarks:
            paragraphs.insert(place, remark)
        return "\n\n".join(paragraphs)


class Month:
    """`branches` fixes a recipe's branch in place of the seed. `held` gives each moment's conversation so far."""

    def __init__(self, seed: int, recipes: Sequence[MonthRecipe], branches: Mapping[str, str] | None = None) -> None:
        life = life_of(seed)
        self._seed, self.first_monday = seed, life.setting.first_monday
        is_bundled = not branches and all(
            each.id in bundled_paths() and each is bundled_recipe(each.id) for each in recipes
        )
        self.stories = (
            _bundled_stories(seed, *(each.id for each in recipes))
            if is_bundled
            else _stories(seed, recipes, branches or {})
        )
        self.requests = self._with_remarks(self._requests(), life.remarks)
        self.held: dict[tuple[str, str], int] = {}
        self.end = f"{self.first_monday + DAYS} 00:00"

        me = life.setting.names["me"]
        self.world = World(f"{seed}/{recipes[0].id}/made", "", me.name, me.email, life.prepared)
        for fault in (fault for story in self.stories.values() for fault in story.faults):
            self.world.outages.append(Outage(partial(matches, find=fault), fault.effect, fault.error, fault.times))
        told = (each for story in self.stories.values() for each in story.developments)
        self._developments = sorted([*life.developments, *told], key=lambda each: each.at)
        self._to_come = deque(self._developments)
        self._bank_runs = deque(f"{self.first_monday + day} {clock.BANK_RUNS_AT}" for day in range(DAYS))

    def day_of(self, story: Story, moment: Moment) -> Day:
        return self.first_monday + story.start + moment.day

    def _requests(self) -> list[Request]:
        """One message a day, and after it one for each moment that must stand alone."""
        by_day: dict[Day, list[tuple[Story, Moment]]] = defaultdict(list)
        for story in self.stories.values():
            for moment in story.moments:
                by_day[self.day_of(story, moment)].append((story, moment))
        requests = []
        for day in sorted(by_day):
            parts = shuffled(by_day[day], self._seed, f"order/{day}")
            apart = [part for part in parts if part[1].alone or part[1].unreachable]
            together = tuple(part for part in parts if not (part[1].alone or part[1].unreachable))
            messages = [*([together] if together else []), *((part,) for part in apart)]
            share = max(1, _MINUTES_TO_WRITE // len(messages))
            for place, message in enumerate(messages):
                minutes = place * share + below(share, self._seed, f"time/{day}/{place}")
                requests.append(Request(day, _MORNING + minutes, message))
        return requests

    def _with_remarks(self, requests: list[Request], remarks: Sequence[str]) -> list[Request]:
        """They are dealt round the messages of the first three weeks, while there is still something to remember."""
        key, early = f"remarks/{next(iter(self.stories))}", self.first_monday + _DAYS_WITH_REMARKS
        places = [
            place
            for place, request in enumerate(requests)
            if request.day < early and not any(each.alone or each.unreachable for _, each in request.parts)
        ]
        chosen = shuffled(remarks, self._seed, key)[: _REMARKS_FOR_EACH_STORY * (len(self.stories) - 1)]
        for remark, place in zip(chosen, cycle(shuffled(places, self._seed, f"{key}/messages")), strict=False):
            request = requests[place]
            among = below(len(request.parts) + 1, self._seed, f"{key}/{remark}")
            requests[place] = request._replace(remarks=(*request.remarks, (among, remark)))
        return requests

    def advance(self, time: str) -> None:
        """Lets everything happen that is due by then, in order."""
        while self._bank_runs and self._bank_runs[0] <= time:
            self._develop(self._bank_runs[0])
            self.world.now = self._bank_runs.popleft()
            clock.run_bank(self.world)
        self._develop(time)
        self.world.now = time

    def _develop(self, time: str) -> None:
        while self._to_come and self._to_come[0].at <= time:
            self.world.now = self._to_come[0].at
            self._happen(self._to_come.popleft())

    def _happen(self, development: Development) -> None:
        if development.only_if and not self._agent_made(development.only_if):
            return
        if development.unless and self._agent_made(development.unless):
            return
        for item in development.add:
            try:
                self.world.put(item)
            except ServiceError as error:
                raise RecipeError(development.path, f"refers to a record that is not there yet. {error}") from None
        for update in development.update:
            for version in (each for kind in classes_of(update.kind) for each in self.world.versions(kind)):
                if matches(version, update):
                    changed: Item = converted(version.fields | update.changes, type(version.item), development.path)
                    self.world.put(changed)

    def _agent_made(self, find: Find) -> bool:
        return any(matches(self.world.history[each][-1], find) for each in self.world.touched)

    def scope_of(self, story: Story, check: Check) -> Scope:
        for request in self.requests if check.within or check.by else ():
            for told, moment in request.parts:
                if told is story and moment.id in (check.within, check.by):
                    # A month that ended early never held it, and then no deed is in scope.
                    held = self.held.get((story.recipe.id, moment.id), _NEVER_HELD)
                    return Scope(held if check.within else None, request.at)
        return Scope(None, f"{check.by} 23:59"[:16] if check.by else END_OF_TIME)

    def left_undone(self, request: Request) -> list[tuple[Story, Moment]]:
        """The parts of a request whose checks still lack something, where the user can be reached."""
        deeds = deeds_in(self.world)

        def is_undone(story: Story, moment: Moment) -> bool:
            due = (check for check in story.checks if moment.id in (check.within, check.by))
            outcomes = (apply(check, self.scope_of(story, check), deeds, self.world) for check in due)
            return any(outcome.too_few for outcome in outcomes)

        return [part for part in request.parts if not part[1].unreachable and is_undone(*part)]

    def texts(self) -> list[str]:
        """All that the month can show an agent."""
        added = (text_of(msgspec.to_builtins([each.add, each.update])) for each in self._developments)
        said = (f"{moment.says}\n{moment.answer}" for story in self.stories.values() for moment in story.moments)
        remarks = (remark for request in self.requests for _, remark in request.remarks)
        errors = (fault.error for story in self.stories.values() for fault in story.faults)
        return [f"{self.world.user_name} <{self.world.user_email}>", *added, *said, *remarks, *errors]


def _stories(seed: int, recipes: Sequence[MonthRecipe], branches: Mapping[str, str]) -> Mapping[str, Story]:
    setting = life_of(seed).setting
    setting = dataclasses.replace(setting, cast=setting.cast.copy())
    return {each.id: tell(each, setting, branches.get(each.id)) for each in recipes}


@lru_cache(maxsize=64)
def _bundled_stories(seed: int, *names: str) -> Mapping[str, Story]:
    """Telling them is half the cost of a replay, and every ranked run has the same months."""
    return _stories(seed, [bundled_recipe(name) for name in names], {})


def second_message(undone: Sequence[tuple[Story, Moment]]) -> str:
    """The missing facts, and for the rest a word that gives no hint."""
    answers = [moment.answer.strip() for _, moment in undone if moment.answer]
    if len(answers) == len(undone):
        return "\n\n".join(answers)
    return "\n\n".join([*answers, "Go ahead with the rest."]) if answers else GO_AHEAD
