"""Redact, submit and build."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from hermesbench._api.adopting import described
from hermesbench._api.past_runs import folder_of
from hermesbench._arguments import PathLike, as_names
from hermesbench_runner.errors import UsageError

if TYPE_CHECKING:
    from hermesbench_generator.submission import Submission
    from hermesbench_generator.submit import Draft


def redact_file(path: PathLike, *, deny_list: PathLike | None = None, names_model: str | None = None) -> str:
    """A redacted copy of a text, JSON, JSON Lines or YAML file, still valid in its format."""
    from hermesbench_generator.redact import Redactor
    from hermesbench_generator.redact.files import redacted_copy

    return redacted_copy(Path(path).expanduser(), Redactor(_own_values(deny_list), names_model))


def _own_values(deny_list: PathLike | None) -> dict[str, str]:
    from hermesbench_generator.redact.own_values import own_values
    from hermesbench_runner.settings import read_machine

    return own_values(read_machine(), Path(deny_list).expanduser() if deny_list else None)


def submit(
    run_dir: PathLike,
    *,
    submitter: str,
    root: PathLike = ".",
    transcripts: Literal["safe", "redacted", "withheld"] = "safe",
    name: str | None = None,
    tags: str | Iterable[str] = (),
    distribution: str | None = None,
    distribution_version: str | None = None,
    list_skills: bool = False,
    list_names: bool = False,
    share_setup: bool = False,
    share_skills: str | Iterable[str] = (),
    licence: str | None = None,
    deny_list: PathLike | None = None,
    names_model: str | None = None,
    confirm: Callable[[dict[str, Any], Callable[[], Path]], bool] | None = None,
) -> dict[str, Any]:
    """Redact a run, pass it through the gate, and write it to `root/submissions/<submitter>/<run-id>/`.

    `run_dir` may also be a stored run's id or label.

    `deny_list` is the path of a file. Before anything is written, `confirm` gets the report and a function that writes
    a preview page; if it returns False, the report comes back with `written` False. Raises RefusedError with the
    gate's findings.

    `share_setup` adds SOUL.md, the settings and the skills named in `share_skills`, under `licence` (default MIT).
    """
    from hermesbench_generator import submit as packaging
    from hermesbench_runner.settings import read_machine

    if (share_skills or licence) and not share_setup:
        raise UsageError("--share-skill and --licence describe a shared setup. Add --share-setup.")
    request = packaging.Request(
        run_dir=folder_of(run_dir),
        submitter=submitter.removeprefix("@"),
        root=Path(root).expanduser(),
        transcripts=transcripts,
        name=name,
        tags=as_names(tags),
        distribution=distribution,
        distribution_version=distribution_version,
        list_skills=list_skills,
        list_names=list_names,
        own_values=_own_values(deny_list),
        names_model=names_model,
        sharing=packaging.Sharing(read_machine(), as_names(share_skills), licence or "MIT") if share_setup else None,
    )
    draft = packaging.prepare(request)
    packaging.refuse_to_overwrite(draft.folder)
    report = _report(draft)
    if confirm and not confirm(report, lambda: _preview(draft)):
        return report
    packaging.write(draft)
    return report | {"written": True}


def _report(draft: "Draft") -> dict[str, Any]:
    from hermesbench_runner.scoring import score_run

    submission = draft.submission
    score = score_run(submission.run)
    return {
        "folder": str(draft.folder),
        "written": False,
        "run_id": submission.info.run_id,
        "configuration_name": submission.info.configuration_name,
        "board": submission.edition.board,
        "overall_score": score.overall.score,
        "interval": score.interval and list(score.interval),
        "trials": len(submission.run.trials),
        "cautions": list(_cautions(submission, score.overall.score)),
        "withheld": dict(draft.withheld),
        "removed": list(draft.removed),
        "names": {"kept_back": dict(draft.names_kept_back), "published": _public_names(draft)},
        "untraced": draft.untraced,
        "masked": dict(draft.masked),
        "detectors": list(draft.detectors),
        "setup": submission.setup and described(submission.setup) | {"kept_back": dict(draft.kept_from_setup)},
        "findings": msgspec.to_builtins(list(draft.warnings)),
    }


def _public_names(draft: "Draft") -> dict[str, list[str]]:
    """With the model and the profile's address, which a row cannot do without, and which may be the user's own too."""
    profile, link = draft.submission.run.profile, draft.submission.distribution
    configs = (profile.config, *(worker.config for worker in profile.workers))
    chosen = profile.capability_surface.target.skills_override
    always = {
        "model": sorted({each.model.default for each in configs if each.model.default}),
        "address": [link.url] if link else [],
        "tag": list(draft.submission.info.profile_tags),
        "skill": [
            *profile.capability_surface.agent_skills.inventory.sample,
            *(chosen if isinstance(chosen, tuple) else ()),
        ],
    }
    return {kind: names for kind, names in (always | dict(draft.names_published)).items() if names}


def _cautions(submission: "Submission", score: float | None) -> Iterator[str]:
    from hermesbench_runner.engine.masking import repeats_own_words

    run = submission.run
    if score is None or len(run.manifest.plan.recipes) < len(submission.edition.recipes):
        yield "It is a partial run. The board will list it with no overall score or rank."
    if run.profile.left_out and not submission.setup and not all(trial.withheld for trial in run.trials):
        yield "Your SOUL.md and skills were in the prompt. Their words are masked, but a paraphrase is not."
    if repeating := [f"{trial.recipe} #{trial.number}" for trial in run.trials if repeats_own_words(trial)]:
        yield f"Words of your prompt, skills or deny-list were masked in {', '.join(repeating)}."


def _preview(draft: "Draft") -> Path:
    import tempfile

    from hermesbench_generator import site

    return site.preview_page(draft.submission, Path(tempfile.mkdtemp(prefix="hermesbench-preview-")))


def build(
    root: PathLike = ".", out: PathLike | None = None, *, skip_invalid: bool = False, repo: str | None = None
) -> dict[str, Any]:
    """Verify `root/submissions` and write the site to `out` (default `root/site`). Returns what was written.

    `repo` is the OWNER/NAME that its links and commands name; the default is GITHUB_REPOSITORY, or else the origin.
    """
    from hermesbench_generator import site

    folder = Path(root).expanduser()
    report = site.build_site(
        folder, Path(out).expanduser() if out else folder / "site", skip_invalid=skip_invalid, repo=repo
    )
    return dict(msgspec.to_builtins(msgspec.structs.asdict(report), enc_hook=str))


def build_public_artifacts(repo_root: PathLike | None = None) -> dict[str, Any]:
    """`build`, under its name in HermesBench 0.1."""
    return build(repo_root or ".")
