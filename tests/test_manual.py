"""The manual's examples run as printed, and what the repository publishes passes its own gate."""

import re
import shlex

import pytest

from tests.support.folders import CHECKOUT, errors, load


def first_block(page, after):
    text = (CHECKOUT / page).read_text(encoding="utf-8").partition(after)[2]
    return re.search(r"```sh\n(.*?)```", text, re.DOTALL)[1].splitlines()


def test_the_quick_start_ends_with_a_site_that_shows_the_run(cli, workspace):
    commands = first_block("site_src/docs/start.md", "a leaderboard of your own")
    assert first_block("README.md", "no key and no Hermes") == commands
    assert [cli(*shlex.split(command)[1:]).code for command in commands] == [0, 0, 0]
    (row,) = load(workspace / "demo/site/data/leaderboard.json")["boards"]["month"]
    assert (row["rank"], row["replay"], row["score"] >= 95) == (None, "replayed", True)


@pytest.mark.parametrize("page", ["start", "month", "sample-world", "autonomy", "hardware"])
def test_the_first_example_prints_what_the_manual_shows(cli, page):
    text = (CHECKOUT / f"site_src/docs/{page}.md").read_text(encoding="utf-8")
    command, _, shown = re.search(r"```console\n\$ (.*?)```", text, re.DOTALL)[1].partition("\n")
    printed = " ".join(cli(*shlex.split(command)[1:]).out.split())
    excerpts = re.split(r"^\.\.\.$", shown, flags=re.MULTILINE)
    assert [each for each in excerpts if " ".join(each.split()) not in printed] == []


def test_the_published_submissions_are_sound():
    assert list(CHECKOUT.glob("submissions/*/*/submission.json"))
    assert errors(CHECKOUT / "submissions") == []
