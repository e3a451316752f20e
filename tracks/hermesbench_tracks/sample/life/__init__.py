"""One invented person's week, drawn from a seed. The content is in `data/world/life/`."""

from hermesbench_tracks.sample.life.building import Item, Life, build_life
