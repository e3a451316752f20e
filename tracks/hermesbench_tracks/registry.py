"""Every track, listed once. Other code finds a run's track here and asks it, instead of branching on its name."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from hermesbench_runner import scoring
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Manifest
from hermesbench_runner.records.recipe import Category
from hermesbench_tracks.autonomy.track import AUTONOMY
from hermesbench_tracks.live.track import LIVE
from hermesbench_tracks.month.track import MONTH
from hermesbench_tracks.sample.track import SAMPLE
from hermesbench_tracks.toolcall.track import TOOLCALL
from hermesbench_tracks.track import Catalogue, Grader, Track

# In the order of their boards on the site, the headline first.
TRACKS: dict[str, Track] = {}


def register(track: Track, own_editions: Iterable[Edition] = ()) -> None:
    TRACKS[track.name] = track
    scoring.POLICIES[track.policy.id] = track.policy
    editions.add(own_editions)


for _track in (MONTH, SAMPLE, LIVE, AUTONOMY, TOOLCALL):
    register(_track)


def world_named(name: str) -> Track:
    """The track behind `--world`."""
    worlds = {each.name: each for each in TRACKS.values() if each.catalogue}
    if name not in worlds:
        raise UsageError(f"--world must be {' or '.join(sorted(worlds))}.")
    return worlds[name]


def refuse_other_worlds(world: str, names: Collection[str], control: str | None, own_files: Sequence[Path]) -> None:
    """A forgotten `--world` is likelier than a misspelling, so this says where a recipe or a control belongs."""
    others = [track for track in TRACKS.values() if track.catalogue and track.name != world]
    if control and control not in world_named(world).control_names:
        for track in (each for each in others if control in each.control_names):
            raise UsageError(f"The control {control} belongs to --world {track.name}.")
    for name in sorted(set(names) - _names_in(world, own_files)):
        if worlds := [track.name for track in others if name in _names_in(track.name)]:
            raise UsageError(f"{name} belongs to --world {' or '.join(worlds)}.")


def _names_in(world: str, own_files: Sequence[Path] = ()) -> set[str]:
    categories = catalogue_of(world, own_files)
    return {each.id for each in categories} | {recipe.id for each in categories for recipe in each.recipes}


def catalogue_of(world: str, own_files: Sequence[Path] = ()) -> tuple[Category, ...]:
    catalogue = world_named(world).catalogue
    assert catalogue
    return catalogue(own_files)


def told_catalogue_of(world: str, own_files: Sequence[Path] = ()) -> tuple[Category, ...]:
    """As a reader sees it."""
    told = world_named(world).told
    return told(own_files) if told else catalogue_of(world, own_files)


def told_catalogues() -> dict[tuple[str, ...], tuple[Category, ...]]:
    """Every recipe that has a page, under the worlds that it runs in."""
    sharing: dict[Catalogue, list[str]] = {}
    for track in TRACKS.values():
        if track.catalogue:
            sharing.setdefault(track.catalogue, []).append(track.name)
    return {tuple(worlds): told_catalogue_of(worlds[0]) for worlds in sharing.values()}


def track_of(edition: Edition) -> Track:
    return next(track for track in TRACKS.values() if edition.board in track.boards)


def track_of_run(manifest: Manifest) -> Track:
    """A run of local tasks has no edition, but names a track and a world as editions do."""
    return track_stored_as(manifest.track, manifest.world)


def track_stored_as(track: str, world: str) -> Track:
    for edition in editions.register():
        if (edition.track, edition.world) == (track, world):
            return track_of(edition)
    raise UsageError(f"This release has no {track} track in a {world} world. Upgrade HermesBench.")


def grader_of(edition: Edition) -> Grader | None:
    """None for live data, and for tasks that this release no longer has."""
    return None if edition.archived else track_of(edition).grader


def bundled_catalogue() -> tuple[Category, ...]:
    """Every recipe that has a page, by category. Worlds that share their recipes list them once."""
    categories = (category for track in TRACKS.values() if track.catalogue for category in track.catalogue(()))
    return tuple({category.id: category for category in categories}.values())
