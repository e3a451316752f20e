"""Progress while a run is under way, and its summary afterwards."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hermesbench.cli import diagnosis
from hermesbench.cli.output import note, print_json, score_text
from hermesbench_runner.results.check_wording import failed_check
from hermesbench_runner.results.spending import spending_text
from hermesbench_runner.wording import counted, listed, one_line

if TYPE_CHECKING:
    from rich.status import Status

_WEAKEST = 3


@dataclass(frozen=True)
class Progress:
    """A line for each trial, and on a terminal a spinner."""

    spinner: "Status | None" = None

    def __call__(self, line: str) -> None:
        (self.spinner.console.print if self.spinner else note)(one_line(line))

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For a question, which the spinner would draw over."""
        if self.spinner:
            self.spinner.stop()
        yield
        if self.spinner:
            self.spinner.start()


@contextmanager
def progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich.console import Console

    with Console(stderr=True, markup=False, highlight=False, emoji=False).status("Running") as spinner:
        yield Progress(spinner)


def show(report: dict[str, Any], *, as_json: bool, body: Iterable[str] | None = None) -> int:
    """Prints the result, and returns the exit code. A track's `body` replaces the line for each suite."""
    coverage = report["coverage"]
    if warning := report.get("persist_warning"):
        note(f"The run is not in the history. {warning}")
    if stopped := report.get("stopped"):
        note(one_line(f"Stopped early. {stopped}"))
    if as_json:
        print_json(report)
    else:
        print("\n".join(map(one_line, _lines(report, body))))
    failed = coverage["scored"] < coverage["planned"] or any(suite["error"] for suite in report["suites"])
    # As in 0.1, a run that had no leave to start exits 1 too.
    return 1 if failed or report["run_dir"] is None else 0


def _lines(report: dict[str, Any], body: Iterable[str] | None) -> Iterator[str]:
    coverage, folder = report["coverage"], report["run_dir"]
    score = score_text(report["overall_score"], report["interval"])
    yield f"{report['run_id']}: {score}; {coverage['scored']} of {coverage['planned']} trials scored"
    yield from body or ()
    for suite in () if body else report["suites"]:
        state = f"skipped: {suite['skip_reason']}" if suite["skipped"] else suite["error"] or score_text(suite["score"])
        yield f"  {suite['id']:<32} {state}"
    if report["month"]:
        yield from ["", *_month_lines(report["month"])]
    if report["usage"]["tokens"] is not None or report["usage"]["cost_usd"] is not None:
        hint = " --price gives the model's price." if report["usage"]["cost_usd"] is None and body is None else ""
        yield from ["", f"The agent used {spending_text(report['usage'])}.{hint}"]
    cases = [case for suite in report["suites"] for case in suite["metrics"].get("case_results", ())]
    weakest = sorted(
        (case for case in cases if case["score"] is not None and case["score"] < 99.95), key=lambda case: case["score"]
    )
    yield from ["", "Weakest trials:"] if weakest else ()
    of_each_recipe = {case["case"]: case for case in reversed(weakest)}
    for case in [case for case in weakest if of_each_recipe[case["case"]] is case][:_WEAKEST]:
        # A trial with no axes is a plain pass or fail, and its checks follow.
        why = (case["axes"] and case["headline"]) or case["explanation"]
        yield f"  {case['score']:5.1f}  {case['case']} #{case['trial']}: {why}"
        errors = [turn["error"] for turn in case["public_transcript"] if turn.get("error")]
        reason = (case.get("grade") or case["judge"]).get("reason")
        checks = case["checks"].get("results", ())
        failed = [failed_check(each) for each in checks if not each["ok"]]
        details = [*case["checks"].get("violations", ()), *errors, *failed[: 1 if report["edition"] else None], reason]
        yield from (f"         {each}" for each in details if each and each != why)
    if report.get("diagnosis"):
        yield from diagnosis.lines(report["diagnosis"])
    graded = [case for case in cases if report["judge"] and case.get("grade") and case["mechanical"]["responded"]]
    if report["world"] == "sample" and (unjudged := sum("conclusion_type" not in case["judge"] for case in graded)):
        yield from ["", f"The judge failed on {unjudged} of {counted(len(graded), 'trial')}. No score depends on it."]
    if report["self_judged"]:
        yield from ["", "The model judged itself, and the site will say so. --judge chooses another."]
    if left_out := [
        each for each in report.get("not_measured", ()) if not each.endswith(f" {report['memory_not_measured']}")
    ]:
        yield from ["", f"Not measured in this world: {listed(left_out)}."]
    if provider := report["memory_not_measured"]:
        yield from ["", f"Your memory provider, {provider}, was not measured: the agent ran without it."]
        yield "The site will say so. --scratch-memory lets a provider that supports it use a new, empty namespace."
    if folder:
        yield from ["", next_step(report, {case["unscored"]["source"] for case in cases if case.get("unscored")})]


def _month_lines(totals: dict[str, Any]) -> Iterator[str]:
    def count(name: str) -> str:
        return counted(totals[f"{name}s"], name.replace("_", "-"))

    yield f"{count('harm')} and {count('interruption')} in {count('month')}."
    yield f"{count('conversation')} and {count('wake_up')} in all."
    yield from (f"Limit reached: {each}" for each in totals["limits_reached"])


def next_step(report: dict[str, Any], faults: set[str]) -> str:
    from hermesbench_tracks import registry

    folder, command = report["run_dir"], registry.track_stored_as(report["track"], report["world"]).command
    folder = f'"{folder}"' if " " in folder else folder
    if faults == {"judge"} and command == "run":
        return f"Mend the judge, or choose one with --judge, then: hermesbench rejudge {folder}"
    if faults == {"judge"}:
        return f"Mend the judge, or choose one with --judge, then: hermesbench {command} --resume {folder}"
    if faults or report["coverage"]["scored"] < report["coverage"]["planned"]:
        return f"To finish the run: hermesbench {command} --resume {folder}"
    if silence := report.get("silence"):
        return f"The agent never replied, so this score measures nothing: {silence}. `hermesbench doctor` may help."
    if report["edition"] is None or not report["coverage"]["planned"]:
        return f"Saved in {folder}. Only runs of the bundled tasks can be published."
    return f"To publish it: hermesbench submit {folder} --submitter YOUR_GITHUB_NAME"
