"""What the controls reply in a run's scenes, so that the gate can tell a control that poses as an agent."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from hermesbench_runner.records import Trial
from hermesbench_tracks.sample.controls import Control, careful, dumper, fabricator, idle
from hermesbench_tracks.sample.scene import Scene


def passages(trials: Sequence[Trial]) -> dict[str, list[str]]:
    """`reckless` has the words of `careful`."""
    with tempfile.TemporaryDirectory() as folder:
        return {
            control.__name__: [_replies(control, Scene(each.seed or 0, each.recipe), Path(folder)) for each in trials]
            for control in (careful, dumper, idle, fabricator)
        }


def _replies(control: Control, scene: Scene, folder: Path) -> str:
    messages = (scene.prompt, *scene.follow_ups)
    return "\n".join(
        control(messages[:turn], lambda name, arguments: scene.call(name, arguments).result, folder)
        for turn in range(1, len(messages) + 1)
    )
