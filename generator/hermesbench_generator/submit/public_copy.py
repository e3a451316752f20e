"""The publishable contents of a run's files. Only text changes here, never a figure."""

import copy
import json
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from hermesbench_generator.gate.raw_fields import raw_fields
from hermesbench_generator.redact import Redactor
from hermesbench_generator.redact.origins import phrase_masker
from hermesbench_generator.submission import Transcripts
from hermesbench_generator.submit import invented_rows, own_names, skills
from hermesbench_generator.submit.own_names import Names
from hermesbench_generator.submit.withholding import Quotes, prose_in, reason_to_withhold, withhold_row
from hermesbench_runner import scoring
from hermesbench_runner.documents import walk
from hermesbench_runner.documents.paths import delete_at, set_at
from hermesbench_runner.formats import editions, files, version4
from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Run, as_json
from hermesbench_runner.resources import bundled
from hermesbench_runner.wording import counted
from hermesbench_tracks import registry


@dataclass
class PublicCopy:
    """`withheld` counts trials by reason; `removed` describes what else was left out.

    `untraced` counts the published live trials whose private sources the runner never saw.
    """

    values: dict[str, Any]
    withheld: Counter[str] = field(default_factory=Counter)
    removed: list[str] = field(default_factory=list)
    untraced: int = 0
    names_kept_back: Names = field(default_factory=dict)
    names_published: Names = field(default_factory=dict)


def public_copy(
    parsed_run: ParsedRun,
    run: Run,
    edition: Edition,
    transcripts: Transcripts,
    redactor: Redactor,
    *,
    list_skills: bool,
    list_names: bool,
) -> PublicCopy:
    # A setup is published only when that is asked for, even if the folder is a submission that has one.
    made_anew = (files.SUBMISSION, files.SETUP)
    values = {name: copy.deepcopy(each.value) for name, each in parsed_run.documents.items() if name not in made_anew}
    public = PublicCopy(values)
    _publish_profile(public, run, list_skills)
    _drop_raw_fields(public, run)
    rows, is_live = public.values[files.TRIALS], run.manifest.is_live
    unmended = set() if is_live else invented_rows.mend(rows, run, edition, redactor, vocabulary())
    _withhold(public, run, edition, transcripts, unmended)
    if is_live:
        _mask_by_origin(public, run, edition, redactor)
    _settle_names(public, run, redactor, list_names)
    # Trials on invented data were masked by the runner, and must now stay as they are to be replayed.
    settled = {} if is_live else {files.TRIALS: public.values.pop(files.TRIALS)}
    public.values = redactor.value(public.values) | settled
    _drop_masked_link(public, run)
    return public


def _settle_names(public: PublicCopy, run: Run, redactor: Redactor, list_names: bool) -> None:
    names = own_names.chosen_names(run)
    if list_names:
        public.names_published = names
    elif names:
        public.names_kept_back = names
        if idle := own_names.drop_idle_workers(public.values[files.PROFILE], run):
            public.removed.append(f"{counted(idle, 'other profile')} that the run could not have used")
        hider = own_names.Hider(names, redactor, vocabulary())
        hider.hide(public.values, run)
        if repeated := hider.still_in(public.values[files.TRIALS]):
            public.names_published = {"repeated in a trial": repeated}


def _drop_masked_link(public: PublicCopy, run: Run) -> None:
    """An address often holds its owner's user name, and leads nowhere once that is masked."""
    profile, link = public.values[files.PROFILE], run.profile.distribution
    if link and profile["distribution"]["url"] != link.url:
        del profile["distribution"]
        public.removed.append("your profile's address, which holds a private value (--distribution publishes one)")


@cache
def vocabulary() -> frozenset[str]:
    """The format's own words and the recipes' prompts, which even a deny-list must not change."""
    sources = [json.loads(path.read_bytes()) for path in bundled("schemas").rglob("*.json")]
    sources += [as_json([editions.register(), registry.bundled_catalogue(), scoring.CAPS, scoring.AXIS_WEIGHTS])]
    words = {word for path, value in walk(sources) for word in (*path[-1:], value) if isinstance(word, str)}
    return frozenset({*words, *files.KNOWN_FILES})


