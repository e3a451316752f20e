"""A run's pages. They depend on nothing but the submission, so they are rendered once and cached."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from hermesbench_generator.boards import Summary, board_name, carried_forward, summarise
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.markup import Page, page, templates
from hermesbench_generator.site.output import packed
from hermesbench_generator.site.track_parts import Rebuilt, part_of
from hermesbench_generator.submission import Submission
from hermesbench_runner.records import Record
from hermesbench_runner.scoring import RunScore, score_run
from hermesbench_runner.wording import listed
from hermesbench_tracks.diagnosis import diagnose

# Of the panel and the trials on one page. With the theme, the heading and one more trial, a page stays under 400 KB.
PAGE_BYTES = 250_000
# Of a page's evidence before it is compressed. Opening one trial loads all of it, perhaps on a phone.
EVIDENCE_BYTES = 3_000_000


class RenderedRun(Record, frozen=True):
    """`files` holds the evidence that the pages load on demand, by address."""

    summary: Summary
    pages: tuple[Page, ...]
    files: dict[str, bytes]


class _Shown(NamedTuple):
    """A trial's verdict, which is in the page, and its evidence, which is loaded when the trial is opened.

    Trials with the same `line` stand side by side under that title. Without one, a trial has a line to itself.
    """

    anchor: str
    category: str
    recipe: str
    line: str
    verdict: Markup
    evidence: str


def render_run(submission: Submission) -> RenderedRun:
    scores = score_run(submission.run)
    summary = summarise(submission, scores)
    folder = addresses.run(summary)
    panel = part_of(summary.track).run_panel(submission)
    appendices = list(part_of(summary.track).appendices(submission, summary))
    traces = {anchor: trace for each in appendices for anchor, trace in each.traces.items()}
    files: dict[str, bytes] = {}
    parts = list(_paginate(_trials(submission, scores, summary, traces, files), len(panel.encode())))
    targets = [dict.fromkeys(name for each in part for name in (each.category, each.recipe)) for part in parts]
    pages = []
    page_of = {
        each.anchor: addresses.numbered(at) if at > 1 else "" for at, part in enumerate(parts, 1) for each in part
    }

    def stored(name: str, value: object) -> str:
        """The address from which a page loads it."""
        files[f"{folder}{name}.json.gz"] = packed(value)
        return f"{name}.json.gz"

    for number, part in enumerate(parts, 1):
        source = stored(f"evidence-{number}", {each.anchor: each.evidence for each in part})
        pages.append(
            page(
                "run.html",
                folder + addresses.numbered(number),
                f"{summary.name}, run {summary.run_id}",
                submission=submission,
                summary=summary,
                scores=scores,
                board_name=board_name(summary.edition),
                carried=carried_forward(summary),
                whole_categories={each.id for each in summary.edition.categories if summary.covers(each.recipes)},
                panel=panel if number == 1 else "",
                diagnosis=diagnose(submission.run) if number == 1 else None,
                page_of=page_of,
                listed=listed,
                categories=_by_category(part),
                evidence=source,
                number=number,
                targets_by_page=targets,
            )
        )
    for each in appendices:
        address, title = f"{folder}{each.name}.html", f"{each.title}: {summary.name}, run {summary.run_id}"
        body = stored(each.name, str(each.body))
        pages.append(page("appendix.html", address, title, summary=summary, appendix=each, body=body))
    return RenderedRun(summary, tuple(pages), files)


def _trials(
    submission: Submission, scores: RunScore, summary: Summary, traces: Mapping[str, Markup], files: dict[str, bytes]
) -> Iterator[_Shown]:
    """Adds to `files` what the tasks gave the agent."""
    run, track = submission.run, summary.track
    macros: Any = templates().get_template("trial.html").module
    part = part_of(track)
    place = {recipe: at for at, recipe in enumerate(run.manifest.plan.recipes)}
    pairs = zip(run.trials, scores.trials, strict=True)
    for trial, score in sorted(pairs, key=lambda pair: (place[pair[0].recipe], pair[0].number)):
        anchor, title = addresses.trial(trial.recipe, trial.number), wording.task_title(track, trial.recipe)
        if run.manifest.plan.trials > 1:
            line, verdict = title, macros.repeat(trial, score, anchor)
        elif trial.declared:
            line, verdict = title.partition(", level ")[0], macros.level(trial, score, anchor)
        else:
            line, verdict = "", macros.single(trial, score, anchor, title)
        rebuilt = Rebuilt(trial) if trial.withheld or trial.recipe in summary.outdated else part.rebuild(trial)
        given, trace = _shared(rebuilt.given, files), traces.get(anchor) or part.trial_trace(trial)
        evidence = macros.evidence(rebuilt.trial, score, trace, summary, rebuilt.expected, given)
        yield _Shown(anchor, trial.category, trial.recipe, line, verdict, str(evidence))


def _shared(markup: Markup, files: dict[str, bytes]) -> str | None:
    """Named by its content, so that every run of a task points to one file."""
    if not markup:
        return None
    address = f"assets/given/{hashlib.sha256(markup.encode()).hexdigest()[:20]}.json.gz"
    files[address] = packed(str(markup))
    return address


def _paginate(trials: Iterator[_Shown], taken: int) -> Iterator[list[_Shown]]:
    part: list[_Shown] = []
    evidence = 0
    for trial in trials:
        if part and (taken > PAGE_BYTES or evidence > EVIDENCE_BYTES):
            yield part
            part, taken, evidence = [], 0, 0
        part.append(trial)
        taken += len(trial.verdict.encode())
        evidence += len(trial.evidence)
    yield part


def _by_category(trials: list[_Shown]) -> dict[str, dict[str, list[Markup]]]:
    """The verdicts of each line of each category."""
    categories: dict[str, dict[str, list[Markup]]] = {}
    for trial in trials:
        categories.setdefault(trial.category, {}).setdefault(trial.line, []).append(trial.verdict)
    return categories
