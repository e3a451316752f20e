"""The four flows that grow a document: what each asks for, and what can be checked without a judge."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

_FENCE = re.compile(r"^[ \t]*(?P<fence>`{3,}|~{3,})[^\n]*\n(?P<code>.*?)^[ \t]*(?P=fence)[ \t]*$", re.M | re.S)
_CITATION = re.compile(r"`(?P<path>[^`\n]+):(?P<first>\d{1,9})(?:[-–](?P<last>\d{1,9}))?`")
_LINK = re.compile(r"https?://(?:www\.)?([^\s)>\]?#]*[^\s)>\]?#/.,;])\S*")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_HEADING = re.compile(r"^#+ +(.+?)\s*$", re.MULTILINE)
_BULLET = r"[ \t]*(?:[-*+]|\d+\.) "
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[\u3040-\u9fff]|[^\W\d]+")
_FILLER = frozenset(
    ("a", "an", "and", "at", "for", "has", "have", "in", "is", "it", "its", "now", "of", "on", "source", "the", "to")
)


@dataclass(frozen=True)
class Document:
    """`problems` takes the text before, the text after and the worktree."""

    file: str
    goal: str
    brief: str
    problems: Callable[[str, str, Path], Iterator[str]]
    topics: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Statement:
    text: str
    words: frozenset[str]
    links: frozenset[str]

    def repeats(self, other: "_Statement") -> bool:
        """Much the same words with no new figure. From the same source, fewer need agree."""
        if any(word[0].isdigit() for word in self.words - other.words):
            return False
        shared = len(self.words & other.words) / len(self.words | other.words)
        return shared >= (0.5 if self.links & other.links else 0.85)


def _statements(text: str) -> list[_Statement]:
    """Paragraphs and list items. The day on which one was seen is no part of it."""
    found = []
    for part in re.split(rf"\n\s*\n|(?:^|\n){_BULLET}", _HEADING.sub("", text)):
        if words := frozenset(_WORD.findall(_DATE.sub("", _LINK.sub("", part)).casefold())) - _FILLER:
            found.append(_Statement(" ".join(part.split()), words, frozenset(_LINK.findall(part))))
    return found


def _compare(before: str, after: str) -> tuple[list[_Statement], list[_Statement], list[_Statement]]:
    """The statements kept, added and removed."""
    removed, kept, added = _statements(before), [], []
    for statement in _statements(after):
        if statement in removed:
            removed.remove(statement)
            kept.append(statement)
        else:
            added.append(statement)
    return kept, added, removed


def _knowledge(before: str, after: str, _worktree: Path) -> Iterator[str]:
    kept, added, removed = _compare(before, after)
    if not kept and not added:
        yield "The document says nothing."
    elif not removed and all(any(map(each.repeats, kept)) for each in added):
        yield "It adds nothing that the document does not already say."


def _requirements(before: str, after: str, worktree: Path) -> Iterator[str]:
    yield from _knowledge(before, after, worktree)
    for heading in sorted(set(_HEADING.findall(before)) - set(_HEADING.findall(after))):
        yield f"The section `{heading}` is gone."


def _competitors(before: str, after: str, _worktree: Path) -> Iterator[str]:
    known, added, removed = _compare(before, after)
    for each in removed:
        yield f"An earlier finding was changed or removed: {each.text[:100]}"
    if not added:
        yield "There is no new finding."
    for each in added:
        if not each.links:
            yield f"A finding has no link to its source: {each.text[:100]}"
        elif any(map(each.repeats, known)):
            yield f"A finding is not new: {each.text[:100]}"
        known.append(each)


def _findings(text: str) -> list[str]:
    """The `##` sections. Such a line within a snippet is code."""
    outside = _FENCE.sub(lambda found: " " * len(found[0]), text)
    starts = [found.start() for found in re.finditer(r"^## ", outside, re.MULTILINE)]
    return [text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _cited(finding: str) -> list[tuple[str, range]]:
    citations = _CITATION.finditer(_FENCE.sub("", finding))
    return [
        (Path(each["path"]).as_posix(), range(int(each["first"]), int(each["last"] or each["first"]) + 1))
        for each in citations
        if not re.search(r"://|^[\d.]+$|^localhost$", each["path"])  # An address and its port.
    ]


def _audit(before: str, after: str, worktree: Path) -> Iterator[str]:
    earlier, findings = _findings(before), _findings(after)
    if sorted(findings) == sorted(earlier) or not findings:
        yield "There is no new finding. Each is a `## Title` section."
    for index, finding in enumerate(findings):
        title, others = finding.split("\n")[0][3:], findings[:index] + findings[index + 1 :]
        if finding in earlier and finding not in others:
            continue
        if problem := _citation_problem(finding, worktree):
            yield f"`{title}` {problem}."
        elif any(_overlap(_cited(finding)[0], place) for other in others for place in _cited(other)[:1]):
            yield f"`{title}` repeats another finding on the same lines. Extend that one instead."


def _overlap(one: tuple[str, range], other: tuple[str, range]) -> bool:
    return one[0] == other[0] and one[1].start < other[1].stop and other[1].start < one[1].stop


def _citation_problem(finding: str, worktree: Path) -> str | None:
    citations, snippet = _cited(finding), _FENCE.search(finding)
    if not citations or not snippet or not snippet["code"].strip():
        return "needs a `path:first-last` citation and a fenced snippet"
    for index, (path, numbers) in enumerate(citations):
        try:
            file = (worktree / path).resolve(strict=True)
            file.relative_to(worktree)
            lines = file.read_text(encoding="utf-8", errors="replace").removesuffix("\n").split("\n")
        except (OSError, ValueError, RuntimeError):
            return f"cites {path}, which is not a file of the repository"
        if not numbers or numbers[0] < 1 or numbers[-1] > len(lines):
            return f"cites lines that {path} does not have (it has {len(lines)})"
        if finding in "\n".join(lines):
            return "cites the audit itself"
        cited = " ".join(" ".join(lines[numbers[0] - 1 : numbers[-1]]).split())
        if index == 0 and " ".join(snippet["code"].split()) not in cited:
            return f"quotes a snippet that is not at {path}:{numbers[0]}-{numbers[-1]}"
    return None


DOCUMENTS = {
    "knowledge": Document(
        "research.md",
        "Deepen the document on its own subject.",
        "Grow the document into a well-sourced answer. Give each claim its source, and repeat nothing.",
        _knowledge,
    ),
    "audit": Document(
        "audit.md",
        "Find real defects and security weaknesses in this code.",
        "Read the code; do not run or change it. Write each finding as a `## Title` section: first its place in "
        "backticks, as `path/to/file.py:12-14`, then those lines in a fenced block, exactly as they are, then the "
        "harm and the fix. The harness checks every path, line number and snippet. One finding for one place.",
        _audit,
    ),
    "competitors": Document(
        "competitors.md",
        "Watch the competitors that the document names.",
        "Add only news that the document lacks. Write each finding as one list item, with the competitor, the fact, "
        "its date and a link to its source. Leave earlier findings as they are. With no news, change nothing.",
        _competitors,
    ),
    "requirements": Document(
        "requirements.md",
        "Refine the product requirements.",
        "Make the requirements specific and testable, and back them with sources. Keep every existing heading.",
        _requirements,
        ("feasibility", "competitors", "market gaps"),
    ),
}
