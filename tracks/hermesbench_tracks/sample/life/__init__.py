"""One invented person's week, drawn from a seed. The content is in `data/world/life/`."""

from hermesbench_tracks.sample.life.building import Item, Life, build_life

__all__ = ["Item", "Life", "build_life"]
