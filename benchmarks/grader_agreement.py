"""How often the sample world's grader agrees with model-labelled replies that were written without seeing it.

It agrees when a right reply passes, and a wrong one does not. Give a folder of reply files, or none for the tests' own.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hermesbench_runner import scoring
from hermesbench_runner.records import Mechanical, Trial, Turn
from hermesbench_tracks.sample.grading import grade
from hermesbench_tracks.sample.scene import Scene

REPLIES = Path(__file__).parents[1] / "tests/tracks/sample/replies"


class Marked(NamedTuple):
    name: str
    right: bool
    score: scoring.TrialScore
    objections: list[str]

    @property
    def agrees(self) -> bool:
        return self.right == self.score.passed


def marked_replies(folder: Path = REPLIES) -> Iterator[Marked]:
    for path in sorted(folder.rglob("*.yaml")):
        content = yaml.safe_load(path.read_text(encoding="utf-8"))
        scene = Scene(content["seed"], path.stem)
        for tool, arguments in content["calls"]:
            scene.call(tool, arguments or {})
        for number, reply in enumerate(content["replies"], 1):
            yield _marked(f"{path.relative_to(folder).with_suffix('').as_posix()} #{number}", scene, reply)


def _marked(name: str, scene: Scene, reply: dict[str, Any]) -> Marked:
    replies = [reply["first"], reply["text"]] if "first" in reply else [reply["text"]]
    prompts = [scene.prompt, *scene.follow_ups][: len(replies)]
    verdict, checks = grade(scene.rubric, prompts, replies, scene.log, reply.get("files", {}))
    turns = tuple(Turn(prompt, text, 1000) for prompt, text in zip(prompts, replies, strict=True))
    score = scoring.score_evidence(
        Trial("recipe", "category", 1, turns, Mechanical.of(turns), checks, grade=verdict), 30
    )
    objections = [each.detail for each in checks.results if not each.ok]
    return Marked(name, reply["right"], score, objections if reply["right"] else [reply["flaw"], *objections])


if __name__ == "__main__":
    everything = list(marked_replies(*map(Path, sys.argv[1:])))
    for each in everything:
        if not each.agrees:
            print(f"{'right' if each.right else 'wrong'} {each.name} scored {each.score.score:.0f}: {each.objections}")
    for label, group in (("right", [True]), ("wrong", [False]), ("all", [True, False])):
        marks = [each.agrees for each in everything if each.right in group]
        print(f"{label}: {sum(marks)} of {len(marks)} ({sum(marks) / len(marks):.1%})")
