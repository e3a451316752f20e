"""Measuring a shared setup again: in a Hermes home of its own, in the sandbox, on seeds that nobody has seen."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from hermesbench_generator import gate
from hermesbench_generator.redact.for_runner import RunnerPrivacy
from hermesbench_generator.submission import Submission
from hermesbench_runner.documents import dump
from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.engine import journal
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.formats import editions, files
from hermesbench_runner.prices import Price
from hermesbench_runner.settings import Machine
from hermesbench_runner.setups.collecting import target_of
from hermesbench_runner.setups.installing import install
from hermesbench_runner.setups.record import Setup
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.hermes import configuration, versions
from hermesbench_runner.targets.hermes.credentials import is_impersonal
from hermesbench_runner.targets.hermes.installation import root_of
from hermesbench_runner.targets.providers import PROVIDERS, known_provider
from hermesbench_runner.wording import one_line
from hermesbench_tracks import registry
from hermesbench_tracks.recipes.options import RunOptions

_PROFILE = "reproduced"
_UNNAMED = "auto"  # Hermes's default, which takes the first provider that has a key.
_LEAST_SEED, _SEEDS = 10**6, 10**9


def read_original(folder: Path) -> tuple[Submission, Setup]:
    """Through the whole gate, which also checks that the setup is safe to install."""
    if not (folder / files.SUBMISSION).is_file():
        raise UsageError(f"{folder} is not a submission. Give a folder such as submissions/<submitter>/<run-id>.")
    checked = next(gate.check_path(folder))
    if (original := checked.submission) is None:
        raise RefusedError("The gate refuses this submission, so nothing was run.", checked.findings)
    if original.setup is None:
        raise UsageError(f"{folder} shares no setup. Ask its submitter for one, made with `submit --share-setup`.")
    if original.run.manifest.is_live or registry.track_of(original.edition).command != "run":
        raise UsageError("Only a run of the month or the sample world can be reproduced: no other has seeds to draw.")
    if not original.setup.settings.get("model.default"):
        raise UsageError(f"The setup in {folder} names no model, so it cannot be measured again.")
    return original, original.setup


def options_for(original: Submission, setup: Setup, price: Price | None, concurrency: int | None) -> RunOptions:
    """The original's recipes, as far as today's edition has them, on as many seeds as that edition has."""
    today, plan = editions.current(original.edition.board), original.run.manifest.plan
    is_whole = set(plan.recipes) >= set(original.edition.recipes)
    names = () if is_whole else tuple(each for each in plan.recipes if each in today.recipes)
    if not (is_whole or names):
        raise UsageError("None of this run's recipes is in today's edition, so it cannot be reproduced.")
    target = target_of(original.run)
    toolsets = tuple(name for name in target.toolsets if "<" not in name)  # Not those whose names were kept back.
    return RunOptions(
        names=names,
        full_bundle=is_whole,
        world=today.world,
        seeds=tuple(_LEAST_SEED + secrets.randbelow(_SEEDS) for _ in today.seeds),
        load=plan.load,
        target=replace(target, profile=_PROFILE, toolsets=toolsets, skills=setup.preloaded, sandbox=True),
        price=price,
        concurrency=concurrency,
    )


@contextmanager
def installed(machine: Machine, setup: Setup, provider_url: str | None) -> Iterator[Machine]:
    """A machine whose Hermes has only this setup, and whose environment has only the one key that it needs."""
    connection = _connection(machine, setup, provider_url)
    with new_stage() as stage:
        environ = {name: value for name, value in machine.environ.items() if is_impersonal(name)}
        own = replace(machine, hermes_home=stage.private / "hermes", environ=environ | {"HOME": str(stage.workdir)})
        own.hermes_home.mkdir()
        versions.share_runtime(root_of(machine), own.hermes_home)
        folder = install(own, setup, _PROFILE)
        config = configuration.merged(setup.config, {"model": connection})
        (folder / "config.yaml").write_text(dump("config.yaml", config), encoding="utf-8")
        yield own


def _connection(machine: Machine, setup: Setup, provider_url: str | None) -> dict[str, str]:
    """The address is the caller's or the provider's own. A setup can only name a provider."""
    name = setup.settings.get("model.provider", _UNNAMED)
    name = next(iter(PROVIDERS)) if name == _UNNAMED else name
    provider = known_provider(name)
    if provider_url:
        if not provider_url.startswith(("http://", "https://")):
            raise UsageError("--provider-url must be an http or https address, such as https://example.org/v1.")
        return {"provider": "custom", "base_url": provider_url, "api_key": machine.variable("PROVIDER_API_KEY") or ""}
    if provider is None:
        raise UsageError(
            f"The setup's provider is `{one_line(name)}`, whose address is not known. Give --provider-url a server "
            "that has its model, and put that server's key in HERMES_BENCH_PROVIDER_API_KEY."
        )
    key = provider.key_in(machine.environ) or provider.key_in(read_dotenv(machine.hermes_home / ".env"))
    if key is None:
        raise UsageError(f"The setup's provider is {name}, and there is no key for it. Set {provider.keys[0]}.")
    return {"provider": name, "base_url": provider.address, "api_key": key}


def require_begun_with(folder: Path, options: RunOptions, machine: Machine) -> None:
    """A whole run is packaged without being run, so nothing else would notice that it is another setup's."""
    run = journal.reopen(folder).run
    player = registry.world_named(options.world).player(options, machine, RunnerPrivacy(machine))
    if (run.manifest.world, run.profile.config_hash) != (options.world, player.describe().profile.config_hash):
        raise UsageError(f"{folder} is not a run of this setup. Give --resume the folder that `reproduce` began.")
