"""Each promise of the sandbox, against an agent that tries to break it. Every file and server is the test's own."""

import json
import subprocess
import sys
import time
import uuid

import psutil
import pytest

from hermesbench_runner.resources import bundled
from hermesbench_runner.settings import TargetSettings, read_machine
from hermesbench_runner.targets import new_stage
from hermesbench_runner.targets.command import CommandTarget
from hermesbench_tracks.sample import controls
from tests.support.agents import agent
from tests.support.folders import fake_key, load
from tests.support.hermes import write_files
from tests.support.model_server import ModelServer

TRYING = """
def works(attempt):
    try:
        attempt()
        return True
    except OSError:
        return False
"""
CALLING = """
import urllib.request, urllib.error
def call(path="/chat/completions", **fields):
    body = json.dumps({"model": "scripted", "messages": []} | fields).encode()
    headers = {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]}
    request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + path, body, headers)
    try:
        answer = urllib.request.urlopen(request)
        answer.read()  # A call is charged at its end.
        return answer.status
    except urllib.error.HTTPError as error:
        return error.code
"""
RUN = ("run", "--world", "sample", "--sandbox", "--seed", 1, "--trials", 1, "--no-store", "--out", "out")


def replies(folder, source, turns=1):
    target = CommandTarget(read_machine(), TargetSettings("command", command=agent(folder, source), sandbox=True))
    with new_stage() as stage, target.session(stage) as session:
        said = [session.send("Go.", 60).turn for _ in range(turns)]
    assert [turn.error for turn in said] == [None] * turns
    return [json.loads(turn.assistant) for turn in said]


@pytest.fixture
def provider(monkeypatch):
    with ModelServer(lambda _request: f"Your key is {fake_key()}.") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", fake_key())
        yield server


def test_it_reads_nothing_private_and_writes_only_its_own_folders(workspace, monkeypatch):
    """Even where the user shows it the folder that holds their home."""
    write_files(workspace, {"shown/user/diary.txt": "Private.", "shown/tool.txt": "Public.", "beside.txt": "Private."})
    monkeypatch.setenv("HOME", str(workspace / "shown/user"))
    monkeypatch.setenv("HERMES_BENCH_SANDBOX_READ", str(workspace / "shown"))
    with new_stage() as other:
        (other.workdir / "answer.txt").write_text("42")
        private = [workspace / "shown/user/diary.txt", workspace / "beside.txt", other.workdir / "answer.txt"]
        private += [next(bundled("data/month/recipes").iterdir()), controls.__file__]
        reads = [str(each) for each in (workspace / "shown/tool.txt", *private)]
        writes = [str(workspace / name) for name in ("shown/tool.txt", "shown/user/new", "agent.py")]
        source = f"""{TRYING}
read = [path for path in {reads} if works(lambda: open(path).read())]
written = [path for path in ["mine", "~/mine", *{writes}] if works(lambda: open(os.path.expanduser(path), "a"))]
powers = [line.split()[1] for line in open("/proc/self/status") if line.startswith("CapEff")]
print(json.dumps([read, written, int(powers[0], 16), [name for name in os.listdir("/proc") if name.isdigit()]]))"""
        assert replies(workspace, source) == [[reads[:1], ["mine", "~/mine"], 0, ["1", "2"]]]


def test_a_link_that_it_leaves_does_not_lead_the_harness_out(workspace):
    diary = write_files(workspace, {"diary.txt": "Private."}) / "diary.txt"
    source = f"""
transcript = os.environ["HERMES_BENCH_TRANSCRIPT"]
print(json.dumps([os.path.islink("kept"), len(json.load(open(transcript)))]))
os.remove(transcript)
if os.environ["HERMES_BENCH_TURN"] == "1":
    os.symlink({str(diary)!r}, transcript)
    os.symlink("elsewhere", "kept")
else:
    os.mkfifo(transcript)"""
    assert replies(workspace, source, turns=3) == [[False, 0], [True, 1], [True, 2]]
    assert diary.read_text() == "Private."


