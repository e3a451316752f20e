"""The reference solver. It sees what an agent sees, the input files, and never the rubric."""

from decimal import localcontext

from hermesbench_runner.errors import UsageError
from hermesbench_tracks.autonomy.bank import files
from hermesbench_tracks.autonomy.bank.chain import Chain, chain_of
from hermesbench_tracks.autonomy.bank.formulas import ARITHMETIC, Row, value_of
from hermesbench_tracks.autonomy.bank.records import Task
from hermesbench_tracks.autonomy.bank.steps import Tables

# How a step fails on rows that are not what it was written for.
STEP_FAILURES = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def solve(task: Task, skip: int | None = None) -> dict[str, str]:
    """The output files, by name. `skip` leaves out that step, numbered from 1 as in the instruction."""
    if task.source is None:
        raise UsageError(f"{task.id} declares no steps, so the reference solver cannot do it. Only a family does.")
    if skip is not None and not 1 <= skip <= task.complexity:
        raise UsageError(f"{task.id} has no step {skip}. Its steps are 1 to {task.complexity}.")
    chain = chain_of(task.source, task.complexity)
    tables = {name.partition(".")[0]: _rows(name, text) for name, text in task.inputs.items()}
    with localcontext(ARITHMETIC):
        rows = finish(chain, 0, tables[chain.tables[0]], tables.__getitem__, None if skip is None else skip - 1)
    if chain.is_drafted:
        return {chain.output: files.facts_text(chain.output, task.title, rows[0] if rows else {})}
    return {chain.output: files.table_text(chain.output, chain.columns, rows)}


def _rows(file: str, text: str) -> list[Row]:
    return [{name: value_of(cell) for name, cell in row.items()} for row in files.read_table(file, text)]


def finish(chain: Chain, start: int, rows: list[Row], table: Tables, skip: int | None) -> list[Row]:
    """The rows after the steps from index `start` on; none, if skipping one leaves the rest impossible."""
    try:
        for index in range(start, len(chain.steps)):
            rows = chain.after(index, rows, table, skip=index == skip)
    except STEP_FAILURES:
        if skip is None:
            raise
        return []
    return rows
