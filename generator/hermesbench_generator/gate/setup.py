"""Rules that a shared setup is safe to install, and belongs to the run that it comes with."""

from collections.abc import Iterator

from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import ParsedRun
from hermesbench_runner.records import Profile
from hermesbench_runner.setups.record import Setup
from hermesbench_runner.setups.rules import read_setup


def check(parsed_run: ParsedRun) -> tuple[Setup | None, list[Finding]]:
    if files.SETUP not in parsed_run.documents:
        return None, []
    setup, findings = read_setup(parsed_run.documents[files.SETUP])
    if setup and (profile := parsed_run.records.get(files.PROFILE)):
        findings = list(_against_the_run(parsed_run, setup, profile))
    return setup, findings


def _against_the_run(parsed_run: ParsedRun, setup: Setup, profile: Profile) -> Iterator[Finding]:
    document, target = parsed_run.documents[files.SETUP], profile.capability_surface.target
    if target.control or target.command_configured or target.tools_format:
        yield document.finding(Rule.SETUP, (), "is a setup of Hermes, and this run did not measure Hermes")
    model, info = profile.config.model, parsed_run.records.get(files.SUBMISSION)
    # Whoever reproduces a setup may get its model from another provider.
    provider = {} if info and info.reproduces else {"model.provider": model.provider}
    for name, measured in {"model.default": model.default, **provider}.items():
        if setup.settings.get(name) not in (None, measured):
            yield document.finding(Rule.SETUP, ("settings", name), "is not the one that the run's profile names")
    count = profile.capability_surface.agent_skills.inventory.count
    if count not in (None, len(setup.skills)) and not {"skills", "edited"} & set(setup.differences):
        problem = f"does not admit that the run had {count} skills, and the setup has {len(setup.skills)}"
        yield document.finding(Rule.SETUP, ("differences",), problem)
