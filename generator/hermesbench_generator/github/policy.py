"""Who may change what in a pull request. It looks at paths only."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

import msgspec

from hermesbench_generator.gate.tree import TREE
from hermesbench_generator.github.git import Blob
from hermesbench_generator.github.proposal import Proposal, by_folder, folder_of, in_tree
from hermesbench_generator.submission import REPRODUCTIONS, TREES
from hermesbench_runner.findings import Finding, Rule
from hermesbench_runner.formats import files
from hermesbench_runner.records.fields import RunId, Submitter
from hermesbench_runner.wording import counted


@dataclass
class Ruling:
    """`arriving` holds each folder to be gated, as it would be after the merge; `leaving` those that would go."""

    findings: list[Finding] = field(default_factory=list)
    arriving: dict[str, dict[str, Blob]] = field(default_factory=dict)
    leaving: list[str] = field(default_factory=list)


def apply_policy(proposal: Proposal, author: str | None, is_maintainer: bool) -> Ruling:
    ruling, published = Ruling(), by_folder(proposal.base)
    touched: dict[str, dict[str, Blob | None]] = defaultdict(dict)
    others = []
    for path, blob in proposal.changes.items():
        folder = folder_of(path)
        if path.partition("/")[0].casefold() == REPRODUCTIONS and not is_maintainer:
            problem = f"only a maintainer may change {REPRODUCTIONS}/, since a run there is marked as reproduced"
            ruling.findings.append(Rule.OWNER.at(folder or path, None, problem))
        elif folder and (folder in published or _is_well_named(folder)):
            touched[folder][path.removeprefix(f"{folder}/")] = blob
        elif blob and in_tree(path) and not (blob.is_file and path in (f"{each}/{files.README}" for each in TREES)):
            rule = Rule.STRAY_FILE if blob.is_file else Rule.LINK
            ruling.findings.append(rule.at(path, None, f"only {TREE}/<submitter>/<run-id>/ folders belong here"))
        else:
            others.append(path)
    if touched and others:
        problem = f"the pull request changes a submission, and also {counted(len(others), 'other file')}"
        ruling.findings.append(Rule.MIXED_CHANGE.at(others[0], None, problem))
    spellings = {folder.casefold(): folder for folder in published}
    for folder, changes in touched.items():
        after = {name: blob for name, blob in {**published.get(folder, {}), **changes}.items() if blob}
        if (first := spellings.setdefault(folder.casefold(), folder)) != folder:
            problem = f"this folder differs from {first} only in case"
            ruling.findings.append(Rule.IDENTITY.at(folder, None, problem, "Keep one of them."))
        else:
            _rule_on(ruling, folder, after, folder in published, author, is_maintainer)
    return ruling


def _rule_on(
    ruling: Ruling, folder: str, after: dict[str, Blob], is_published: bool, author: str | None, is_maintainer: bool
) -> None:
    owner = folder.split("/")[1]
    allowed = is_maintainer or owner.casefold() == (author or "").casefold()
    if not allowed:
        problem = f"this folder is {owner}'s, and the author is {author or 'unknown (give --author)'}"
        ruling.findings.append(Rule.OWNER.at(folder, None, problem))
    if after:
        ruling.arriving[folder] = after
    if is_published and allowed:
        if not after:
            ruling.leaving.append(folder)
            ruling.findings.append(Rule.WITHDRAWAL.at(folder, None, "this published run is withdrawn"))
        elif is_maintainer:
            ruling.findings.append(Rule.MAINTAINER_EDIT.at(folder, None, "a maintainer edits this published run"))
        else:
            ruling.findings.append(Rule.PUBLISHED_RUN.at(folder, None, "this run is published, and its files change"))


def _is_well_named(folder: str) -> bool:
    """Only such a name is ever made into a path on disk."""
    try:
        msgspec.convert(folder.split("/")[1:], tuple[Submitter, RunId])
    except msgspec.ValidationError:
        return False
    return not re.search(r"\s", folder)
