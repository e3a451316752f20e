"""The limits that keep a hostile or runaway file from costing more than a few seconds."""

from hermesbench_runner.findings import Rule

MAX_BYTES = 25_000_000
MAX_FILES = 64
MAX_DEPTH = 64
MAX_ALIAS_NODES = 10_000
MAX_YAML_NODES = 200_000
MAX_ROWS = 50_000
# Objects and lists in a file of JSON, which take thirty times their size in memory.
MAX_CONTAINERS = 1_500_000
# Characters in any one text of a submission.
MAX_TEXT = 1_000_000
# Past this many of one kind in one file, more findings help nobody.
MAX_FINDINGS = 50


class ParseError(Exception):
    """Raised by a parser, and turned into a finding by the caller that knows the file's name."""

    def __init__(self, rule: Rule, line: int | None, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.rule, self.line, self.message, self.fix = rule, line, message, fix


def too_deep(line: int | None) -> ParseError:
    return ParseError(Rule.LIMIT, line, f"values are nested more than {MAX_DEPTH} deep", "Flatten them.")
