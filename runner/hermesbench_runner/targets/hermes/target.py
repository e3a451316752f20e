"""The user's Hermes Agent as the target of a run."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Profile
from hermesbench_runner.records.profile import PromptSize
from hermesbench_runner.records.snapshot import Snapshot
from hermesbench_runner.settings import Machine, TargetSettings
from hermesbench_runner.targets.hermes import (
    configuration,
    memory_providers,
    parts,
    private_snapshot,
    snapshot,
    weighing,
)
from hermesbench_runner.targets.hermes.home import BEHAVIOUR, Layout, throwaway_home
from hermesbench_runner.targets.hermes.installation import Installation, read_installation
from hermesbench_runner.targets.hermes.lasting import LastingHermes
from hermesbench_runner.targets.hermes.own_texts import own_texts
from hermesbench_runner.targets.hermes.probe import prove_guard
from hermesbench_runner.targets.hermes.program import find_program, version
from hermesbench_runner.targets.hermes.sandboxing import require_relayable
from hermesbench_runner.targets.hermes.session import HermesSession
from hermesbench_runner.targets.hermes.trees import section
from hermesbench_runner.targets.lasting import LastingAgent
from hermesbench_runner.targets.seam import Session, Stage


class HermesTarget:
    """`isolated` keeps the model, prompt, skills and settings, and leaves out all that is personal.

    `lasting` is for `lasting()`, in place of `session()`. It is always isolated.
    """

    def __init__(
        self, machine: Machine, settings: TargetSettings, *, isolated: bool = False, lasting: bool = False
    ) -> None:
        isolated = isolated or lasting
        self._machine, self._settings, self._isolated = machine, settings, isolated
        self._platform = platform = configuration.platform_of(settings)
        self._layout = Layout(
            partial(configuration.simulating, platform=platform),
            isolated,
            files=tuple(
                name for name in BEHAVIOUR if not (name == parts.SOUL and parts.is_off(name, settings.without))
            ),
            variables={} if platform == "cli" else {"HERMES_PLATFORM": platform},
            lasting=lasting,
            sandboxed=settings.sandbox,
        )

    @cached_property
    def _installation(self) -> Installation:
        return parts.without(read_installation(self._machine, self._settings.profile), self._settings.without)

    def profile(self) -> Profile:
        if self._layout.lasting:
            return snapshot.lasting_profile(self._installation, self._settings)
        return snapshot.profile(self._installation, self._settings, isolated=self._isolated)

    def snapshot(self, profile: Profile) -> Snapshot:
        return private_snapshot.take(self._installation, profile)

    def weigh(self, stage: Stage) -> PromptSize | None:
        return weighing.weigh(self._installation, stage, self._layout, self._options(stage))

    def version(self) -> str | None:
        return version(self._machine)

    def memory(self) -> tuple[str, ...]:
        return () if self._isolated else snapshot.memory(self._installation)

    def own_texts(self) -> tuple[str, ...]:
        return self._own_texts

    @cached_property
    def _own_texts(self) -> tuple[str, ...]:
        return own_texts(self._installation, delegates=self.profile().execution_surface.id != "direct")

    def check(self) -> None:
        find_program(self._machine)
        installation, toolsets = self._installation, list(self._settings.toolsets)
        known = [each.name for each in (installation.active, *installation.others)]
        if unknown := [name for name in self._settings.worker_profiles if name not in known]:
            raise UsageError(f"Hermes has no worker profile `{unknown[0]}`. Name one of: {', '.join(known)}.")
        configured = (*configuration.MESSENGERS, *section(installation.active.config, "platform_toolsets"))
        if self._platform not in ("cli", *configured):
            toolsets.append(f"hermes-{self._platform}")
        if self._settings.sandbox:
            require_relayable(installation)
        prove_guard(installation, self._layout, toolsets, self._settings.skills)

    @contextmanager
    def session(self, stage: Stage) -> Iterator[Session]:
        with throwaway_home(self._installation, stage, self._trials_layout()) as home:
            yield HermesSession(home, self._options(stage))

    @contextmanager
    def lasting(self, stage: Stage) -> Iterator[LastingAgent]:
        if not self._layout.lasting:
            raise ValueError("Make the target with lasting=True, so that its check and its profile are of this home.")
        layout, namespace = self._trials_layout(), f"hermesbench_{secrets.token_hex(6)}"
        provider = memory_providers.empty_provider(self._installation, namespace, remote=self._settings.scratch_memory)
        if provider:
            layout = replace(
                layout,
                adjust=lambda config: provider.switched_on(self._layout.adjust(config)),
                variables={**layout.variables, **provider.variables},
            )
        with throwaway_home(self._installation, stage, layout) as home:
            if provider:
                provider.write_files(home.folder)
            yield LastingHermes(home, self._options(stage))

    def _trials_layout(self) -> Layout:
        delegates = configuration.uses_kanban(self._installation.active.config, self._settings)
        return replace(self._layout, with_workers_skills=delegates)

    def _options(self, stage: Stage) -> list[str]:
        toolsets = list(self._settings.toolsets)
        if stage.mcp:
            toolsets = toolsets or configuration.platform_toolsets(self._installation.active.config, self._platform)
            toolsets.append(stage.mcp.name)
        options = [f"--skills={name}" for name in self._settings.skills]
        options += [f"--toolsets={','.join(toolsets)}"] if toolsets else []
        return options if self._platform == "cli" else [*options, f"--source={self._platform}"]
