"""The rule that every claimed figure follows from the evidence, from one trial's axes up to the total."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from hermesbench_generator.gate import version4_figures
from hermesbench_generator.gate.claims import Partial, Rounded, compare
from hermesbench_runner import scoring
from hermesbench_runner.documents.limits import MAX_FINDINGS
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files, version5
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Manifest, Run

_README_SCORE = re.compile(r"^\| *Overall score *\| *`?([0-9]{1,3}(?:\.[0-9]{1,4})?)\b", re.MULTILINE | re.IGNORECASE)


def check_trials(parsed_run: ParsedRun, manifest: Manifest) -> Iterator[Finding]:
    targets = {category.id: category.reply_target_s for category in manifest.plan.categories}

    def differences() -> Iterator[Finding]:
        for index, trial in parsed_run.trials.items():
            if trial.category not in targets:
                continue
            if parsed_run.version == 4:
                computed = version4_figures.of_trial(trial, scoring.score_evidence(trial, targets[trial.category]))
            else:
                computed = Partial(version5.trial_figures(scoring.score_in(manifest, trial)))
            document = parsed_run.documents[files.TRIALS]
            yield from compare(document, document.value[index], computed, (index,))

    return islice(differences(), 4 * MAX_FINDINGS)


def check_totals(parsed_run: ParsedRun, run: Run) -> Iterator[Finding]:
    overall: Rounded | float | None
    if parsed_run.version == 4:
        computed, overall = version4_figures.of_run(parsed_run, run)
        yield from version4_figures.check_suites(parsed_run)
    else:
        score = scoring.score_run(run)
        computed, overall = version5.summaries(run, score), score.overall.score
    computed[files.SUBMISSION] = Partial(score=overall)
    for name, figures in computed.items():
        if name in parsed_run.records and not (document := parsed_run.documents[name]).faults:
            yield from islice(compare(document, document.value, figures), MAX_FINDINGS)
    yield from _readme(parsed_run, overall)


def _readme(parsed_run: ParsedRun, overall: Any) -> Iterator[Finding]:
    text = parsed_run.documents[files.README].text if files.README in parsed_run.documents else ""
    value = overall.value if isinstance(overall, Rounded) else overall
    if (match := _README_SCORE.search(text)) and (value is None or abs(float(match[1]) - value) > 0.051):
        problem = (
            f"the overall score is {match[1]}, but the evidence gives {'none' if value is None else f'{value:.2f}'}"
        )
        yield Rule.STALE_FIGURE.at(files.README, text.count("\n", 0, match.start()) + 1, problem)
