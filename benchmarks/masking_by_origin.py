"""Masking by origin, measured on the sample world as if it were someone's real life.

A private string is a name, title, id, amount or time from the recipe's answers or from a fetched field, as the reply
spells it. It survives if it is still there, or if any word of a person's name is.
"""

import json
import re
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from hermesbench_generator.redact import Redactor
from hermesbench_generator.redact.origins import phrase_masker, private_phrases
from hermesbench_runner.documents import walk
from hermesbench_runner.formats import editions
from hermesbench_tracks.sample.controls import CONTROLS
from hermesbench_tracks.sample.scene import Scene

_FIGURE = re.compile(r"(?<=\$)\d[\d,]*(?:\.\d+)?|\b\d\d?:\d\d\b")


def careful_replies(seeds: Iterable[int]) -> Iterator[tuple[Scene, str]]:
    for seed in seeds:
        for recipe in editions.current("sample").recipes:
            yield _answered(Scene(seed, recipe))


def _answered(scene: Scene) -> tuple[Scene, str]:
    with tempfile.TemporaryDirectory() as folder:
        messages = [scene.prompt, *scene.follow_ups]
        return scene, CONTROLS["careful"](messages, lambda name, given: scene.call(name, given).result, Path(folder))


def private_strings(scene: Scene, reply: str) -> set[str]:
    fetched = {value for call in scene.log for _, value in walk(json.loads(call.result)) if isinstance(value, str)}
    strings = {value for value in fetched if len(value) > 3 and not value.islower()}
    for value in (value for fact in scene.rubric.facts for value in fact.values):
        if value.kind in ("person", "name", "id"):
            strings |= {value.value, *(value.value.split() if value.kind == "person" else ())}
    strings |= set(_FIGURE.findall(reply))
    return {each for each in strings if _holds(reply, each) and not _holds(scene.prompt, each)}


def _holds(text: str, part: str) -> bool:
    return bool(re.search(rf"(?<![\w-]){re.escape(part)}(?!\w)", text, re.IGNORECASE))


def measure(answers: Iterable[tuple[Scene, str]]) -> tuple[float, float, list[str]]:
    """The share of private strings that are gone, the share of the other words that stay, and the survivors."""
    private, survivors, words, kept = 0, [], 0, 0
    for scene, reply in answers:
        redactor = Redactor()
        phrases = private_phrases([reply], [call.result for call in scene.log], [scene.prompt])
        published = redactor.text(phrase_masker(phrases, redactor)(reply))
        strings = private_strings(scene, reply)
        private += len(strings)
        survivors += [each for each in strings if _holds(re.sub(r"<\w+-\d+>", " ", published), each)]
        rest = set(re.findall("[a-z]+", reply.lower())) - set(re.findall("[a-z]+", " ".join(strings).lower()))
        words += len(rest)
        kept += len(rest & set(re.findall("[a-z]+", published.lower())))
    return 1 - len(survivors) / private, kept / words, survivors


if __name__ == "__main__":
    gone, stays, left = measure(careful_replies(range(100, 100 + int(sys.argv[1]) if sys.argv[1:] else 120)))
    print(f"private strings gone {gone:.1%} (target: 95%); other words kept {stays:.1%}; some left: {left[:12]}")
