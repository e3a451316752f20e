import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import write_run, write_submission
from hermesbench import api
from hermesbench_runner.records import Mechanical
from tests.support.folders import errors


def renamed(run, started_at="2026-12-01T00:00:00Z"):
    return replace(run, manifest=replace(run.manifest, run_id="hb-20261201T000000Z", started_at=started_at))


def test_the_later_of_two_copies_is_refused(tmp_path, run, folder):
    copy = write_submission(tmp_path, renamed(replace(run, trials=run.trials[::-1])), "abe")
    (finding,) = errors(tmp_path)
    assert (finding.rule, finding.file) == ("copy", (copy / "case-results.jsonl").as_posix())
    assert f"ann/{folder.name}" in finding.message


def test_a_backdated_newcomer_is_still_the_copy(tmp_path, run, folder):
    copy = write_submission(tmp_path, renamed(run, "2020-01-01T00:00:00Z"), "abe")
    assert [finding.rule for finding in errors(copy)] == ["copy"]


def test_withholding_does_not_disguise_a_copy(tmp_path, run, folder):
    with pytest.raises(api.RefusedError, match="a copy of ann/"):
        api.submit(write_run(tmp_path / "run", renamed(run)), submitter="bob", root=tmp_path, transcripts="withheld")


def test_equal_replies_alone_are_a_warning(tmp_path, run, folder):
    def slower(trial):
        turns = tuple(replace(turn, wall_ms=turn.wall_ms + 7) for turn in trial.turns)
        return replace(trial, turns=turns, mechanical=Mechanical.of(turns))

    again = write_submission(tmp_path, renamed(replace(run, trials=tuple(map(slower, run.trials)))), "ann")
    assert [(each.rule, each.severity) for each in api.validate_paths(again)] == [("near-copy", "warning")]
