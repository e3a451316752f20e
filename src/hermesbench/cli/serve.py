from pathlib import Path
from typing import Annotated

import typer

from hermesbench.cli.build import Root, SkipInvalid


def serve(
    root: Root = Path(),
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The port on 127.0.0.1; 0 takes any free one.")
    ] = 8000,
    skip_invalid: SkipInvalid = False,
) -> None:
    """Build the site in a temporary folder and serve it on this machine.

    Example: hermesbench serve --port 8000
    """
    from hermesbench_generator import site

    site.serve_site(root, port=port, skip_invalid=skip_invalid)
