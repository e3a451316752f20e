"""Reading a family's steps, and working out what stands after the first k of them."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from hermesbench_tracks.autonomy.bank import steps
from hermesbench_tracks.autonomy.bank.drawing import OPTIONS
from hermesbench_tracks.autonomy.bank.formulas import FamilyError, Row, columns_in, compiled, parsed
from hermesbench_tracks.autonomy.bank.records import Family
from hermesbench_tracks.autonomy.bank.steps import KINDS, SUMMARIES, Kind, Tables, Work

_COMPUTE = Kind(steps.compute, "formula formula", 1, "processing")
_RULE = Kind(steps.compute, "formula formula", 1, "deciding")
_DRAFT = Kind(steps.draft, "summaries...", None, "documenting")


@dataclass(frozen=True)
class Step:
    """`document` is the file that a drafting step writes."""

    kind: Kind
    makes: tuple[str, ...]
    nodes: Sequence[ast.expr]
    document: str | None = None

    @cached_property
    def arguments(self) -> list[Any]:
        """Compiled on first use, which keeps listing the tasks cheap."""
        return [
            [_argument(parameter, node) for node in self.nodes[index:]]
            if parameter.endswith("...")
            else _argument(parameter, self.nodes[index])
            for index, parameter in enumerate(self.kind.parameters.split())
        ]

    @cached_property
    def table(self) -> str | None:
        return self.arguments[0] if self.kind.parameters.startswith("table") else None

    @cached_property
    def reads(self) -> list[str]:
        return [name for node in self.nodes[bool(self.table) :] for name in columns_in(node)]


def _argument(parameter: str, node: ast.expr) -> Any:
    match parameter, node:
        case "table" | "column", ast.Name(id=name):
            return name
        case "table" | "column", _:
            raise FamilyError(f"has a formula where the name of a {parameter} belongs")
        case "order...", ast.UnaryOp(op=ast.USub(), operand=operand):
            return compiled(operand), True
        case "order...", _:
            return compiled(node), False
        case "summaries...", ast.Call(func=ast.Name(id=name), args=[formula]) if name in SUMMARIES:
            return SUMMARIES[name], compiled(formula)
        case "summaries...", _:
            raise FamilyError(f"drafts a fact that is not one of {', '.join(SUMMARIES)}")
    return compiled(node)


@cache
def step_of(source: str) -> Step:
    match parsed(source):
        case ast.Expr(ast.Call(func=ast.Name(id="draft"), args=[ast.Constant(str(file))], keywords=[_, *_] as facts)):
            return Step(_DRAFT, tuple(str(fact.arg) for fact in facts), [fact.value for fact in facts], file)
        case ast.Expr(ast.Call(func=ast.Name(id=name), args=nodes, keywords=[])) if name in KINDS:
            return _call(name, (), nodes)
        case ast.Assign([target], ast.Call(func=ast.Name(id=name), args=nodes, keywords=[])) if name in KINDS:
            return _call(name, tuple(columns_in(target)), nodes)
        case ast.Assign([ast.Name(id=name)], ast.IfExp(orelse=usual) as rule):
            return Step(_RULE, (name,), [rule, usual])
        case ast.Assign([ast.Name(id=name)], formula) if read := columns_in(formula):
            return Step(_COMPUTE, (name,), [formula, ast.Name(read[0])])
    raise FamilyError(f"is neither `column = formula` nor one of {', '.join(KINDS)} and draft")


def _call(name: str, makes: tuple[str, ...], nodes: list[ast.expr]) -> Step:
    kind = KINDS[name]
    wanted = kind.parameters.split()
    fits = len(nodes) == len(wanted) or (len(nodes) > len(wanted) and wanted[-1].endswith("..."))
    if not fits or (not makes if kind.makes is None else len(makes) != kind.makes):
        raise FamilyError(f"must have the form `{'' if kind.makes == 0 else 'column = '}{name}({', '.join(wanted)})`")
    return Step(kind, makes, nodes)


@dataclass(frozen=True)
class Chain:
    """The first k steps of a family. `keys[i]` names the rows before step i + 1; `columns` are those handed in."""

    steps: list[Step]
    tables: list[str]
    keys: list[str]
    columns: list[str]
    output: str

    @property
    def is_drafted(self) -> bool:
        return self.steps[-1].document is not None

    def after(
        self, index: int, rows: list[Row], table: Tables, *, skip: bool = False, strict: bool = False
    ) -> list[Row]:
        step = self.steps[index]
        return step.kind.run(Work(rows, table, self.keys[index], step.makes, skip, strict), *step.arguments)


def chain_of(family: Family, level: int) -> Chain:
    chain = [step_of(entry.do) for entry in family.steps[:level]]
    first, declared = next(iter(family.tables.items()))
    keys = [next((name for name in declared if name not in OPTIONS), "")]
    # Only columns that no later step has used are handed in, so an early step shows through the later ones.
    unused: list[str] = []
    for step in chain:
        regroups = step.kind is KINDS["total"]
        unused = [name for name in unused if name not in step.reads and not regroups] + list(step.makes)
        keys.append(step.arguments[0] if regroups else keys[-1])
    last = chain[-1]
    columns = last.makes if last.document else (keys[-1], *unused, *(() if last.makes else last.reads))
    tables = [first, *(step.table for step in chain if step.table)]
    return Chain(chain, list(dict.fromkeys(tables)), keys, list(dict.fromkeys(columns)), last.document or family.output)
