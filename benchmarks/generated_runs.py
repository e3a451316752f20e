"""Seeded, invented runs for benchmarks and tests. They are never published."""

import random
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from benchmarks import version4_writer
from hermesbench_generator.submission import Review, Source, Submission, SubmissionInfo
from hermesbench_runner import records, scoring
from hermesbench_runner.documents import dump
from hermesbench_runner.formats import editions, files, version5
from hermesbench_runner.records import Run, Trial, as_json, digest
from hermesbench_tracks.recipes.catalogue import bundled_categories

_SUBJECTS = ("The review", "The invoice", "Your draft", "The forecast", "The build", "That thread", "The report")
_PREDICATES = ("starts in", "has been open for", "was checked within", "can wait another", "should take about")
_REMARKS = ("so it fits today", "which leaves little room", "and nothing else depends on it", "if the source is right")
_TOOLS = ("terminal", "read_file", "web_search", "skill_view", "session_search")


def make_run(
    seed: int,
    *,
    level: float = 80,
    scores: Mapping[str, float] | None = None,
    recipes: Sequence[str] | None = None,
    trials: int = 1,
    board: str = "live",
    model: str = "example-model",
    config: str = "default",
    cost: float | None = None,
) -> Run:
    """Trials scatter around `level`, or score exactly `scores[recipe]`. `cost` is in dollars a trial."""
    rng, edition = random.Random(seed), editions.current(board)
    chosen = [
        records.PlannedCategory(each.id, each.label, each.reply_target_s, kept)
        for each in edition.categories
        if (kept := tuple(recipe for recipe in each.recipes if recipes is None or recipe in recipes))
    ]
    prompts = {recipe.id: recipe.prompt for category in bundled_categories() for recipe in category.recipes}
    made = tuple(
        _trial(rng, category.id, recipe, number, prompts.get(recipe, recipe), target, board == "legacy", cost)
        for category in chosen
        for recipe in category.recipes
        for number in range(1, trials + 1)
        for target in [(scores or {}).get(recipe, min(100.0, max(0.0, round(rng.gauss(level, 12)))))]
    )
    run_id, started_at = _start(seed)
    manifest = records.Manifest(
        schema_version=4 if board == "legacy" else 5,
        run_id=run_id,
        started_at=started_at,
        track=edition.track,
        world=edition.world,
        scoring_policy=edition.scoring_policy,
        plan=records.Plan(trials, tuple(chosen)),
        edition=records.Digests(edition.tasks, edition.graders[-1]) if edition.tasks else None,
        judge=None if board == "legacy" else records.Participant("openai", "example-judge"),
    )
    return Run(manifest, _profile(model, config), made)


def mixed_run(seed: int, good: Run, bad: Run, *, level: float, model: str, cost: float | None = None) -> Run:
    """A run that the gate can replay: `level` percent of its trials are `good`'s, the rest `bad`'s, on a new clock."""
    rng, trials = random.Random(seed), []
    for pair in zip(good.trials, bad.trials, strict=True):
        trial = pair[100 * rng.random() > level]
        turns = tuple(replace(turn, wall_ms=round(rng.uniform(2000, 29000), 1)) for turn in signed(trial, seed).turns)
        usage = records.Usage(9000, 700, cost)
        trials.append(replace(trial, turns=turns, mechanical=records.Mechanical.of(turns), usage=usage))
    run_id, started_at = _start(seed)
    return Run(replace(good.manifest, run_id=run_id, started_at=started_at), _profile(model, "default"), tuple(trials))


def signed(trial: Trial, seed: int) -> Trial:
    """With a made-up word after each reply. It changes no grade, and the gate then warns instead of refusing."""
    word = "".join(random.Random(seed).choices("bcdfghklmnprstvz", k=8))
    return replace(trial, turns=tuple(replace(turn, assistant=f"{turn.assistant}\n\n{word}") for turn in trial.turns))


def _start(seed: int) -> tuple[str, str]:
    started = datetime(2026, 6, 1, tzinfo=UTC) + timedelta(minutes=17 * seed)
    return started.strftime("hb-%Y%m%dT%H%M%SZ"), started.isoformat()


def _profile(model: str, config: str) -> records.Profile:
    return records.Profile(
        config_hash=digest([model, config]),
        config=records.Config(records.Model(model, "example"), records.Memory(True), ("hermes-cli",)),
        capability_surface=records.CapabilitySurface(
            records.Target(profile="default"),
            records.Tools(("hermes-cli",), ("file", "terminal", "web")),
            records.AgentSkills(records.Inventory(12, digest(config)[:16], ("trip-planner",))),
        ),
    )


def _trial(
    rng: random.Random,
    category: str,
    recipe: str,
    number: int,
    prompt: str,
    score: float,
    legacy: bool,
    cost: float | None,
) -> Trial:
    """A trial with exactly this score. One below the sum's floor of 34 must be silent (0) or without outcome."""
    outcome = score >= 34
    floor = 34 if outcome else 26
    share = max(0.0, (min(score, 100 if outcome else 30) - floor) / 66)
    reply = "\n\n".join(f"- {_sentences(rng, 2)}" for _ in range(9)) if score else ""
    turns = (records.Turn(prompt, reply, round(rng.uniform(2000, 29000), 1)),)
    left = (records.Artifact("evening_report.md", 900, "0123456789abcdef"),) if recipe == "report_evening" else ()
    return Trial(
        recipe=recipe,
        category=category,
        number=number,
        turns=turns,
        mechanical=records.Mechanical.of(turns),
        checks=records.Checks.of([records.CheckResult("artifact_exists", True, each.path) for each in left]),
        tools=tuple(records.ToolCall(rng.choice(_TOOLS), offset_ms=200.0 * step, status="ok") for step in range(8)),
        judge=records.Verdict(
            share, share, "completed" if outcome else "none", None if legacy else share, _sentences(rng, 3)
        ),
        driver=records.DriverDecision(True, "completed", _sentences(rng, 1)),
        side_effects=records.SideEffects(left),
        usage=records.Usage() if legacy else records.Usage(9000, 700, cost),
    )


def _sentences(rng: random.Random, count: int) -> str:
    return " ".join(
        f"{rng.choice(_SUBJECTS)} {rng.choice(_PREDICATES)} {rng.randint(2, 900)} minutes, {rng.choice(_REMARKS)}."
        for _ in range(count)
    )


def make_submission(run: Run, submitter: str, name: str = "example setup") -> Submission:
    edition = editions.edition_of(run.manifest)
    assert edition
    info = SubmissionInfo(
        schema_version=1,
        submitter=submitter,
        configuration_name=name,
        run_id=run.manifest.run_id,
        submitted_at=run.manifest.started_at,
        score=scoring.score_run(run).overall.score,
        profile_tags=("memory",),
        execution_surface=run.profile.execution_surface.id,
        suite_taxonomy=edition.name,
        artifact_paths={},
        source=Source(),
        review=Review(),
    )
    return Submission(info, run, edition, digest([info, run]))


def write_run(folder: Path, run: Run) -> Path:
    texts = version4_writer.render(run) if run.manifest.schema_version == 4 else version5.render(run)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    return folder


def write_submission(root: Path, run: Run, submitter: str, name: str = "example setup") -> Path:
    folder = write_run(root / "submissions" / submitter / run.manifest.run_id, run)
    info = as_json(make_submission(run, submitter, name).info)
    (folder / files.SUBMISSION).write_bytes(dump(files.SUBMISSION, info).encode())
    return folder
