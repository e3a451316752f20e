from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from typer import Option

from hermesbench.cli.output import JsonFlag, note, print_json
from hermesbench_runner.wording import one_line

if TYPE_CHECKING:
    from hermesbench_tracks.toolcall.hardware.advice import Verdict


def hardware(
    workload: Annotated[
        str, Option(metavar="light|normal|heavy", help="What else is running: it keeps 3, 6 or 10 GB.")
    ] = "normal",
    details: Annotated[bool, Option("--details", help="Add memory, quantisation, format and compatibility.")] = False,
    memory_gb: Annotated[float | None, Option(metavar="GB", help="Ask about a computer with this much memory.")] = None,
    vram_gb: Annotated[float | None, Option(metavar="GB", help="Ask about one with this much GPU memory.")] = None,
    unified: Annotated[bool, Option("--unified", help="Ask about one whose GPU shares all its memory.")] = False,
    model: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="Add a model of your own: its GGUF file or config.json. Repeatable."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Say which models this computer can run for Hermes, and recommend one.

    Example: hermesbench hardware --workload heavy --details
    """
    from hermesbench._api import hardware as computers

    if as_json:
        print_json(
            computers.hardware(workload, memory_gb=memory_gb, vram_gb=vram_gb, unified=unified, models=model or ())
        )
        return
    advice = computers.hardware_advice(workload, memory_gb, vram_gb, unified, model or ())
    print(f"{one_line(advice.description)}.", advice.budget, "", advice.recommendation, sep="\n")
    width = max(len(model.name) for model in advice.models)
    for title, models in advice.groups():
        print(f"\n{title}")
        for each in models:
            print(f"  {each.name + ' *' * bool(each.warning):<{width}}  {each.reason}")
            if details:
                print(*(f"      {line}" for line in _details(each)), "", sep="\n")
    for warning in dict.fromkeys(model.warning for model in advice.models if model.warning):
        print(f"\n* {warning}")
    if details:
        sources = (factor.source for model in advice.models for factor in model.factors if factor.source)
        print("\nSources", *(f"  {source.title}: {source.url}" for source in dict.fromkeys(sources)), sep="\n")
    else:
        note("\n--details adds memory, quantisation, format and Hermes compatibility.")


def _details(model: "Verdict") -> Iterator[str]:
    yield f"Memory: {model.memory_text}"
    yield "Quantisation: " + ", ".join(f"{size.quantisation} {size.memory_gb} GB" for size in model.sizes)
    yield f"Format: {model.format}; tool calls: {model.tool_format or 'not checked'}; {model.max_context:,} tokens"
    yield f"Hermes compatibility: {model.rating}"
    for factor in model.factors:
        yield f"  {factor.name}: {factor.result}" + (
            f". {factor.note} ({factor.source.title})" if factor.source else ""
        )
