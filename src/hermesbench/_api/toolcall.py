"""The tool-calling track: one run for each model."""

from collections.abc import Callable
from typing import Any

from hermesbench._arguments import Names, PathLike, as_names


def toolcall(
    *,
    models: Names | None = None,
    suite: str = "general",
    tools_format: str = "default",
    trials: int = 1,
    temperature: float | None = None,
    top_p: float | None = None,
    top_k: int | None = None,
    min_p: float | None = None,
    repetition_penalty: float | None = None,
    max_tokens: int | None = None,
    seed: int | None = None,
    stream: bool = False,
    timeout_s: float | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    cluster: str | None = None,
    persist: bool = True,
    run_llm_evals: bool | None = None,
    progress: Callable[[str], None] | None = None,
) -> list[dict[str, Any]]:
    """Test each PROVIDER:MODEL on a suite, and return a report for each. Keywords are flags of `hermesbench toolcall`.

    Without `models`, LLM_MODELS and LLM_MODELS_2 name them, in the environment or in `.env`. With one model `out` is
    the run folder, and with several their parent. `resume` takes either; a run keeps its options, bar the timeout.
    """
    from hermesbench._runs import toolcall as track
    from hermesbench._runs.invocation import Invocation
    from hermesbench_tracks.toolcall import Sampling, ToolcallOptions, configured_models
    from hermesbench_tracks.toolcall.options import DEFAULT_TIMEOUT_S

    invocation = Invocation.of(track.machine_with_dotenv(run_llm_evals), out, resume, cluster, progress)
    if invocation.resume:
        journals = track.resume(invocation.resume, configured_models(as_names(models), {}), timeout_s, invocation)
    else:
        sampling = Sampling(temperature or 0.0, top_p, top_k, min_p, repetition_penalty, max_tokens, seed)
        timeout_s = DEFAULT_TIMEOUT_S if timeout_s is None else timeout_s
        options = [
            ToolcallOptions(model, suite, tools_format, trials, sampling, stream, timeout_s)
            for model in configured_models(as_names(models), invocation.machine.environ)
        ]
        journals = track.play(track.enter(options, invocation), invocation)
    return [invocation.deliver(track.report_of(each), persist=persist) for each in journals]
