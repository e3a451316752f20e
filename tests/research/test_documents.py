import json
import shlex

import pytest

from hermesbench_research.flows.documents import DOCUMENTS
from hermesbench_research.flows.rubric import RUBRIC
from tests.support.hermes import write_files

CODE = "import os\n\ndef run(name):\n    os.system('ls ' + name)\n"
NEWS = "- 2026-03-01 Acme raised the Pro plan to $30 a month. https://acme.example/pricing\n"


def finding(place="app.py:3-4", snippet="os.system('ls ' + name)", title="Shell injection"):
    return f"## {title}\n\n`{place}`\n\n```python\n{snippet}\n```\n\nUse a list. It listens on `localhost:80`.\n\n"


def judging(*marks):
    return "--judge-command", "echo Well: " + shlex.quote(json.dumps(dict(zip(RUBRIC, marks, strict=True))))


def adding(text, file):
    return f"printf %s {shlex.quote(text)} >> {file}"


@pytest.mark.parametrize(
    ("judge", "floors", "outcome"),
    [
        (judging(3, 1, 5, 3, 1), (), "merged"),
        (judging(3, 1, 5, 3, 1), ("--floor", "accuracy=2"), "worse"),
        (judging(3, 2, 2, 3, 2), (), "worse"),
        (judging(2, 5, 5, 5, 5), (), "worse"),
        (judging(5, 5, 5, 2, 5), (), "worse"),
        (judging(9, 5, 5, 5, 5), (), "crash"),
        (("--judge-command", "echo Looks fine to me."), (), "crash"),
    ],
)
def test_knowledge_is_merged_by_the_rubric_and_its_floors(lab, judge, floors, outcome):
    lab("init", "--flow", "knowledge", "--goal", "Why is the sky blue?", *floors)
    assert lab.run(adding("Air scatters blue light most.\n", "research.md"), flags=judge) == [outcome]
    assert (lab.root / "research.md").exists() == (outcome == "merged")


def test_no_mark_can_save_a_finding_whose_citation_is_false(lab):
    write_files(lab.root, {"app.py": CODE})
    lab("init", "--flow", "audit")
    proposals = (adding(each, "audit.md") for each in (finding("app.py:1-2"), finding()))
    assert lab.run(*proposals, flags=judging(5, 5, 5, 5, 5)) == ["rejected", "merged"]
    assert "+## Shell injection" in lab("report").out


def test_a_competitor_watch_merges_only_news_and_starts_again_each_week(lab):
    lab("init", "--flow", "competitors", "--goal", "Watch Acme")
    again = adding(NEWS, "competitors.md")
    assert lab.run(again, again, flags=judging(4, 4, 4, 4, 4)) == ["merged", "rejected"]
    lab("run", "--propose-command", adding(NEWS.replace("$30", "$35"), "competitors.md"))
    assert lab.status()["experiments"] == 2
    lab.edit_state("checkpoint.json", round_started_at=0)
    lab("run")
    assert [each["outcome"] for each in lab.log()[2:]] == ["merged", "rejected"]
    assert "1 of 2 experiments" in lab("report").out


def test_requirements_are_refined_topic_by_topic(lab, workspace):
    write_files(lab.root, {"PRD.md": "# Goals\n\nA fast app.\n"})
    lab("init", "--flow", "requirements", "--editable", "PRD.md")
    refine = f"cat > {workspace}/brief; " + adding("\nIt opens within 2 seconds.\n", "PRD.md")
    assert lab.run(refine, "echo Shorter. > PRD.md", flags=judging(4, 4, 4, 4, 4)) == ["merged", "rejected"]
    assert "Topic: feasibility" in (workspace / "brief").read_text()


@pytest.mark.parametrize(
    ("flow", "before", "after", "problem"),
    [
        ("audit", "", finding("app.py:4"), None),
        ("audit", "", finding("gone.py:4"), "not a file"),
        ("audit", "", finding("../outside.py:4"), "not a file"),
        ("audit", "", finding("app.py:4-5"), "does not have"),
        ("audit", "", finding("app.py:4-3"), "does not have"),
        ("audit", "", finding(snippet="eval(name)"), "snippet that is not at"),
        ("audit", "", finding(snippet=" "), "needs a"),
        ("audit", "", "Everything is broken.", "no new finding"),
        ("audit", finding(), finding() + finding("./app.py:4", title="Unsafe call"), "repeats"),
        ("audit", finding(), finding() + finding("app.py:1", "import os", "Wide import"), None),
        ("audit", finding(), finding() + "Any caller can reach it.", None),
        ("competitors", NEWS, NEWS + "- 2026-03-08 Acme Pro: $30 a month (https://acme.example/pricing/)", "not new"),
        ("competitors", NEWS, NEWS + "- Acme dropped its free tier. https://acme.example/pricing", None),
        ("competitors", NEWS, NEWS + "- Bolt has launched.", "no link"),
        ("competitors", NEWS, "- Bolt has launched. https://bolt.example", "removed"),
        ("competitors", NEWS, NEWS + "\n## Week 2\n", "no new finding"),
        ("knowledge", "Air scatters blue.", "Air scatters blue.\n\nThe air scatters BLUE!", "nothing"),
        ("knowledge", "Air scatters red light.", "Air scatters blue light.", None),
        ("knowledge", "Air scatters blue light.", "", "says nothing"),
    ],
)  # fmt: skip
def test_mechanical_checks(tmp_path, flow, before, after, problem):
    write_files(tmp_path, {"tree/app.py": CODE, "outside.py": CODE})
    problems = list(DOCUMENTS[flow].problems(before, after, tmp_path / "tree"))
    assert problem in problems[0] if problem else problems == []
