"""The mark `reproduced`. It follows from where a run is stored, and from nothing that is written in it."""

from collections.abc import Iterator

from msgspec.structs import replace

from hermesbench_generator.submission import Submission
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.records import digest


def marked(submission: Submission) -> Submission:
    """For a run that is stored among the reproductions."""
    return replace(submission, reproduced=True, content=digest([submission.content, "reproduced"]))


def check(submission: Submission) -> Iterator[Finding]:
    """What a run in that place must be. It catches a maintainer's slip; the place itself is the proof."""
    info, manifest, setup = submission.info, submission.run.manifest, submission.setup
    original = info.reproduces
    if original is None or original.submitter.casefold() != info.submitter.casefold():
        yield Rule.REPRODUCTION.at(files.SUBMISSION, None, "`reproduces` does not name a run of this submitter")
    elif setup is None or setup.hash != original.setup:
        yield Rule.REPRODUCTION.at(files.SUBMISSION, None, f"{files.SETUP} is not the setup that `reproduces` names")
    if manifest.harness.sandbox is None:
        yield Rule.REPRODUCTION.at(files.MANIFEST, None, "the agent did not run in a sandbox")
    if not manifest.plan.seeds or set(manifest.plan.seeds) & set(submission.edition.seeds):
        yield Rule.REPRODUCTION.at(files.MANIFEST, None, "the run was not made on fresh seeds")
