import json
import os
import subprocess

import pytest

from tests.support.hermes import write_files


class Lab:
    """A folder whose metric is the number in `value`, and the commands that a user would type there."""

    def __init__(self, cli, root):
        self.cli, self.root = cli, write_files(root, {"value": "10\n", "eval.sh": 'echo "METRIC score=$(cat value)"\n'})
        self.state = root / ".git/hermesbench-research"

    def __call__(self, command, *flags):
        return self.cli("research", command, self.root, *flags)

    def init(self, *flags, direction="max", editable=("value",), **files):
        write_files(self.root, {name.replace("_", "."): text for name, text in files.items()})
        metric = ("--metric-command", "sh eval.sh", "--direction", direction, "--editable", *editable)
        result = self("init", *metric, "--baseline-runs", 3, "--seed", 1, *flags)
        assert result.code == 0, result.err
        return result

    def run(self, *proposals, flags=()):
        """Each proposal is a line of shell. Returns the outcomes."""
        first = self.status()["experiments"] + 1
        cases = "".join(f"{number}) {each};;\n" for number, each in enumerate(proposals, first))
        command = f"case $RESEARCH_EXPERIMENT in\n{cases}esac"
        result = self("run", "--propose-command", command, "--max-experiments", first + len(proposals) - 1, *flags)
        outcomes = [each["outcome"] for each in self.log()[first - 1 :]]
        assert result.code == (set(outcomes) == {"crash"}), result.err
        return outcomes

    def log(self):
        return [json.loads(path.read_bytes()) for path in sorted(self.state.glob("experiments/*.json"))]

    def status(self):
        return json.loads(self("status", "--json").out)

    def text(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def git(self, *arguments):
        command = ["git", "-c", "user.name=Ann", "-c", "user.email=ann@example.com", *arguments]
        return subprocess.run(command, cwd=self.root, check=True, capture_output=True, text=True).stdout.rstrip()

    def edit_state(self, name, **changes):
        write_files(self.state, {name: json.loads((self.state / name).read_bytes()) | changes})


@pytest.fixture
def lab(cli, workspace, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    return Lab(cli, workspace / "my lab")
