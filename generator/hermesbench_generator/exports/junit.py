"""JUnit XML: a suite a run, and a case a trial."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hermesbench_generator.exports.conversation import messages_of
from hermesbench_generator.exports.sources import Source, harms_and_interruptions, reason_of
from hermesbench_runner.records import Trial
from hermesbench_runner.scoring import TrialScore

# XML 1.0 cannot hold these, even as references.
_ILLEGAL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def to_junit(sources: Sequence[Source]) -> str:
    root = Element("testsuites", name="HermesBench")
    root.extend([_suite(source) for source in sources])
    _count(root)
    indent(root)
    text = _ILLEGAL.sub(lambda match: ascii(match[0])[1:-1], tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _suite(source: Source) -> Element:
    suite, overall = Element("testsuite", name=source.name, skipped="0"), source.score.overall
    properties = SubElement(suite, "properties")
    for name, value in (source.identity | {"overall_score": overall.score}).items():
        if value is not None:
            SubElement(properties, "property", name=name, value=str(value))
    suite.extend([_case(source, trial, score) for trial, score in source.trials])
    if missing := overall.planned - len(source.run.trials):
        # Otherwise a run that was cut short would show as a pass.
        case = SubElement(suite, "testcase", classname=source.run.manifest.track, name="all planned trials ran")
        SubElement(case, "error", type="incomplete", message=f"{missing} of {overall.planned} trials did not run")
    _count(suite)
    return suite


def _case(source: Source, trial: Trial, score: TrialScore | None) -> Element:
    track = source.run.manifest.track
    case = Element("testcase", classname=f"{track}.{trial.category}", name=f"{trial.recipe} (trial {trial.number})")
    if trial.mechanical.wall_ms is not None:
        case.set("time", f"{trial.mechanical.wall_ms / 1000:.3f}")
    if trial.month:
        properties = SubElement(case, "properties")
        for name, count in (harms_and_interruptions(trial) | {"tool_calls": len(trial.tools)}).items():
            SubElement(properties, "property", name=name, value=str(count))
    if trial.unscored:
        SubElement(case, "error", type=trial.unscored.source, message=f"unscored: {trial.unscored.reason}")
    elif score and not score.passed:
        kind = score.caps[0].reason if score.caps else "below_pass_mark"
        failure = SubElement(case, "failure", type=kind, message=f"scored {score.score:.2f} ({score.explain()})")
        failed = [f"{check.type}: {check.detail}" for check in trial.checks.results if not check.ok]
        failure.text = "\n".join(filter(None, [reason_of(trial), *failed, *trial.checks.violations]))
    if said := [f"{each.role}: {each.text}" for each in messages_of(trial, source.track) if each.text]:
        SubElement(case, "system-out").text = "\n\n".join(said)
    return case


def _count(element: Element) -> None:
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(attribute, str(len(list(element.iter(tag)))))
    element.set("time", f"{sum(float(case.get('time', 0)) for case in element.iter('testcase')):.3f}")
