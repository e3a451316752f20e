"""Measuring a shared setup again."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from hermesbench._arguments import PathLike
from hermesbench_runner.settings import read_machine


def reproduce(
    submission: PathLike,
    *,
    max_cost: float,
    price: str | tuple[float, float] | None = None,
    provider_url: str | None = None,
    submitter: str | None = None,
    root: PathLike = ".",
    concurrency: int | None = None,
    out: PathLike | None = None,
    resume: PathLike | None = None,
    run_llm_evals: bool | None = None,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Install a submission's shared setup, run it in the sandbox on fresh seeds, and write the result as a submission.

    It goes to `root/reproductions/`, or with `submitter` to that person's own folder in `root/submissions/`. `folder`
    is null if the run is not whole; `run`, the report of the run, then says why, and `resume` finishes it.
    """
    from hermesbench._runs import agent, recipes, reproduction
    from hermesbench._runs.invocation import Invocation
    from hermesbench_generator import submit as packaging
    from hermesbench_generator.redact.own_values import own_values
    from hermesbench_generator.submission import REPRODUCTIONS, SUBMISSIONS, Original
    from hermesbench_runner.prices import Price
    from hermesbench_runner.sandbox import bubblewrap
    from hermesbench_runner.scoring import score_run

    machine = read_machine()
    machine.require_consent(run_llm_evals)
    original, setup = reproduction.read_original(Path(submission).expanduser())
    info, width = original.info, agent.positive("--concurrency", concurrency)
    request = packaging.Request(
        run_dir=Path(),
        submitter=(submitter or info.submitter).removeprefix("@"),
        root=Path(root).expanduser(),
        name=info.configuration_name,
        tree=SUBMISSIONS if submitter else REPRODUCTIONS,
        reproducing=(Original(info.submitter, info.run_id, original.configuration, setup.hash), setup),
    )
    packaging.check_request(request)  # Before any money is spent.
    options = reproduction.options_for(original, setup, Price.parse(price) if price else None, width)
    bubblewrap.working_version(machine)
    with reproduction.installed(machine, setup, provider_url) as own:
        invocation = Invocation.of(own, out, resume, None, progress, max_cost)
        if invocation.resume:
            reproduction.require_begun_with(invocation.resume, options, own)
        run = recipes.conduct(options, invocation, True, persist=False)
        run["stopped"] = invocation.budget.stopped
        private = own_values(own, None)
    report = {
        "folder": None,
        "original": {"submitter": info.submitter, "run_id": info.run_id},
        "claimed_score": score_run(original.run).overall.score,
        "differs": setup.difference or None,
        "run": run,
    }
    if run["overall_score"] is None:
        return report
    draft = packaging.prepare(replace(request, run_dir=Path(run["run_dir"]), own_values=private))
    packaging.write(draft)
    return report | {"folder": str(draft.folder)}
