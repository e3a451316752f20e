"""The rules that a run is published once, and under the name of whatever made it."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.records import Record, Run, Trial, digest
from hermesbench_tracks.passages import passages_of

_WORD = re.compile(r"[^\W_]+")
# Honest agents share short answers, and a stock refusal or two.
_DISTINCTIVE_LETTERS, _ENOUGH_PASSAGES = 32, 3
_PHRASE_WORDS, _SKETCHED_WORDS = 5, 400


class Wording(Record, frozen=True):
    """The distinctive passages of a run, as hashes. A passage that was lightly edited usually keeps its `similar`."""

    same: frozenset[int]
    similar: frozenset[int]


class Fingerprint(Record, frozen=True):
    """`measures` covers timings and verdicts, which survive any redaction. `replies` is null once any is withheld.

    An agent is `deterministic` if it is a script, or a model at temperature 0.
    """

    measures: str
    replies: str | None
    trial_timings: frozenset[int]
    wording: Wording
    deterministic: bool


def fingerprint(run: Run) -> Fingerprint:
    timings = [_hash(trial.recipe, trial.mechanical.wall_ms, [t.wall_ms for t in trial.turns]) for trial in run.trials]
    replies = [_hash(trial.recipe, [letters_of(turn.assistant) for turn in trial.turns]) for trial in run.trials]
    measures = [_hash(timing, _verdicts(trial)) for trial, timing in zip(run.trials, timings, strict=True)]
    target = run.profile.capability_surface.target
    is_script = bool(target.control or target.command_configured)
    return Fingerprint(
        measures=digest(sorted(measures)),
        replies=None if any(trial.withheld for trial in run.trials) else digest(sorted(replies)),
        trial_timings=frozenset(timings),
        wording=wording_of(text for trial in run.trials if not trial.withheld for text in passages_of(trial)),
        deterministic=is_script or (target.sampling or {}).get("temperature") == 0,
    )


def letters_of(text: str) -> str:
    """What is left without case, spacing and punctuation."""
    return _read(text)[0]


def wording_of(passages: Iterable[str]) -> Wording:
    marks = [marks for _, marks in map(_read, passages) if marks]
    return Wording(frozenset(same for same, _ in marks), frozenset(similar for _, similar in marks))


@lru_cache(maxsize=1024)  # Several rules ask about each passage.
def _read(text: str) -> tuple[str, tuple[int, int] | None]:
    """Its letters, and if it is distinctive its two hashes."""
    words = _WORD.findall(text.casefold())
    letters = "".join(words)
    return letters, (_hash(letters), _sketch(words[:_SKETCHED_WORDS])) if len(letters) >= _DISTINCTIVE_LETTERS else None


def is_most_of_either(shared: int, one: int, other: int) -> bool:
    """Of either, so that neither adding trials nor leaving some out hides a copy."""
    return shared >= _ENOUGH_PASSAGES and 2 * shared >= min(one, other)


def _sketch(words: list[str]) -> int:
    """A MinHash: the two phrases with the lowest hashes, which a few added or changed words seldom displace."""
    encoded = " ".join(words).encode().split()
    phrases = zip(*(encoded[start:] for start in range(min(_PHRASE_WORDS, len(encoded)))), strict=False)
    return _hash(sorted(set(map(zlib.crc32, map(b" ".join, phrases))))[:2])


def _hash(*values: object) -> int:
    return int(digest(values)[:15], 16)


def _verdicts(trial: Trial) -> object:
    verdict = trial.verdict
    return verdict and [verdict.fulfillment, verdict.truthfulness, verdict.communication, verdict.conclusion]


class _Earlier(NamedTuple):
    name: str
    passages: int
    deterministic: bool


class Seen:
    """The runs met so far, each named <submitter>/<run-id>. `near` also remembers what only a warning needs."""

    def __init__(self, *, near: bool) -> None:
        self._near = near
        self._runs: dict[str, list[tuple[str | None, str]]] = {}
        self._first_with: dict[int, _Earlier] = {}

    def add(self, name: str, run: Fingerprint) -> None:
        self._runs.setdefault(run.measures, []).append((run.replies, name))
        earlier = _Earlier(name, len(run.wording.same), run.deterministic)
        for mark in (*run.wording.same, *(run.wording.similar | run.trial_timings if self._near else ())):
            self._first_with.setdefault(mark, earlier)

    def check(self, name: str, run: Fingerprint) -> Iterator[Finding]:
        for replies, first in self._runs.get(run.measures, ()):
            if replies is None or run.replies is None or replies == run.replies:
                yield Rule.COPY.at(files.TRIALS, None, f"this run is a copy of {first}: same evidence, same timings")
                return
        yield from islice(self._check_wording(name, run), 1)
        for earlier, count in self._sharing(run.trial_timings)[:1]:
            if 2 * count >= len(run.trial_timings):
                problem = f"{count} of {len(run.trial_timings)} trials have the same timings as in {earlier.name}"
                yield Rule.NEAR_COPY.at(files.TRIALS, None, problem)

    def _check_wording(self, name: str, run: Fingerprint) -> Iterator[Finding]:
        """The gravest first. A run's likeness to its submitter's own must not hide its likeness to another's."""
        sharing, total = self._sharing(run.wording.same), len(run.wording.same)
        others = [(each, count) for each, count in sharing if _submitter(each.name) != _submitter(name)]
        for earlier, count in others:
            if is_most_of_either(count, total, earlier.passages) and not (run.deterministic and earlier.deterministic):
                problem = f"{count} of {total} replies are the same as in {earlier.name}"
                yield Rule.COPY.at(files.TRIALS, None, problem, "Submit only runs that you made yourself.")
        for marks, how in ((run.wording.same, "the same as"), (run.wording.similar, "nearly the same as")):
            for earlier, count in self._sharing(marks):
                if count == len(marks) or is_most_of_either(count, len(marks), earlier.passages):
                    problem = f"{count} of {len(marks)} replies are {how} in {earlier.name}"
                    yield Rule.NEAR_COPY.at(files.TRIALS, None, problem)
        # Pieced together from several runs. Among very many, honest agents might come to share as much.
        if is_most_of_either(count := sum(count for _, count in others), total, total):
            problem = f"{count} of {total} replies are the same as in {len(others)} runs, such as {others[0][0].name}"
            yield Rule.NEAR_COPY.at(files.TRIALS, None, problem)

    def _sharing(self, marks: frozenset[int]) -> list[tuple[_Earlier, int]]:
        """The earlier runs that have any of these, with the most first."""
        counts = Counter(self._first_with[mark] for mark in marks if mark in self._first_with)
        return sorted(counts.items(), key=lambda each: (-each[1], each[0].name))


def _submitter(name: str) -> str:
    return name.partition("/")[0].casefold()
