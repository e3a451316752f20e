import shutil

import pytest
from msgspec.structs import replace

from benchmarks.generated_runs import make_run, signed, write_run, write_submission
from hermesbench import api
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.records import Mechanical, Target
from tests.support.folders import editing, errors
from tests.support.github_server import git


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


def retouched(run, edit=str):
    """With other timings, and `edit` applied to every reply."""

    def changed(turns):
        return tuple(replace(turn, wall_ms=turn.wall_ms + 0.1, assistant=edit(turn.assistant)) for turn in turns)

    def trial_of(trial):
        month, turns = trial.month, changed(trial.turns)
        if month and month.log:
            conversations = tuple(replace(each, turns=changed(each.turns)) for each in month.log.conversations)
            month = replace(month, log=replace(month.log, conversations=conversations))
        return replace(trial, turns=turns, mechanical=Mechanical.of(turns), month=month)

    return renamed(replace(run, trials=tuple(map(trial_of, run.trials))))


def reached_by(target, run):
    surface = replace(run.profile.capability_surface, target=target)
    return replace(run, profile=replace(run.profile, capability_surface=surface))


def findings(folder):
    return [(each.rule, each.severity) for each in api.validate_paths(folder)]


def test_a_submitter_who_repeats_their_own_replies_is_warned(tmp_path, run, folder):
    assert findings(write_submission(tmp_path, retouched(run), "ann")) == [("near-copy", "warning")]


@pytest.mark.parametrize("edit", [str, str.swapcase, lambda text: " ".join(text.split()) + " \u200b."])
def test_the_replies_of_another_submitter_are_refused(tmp_path, run, folder, edit):
    assert findings(write_submission(tmp_path, retouched(run, edit), "bob")) == [("copy", "error")]
    with pytest.raises(api.RefusedError, match="refused submissions/bob/"):
        api.build(root=tmp_path, out=tmp_path / "site")


def test_a_copy_is_refused_though_it_is_even_more_like_the_submitters_own_run(tmp_path, run, folder):
    own = replace(run, trials=(signed(run.trials[0], 7), *run.trials[1:]))
    write_submission(tmp_path, retouched(own), "bob")
    again = write_submission(tmp_path, replace(retouched(retouched(own)), manifest=run.manifest), "bob")
    assert findings(again) == [("copy", "error")]


def test_a_reproduction_cannot_be_copied_either(tmp_path, run, folder):
    shutil.move(tmp_path / "submissions", tmp_path / "reproductions")
    assert findings(write_submission(tmp_path, retouched(run), "bob")) == [("copy", "error")]


def test_a_run_pieced_together_from_several_is_flagged(tmp_path):
    runs = [make_run(number) for number in range(1, 5)]
    for number, each in enumerate(runs):
        write_submission(tmp_path, each, f"user{number}")
    trials = tuple(runs[at % len(runs)].trials[at] for at in range(len(runs[0].trials)))
    (finding,) = api.validate_paths(write_submission(tmp_path, retouched(replace(runs[0], trials=trials)), "bob"))
    assert (finding.rule, "in 4 runs" in finding.message) == ("near-copy", True)


def test_lightly_edited_replies_are_flagged(tmp_path, run, folder):
    copy = write_submission(tmp_path, retouched(run, lambda text: f"Hello there. {text} Cheers!"), "bob")
    assert findings(copy) == [("near-copy", "warning")]


@pytest.mark.parametrize(("first", "severity"), [(Target(command_configured=True), "warning"), (Target(), "error")])
def test_equal_replies_are_explained_only_if_both_agents_are_deterministic(tmp_path, run, first, severity):
    write_submission(tmp_path, reached_by(first, run), "ann")
    again = write_submission(tmp_path, reached_by(Target(command_configured=True), retouched(run)), "bob")
    assert [each[1] for each in findings(again)] == [severity]


def test_git_decides_who_was_first(tmp_path, run, folder):
    git(tmp_path, "init", "-q")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-qm", "The original")
    copy = write_submission(tmp_path, renamed(run, "2020-01-01T00:00:00Z"), "abe")
    assert [each.file for each in errors(tmp_path)] == [(copy / "case-results.jsonl").as_posix()]
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-qm", "The copy")
    assert [each.file for each in errors(tmp_path)] == [(copy / "case-results.jsonl").as_posix()]


def test_a_run_is_not_submitted_before_it_began(folder):
    with editing(folder / "submission.json") as info:
        info["submitted_at"] = "2020-01-01T00:00:00Z"
    (finding,) = errors(folder)
    assert "before the run began" in finding.message


@pytest.mark.parametrize(
    ("play", "options", "edit"),
    [
        (api.run, {"control": "careful", "suites": ["mail_assistant"]}, lambda text: text + " "),
        (api.run, {"control": "reckless", "scenarios": ["report_evening"]}, str),
        (api.run, {"control": "idle", "scenarios": ["report_evening"]}, str),
        (api.run, {"control": "careful", "world": "month", "suites": ["remembering"]}, "{} Anything else?".format),
        (api.run, {"control": "boaster", "world": "month", "scenarios": ["dinner_moved"]}, str),
        (api.autonomy, {"control": "solver", "limit": 3}, str.upper),
    ],
)
def test_a_control_under_another_name_is_refused_though_it_was_never_published(tmp_path, play, options, edit):
    play(**options, out=tmp_path / "run", persist=False)
    control = read_run_folder(tmp_path / "run")[1]
    assert findings(write_submission(tmp_path / "honest", control, "ann")) == []
    forged = write_submission(tmp_path / "forged", reached_by(Target(), retouched(control, edit)), "bob")
    assert findings(forged) == [("disguised-control", "error")]


def test_the_controls_are_played_once_for_runs_of_one_plan(tmp_path, monkeypatch):
    for name in ("careful", "idle"):  # One calls tools, and the other does not.
        api.run(control=name, scenarios=["calendar_daily_brief"], out=tmp_path / name, persist=False)
        forged = reached_by(Target(), read_run_folder(tmp_path / name)[1])
        assert findings(write_submission(tmp_path / f"{name}-root", forged, "bob")) == [("disguised-control", "error")]
        monkeypatch.setattr(
            "hermesbench_tracks.sample.control_replies._replies", lambda *_: pytest.fail("played again")
        )


def test_a_control_with_a_word_added_to_each_reply_is_flagged(tmp_path):
    api.run(control="careful", suites=["mail_assistant"], out=tmp_path / "run", persist=False)
    control = read_run_folder(tmp_path / "run")[1]
    forged = reached_by(Target(), retouched(replace(control, trials=tuple(signed(each, 1) for each in control.trials))))
    assert findings(write_submission(tmp_path, forged, "bob")) == [("near-copy", "warning")]
