"""A run prepared for publishing, as the gate hands it to the boards and the site."""

from typing import Annotated, Literal

from msgspec import Meta

from hermesbench_runner.formats.editions import Edition
from hermesbench_runner.records import Distribution, Record, Run, digest
from hermesbench_runner.records.fields import Digest, Label, Percent, RunId, Submitter, Timestamp, WebAddress
from hermesbench_runner.records.profile import Surface
from hermesbench_runner.setups.record import Setup

FileName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$", description="a file name in this folder")]
Tag = Annotated[str, Meta(min_length=1, max_length=40)]
Transcripts = Literal["safe", "redacted", "withheld"]
Replay = Literal["replayed", "regraded"]

# The two folders of published runs. Only maintainers may write to the second.
SUBMISSIONS, REPRODUCTIONS = TREES = ("submissions", "reproductions")
YARDSTICK_TAG, RELAY_TAG = "yardstick", "relay"


class Source(Record, frozen=True, omit_defaults=False):
    """Where the profile can be installed from, and the pull request that brought the run."""

    profile_distribution: WebAddress | None = None
    profile_distribution_version: Label | None = None
    pull_request: WebAddress | int | None = None


class Review(Record, frozen=True):
    """What the submitter declares. The gate checks for itself, and relies on none of it."""

    public_transcripts_redacted: bool | None = None
    secrets_removed: bool | None = None
    private_paths_removed: bool | None = None
    manual_review_notes: str | None = None


class Original(Record, frozen=True):
    """The submission whose setup was measured again, the id of its row, and the hash of that setup."""

    submitter: Submitter
    run_id: RunId
    configuration: Annotated[str, Meta(pattern=r"^[0-9a-f]{12}$", description="12 lower-case hexadecimal digits")]
    setup: Digest


class SubmissionInfo(Record, frozen=True):
    """Who publishes a run, and under what name. `score` is compared with the evidence, never displayed."""

    schema_version: Literal[1]
    submitter: Submitter
    configuration_name: Annotated[str, Meta(min_length=1, max_length=200)]
    run_id: RunId
    submitted_at: Timestamp
    score: Percent | None
    profile_tags: Annotated[tuple[Tag, ...], Meta(max_length=20)]
    execution_surface: Surface
    suite_taxonomy: Label
    artifact_paths: dict[str, FileName | None]
    source: Source
    review: Review
    transcripts: Transcripts | None = None
    reproduces: Original | None = None


class Submission(Record, frozen=True):
    """A submission that passed the gate.

    `content` is a digest of its files and of the code that read them: a key for whatever is derived from it.
    `replay` says whether the gate replayed it, or graded it again with a later grader. `carried_replay` says the
    same of just those trials that count on today's board, which are fewer once one of its recipes is outdated.
    `reproduced` says that it is stored among the reproductions. Without that, `info.reproduces` is only a claim.
    """

    info: SubmissionInfo
    run: Run
    edition: Edition
    content: str
    replay: Replay | None = None
    carried_replay: Replay | None = None
    setup: Setup | None = None
    reproduced: bool = False
    too_large_to_replay: bool = False

    @property
    def configuration(self) -> str:
        """Equal for the runs that one row pools: one submitter's one configuration, reached the same way."""
        if self.reproduced and self.info.reproduces:
            return self.info.reproduces.configuration
        profile = self.run.profile
        setup: list[object] = [profile.config_hash, profile.config, profile.capability_surface.target]
        if self.run.manifest.plan.load != self.edition.load:  # A fuller or an emptier month is another test.
            setup.append(self.run.manifest.plan.load)
        return digest([self.info.submitter.casefold(), setup])[:12]

    @property
    def relayed(self) -> bool:
        """Whether a model played through a relay. Its times are then mostly waiting, and are not shown."""
        tags = {tag.casefold() for tag in self.info.profile_tags}
        return self.run.profile.capability_surface.target.command_configured and tags >= {YARDSTICK_TAG, RELAY_TAG}

    @property
    def distribution(self) -> Distribution | None:
        source = self.info.source
        if source.profile_distribution:
            return Distribution(source.profile_distribution, source.profile_distribution_version)
        return self.run.profile.distribution
