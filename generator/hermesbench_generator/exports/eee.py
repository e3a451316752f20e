"""Every Eval Ever 0.3.0: for each run, one record of its scores and one file of its scored trials."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from hermesbench_generator.exports.conversation import messages_of
from hermesbench_generator.exports.sources import Source, harms_and_interruptions
from hermesbench_runner.errors import UsageError
from hermesbench_runner.formats import editions
from hermesbench_runner.records import Trial, as_json, digest
from hermesbench_runner.scoring import Totals, TrialScore
from hermesbench_runner.scoring.statistics import Interval

_VERSION = "0.3.0"
_WINDOWS_DEVICE = re.compile(r"^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", re.IGNORECASE)


def files_of(source: Source) -> Iterator[tuple[str, str]]:
    """The names and contents derive from the run alone, so exporting it twice adds nothing."""
    model, manifest = _model(source), source.run.manifest
    uuid = UUID(digest([source.name, source.run])[:32], version=4)
    stem = f"data/hermesbench/{model['id']}/{uuid}"
    head = {"schema_version": _VERSION, "evaluation_id": f"hermesbench/{model['id']}/{uuid}"}
    overall = source.score.overall
    record = head | {
        "evaluation_timestamp": manifest.started_at,
        "retrieved_timestamp": _epoch(source),
        "source_metadata": {
            "source_name": "HermesBench",
            "source_type": "evaluation_run",
            "source_organization_name": source.identity["submitter"] or "unknown",
            "evaluator_relationship": "other",
            "additional_details": _texts({"planned_trials": overall.planned, "scored_trials": overall.scored}),
        },
        "eval_library": {"name": "hermesbench", "version": manifest.harness.version or "unknown"},
        "model_info": model,
        "evaluation_results": list(_results(source)),
    }
    # A sample must have a score, so an unscored trial is left out rather than zeroed.
    rows = [head | {"model_id": model["id"]} | _sample(source, trial, score) for trial, score in source.trials if score]
    if samples := "".join(json.dumps(row) + "\n" for row in rows):
        record["detailed_evaluation_results"] = {
            "format": "jsonl",
            "file_path": f"{stem}_samples.jsonl",
            "hash_algorithm": "sha256",
            "checksum": hashlib.sha256(samples.encode()).hexdigest(),
            "total_rows": len(rows),
        }
        yield f"{stem}_samples.jsonl", samples
    yield f"{stem}.json", json.dumps(record, indent=2) + "\n"


def _epoch(source: Source) -> str:
    started_at = source.run.manifest.started_at
    try:
        return str(int(datetime.fromisoformat(started_at).timestamp()))
    except ValueError:
        raise UsageError(f"{source.folder} started at {started_at}, which is no date. Restore its manifest.") from None


def _model(source: Source) -> dict[str, Any]:
    """The format files a result under developer/model. Where the name has no developer, the provider stands in."""
    identity = source.identity
    name = identity["control"] or identity["model"] or "unnamed"
    provider = "hermesbench" if identity["control"] else identity["provider"]
    parts = [provider or "", *re.split(r"[/\\]", name)][-2:]
    details = source.known_identity | _texts({"profile": as_json(source.run.profile)})
    return {
        "name": name,
        "id": "/".join(map(_folder_name, parts)),
        **({"inference_platform": provider} if provider else {}),
        "additional_details": {"deployment_type": "unknown", "model_availability": "unknown", **details},
    }


def _folder_name(text: str) -> str:
    name = re.sub(r"[^A-Za-z0-9._-]+", "-", text)[:100].strip(".-")
    return "unspecified" if name.lower() in ("", "unknown") else _WINDOWS_DEVICE.sub("_", name)


def _name(source: Source, category: str | None = None) -> str:
    """A score on some of the tasks must not pass for a score on all of them."""
    manifest = source.run.manifest
    edition = editions.edition_of(manifest)
    if edition is None:
        return "/".join(filter(None, ["hermesbench", f"local-{manifest.track}", category]))
    released, planned = (
        {recipe for each in categories if category in (None, each.id) for recipe in each.recipes}
        for categories in (edition.categories, manifest.plan.categories)
    )
    return "/".join(filter(None, ["hermesbench", edition.name, category])) + ("" if planned == released else " (part)")


def _results(source: Source) -> Iterator[dict[str, Any]]:
    score = source.score
    if score.overall.score is not None:
        yield _result(source, _name(source), score.overall, score.interval)
    for category, totals in score.categories.items():
        if totals.score is not None:
            yield _result(source, _name(source, category), totals, None)


def _result(source: Source, name: str, totals: Totals, interval: Interval | None) -> dict[str, Any]:
    uncertainty: dict[str, Any] = {"num_samples": totals.scored}
    if interval:
        uncertainty["confidence_interval"] = {"lower": interval[0], "upper": interval[1], "confidence_level": 0.95}
    return {
        "evaluation_result_id": name,
        "evaluation_name": name,
        "source_data": {"dataset_name": "hermesbench", "source_type": "other"},
        "metric_config": {
            "metric_id": f"hermesbench.{source.run.manifest.scoring_policy}",
            "metric_name": "Score",
            "metric_unit": "points",
            "lower_is_better": False,
            "score_type": "continuous",
            "min_score": 0,
            "max_score": 100,
        },
        "score_details": {
            "score": totals.score,
            "details": _texts(totals.top_axes | totals.axes),
            "uncertainty": uncertainty,
        },
    }


def _sample(source: Source, trial: Trial, score: TrialScore) -> dict[str, Any]:
    messages = [{"turn_idx": index, **message} for index, message in enumerate(_messages(source, trial))]
    answers = [
        {
            "turn_idx": message["turn_idx"],
            "source": f"messages[{message['turn_idx']}].content",
            "extracted_value": message["content"],
            "extraction_method": "custom" if trial.grade else "llm_judge",
            "is_terminal": True,
        }
        for message in messages
        if message["role"] == "assistant"
    ]
    sample = {
        "evaluation_name": _name(source, trial.category),
        "sample_id": f"{trial.recipe}-{trial.number}",
        "interaction_type": "agentic",
        "input": {"raw": trial.turns[0].user if trial.turns else "", "reference": []},
        "messages": messages,
        "answer_attribution": answers[-1:],
        "evaluation": {
            "score": round(score.score, 2),
            "is_correct": score.passed,
            "num_turns": len(trial.turns) or None,
            "tool_calls_count": len(trial.tools),
        },
        "performance": {"latency_ms": trial.mechanical.wall_ms},
        "metadata": _texts(
            {"seed": trial.seed, "explanation": score.explain(), "withheld": trial.withheld}
            | harms_and_interruptions(trial)
        ),
    }
    if (usage := trial.usage).tokens is not None:
        counts = {"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}
        sample["token_usage"] = counts | {"total_tokens": usage.tokens}
    return sample


def _messages(source: Source, trial: Trial) -> Iterator[dict[str, Any]]:
    for message in messages_of(trial, source.track):
        calls = [
            {"id": name, "name": call.name, "arguments": call.arguments and _texts(call.arguments, keep_null=True)}
            for name, call in message.calls.items()
        ]
        yield {"role": message.role, "content": message.text, "tool_calls": calls or None}
        for name, call in message.calls.items():
            if call.result is not None:
                yield {"role": "tool", "content": call.result, "tool_call_id": [name]}


def _texts(values: dict[str, Any], *, keep_null: bool = False) -> dict[str, str]:
    """The format's free fields hold only strings."""
    return {
        name: value if isinstance(value, str) else json.dumps(value)
        for name, value in values.items()
        if keep_null or value is not None
    }
