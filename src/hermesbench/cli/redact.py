from pathlib import Path
from typing import Annotated

import typer


def redact(file: Annotated[Path, typer.Argument(help="A text, JSON, JSON Lines or YAML file.")]) -> None:
    """Print a copy of a file with secrets and personal data masked.

    Example: hermesbench redact notes.md > notes.public.md
    """
    from hermesbench import api

    print(api.redact_file(file), end="")