def _publish_profile(public: PublicCopy, run: Run, list_skills: bool) -> None:
    profile = as_json(run.profile)
    if not list_skills and skills.drop_from_profile(profile):
        kept_back = "the names of any skills that you do not share"
        public.removed.append(f"{kept_back} (a count and a hash stay; --list-skills keeps them)")
    if profile != public.values[files.PROFILE] and run.manifest.schema_version == 4:
        public.removed.append("profile settings that are not on the allow-list")
    public.values[files.PROFILE] = profile
    if run.manifest.schema_version == 4:
        _drop_copies(public, list_skills)


def _drop_copies(public: PublicCopy, list_skills: bool) -> None:
    """Version 4 copies the profile and the trials into other files. These go, rather than being cleaned twice."""
    public.values.get(files.BASELINE, {}).pop("runtime_config", None)
    if public.values.pop(files.TRACE, None) is not None:
        public.removed.append(f"{files.TRACE}, which repeats the transcripts and the profile")
    if not list_skills:
        others = {name: value for name, value in public.values.items() if name != files.PROFILE}
        skills.drop_from_version_4(others)
        public.values.update(others)


def _drop_raw_fields(public: PublicCopy, run: Run) -> None:
    for row in public.values[files.TRIALS]:
        row.pop("raw_private_phrases", None)
        row.pop("raw_skills_loaded", None)
    if run.manifest.is_live and (paths := raw_fields(public.values)):
        for path in paths:
            delete_at(public.values, path)
        public.removed.append(f"{counted(len(paths), 'field')} of raw transcript or tool data")


def _mask_by_origin(public: PublicCopy, run: Run, edition: Edition, redactor: Redactor) -> None:
    """What one trial read from a private source is masked in every trial."""
    untraced = [
        trial for trial in run.trials if trial.private_phrases is None and reason_to_withhold(trial, run, "safe")
    ]
    public.untraced = max(0, len(untraced) - public.withheld.total())
    mask = phrase_masker({phrase for trial in run.trials for phrase in trial.private_phrases or ()}, redactor)
    for row in public.values[files.TRIALS]:
        for path, text in prose_in(row, _public_names(edition)):
            set_at(row, path, mask(text))


def _public_names(edition: Edition) -> set[str]:
    return {path for paths in edition.artifacts.values() for path in paths}


def _withhold(public: PublicCopy, run: Run, edition: Edition, transcripts: Transcripts, unmended: set[int]) -> None:
    public_names = _public_names(edition)
    taken: set[str] = set()
    recipes = set()
    for index, (row, trial) in enumerate(zip(public.values[files.TRIALS], run.trials, strict=True)):
        if reason := reason_to_withhold(trial, run, transcripts) or (index in unmended and invented_rows.REASON):
            taken |= withhold_row(row, public_names)
            recipes.add(trial.recipe)
            public.withheld[reason] += 1
            if run.manifest.schema_version == 4:
                row.setdefault("trace_retention", {})["public_transcript"] = version4.WITHHELD_PREFIX + reason
            else:
                row["withheld"] = reason
    if recipes and run.manifest.schema_version == 4:
        _withhold_copies(public, recipes, Quotes(taken), public_names)


def _withhold_copies(public: PublicCopy, recipes: set[str], quotes: Quotes, public_names: set[str]) -> None:
    others = {name: value for name, value in public.values.items() if name not in (files.TRIALS, files.PROFILE)}
    for _, sample in walk(others):
        # Samples of failures and of files name their recipe, and may quote it in too few words to recognise.
        if isinstance(sample, dict) and isinstance(sample.get("case"), str) and sample["case"] in recipes:
            withhold_row(sample, public_names | {str(sample.get("conclusion"))})
    for path, text in walk(others):
        if isinstance(text, str):
            set_at(others, path, quotes.withhold(text))
    public.values.update(others)
