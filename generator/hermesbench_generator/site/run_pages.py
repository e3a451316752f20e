"""A run's pages. They depend on nothing but the submission, so they are rendered once and cached."""

import base64
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from hermesbench_generator.boards import Summary, board_name, summarise
from hermesbench_generator.site import addresses
from hermesbench_generator.site.markup import Page, page, templates
from hermesbench_generator.site.output import packed
from hermesbench_generator.site.track_parts import part_of
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import Record
from hermesbench_runner.scoring import RunScore, score_run

# Of trials on one page. With the theme, the heading and one more trial, a page stays under 400 KB.
PAGE_BYTES = 250_000


class RenderedRun(Record, frozen=True):
    """`files` holds the evidence that the pages load on demand, by address."""

    summary: Summary
    pages: tuple[Page, ...]
    files: dict[str, bytes]


class _Shown(Record, frozen=True):
    """A trial's verdict, which is in the page, and its evidence, which is loaded when the trial is opened."""

    anchor: str
    category: str
    recipe: str
    verdict: Markup
    evidence: str


def render_run(submission: Submission, *, embed: bool = False) -> RenderedRun:
    """`embed` puts the evidence in the page itself, because a page opened as a file may not load another."""
    scores = score_run(submission.run)
    summary = summarise(submission, scores)
    folder = addresses.run(summary)
    parts = list(_paginate(_trials(submission, scores)))
    recipes = [list(dict.fromkeys(each.recipe for each in part)) for part in parts]
    pages, files = [], {}
    for number, part in enumerate(parts, 1):
        evidence = packed({each.anchor: each.evidence for each in part})
        source = f"evidence-{number}.json.gz"
        if embed:
            source = "data:application/gzip;base64," + base64.b64encode(evidence).decode()
        else:
            files[folder + source] = evidence
        pages.append(
            page(
                "run.html",
                folder + addresses.numbered(number),
                f"{summary.name}, run {summary.run_id}",
                submission=submission,
                summary=summary,
                scores=scores,
                board_name=board_name(summary.edition),
                whole_categories={each.id for each in summary.edition.categories if summary.covers(each.recipes)},
                trials=part,
                evidence=source,
                number=number,
                recipes_by_page=recipes,
            )
        )
    return RenderedRun(summary, tuple(pages), files)


def _trials(submission: Submission, scores: RunScore) -> Iterator[_Shown]:
    run = submission.run
    macros: Any = templates().get_template("trial.html").module
    part = part_of(run.manifest.track)
    place = {recipe: at for at, recipe in enumerate(run.manifest.plan.recipes)}
    pairs = zip(run.trials, scores.trials, strict=True)
    for trial, score in sorted(pairs, key=lambda pair: (place[pair[0].recipe], pair[0].number)):
        anchor = trial.recipe if trial.number == 1 else f"{trial.recipe}-{trial.number}"
        verdict = macros.verdict(trial, score, anchor, run.manifest.plan.trials > 1, part)
        evidence = macros.evidence(trial, score, part)
        yield _Shown(anchor, trial.category, trial.recipe, verdict, str(evidence))


def _paginate(trials: Iterator[_Shown]) -> Iterator[list[_Shown]]:
    part: list[_Shown] = []
    size = 0
    for trial in trials:
        if size > PAGE_BYTES:
            yield part
            part, size = [], 0
        part.append(trial)
        size += len(trial.verdict.encode())
    yield part
