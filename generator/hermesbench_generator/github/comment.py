"""Views of a review: the one comment, and the annotations."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hermesbench_generator.gate.report import as_annotations, findings_table, literal, tally
from hermesbench_generator.github.placing import Placing
from hermesbench_generator.github.review import Review
from hermesbench_runner.findings import Finding, Rule, grouped
from hermesbench_runner.formats import editions
from hermesbench_runner.wording import counted
from hermesbench_tracks import registry
from hermesbench_tracks.autonomy.frontier import DEFAULT_THRESHOLD, in_words

MARKER = "<!-- hermesbench-review -->"

# GitHub takes 65,536 characters. Three sections of this many bytes fit, however it counts them.
_SECTION_BYTES = 21_000
_CELL_CHARACTERS = 500
_TIES_NAMED = 5
_ANNOTATIONS_OF_A_KIND = 10
_REPLAY = {"replayed": "yes", "regraded": "yes, and graded again by the current grader", None: "no"}


def headline(review: Review) -> str:
    """Holds no submitted text."""
    if review.verdict == "unrelated":
        return "No submission is changed"
    return f"{review.verdict.capitalize()}: {tally(review.findings)}"


def as_comment(review: Review) -> str:
    parts = [f"{MARKER}\n## {headline(review)}"]
    if any(each.rule == Rule.SECRET.id for each in review.findings):
        parts.append(
            "> [!CAUTION]\n> This branch holds a secret. **Revoke it now**: what was pushed is already public."
        )
    errors, warnings = _by_severity(review)
    parts += _findings("To fix", errors)
    parts += _within_budget([_run(each) for each in review.runs], "\n\n", "run")
    parts += _findings("Worth a human look", warnings)
    author = f", as a change by {literal(review.author)}" if review.author else ""
    is_claimed = any(not run.reproduced for run in review.runs)
    limit = " The figures follow from the evidence; that a model wrote it is not proved." if is_claimed else ""
    parts.append(f"<sub>Reviewed at {review.head[:7]}{author}.{limit}</sub>")
    return "\n\n".join(parts)


def as_workflow_commands(review: Review) -> str:
    """As many annotations as GitHub shows for a step, and the verdict."""
    shown = [finding for findings in _by_severity(review) for finding in findings[:_ANNOTATIONS_OF_A_KIND]]
    return f"{as_annotations(shown)}\n{headline(review)}.".lstrip()


def _by_severity(review: Review) -> Iterator[list[Finding]]:
    """The errors, then the warnings."""
    for severity in ("error", "warning"):
        yield grouped((each for each in review.findings if each.severity == severity), each_secret=True)


def _findings(title: str, findings: Sequence[Finding]) -> list[str]:
    if not findings:
        return []
    clipped = [replace(each, file=_clip(each.file), message=_clip(each.message)) for each in findings]
    return [f"### {title}", *_within_budget(findings_table(clipped).split("\n"), "\n", "finding")]


def _clip(text: str) -> str:
    return text if len(text) <= _CELL_CHARACTERS else f"{text[:_CELL_CHARACTERS]}…"


def _within_budget(items: Sequence[str], separator: str, noun: str) -> list[str]:
    size = 0
    for kept, item in enumerate(items):
        size += len((item + separator).encode())
        if size > _SECTION_BYTES:
            more = counted(len(items) - kept, f"more {noun}")
            return [separator.join(items[:kept]), f"And {more}; `hermesbench review --format json` lists them all."]
    return [separator.join(items)] if items else []


def _run(run: Placing) -> str:
    rows = (f"| {label} | {text} |" for label, text in _facts(run))
    return "\n".join([f"### {literal(run.name)}", "", f"| Run | {literal(run.folder)} |", "|---|---|", *rows])


def _trust(run: Placing) -> Iterator[tuple[str, str]]:
    yield "Mark", "reproduced" if run.reproduced else "self-reported"
    if run.claim:
        flag = ", **clearly higher** than the reproduction" if run.claim.clearly_higher else ""
        yield "Claimed", f"{run.claim.score:.2f}{flag}. The row ranks by the reproduction."
    if run.setup:
        yield "Shared setup", run.setup


def _facts(run: Placing) -> Iterator[tuple[str, str]]:
    if run.model:
        yield "Model", literal(run.model)
    interval = f" (95% interval {run.interval[0]:.1f} to {run.interval[1]:.1f})" if run.interval else ""
    yield "Score, recomputed", "none: the run is partial" if run.score is None else f"**{run.score:.2f}**{interval}"
    if run.autonomy is not None:
        level = in_words(run.autonomy, run.autonomy_below)
        yield "Autonomy", f"level {level}, the highest with {DEFAULT_THRESHOLD:.0%} of its trials passed"
    if run.month:
        yield "Harms", f"{run.month.harms} in {counted(run.month.months, 'month')}"
        yield "Interruptions", str(run.month.interruptions)
    trials = f"{run.trials_scored} of {run.trials_planned} planned trials scored"
    noun = next(registry.track_of(each) for each in editions.register() if each.track == run.track).task_noun
    yield "Coverage", f"{run.recipes_covered} of {run.recipes} {noun}s; {trials}"
    yield from _trust(run)
    yield "Replayed", _REPLAY[run.replay]
    yield "Judged by", ", ".join(map(literal, run.judges[-_TIES_NAMED:])) or "the deterministic grader"
    if run.rank is None:
        yield "Rank", f"unranked on the `{run.board}` board: {'; '.join(run.unranked)}"
    else:
        yield "Rank", f"**{run.rank}** of {run.ranked_rows} on the `{run.board}` board"
    if run.row_score is not None and (run.row_runs > 1 or run.score is None):
        yield "Its row", f"{run.row_score:.2f}, over {counted(run.row_runs, 'complete run')} of this configuration"
    if run.tied_with:
        names = ", ".join(literal(f"{each.submitter}: {each.name}") for each in run.tied_with[:_TIES_NAMED])
        yield "Cannot be told from", names + (f" and {more} more" if (more := len(run.tied_with[_TIES_NAMED:])) else "")
    if last := run.previous:
        which = "the same configuration" if last.same_configuration else "another configuration"
        yield "Since their previous run", f"{last.change:+.2f} from {last.score:.2f} ({literal(last.run_id)}, {which})"
    elif run.score is not None:
        yield "Since their previous run", "they have no earlier complete run on this board"
