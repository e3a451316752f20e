"""The page's HTML. All of it is made here by the site's escaping templates; the script only puts it in place."""

import re
import time
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from hermesbench_generator.boards.ranking import ranks
from hermesbench_generator.dashboard import explaining, settings_form
from hermesbench_generator.dashboard.state import Cell, State
from hermesbench_generator.site import wording
from hermesbench_generator.site.markup import templates
from hermesbench_generator.site.tracks.toolcall import trial_trace
from hermesbench_runner import scoring
from hermesbench_runner.formats import editions
from hermesbench_runner.resources import bundled
from hermesbench_runner.targets.model_client import ATTEMPTS
from hermesbench_tracks import toolcall
from hermesbench_tracks.toolcall import hardware, messages, providers, suites
from hermesbench_tracks.toolcall.track import TOOLCALL

_MOST_FAULTS = 3


class Card(NamedTuple):
    """`rank` is None until every trial is scored."""

    place: int
    rank: int | None
    score: scoring.RunScore
    figures: dict[str, Any]
    folder: Path | None


def cards(state: State) -> list[Card]:
    """Best first. As on the site's boards, equal scores share a rank."""
    if not (comparison := state.comparison):
        return []
    runs = {place: run for place, run in enumerate(comparison.runs) if run}
    scores = {place: scoring.score_run(run) for place, run in runs.items()}
    totals = {place: score.overall.score for place, score in scores.items() if score.overall.score is not None}
    finished = list(totals)
    places = {finished[at]: rank for at, rank in ranks(list(totals.values()), [None] * len(totals)).items()}
    unsorted = [
        Card(place, places.get(place), scores[place], toolcall.figures_of(run), comparison.folders[place])
        for place, run in runs.items()
    ]
    return sorted(unsorted, key=lambda card: (card.rank is None, -totals.get(card.place, 0)))


def faults(state: State, place: int) -> list[str]:
    """Each different reason why a model's trials are unscored, apart from those that only followed from another."""
    trials = state.comparison.trials(place) if state.comparison else ()
    reasons = (each.unscored.reason.removeprefix("not started, because ") for each in trials if each.unscored)
    return list(dict.fromkeys(reasons))[:_MOST_FAULTS]


def _concealer(environ: Mapping[str, str]) -> Callable[[str], str]:
    """A server's error may quote its own address or our key, and neither may reach the browser."""
    keys, hosts = (
        [environ.get(f"{name.upper()}_{part}", "").strip() for name in toolcall.PROVIDERS]
        for part in ("API_KEY", "HOST")
    )
    bare = {*keys, *(re.sub(r"^(\w+://)?(.*@)?|(:\d+)?(/.*)?$", "", host) for host in hosts)}
    known = "".join(rf"|(?<!\w){re.escape(each)}(?::\d+)?(?!\w)" for each in sorted(bare, key=len)[::-1] if each)
    pattern = re.compile(rf"\w+://\S+|\b(?:localhost|\d+(?:\.\d+){{3}})(?::\d+)?{known}")
    return lambda text: pattern.sub("<hidden>", text)


class Views:
    def __init__(self, environ: Mapping[str, str]) -> None:
        self._conceal = _concealer(environ)

    def page(self, state: State) -> str:
        return self._render("page.html", state)

    def live(self, state: State) -> str:
        return self._render("live.html", state)

    def settings(self, state: State) -> str:
        return self._render("settings.html", state)

    def trace(self, state: State, cell: Cell, *, scratch: bool) -> str | None:
        if scratch:
            shown = [(each.trial, each.settings) for each in state.scratches_of(cell)]
        elif state.comparison and cell.place < len(state.models) and (trial := state.trial(cell)):
            shown = [(trial, state.comparison.settings)]
        else:
            shown = []
        if not (shown and (found := suites.find(cell.scenario))):
            return None
        expected = explaining.expectations(found[1])
        return self._render("trace.html", state, cell=cell, scratch=scratch, shown=shown, expected=expected)

    def hardware(self, state: State, workload: str, model_file: str) -> str:
        own = [hardware.read_model(model_file)] if model_file.strip() else []
        return self._render("hardware.html", state, advice=hardware.advise(_this_computer(), workload, own))

    def _render(self, template: str, state: State, **values: object) -> str:
        values |= {
            "conceal": self._conceal,
            "names": explaining.headings(state.models),
            "now": time.monotonic(),
            "edition": editions.current(toolcall.BOARDS[state.settings.suite]),
        }
        return _templates().get_template(template).render(values | _HELPERS, state=state)


_HELPERS: dict[str, object] = {
    "ATTEMPTS": ATTEMPTS,
    "Cell": Cell,
    "LABELS": settings_form.LABELS,
    "faults": faults,
    "next_step": explaining.next_step,
    "prompts": suites.prompts,
    "system_prompt": messages.system_prompt,
    "applied": providers.applied,
    "cards": cards,
    "task_title": partial(wording.task_title, TOOLCALL),
    "toolcall": toolcall,
    "trial_trace": trial_trace,
    "workloads": hardware.WORKLOADS,
}
_this_computer = cache(hardware.detect)


@cache
def _templates() -> Environment:
    site = templates()
    assert site.loader
    return site.overlay(loader=ChoiceLoader([FileSystemLoader(bundled("site_src", "dashboard")), site.loader]))
