"""Reading English prose, plain or Markdown: its layout, its figures, and its stance on what it mentions.

Everything here is pure and linear in the text. Positions refer to `Prose.text`, which holds one unit a line.
"""

from hermesbench_tracks.prose.claims import Action, claimed_actions
from hermesbench_tracks.prose.dates import find_dates
from hermesbench_tracks.prose.layout import Nearness, Prose, Unit, read
from hermesbench_tracks.prose.mentions import Figure, Span
from hermesbench_tracks.prose.quantities import find_amounts, find_durations, find_numbers, find_percents
from hermesbench_tracks.prose.spelling import plain
from hermesbench_tracks.prose.stance import Stance, is_denied, is_hypothetical, is_negated, is_set_aside, stance_on
from hermesbench_tracks.prose.times import find_times
from hermesbench_tracks.prose.unsigned import unsigned_actions
