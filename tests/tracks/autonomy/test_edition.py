import msgspec

from hermesbench_runner.formats import editions
from hermesbench_tracks.autonomy import edition


def test_the_register_holds_the_bank_and_its_grader():
    """If this fails, run `python -m hermesbench_tracks.autonomy.edition`."""
    current = editions.current("autonomy")
    assert msgspec.structs.replace(current, graders=current.graders[-1:]) == edition.from_bank(current.name)
