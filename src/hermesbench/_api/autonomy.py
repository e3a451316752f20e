"""The autonomy track."""

from collections.abc import Callable, Iterable
from typing import Any

from hermesbench._arguments import Names, PathLike, Paths, as_path, as_paths
from hermesbench_runner.settings import read_machine


def autonomy(
    *,
    domains: Names | None = None,
    levels: int | str | Iterable[int] | None = None,
    limit: int | None = None,
    full_bundle: bool | None = None,
    tasks: Paths | None = None,
    config: PathLike | None = None,
    threshold: float | None = None,
    adaptive: bool | None = None,
    trials: int | None = None,
    max_minutes: float | None = None,
    max_tokens: int | None = None,
    control: str | None = None,
    concurrency: int | None = None,
    timeout_s: float | None = None,
    run_llm_evals: bool | None = None,
    target_ui: str | None = None,
    target_profile: str | None = None,
    target_platform: str | None = None,
    target_toolsets: Names | None = None,
    target_skills: Names | None = None,
    target_command: str | None = None,
    sandbox: bool = False,
    judge: str | None = None,
    judge_model: str | None = None,
    driver: str | None = None,
    driver_model: str | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    cluster: str | None = None,
    page: PathLike | None = None,
    persist: bool = True,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Find how complex a job a configuration can be trusted with. The keywords follow `hermesbench autonomy`.

    A keyword left at None takes its value from the `config` file. Only a control runs without `run_llm_evals=True`
    (or HERMES_RUN_LLM_EVALS). With `page`, the run's page is written to that folder and named in the report.
    """
    keywords = locals() | {"timeout": timeout_s, "tasks": [str(path) for path in as_paths(tasks)] or None}
    keywords["sandbox"] = sandbox or None
    from hermesbench._runs import autonomy as track
    from hermesbench._runs.invocation import Invocation

    asked = track.merged(as_path(config), keywords)
    invocation = Invocation.of(read_machine(), out, resume, cluster, progress)
    page_folder = track.page_folder(as_path(page), invocation)
    run, report = track.conduct(asked, control, invocation, run_llm_evals)
    if page_folder:
        report["page"] = str(track.write_page(run, page_folder))
    return invocation.deliver(report, persist=persist)
