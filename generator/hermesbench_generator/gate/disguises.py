"""The rule that a bundled control is not passed off as an agent, whether or not that control is published."""

from collections.abc import Iterator

import msgspec

from hermesbench_generator.cache import Cache, code_digest
from hermesbench_generator.gate.copies import Wording, is_most_of_either, letters_of, wording_of
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Run, Trial, digest
from hermesbench_tracks import registry
from hermesbench_tracks.passages import passages_of
from hermesbench_tracks.track import Controls

# Each seed costs a play of every control. A rank needs the published seeds, and no edition has more than these.
_TRIALS_COMPARED = 3
_PLAYS = Cache("controls")
_Played = dict[str, tuple[Wording, set[str]]]


def check(run: Run, edition: Edition) -> Iterator[Finding]:
    track = registry.track_of(edition)
    if (controls := track.controls) is None or run.profile.capability_surface.target.control:
        return
    outdated = edition.outdated_in(run.trials)
    trials = [each for each in run.trials if each.number <= _TRIALS_COMPARED and each.recipe not in outdated]
    compared = msgspec.structs.replace(run, trials=tuple(each for each in trials if not each.withheld))
    passages = [text for trial in compared.trials for text in passages_of(trial)]
    own, letters = wording_of(passages), set(map(letters_of, passages)) - {""}
    warnings = []
    playable = [each for each in compared.trials if track.controls_use_tools or not each.tools]
    for name, (theirs, their_letters) in _played(controls, playable).items() if letters else ():
        if letters <= their_letters or is_most_of_either(len(own.same & theirs.same), len(own.same), len(theirs.same)):
            yield Rule.DISGUISED_CONTROL.at(files.TRIALS, None, f"this run repeats the bundled `{name}` control")
            return
        if is_most_of_either(len(own.similar & theirs.similar), len(own.similar), len(theirs.similar)):
            warnings.append(f"its replies are nearly those of the bundled `{name}` control")
    yield from (Rule.NEAR_COPY.at(files.TRIALS, None, problem) for problem in warnings[:1])


def _played(controls: Controls, trials: list[Trial]) -> _Played:
    """Most runs have the same plan, so the controls are played once for them all."""
    slots = [(each.recipe, each.seed, each.month and each.month.recipes) for each in trials]
    key = digest([code_digest(), sorted(map(repr, slots))])
    if stored := _PLAYS.get(key):
        return msgspec.json.decode(stored, type=_Played)
    played = {name: (wording_of(said), set(map(letters_of, said))) for name, said in controls(trials).items()}
    _PLAYS.put(key, msgspec.json.encode(played))
    return played
