from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from hermesbench.cli import flags, plans, run_summary
from hermesbench.cli.output import JsonFlag, print_json, score_text
from hermesbench_runner.wording import counted, dollars, listed, one_line


def ablate(
    part: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="SOUL.md, skill:NAME, memory, delegation, cron or all. Default: those used."),
    ] = None,
    world: flags.World = "sample",
    suite: flags.Suite = None,
    scenario: flags.Scenario = None,
    suite_path: flags.SuitePath = None,
    seed: Annotated[list[int] | None, Option(metavar="N", help="A seed for every run. Repeatable.")] = None,
    trials: Annotated[int | None, Option(metavar="N", help="Attempts at each recipe, in every run.")] = None,
    dry_run: flags.DryRun = False,
    yes: flags.Yes = False,
    max_cost: flags.MaxCost = None,
    price: flags.Price = None,
    target_profile: flags.TargetProfile = None,
    judge: flags.Judge = None,
    judge_model: flags.JudgeModel = None,
    concurrency: Annotated[int | None, Option(metavar="N", help="Trials at once (default 4).")] = None,
    timeout_s: Annotated[float | None, Option("--timeout", metavar="SECONDS", help="How long a turn may take.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The folder for all the runs.")] = None,
    resume: Annotated[Path | None, Option(metavar="DIR", help="Finish that ablation.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find which parts of your Hermes earn their place, by switching off one at a time.

    Example: hermesbench ablate --category mail_assistant --max-cost 5
    """
    from hermesbench import api

    with run_summary.progress() as progress:
        result = api.ablate(
            parts=part,
            world=world,
            suites=suite,
            scenarios=scenario,
            suite_path=suite_path,
            seeds=seed,
            trials=trials,
            max_cost=max_cost,
            price=price,
            dry_run=dry_run,
            confirm=plans.asking(progress, agreed=yes or max_cost is not None),
            run_llm_evals=True,
            target_profile=target_profile,
            judge=judge,
            judge_model=judge_model,
            case_concurrency=concurrency,
            timeout_s=timeout_s,
            out=out,
            resume=resume,
            progress=progress,
        )
    if result.get("dry_run"):
        raise typer.Exit(plans.show(result, as_json=as_json, asked_for=dry_run))
    if as_json:
        print_json(result)
    else:
        print("\n".join(map(one_line, _lines(result))))
    raise typer.Exit(1 if result["unfinished"] else 0)


def _lines(result: dict[str, Any]) -> Iterator[str]:
    from hermesbench_runner.results.comparison import FEW_PAIRS
    from hermesbench_runner.results.spending import spending_text

    baseline, effects = result["baseline"], result["parts"]
    yield f"With every part: {score_text(baseline['score'])}; {spending_text(baseline['usage'])}."
    if effects:
        yield from ["", "What each part adds:", *_table(effects), ""]
    if any(each["interval"] for each in effects):
        count = len(effects) + len(result["unfinished"])
        yield f"Intervals are {result['level']:.1%}" + (
            f", so that all {count} hold together at 95%." if count > 1 else "."
        )
    for each in effects:
        if each["pairs_needed"] and each["pairs_needed"] <= 100 * each["pairs"]:
            yield f"{each['part']}: about {each['pairs_needed']} pairs would settle it, and there are {each['pairs']}."
    if effects and effects[0]["pairs"] < FEW_PAIRS:
        yield f"Too little evidence to rely on: {counted(effects[0]['pairs'], 'pair')}. Add recipes or seeds."
    if skipped := sorted(result["skipped"], key=lambda part: part.startswith("skill:")):
        yield f"Never used, and so not measured: {listed(skipped)}. --part measures one all the same."
    if result["unfinished"]:
        folder = f'"{result["folder"]}"' if " " in result["folder"] else result["folder"]
        yield from ["", f"Not finished: {listed(result['unfinished'])}. {result['stopped'] or ''}".rstrip()]
        yield f"To finish it: hermesbench ablate --resume {folder}"


def _table(effects: list[dict[str, Any]]) -> Iterator[str]:
    rows = [("part", "score", "tokens per trial", "cost per trial", "verdict")]
    rows += [
        (
            "all of them" if each["part"] == "all" else each["part"],
            _figure(each, "{:.1f}".format),
            _figure(each["tokens"], "{:,.0f}".format),
            _figure(each["cost_usd"], dollars),
            each["verdict"],
        )
        for each in effects
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip()


def _figure(gap: dict[str, Any] | None, written: Callable[[float], str]) -> str:
    def signed(value: float) -> str:
        return f"{'-' if value < 0 else '+'}{written(abs(value))}"

    if gap is None:
        return "unknown"
    return signed(gap["difference"]) + (f" ({' to '.join(map(signed, gap['interval']))})" if gap["interval"] else "")
