"""Records a release: `python -m tests.promises.store`, with the programs that `.ci/run` installs.

It stores a small example of everything that users keep, as this version writes it, and adds today's API, flags,
fields and addresses to the released ones.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import chdir, closing
from importlib import metadata
from pathlib import Path

from hermesbench import api
from tests.promises import test_addresses, test_fields, test_surface
from tests.promises.test_stored import STORED
from tests.support.folders import fake_key
from tests.support.github_server import git
from tests.support.hermes import hermes_variables, write_files, write_home
from tests.support.model_server import VERDICT, ModelServer
from tests.support.provider_server import ProviderServer, model_that
from tests.support.setups import skill
from tests.support.stateless_model import answer

VERSION_4 = STORED / "0.2.0/submissions/example/hb-20260601T001700Z"
MONTH = {"world": "month", "scenarios": ["window_cleaner_discount", "piano_tuner_fallback"], "run_llm_evals": True}


def run_each_track():
    api.run(world="sample", scenarios="mail_receipt_context", control="careful", trials=1, out="runs/sample")
    api.autonomy(control="solver-3", limit=2, out="runs/autonomy")
    with ModelServer(lambda _request: VERDICT) as judge:
        agent = {"target_command": "echo Nothing is due.", "judge": judge.url, "judge_model": "scripted"}
        api.run(scenarios="mail_receipt_context", trials=1, run_llm_evals=True, out="runs/live", **agent)
    with ProviderServer(model_that("pass")) as server:
        os.environ["VLLM_HOST"] = server.host
        api.toolcall(models="vllm:scripted", run_llm_evals=True, out="runs/toolcall")
    for run in [VERSION_4, *sorted(Path("runs").iterdir())]:
        api.submit(run, submitter="example")


def run_hermes_twice_then_share_and_reproduce(model):
    home = Path(os.environ["HERMES_HOME"])
    api.run(label="before", out="runs/before", **MONTH)
    write_files(home, {"SOUL.md": "Remember what the user says in passing."})
    api.run(label="after", out="runs/after", price="1,2", **MONTH)
    shared = api.submit("runs/after", submitter="example", share_setup=True, share_skills=["bills"], licence="MIT")
    os.environ["HERMES_BENCH_PROVIDER_API_KEY"] = fake_key()
    relay = {"max_cost": 5, "price": "1,2", "provider_url": model.url}
    api.reproduce(shared["folder"], out="reproducing", run_llm_evals=True, **relay)


def research(release):
    repository = write_files(Path("research"), {"value": "1\n"})
    git(repository, "init", "-q", "--initial-branch", "main")
    git(repository, "add", ".")
    git(repository, "-c", "user.name=example", "-c", "user.email=example@example.invalid", "commit", "-qm", "Start")
    command = [sys.executable, "-m", "hermesbench", "research"]
    metric = ["--editable", "value", "--direction", "max", "--metric-command", "echo METRIC value=$(cat value)"]
    subprocess.run([*command, "init", repository, *metric], check=True)
    subprocess.run([*command, "run", repository, "--propose-command=echo 2 > value", "--max-experiments=2"], check=True)
    git(repository, "bundle", "create", "--quiet", str(release / "research.bundle"), "--all")
    scratch = shutil.ignore_patterns("*lock*", "*.log", "logs")
    shutil.copytree(repository / ".git/hermesbench-research", release / "research-state", ignore=scratch)


def copy_history(database, release, work):
    """With each run's folder made relative, so that no path of this machine is stored."""
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("UPDATE runs SET details = replace(details, ?, '')", [f"{work}/"])
        connection.execute("VACUUM INTO ?", [str(release / database.name)])
    (release / "history.json").write_text(json.dumps(api.recent_runs(), indent=1) + "\n", encoding="utf-8")


def store(release, work):
    with ModelServer(answer) as model:
        home = write_home(work / "user/.hermes", model, files={"skills/home/bills/SKILL.md": skill("bills")})
        os.environ.update(hermes_variables(home))
        run_each_track()
        run_hermes_twice_then_share_and_reproduce(model)
    for folder in ("submissions", "reproductions", "runs/after"):
        shutil.copytree(folder, release / folder)
    shutil.copytree(home / "hermesbench/snapshots", release / "hermesbench/snapshots")
    copy_history(home / "hermesbench.db", release, work)
    research(release)


def add_to(path, today):
    released = json.loads(path.read_text(encoding="utf-8"))
    both = {name: sorted({*released.get(name, ()), *today.get(name, ())}) for name in released | today}
    path.write_text(json.dumps(both, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    release = STORED / metadata.version("hermesbench")
    release.mkdir()
    with tempfile.TemporaryDirectory() as work, chdir(work):
        store(release, Path(work))
        add_to(test_surface.RELEASED, test_surface.surface())
        add_to(test_fields.RELEASED, test_fields.todays_fields(Path(work, "fields")))
        add_to(test_addresses.RELEASED, {release.name: test_addresses.addresses(release, Path(work, "site"))})
