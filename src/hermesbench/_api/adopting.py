"""Installing the setup that a submission shares."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hermesbench._arguments import PathLike
from hermesbench_runner.settings import read_machine

if TYPE_CHECKING:
    from hermesbench_runner.setups.record import Setup


def adopt(
    source: PathLike, *, name: str | None = None, confirm: Callable[[dict[str, Any]], bool] | None = None
) -> dict[str, Any]:
    """Install a shared setup as a new Hermes profile. `source` is a profile's address, or a submission's folder.

    Before anything is installed, `confirm` gets the report; if it returns False, the report comes back with
    `installed` False. Raises RefusedError for a setup that is not safe to install.
    """
    from hermesbench_runner.setups import fetching, installing
    from hermesbench_runner.targets.hermes.program import find_program

    machine, setup = read_machine(), fetching.fetch_setup(str(source))
    name = name or f"adopted-{setup.hash[:8]}"
    folder = installing.new_profile_folder(machine, name)
    find_program(machine)
    report = {
        "profile": name,
        "folder": str(folder),
        "installed": False,
        "setup": described(setup),
        "keys_needed": [each for each in setup.needs if not machine.environ.get(each)],
    }
    if confirm and not confirm(report):
        return report
    installing.install(machine, setup, name)
    return report | {"installed": True}


def described(setup: "Setup") -> dict[str, Any]:
    """All of a setup, for a report."""
    from hermesbench_runner.setups.record import SKILL
    from hermesbench_runner.setups.skills import head_of

    heads = {skill: head_of(skill, setup.files[f"{skill}/{SKILL}"].text) for skill in setup.skills}
    return {
        "hash": setup.hash,
        "licence": setup.licence,
        "settings": setup.settings,
        "files": {path: file.text for path, file in setup.files.items()},
        "skills": {skill: {"licence": head.licence or setup.licence} for skill, head in heads.items()},
        "executable": setup.programs,
        "needs": list(setup.needs),
        "preloaded": list(setup.preloaded),
        "differs": setup.difference or None,
    }
