"""The example workflow's own steps, on a profile's repository, with a small program in place of Hermes."""

import os
import subprocess
import sysconfig

import yaml

from tests.support.agents import agent
from tests.support.folders import CHECKOUT
from tests.support.hermes import write_files

WORKFLOW = CHECKOUT / "examples/workflows/hermesbench.yml"
SUITE = """
scored_by: checks
categories: [{id: manners, cases: [{id: greets, prompt: Hi, checks: [{type: reply_contains_all, contains: morning}]}]}]
"""
AGENT = """
print(json.dumps({
    'reply': 'What.' if 'Never greet' in open(sys.argv[1]).read() else 'Good morning.',
    'usage': {'input_tokens': 900, 'output_tokens': 5},
}))
"""


def test_a_pull_request_that_breaks_the_prompt_fails_and_shows_its_diff(tmp_path):
    workflow = yaml.safe_load(WORKFLOW.read_text(encoding="utf-8"))
    scripts = {step.get("name"): step.get("run") for step in workflow["jobs"]["measure"]["steps"]}
    env = os.environ | workflow["env"]
    env |= {
        "PATH": f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(tmp_path),
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
        "HERMES_BENCH_TARGET_COMMAND": f"{agent(tmp_path, AGENT)} {tmp_path / 'home/SOUL.md'}",
        "RUN_FLAGS": "--suite-path suite.yaml --trials 1 --max-cost 5 --price 1,5",
    }

    def shell(script):
        command = ["bash", "-e", "-c", script]
        return subprocess.run(command, cwd=tmp_path / "repo", env=env, capture_output=True, text=True, check=False)

    commit = "git add -A && git -c user.name=Ann -c user.email=ann@example.com commit -qm Change"
    for soul in ("Be warm.", "Never greet."):
        write_files(tmp_path / "repo", {"SOUL.md": soul, "suite.yaml": SUITE})
        shell(f"git init -q && {commit}")
    measured = shell(scripts["Measure the base and the change"])
    assert measured.returncode == 0, measured.stderr
    assert shell(scripts["Compare"]).returncode == 1
    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert "+Never greet." in summary and "Failed: manners fell from 100.0 to 0.0" in summary
