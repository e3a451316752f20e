"""Text that YAML ends early, because ` #` starts a comment."""

import re
from collections.abc import Collection, Iterator

import yaml

from hermesbench_runner.documents.document import Document
from hermesbench_runner.documents.paths import FieldPath
from hermesbench_runner.findings import Finding, Rule

# "PR #412" is hardly ever a comment. "item # 4" may be one, and two spaces before a `# ` mark one clearly.
_NEVER_A_COMMENT = re.compile(r"[ \t]+#[^\s#]")
_PERHAPS_A_COMMENT = re.compile(r"[ \t]#")


def cut_texts(document: Document, prose: Collection[str]) -> Iterator[Finding]:
    """In the fields that `prose` names, where a cut does most harm, a doubtful case is reported too."""
    if document.kind != "yaml" or document.faults or "#" not in document.text:
        return
    for path, node in _plain_scalars(yaml.compose(document.text, yaml.SafeLoader), ()):
        field, end = next((step for step in reversed(path) if isinstance(step, str)), ""), node.end_mark.index
        if _NEVER_A_COMMENT.match(document.text, end) or (
            field in prose and _PERHAPS_A_COMMENT.match(document.text, end)
        ):
            yield document.finding(Rule.CUT_TEXT, path, "ends before ` #`: YAML takes the rest for a comment")


def _plain_scalars(node: yaml.Node | None, path: FieldPath) -> Iterator[tuple[FieldPath, yaml.ScalarNode]]:
    if isinstance(node, yaml.ScalarNode) and not node.style:
        yield path, node
    elif isinstance(node, yaml.CollectionNode):
        for index, item in enumerate(node.value):
            step, child = (item[0].value, item[1]) if isinstance(item, tuple) else (index, item)
            yield from _plain_scalars(child, (*path, step))
