import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from hermesbench.cli import flags, run_summary
from hermesbench.cli.output import note, score_text
from hermesbench_runner.wording import one_line


@flags.shared(flags.every_run)
def toolcall(
    model: Annotated[
        list[str] | None,
        Option(metavar="PROVIDER:MODEL", help="Repeatable. Default: LLM_MODELS and LLM_MODELS_2, also from .env."),
    ] = None,
    suite: Annotated[Literal["general", "business", "memory"], Option(help="Fifteen scenarios each.")] = "general",
    tools_format: Annotated[
        Literal["default", "hermes", "lfm"], Option(help="default: the API's own tools. The others: in the prompt.")
    ] = "default",
    temperature: Annotated[float | None, Option(metavar="X", help="Default 0.")] = None,
    top_p: Annotated[
        float | None, Option(metavar="X", help="Left to the server unless given, like those below.")
    ] = None,
    top_k: Annotated[int | None, Option(metavar="N", help="Sample from this many tokens.")] = None,
    min_p: Annotated[float | None, Option(metavar="X", help="Drop tokens below this share of the likeliest.")] = None,
    repetition_penalty: Annotated[float | None, Option(metavar="X", help="Above 1 discourages repeats.")] = None,
    max_tokens: Annotated[int | None, Option(metavar="N", help="The longest answer.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The server's sampling seed.")] = None,
    stream: Annotated[bool, Option(help="Ask for streamed answers.")] = False,
    timeout: Annotated[float | None, Option(metavar="SECONDS", help="For one request (default 120).")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The run's folder; for several models, their parent.")
    ] = None,
    no_store: flags.NoStore = False,
    as_json: Annotated[bool, Option("--json", help="Print one JSON report a line.")] = False,
    **shared: Any,
) -> None:
    """Test how well bare models call tools.

    Providers: openrouter, ollama, llamacpp, vllm, mlx, lmstudio.

    Example: hermesbench toolcall --model ollama:hermes3:8b --tools-format hermes
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        reports = api.toolcall(
            models=model,
            suite=suite,
            tools_format=tools_format,
            temperature=temperature,
            top_p=top_p,
            top_k=top_k,
            min_p=min_p,
            repetition_penalty=repetition_penalty,
            max_tokens=max_tokens,
            seed=seed,
            stream=stream,
            timeout_s=timeout,
            out=out,
            persist=not no_store,
            run_llm_evals=True,
            progress=progress,
            **{name: value for name, value in shared.items() if value is not None},
        )
    for warning in dict.fromkeys(filter(None, (report.get("persist_warning") for report in reports))):
        note(f"The run is not in the history. {warning}")
    if as_json:
        print(*map(json.dumps, reports), sep="\n")
    else:
        ranked = sorted(reports, key=lambda report: (report["overall_score"] is None, -(report["overall_score"] or 0)))
        print(*("\n".join(map(one_line, _card(report))) for report in ranked), sep="\n\n")
    raise typer.Exit(int(any(report["overall_score"] is None for report in reports)))


def _card(report: dict[str, Any]) -> Iterator[str]:
    figures = report["toolcall"]
    stars = f", {figures['stars']} of 5 stars" if figures["stars"] else ""
    name = f"{figures['provider']}:{figures['model']}, {figures['tools_format']} format"
    yield f"{name}: {score_text(report['overall_score'], report['interval'])}{stars}"
    yield "  " + ", ".join(f"{count} {outcome}" for outcome, count in figures["outcomes"].items() if count)
    for suite in report["suites"]:
        yield f"  {suite['category']:<26} {suite['error'] or score_text(suite['score'])}"

    def shown(name: str, form: str = "{:,}") -> str:
        return "unknown" if figures[name] is None else form.format(figures[name])

    if report["coverage"]["scored"]:
        latency = f"{shown('mean_latency_s', '{:.2f} s')} a scenario, {shown('total_latency_s', '{:.1f} s')} in all"
        yield f"  Latency {latency}; {shown('mean_turns', '{:.1f}')} turns a scenario"
        cost = "none (local)" if figures["local"] else shown("cost_usd", "${:.4f}")
        tokens = f"{shown('input_tokens')} in, {shown('output_tokens')} out"
        yield f"  Tokens {tokens}; context window {shown('context_window')}; cost {cost}"
    if figures["tools_dropped"]:
        yield "  The prompts were too short to hold the tools, so the server seems to have dropped them."
        yield "  Check the model's chat template, or try --tools-format hermes."
    yield "  " + run_summary.next_step(report, set())