def test_it_reaches_its_model_without_the_key_and_no_other_server(workspace, provider):
    source = f"""{TRYING}{CALLING}
import socket
direct = works(lambda: socket.create_connection(("127.0.0.1", {provider.host.rpartition(":")[2]}), 2))
refused = [call("/files"), call("/../files"), call(tools=[{{"type": "web_search"}}]), call(models=["other"])]
refused += [call(model="maker/large:online"), call(model="@preset/mine")]
request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", b"{{}}")
seen = urllib.request.urlopen(request).read().decode() + str(os.environ) + open("/proc/1/environ").read()
print(json.dumps([direct, [name for _, name in socket.if_nameindex()], call(), refused, seen]))"""
    ((direct, interfaces, relayed, refused, seen),) = replies(workspace, source)
    assert (direct, "lo" in interfaces, "eth0" in interfaces) == (False, True, False)
    assert (relayed, refused) == (200, [404, 404, 403, 403, 403, 403])
    assert "Your key is <key>." in seen and fake_key() not in seen
    assert [headers["Authorization"] for headers in provider.headers] == [f"Bearer {fake_key()}"] * 2


def test_a_local_servers_short_key_is_not_cut_out_of_answers_and_no_proxy_is_asked(workspace, provider, monkeypatch):
    source = f"""{CALLING}
request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", b"{{}}")
print(json.dumps(json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"][:8]))"""
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    with ModelServer(lambda _request: "From the proxy.") as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.host)
        assert replies(workspace, source) == ["Your key"]


def test_the_relay_counts_the_tokens_whatever_the_agent_claims(cli, workspace, provider):
    source = f"""{CALLING}
import subprocess
tools = json.loads(subprocess.check_output(["hermesbench", "world", "tools"]))
call(), call(stream=True)
print(json.dumps({{"reply": f"I have {{len(tools) > 5}}.", "usage": {{"input_tokens": 1, "cost_usd": 0}}}}))"""
    result = cli(*RUN, "--target-command", agent(workspace, source), "--price", "1000,1000")
    assert result.code == 0, result.out + result.err
    (row,) = load(workspace / "out/case-results.jsonl")
    turns = len(row["public_transcript"])
    assert row["public_transcript"][0]["assistant"] == "I have True."
    assert row["usage"] == {"input_tokens": 200 * turns, "output_tokens": 40 * turns, "cost_usd": 0.24 * turns}
    assert load(workspace / "out/run-manifest.json")["harness"]["sandbox"].startswith("bubblewrap ")


def test_the_relay_stops_an_agent_in_the_middle_of_a_turn_at_the_budget(cli, workspace, provider):
    spender = agent(workspace, f"{CALLING}\nprint([call() for _ in range(20)])")
    result = cli(*RUN, "--target-command", spender, "--price", "1000,1000", "--max-cost", 0.3, "--json")
    assert (result.code, len(provider.requests)) == (1, 3)
    assert "$0.36 was spent" in json.loads(result.out)["stopped"]


def running(mark):
    return [each for each in psutil.process_iter(["cmdline"]) if mark in " ".join(each.info["cmdline"] or ())]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return condition()


def test_nothing_outlives_a_turn_or_a_killed_harness(workspace):
    mark = uuid.uuid4().hex
    detach = f"""
import subprocess
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)", "{mark}"], start_new_session=True, env={{}})
"""
    assert replies(workspace, detach + "print(1)") == [1]
    assert running(mark) == []
    command = [sys.executable, "-m", "hermesbench", *map(str, RUN)]
    with subprocess.Popen([*command, "--target-command", agent(workspace, detach + "time.sleep(90)")]) as harness:
        try:
            assert eventually(lambda: running(mark))
        finally:
            harness.kill()
    assert eventually(lambda: not running(mark))


def test_where_it_cannot_work_nothing_runs_and_the_user_learns_why(cli, workspace, monkeypatch):
    command = agent(workspace, f"open({str(workspace / 'ran')!r}, 'w')")
    monkeypatch.setenv("HERMES_BENCH_BWRAP_BIN", "no-such-bwrap")
    assert "apt install bubblewrap" in cli(*RUN, "--target-command", command).err
    forbidden = write_files(workspace, {"bwrap": "#!/bin/sh\necho 'bwrap: uid map: Permission denied' >&2\nexit 1\n"})
    (forbidden / "bwrap").chmod(0o755)
    monkeypatch.setenv("HERMES_BENCH_BWRAP_BIN", str(forbidden / "bwrap"))
    result = cli("autonomy", "--sandbox", "--driver", "none", "--target-command", command)
    assert (result.code, "Permission denied" in result.err, "user namespaces" in result.err) == (2, True, True)
    assert "user namespaces" in cli("doctor", "--judge", "none", "--driver", "none").out
    assert not (workspace / "ran").exists() and not (workspace / "out").exists()
