"""`.env` files."""

import io
import re
from pathlib import Path

from dotenv.parser import parse_stream

from hermesbench_runner.documents.text import read_text
from hermesbench_runner.errors import UsageError


def read_dotenv(path: Path, *, strict_for: re.Pattern[str] | None = None) -> dict[str, str]:
    """A line that is not NAME=value is passed over, as in Hermes, unless it names a variable in `strict_for`."""
    lines = list(parse_stream(io.StringIO(read_text(path))))
    for line in lines:
        # The parser takes PowerShell's `$env:NAME` for a name.
        is_assignment = line.key and line.key.isidentifier() and line.value is not None
        is_unread = line.error or (line.key and not is_assignment)
        if is_unread and strict_for and (named := strict_for.search(line.original.string)):
            number = line.original.line + line.original.string.count("\n", 0, named.start())
            raise UsageError(f"{path}:{number} cannot be read. Write it as {named[0]}=value, and close any quotes.")
    return {line.key: line.value for line in lines if line.key and line.value is not None}
