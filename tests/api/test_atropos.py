"""The environment, through Atropos's own command line, against a scripted model on loopback."""

import json
import os
import subprocess
import sys
import sysconfig

import pytest

from hermesbench_tracks.autonomy import bank, edition, selection
from tests.support.folders import load
from tests.support.model_server import Failure, ModelServer
from tests.support.programs import program

# Atropos's environment, with this one's packages behind its own.
START = (
    f"import runpy, site; site.addsitedir({sysconfig.get_path('purelib')!r}); "
    "runpy.run_module('hermesbench.atropos', run_name='__main__', alter_sys=True)"
)
OFFLINE = {"HF_HUB_OFFLINE": "1", "WANDB_MODE": "disabled", "WANDB_ERROR_REPORTING": "false"}
DOMAIN = bank.tasks()[0].domain
CHOSEN = selection.select(bank.tasks(), [DOMAIN], "1-4", 4)
SELECTION = ["--env.domains", DOMAIN, "--env.levels", "1-4", "--env.limit", "4"]


@pytest.fixture
def atropos(tmp_path):
    """Atropos always loads a tokenizer, so it gets one that knows a single word."""
    python, tokenizer = program("atropos-python"), tmp_path / "tokenizer"
    tokenizer.mkdir()
    model = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
    words = {"version": "1.0", "added_tokens": [], "pre_tokenizer": {"type": "Whitespace"}, "model": model}
    template = "{% for each in messages %}{{ each.content }} {% endfor %}"
    settings = {"tokenizer_class": "PreTrainedTokenizerFast", "chat_template": template}
    for name, content in (("tokenizer", words), ("tokenizer_config", settings)):
        (tokenizer / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")

    def run(command, server, *flags):
        fixed = ["--env.tokenizer_name", tokenizer, "--env.use_wandb", "false", "--openai.base_url", server.url]
        return subprocess.run(
            [python, "-c", START, command, *fixed, "--openai.model_name", "scripted", *flags],
            cwd=tmp_path,
            env=os.environ | OFFLINE,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    return run


def model(seed, *, slips_at=None, breaks_at=None):
    """Solves each chosen task whose inputs it is shown, bar a wrong answer at one level and a server fault at one."""
    tasks = [bank.load(each.id, seed) for each in CHOSEN]

    def script(request):
        prompt = request["messages"][-1]["content"]
        task = next(each for each in tasks if all(text in prompt for text in (each.instruction, *each.inputs.values())))
        if task.complexity == breaks_at:
            return Failure(400)
        files = bank.solve(task, 1 if task.complexity == slips_at else None)
        return "".join(f'Here it is.\n<file name="{name}">\n```\n{text}\n```\n</file>' for name, text in files.items())

    return ModelServer(script)


def evaluation(done, folder):
    assert done.returncode == 0, done.stdout + done.stderr
    return load(folder / "atropos-evals/metrics.json")["results"]["all"], load(folder / "atropos-evals/samples.jsonl")


def test_evaluate_finds_the_frontier_and_leaves_a_server_fault_unscored(atropos, tmp_path):
    with model(edition.SEED, slips_at=3, breaks_at=4) as server:
        metrics, samples = evaluation(atropos("evaluate", server, *SELECTION), tmp_path)
    assert (metrics["planned"], metrics["scored"], metrics["autonomy"]) == (4, 3, 2)
    assert {name: value for name, value in metrics.items() if name.startswith(("domain", "success", "overall"))} == {
        f"domain_autonomy/{DOMAIN}": 2,
        "success_rate/level_1": 1,
        "success_rate/level_2": 1,
        "success_rate/level_3": 0,
    }
    assert {each["level"]: each.get("passed") for each in samples} == {1: True, 2: True, 3: False, 4: None}


def test_evaluate_runs_a_whole_agent_through_the_track(atropos, tmp_path):
    (tmp_path / "agent.yaml").write_text('target_command: "echo done"\ndriver: none\n', encoding="utf-8")
    with model(edition.SEED) as server:
        done = atropos("evaluate", server, *SELECTION, "--env.agent_config", "agent.yaml")
    metrics, samples = evaluation(done, tmp_path)
    assert (metrics["overall_score"], metrics["autonomy"], metrics["scored"]) == (0, 0, 4)
    assert {each["case"] for each in samples} == {each.id for each in CHOSEN}
    assert server.requests == []


def test_process_rewards_rollouts_on_other_inputs_than_the_benchmarks(atropos, tmp_path):
    flags = ["--env.total_steps", "4", "--env.group_size", "1", "--env.data_path_to_save_groups", "groups.jsonl"]
    with model(edition.SEED + 1, slips_at=3) as server:
        done = atropos("process", server, *SELECTION, *flags)
    assert done.returncode == 0, done.stdout + done.stderr
    groups = load(tmp_path / "groups.jsonl")
    assert [group["scores"] == [1] for group in groups] == [each.complexity != 3 for each in CHOSEN]
    (tokens,), (masks,) = groups[0]["tokens"], groups[0]["masks"]
    assert (len(masks), masks[0], masks[-1]) == (len(tokens), -100, tokens[-1])


def test_without_the_extra_it_says_what_to_install():
    hidden = "import sys; sys.modules['atroposlib'] = None; " + START
    done = subprocess.run([sys.executable, "-c", hidden], capture_output=True, encoding="utf-8")
    assert (done.returncode, "`atropos` extra" in done.stderr, "Traceback" in done.stderr) == (2, True, False)
