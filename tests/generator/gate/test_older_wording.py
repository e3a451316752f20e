"""A grader's own words, such as "password: stated", look like a secret."""

from msgspec.structs import replace

from benchmarks.generated_runs import write_submission
from hermesbench import api
from hermesbench_runner.formats import editions
from hermesbench_runner.formats.reading import read_run_folder


def test_an_older_graders_words_are_trusted_only_where_todays_grader_repeats_them(tmp_path):
    api.run(
        control="careful", scenarios="message_sensitive_cleanup_plan", trials=1, out=tmp_path / "run", persist=False
    )
    run = read_run_folder(tmp_path / "run")[1]
    older = replace(run.manifest.edition, grader=editions.current("sample").graders[0])
    run = replace(run, manifest=replace(run.manifest, edition=older))
    assert api.validate_paths(write_submission(tmp_path / "honest", run, "ann")) == []

    (trial,) = run.trials
    first, *others = trial.checks.results
    checks = replace(trial.checks, results=(replace(first, detail="password: tamarind77"), *others))
    edited = write_submission(tmp_path / "edited", replace(run, trials=(replace(trial, checks=checks),)), "ann")
    assert [finding.rule for finding in api.validate_paths(edited)] == ["likely-personal"]
