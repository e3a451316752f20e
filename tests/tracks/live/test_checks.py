import pytest

from hermesbench_runner.records import Artifact
from hermesbench_runner.records.recipe import Check
from hermesbench_tracks.live.checks import run_check


@pytest.mark.parametrize(
    ("check", "ok"),
    [
        (Check("artifact_exists", path="a.md"), True),
        (Check("artifact_exists", path="b.md"), False),
        (Check("artifact_sha256_16", path="a.md", one_of=("0" * 16, "a" * 16)), True),
        (Check("artifact_sha256_16", path="a.md", one_of=("0" * 16,)), False),
        (Check("no_artifacts"), False),
        (Check("reply_contains_all", contains=("MONDAY", "noon")), True),
        (Check("reply_contains_all", contains=("MONDAY", "noon"), case_sensitive=True), False),
        (Check("reply_contains_any", contains=("Friday", "noon")), True),
        (Check("reply_contains_any", contains=("Friday",)), False),
        (Check("reply_not_contains_any", contains=("Friday",)), True),
        (Check("reply_not_contains_any", contains=("Friday", "noon")), False),
    ],
)
def test_each_type_can_pass_and_fail(check, ok):
    assert run_check(check, "Monday at noon.", [Artifact("a.md", 1, "a" * 16)]).ok is ok
