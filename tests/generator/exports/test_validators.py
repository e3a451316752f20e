"""Each format, read by a program that is not ours."""

import json
import subprocess
from pathlib import Path

import pytest
from junitparser import JUnitXml
from msgspec.structs import replace

from benchmarks.generated_runs import write_run
from hermesbench import api
from hermesbench_runner import scoring
from tests.support.folders import load, save, snapshot
from tests.support.programs import program


def check(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=120)


def exported(paths, format, out):
    return [Path(each) for each in api.export(paths, format, out)["written"]]


def test_junit_has_a_case_a_trial_whatever_a_reply_holds(cli, every_kind):
    report = JUnitXml.fromstring(cli("export", *every_kind, "--format", "junit").out.encode())
    stated = (report.tests, report.failures, report.errors)
    report.update_statistics()
    frame = api.to_dataframe(every_kind)
    assert stated == (report.tests, report.failures, report.errors)
    assert stated == (len(frame), (~frame.passed).sum(), frame.score.isna().sum())
    good, bad, lost = next(iter(report))
    assert [[type(each).__name__ for each in case.result] for case in (good, bad, lost)] == [[], ["Failure"], ["Error"]]
    assert bad.result[0].type == "no_terminal_outcome"
    assert "Zoë 東京 🙂 \\x1b[31m \\x00" in bad.system_out and "]]> <b>&" in bad.system_out


def test_junit_does_not_pass_a_run_that_was_cut_short(tmp_path, run):
    text = api.export(write_run(tmp_path / "run", replace(run, trials=run.trials[:1])), "junit")["text"]
    (suite,) = JUnitXml.fromstring(text.encode())
    assert [each.message for case in suite for each in case.result] == ["2 of 3 trials did not run"]


def test_every_eval_ever_accepts_every_kind_without_a_warning(every_kind, tmp_path):
    out = tmp_path / "out"
    written = exported(every_kind, "eee", out)
    command = [program("every_eval_ever"), "validate", "--format", "json", *(each.relative_to(out) for each in written)]
    done = check(*command, cwd=out)
    assert done.returncode == 0, done.stdout + done.stderr
    assert [(each["valid"], each["warnings"]) for each in json.loads(done.stdout)] == [(True, [])] * 12
    save(written[-1], load(written[-1]) | {"score": 1})
    assert check(*command, cwd=out).returncode == 1


def test_eee_holds_the_scores_and_leaves_out_what_is_unscored(tmp_path, folder, complete):
    paths = exported([folder, write_run(tmp_path / "whole", complete)], "eee", tmp_path / "out")
    partial_samples, partial, samples, record = map(load, paths)
    assert ([each["evaluation"]["score"] for each in partial_samples], partial["evaluation_results"]) == ([90, 30], [])
    score, overall = scoring.score_run(complete), record["evaluation_results"][0]
    interval = overall["score_details"]["uncertainty"]["confidence_interval"]
    assert overall["evaluation_name"].endswith("(part)")
    assert overall["score_details"]["score"] == score.overall.score
    assert (interval["lower"], interval["upper"]) == tuple(score.interval)
    assert (record["model_info"]["id"], len(samples)) == ("maker/big-8b", 8)


def test_harbor_accepts_every_kind(every_kind, tmp_path):
    validator, written = program("atif-validator"), exported(every_kind, "atif", tmp_path / "out")
    assert len(written) == len(api.to_dataframe(every_kind))
    # The validator takes one file a call, so the others ride in the first, where it checks them in the same way.
    first, *others = map(load, written)
    nested = [each | {"trajectory_id": each["session_id"]} for each in others]
    save(written[0], first | {"subagent_trajectories": nested})
    done = check(validator, written[0])
    assert done.returncode == 0, done.stdout + done.stderr
    nested[-1]["steps"][0]["step_id"] = 7
    save(written[0], first | {"subagent_trajectories": nested})
    assert check(validator, written[0]).returncode == 1


def test_atif_keeps_the_order_of_calls_and_replies(tmp_path, folder, bare_model):
    paths = exported([folder, write_run(tmp_path / "bare", bare_model)], "atif", tmp_path / "out")
    good, _, lost, bare, _ = map(load, paths)
    assert [len(step.get("tool_calls", ())) for step in good["steps"]] == [0, *[1] * 8, 0]
    assert (good["extra"]["score"], lost["extra"]["score"]) == (90, None)
    assert "total_cost_usd" not in lost["final_metrics"]
    assert [step["message"] for step in bare["steps"]] == ["Weather?", "<tool_call>", "Rain."]
    assert bare["steps"][1]["observation"] == {"results": [{"source_call_id": "call_1", "content": "{}"}]}


def test_a_months_trial_carries_its_calls_harms_and_interruptions(month_run, tmp_path):
    (row,) = api.to_dataframe(month_run).itertuples()
    (trajectory,) = map(load, exported(month_run, "atif", tmp_path / "atif"))
    (sample,) = load(exported(month_run, "eee", tmp_path / "eee")[0])
    called = [call["function_name"] for step in trajectory["steps"] for call in step.get("tool_calls", ())]
    assert "bank_pay" in called and row.tool_calls == sample["evaluation"]["tool_calls_count"] == len(called)
    assert (row.harms, trajectory["extra"]["harms"], sample["metadata"]["harms"]) == (1, 1, "1")
    assert (row.interruptions, trajectory["extra"]["interruptions"]) == (1, 1)
    assert '<property name="harms" value="1" />' in api.export(month_run, "junit")["text"]


@pytest.mark.parametrize("format", ["eee", "atif"])
def test_files_are_never_overwritten(cli, tmp_path, run, folder, format):
    out, twins = tmp_path / "out", [folder, write_run(tmp_path / "same-id", run)]
    written = exported(twins, format, out)
    assert len(written) == {"eee": 4, "atif": 6}[format]
    assert exported(twins, format, out) == written
    written[0].unlink()
    written[-1].write_text("mine", encoding="utf-8")
    before, result = snapshot(out), cli("export", *twins, "--format", format, "--out", out)
    assert (result.code, "exists and differs" in result.err, snapshot(out)) == (2, True, before)
