"""What the search page finds among submissions. MkDocs indexes the rest, and never sees a submitter's text."""

from collections import Counter
from collections.abc import Iterator, Mapping
from urllib.parse import urlencode

from hermesbench_generator.boards import Board
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.board_views import label_of
from hermesbench_runner.records import Record
from hermesbench_runner.wording import counted


class Entry(Record, frozen=True):
    """`words` are searched, and not shown."""

    kind: str
    title: str
    text: str
    address: str
    words: str = ""


def search_entries(boards: Mapping[str, Board]) -> Iterator[Entry]:
    """Board by board, the best rows first."""
    submitters: Counter[str] = Counter()
    for board in boards.values():
        models: Counter[str] = Counter()
        place = f"the {wording.board_title(board).lower()} board"
        for standing in board.overall.standings:
            label = label_of(standing.row)
            result = "a partial run" if standing.score is None else f"{standing.score:.2f} out of 100"
            text = f"{label.agent}, by {label.submitter}: {result} on {place}"
            yield Entry("Setups", label.name, text, label.profile, " ".join((label.model, *label.tags)))
            submitters[label.submitter.lower()] += 1
            if standing.row.latest.profile.config.model.default:
                models[label.model] += 1
        for model, rows in models.items():
            address = f"{addresses.table(board)}?{urlencode({'model': model})}"
            yield Entry("Models", model, f"{counted(rows, 'row')} on {place}", address)
    for name, rows in submitters.items():
        yield Entry("Submitters", name, counted(rows, "row"), addresses.submitter(name))
