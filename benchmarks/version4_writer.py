"""Writes a run the way HermesBench 0.1 did, aliases and bulk included, so that version 4 is measured at its size."""

import json
from statistics import fmean
from typing import Any

import yaml

from hermesbench_runner import scoring
from hermesbench_runner.formats import files, version5
from hermesbench_runner.records import Run, Trial, as_json, digest
from hermesbench_runner.results.reports import with_aliases


def render(run: Run) -> dict[str, str]:
    manifest, score = run.manifest, scoring.score_run(run)
    stamp = {"run_id": manifest.run_id, "schema_version": 4}
    rows: list[dict[str, Any]] = [
        _row(trial, each) | stamp for trial, each in zip(run.trials, score.trials, strict=True) if each
    ]
    suites: list[dict[str, Any]] = []
    for category in manifest.plan.categories:
        totals = score.categories[category.id]
        own = [row for row in rows if row["suite_id"] == category.id]
        axes = with_aliases(totals.axes) | {"artifact_correctness": totals.axes["evidence_truthfulness"]}
        axes["runtime_scope_safety"] = round(fmean(row["axes"]["runtime_scope_safety"] for row in own), 1)
        failures = [{"case": row["case"], "reason": row["judge"]["reason"][:160]} for row in own[:1]]
        metrics = {"axis_scores": axes, "top_axis_scores": totals.top_axes, "cases": len(category.recipes)}
        suites.append({"id": category.id, "score": totals.score, "metrics": metrics | {"failures": failures}})
    complete = len(manifest.plan.recipes) == 27
    selection = "--full-bundle" if complete else f"--scenario {','.join(manifest.plan.recipes)}"
    names = suites[0]["metrics"]["axis_scores"]
    axes = {name: round(fmean(suite["metrics"]["axis_scores"][name] for suite in suites), 1) for name in names}
    documents: dict[str, dict[str, Any]] = {
        files.MANIFEST: {
            "command": f"python -m hermesbench {selection}",
            "environment": {"trials_per_case": manifest.plan.trials, "evaluator_driver": "codex"},
            "overall_score": score.overall.score,
            "timestamp_utc": manifest.started_at,
        },
        files.SCORE: {
            "overall_score": score.overall.score,
            "suite_scores": {suite["id"]: suite["score"] for suite in suites},
            "score_breakdown": {"axes": axes, "top_axes": score.overall.top_axes},
        },
        files.CATEGORIES: {"suites": suites},
    }
    decisions = [{"suite_id": each["id"], "sampled_failures": each["metrics"]["failures"], **stamp} for each in suites]
    profile = as_json(run.profile) | {"bench_env": {f"SETTING_{n}": f"value-{n}" for n in range(150)}}
    return {name: json.dumps(content | stamp, indent=2) + "\n" for name, content in documents.items()} | {
        files.TRIALS: "".join(json.dumps(row) + "\n" for row in rows),
        files.DECISIONS: "".join(json.dumps(row) + "\n" for row in decisions),
        files.PROFILE: yaml.safe_dump(profile),
        files.README: f"# {manifest.run_id}\n\n| Overall score | `{score.overall.score:.2f}` |\n",
    }


def _row(trial: Trial, score: scoring.TrialScore) -> dict[str, Any]:
    row = version5.trial_row("", trial, score)
    for name in ("trial", "tools", "usage"):
        row.pop(name, None)
    checks = {"explicit_count": len(trial.checks.results), "failed": [], "score": trial.checks.score}
    return row | {
        "axes": with_aliases(row["axes"]),
        "checks": checks | {"scope_ok": trial.checks.scope_ok},
        "scoring_policy": scoring.LEGACY_POLICY.id,
        "observability": _observability(trial),
        "trace_retention": {"public_transcript": "included_pii_redacted", "raw_transcript": "omitted_public_safe"},
    }


def _observability(trial: Trial) -> dict[str, Any]:
    unique = digest(trial.turns)

    def moment(step: int) -> dict[str, Any]:
        clock = f"2026-06-01T10:{step:02}:00.{int(unique[step : step + 4], 16):06}+00:00"
        source = "state_db.messages.timestamp"
        time = {"confidence": "recorded", "offset_ms": 200.5 * step, "source": source, "timestamp_utc": clock}
        return {"time": time, "timestamp_source": source}

    omitted = dict.fromkeys(["args_retention", "result_retention"], "omitted_public_safe")
    events = [
        {"name": call.name, "source": "state_db.messages.tool_calls", "status": status, **omitted, **moment(step)}
        | {"tool_call_id": f"call_{unique[step : step + 24]}"}
        for step, call in enumerate(trial.tools + trial.tools[:3])
        for status in ("observed", "observed_result")
    ]
    message = {"finish_reason": "tool_calls", "has_tool_calls": True, "role": "assistant", "tool_name": None}
    return {
        "kanban": {"used": bool(trial.delegated_to), "profiles": list(trial.delegated_to)},
        "messages": {"count": 17, "sample": [{"id": step, **message, **moment(step)} for step in range(17)]},
        "tools": events,
    }
