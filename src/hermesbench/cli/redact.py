from pathlib import Path
from typing import Annotated

import typer

from hermesbench.cli import flags


def redact(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, JSON, JSON Lines or YAML file.")],
    deny_list: flags.DenyList = None,
    names_model: flags.NamesModel = None,
) -> None:
    """Print a copy of a file with secrets and personal data masked.

    Example: hermesbench redact notes.md > notes.public.md
    """
    from hermesbench import api

    print(api.redact_file(file, deny_list=deny_list, names_model=names_model), end="")
