"""Sharing a setup, showing it, and adopting it."""

import functools
import json
import shutil
from http.server import SimpleHTTPRequestHandler

import pytest
import yaml

from hermesbench import api
from tests.support.folders import CHECKOUT, broken_rules, editing, fake_key, load, snapshot
from tests.support.hermes import hermes_variables, write_files
from tests.support.model_server import LoopbackServer
from tests.support.setups import run_as_hermes, skill

PROMPT = "Be brief. <script>alert(1)</script> Zero\u200bwidth.\n"
CONFIG = {
    "model": {"provider": "openrouter", "default": "maker/large", "base_url": "http://gpu.lan/v1"},
    "agent": {"reasoning_effort": "high", "max_turns": 40},
    "display": {"skin": "mono"},
}
FILES = {
    "SOUL.md": PROMPT,
    "skills/money/invoices/SKILL.md": skill(
        "invoices", head="license: Apache-2.0\nrequired_environment_variables: [{name: LEDGER_TOKEN}]\n"
    ),
    "skills/money/invoices/scripts/total.py": "print(2 + 2)\n",
    "memories/USER.md": "Keeps bees on the roof.",
    ".env": f"OPENROUTER_API_KEY={fake_key()}\n",
}
SHARE = ("submit", "run", "--submitter", "ann", "--yes", "--share-setup")


@pytest.fixture
def home(workspace):
    folder = write_files(workspace / "hermes-home", FILES | {"config.yaml": yaml.safe_dump(CONFIG)})
    (folder / "skills/money/invoices/scripts/total.py").chmod(0o755)
    return folder


@pytest.fixture
def shared(cli, workspace, home):
    run_as_hermes(home, workspace / "run")
    assert cli(*SHARE, "--share-skill", "invoices").code == 0
    return next(workspace.glob("submissions/ann/*"))


def test_a_whole_setup_is_shared_as_it_was_measured(shared):
    assert load(shared / "setup.json") == {
        "schema_version": 1,
        "licence": "MIT",
        "settings": {
            "model.default": "maker/large",
            "model.provider": "openrouter",
            "agent.max_turns": 40,
            "agent.reasoning_effort": "high",
        },
        "files": {
            "SOUL.md": {"text": PROMPT},
            "skills/money/invoices/SKILL.md": {"text": FILES["skills/money/invoices/SKILL.md"]},
            "skills/money/invoices/scripts/total.py": {"text": "print(2 + 2)\n", "executable": True},
        },
        "needs": ["OPENROUTER_API_KEY", "LEDGER_TOKEN"],
    }


def test_without_the_flag_no_setup_is_published_even_from_a_submission_that_has_one(cli, workspace, shared):
    assert cli("submit", shared, "--submitter", "ann", "--root", "other", "--yes").code == 0
    assert "Be brief" not in str(snapshot(workspace / "other"))
    api.build("other")
    page = next(workspace.glob("other/site/profiles/*/index.html")).read_text()
    assert "kept back the prompt, the text of 1 skill" in page
    assert "model:\n  default: maker/large\n  provider: openrouter" in page


def test_what_is_private_stays_back_and_the_user_sees_all_that_does_not(cli, workspace, home):
    config = CONFIG | {
        "agent": {"system_prompt": "Sign as ${MY_NAME}."},
        "hooks": {"pre_tool_call": [{"command": "/home/ann/audit.sh"}]},
        "mcp_servers": {"mail": {"command": "mail-server"}},
    }
    private = {
        "config.yaml": yaml.safe_dump(config),
        "SOUL.md": f"Write to ann.lee@fastmail.com with {fake_key()} from /home/ann/notes.\n",
        "skills/diary/SKILL.md": skill("diary", "Tuesday went badly."),
        "skills/money/invoices/.env": "LEDGER=ledger-of-ann",
        "skills/money/invoices/logo.png": "\x89PNG\0\0\1\2\3",
    }
    write_files(home, private)
    (home / "skills/money/invoices/notes.md").symlink_to(home / "memories/USER.md")
    run_as_hermes(home, workspace / "run")
    write_files(home, {"skills/money/invoices/rates.md": "Added after the run."})
    result = cli(*SHARE, "--share-skill", "money/invoices", "--license", "CC0-1.0")
    assert result.code == 0, result.err
    published = str(snapshot(workspace / "submissions"))
    for secret in (fake_key(), "fastmail", "/home/ann", "bees", "diary", "gpu.lan", "MY_NAME", "mail-server", "of-ann"):
        assert secret not in published
    setup = load(next(workspace.glob("submissions/ann/*/setup.json")))
    assert setup["differences"] == ["edited", "extensions", "files", "masked", "settings", "skills"]
    assert all(line in result.err for file in setup["files"].values() for line in file["text"].split("\n"))
    assert all(name in result.err for name in ("diary", "logo.png", "notes.md", "agent.system_prompt", "CC0-1.0"))
    api.build()
    assert "Differs from what was measured" in next(workspace.glob("site/profiles/*/index.html")).read_text()


def test_a_skills_name_is_not_taken_for_a_persons(cli, workspace, home):
    write_files(home, {"skills/himalaya/SKILL.md": skill("himalaya", "Run himalaya to read mail.")})
    run_as_hermes(home, workspace / "run")
    result = cli(*SHARE, "--share-skill", "all")
    assert (result.code, "the names of any skills that you do not share" in result.out + result.err) == (0, True)
    setup = load(next(workspace.glob("submissions/ann/*/setup.json")))
    assert setup["files"]["skills/himalaya/SKILL.md"]["text"] == skill("himalaya", "Run himalaya to read mail.")
    assert "differences" not in setup


def test_a_wrong_request_says_how_to_mend_it(cli, workspace, home):
    run_as_hermes(home, workspace / "run")
    assert "Did you mean `invoices`?" in cli(*SHARE, "--share-skill", "invoice").err
    assert "Add --share-setup" in cli(*SHARE[:-1], "--share-skill", "invoices").err
    assert "SPDX" in cli(*SHARE, "--licence", "<b>").err
    api.run(control="idle", world="sample", out="control", persist=False)
    assert "Only a run of Hermes" in cli("submit", "control", *SHARE[2:]).err
    assert not (workspace / "submissions").exists()


def test_an_unsafe_setup_is_refused_by_the_gate_and_by_adopt(cli, workspace, home, shared):
    text, own = {"text": "x"}, "skills/money/invoices"
    paths = ["../x", "/etc/x", f"{own}/../../../x", f"{own}/..\\x", "C:/x", ".env", "config.yaml", "plugins/a/b.py"]
    paths += [f"{own}/.env", f"{own}/NUL.txt", f"{own}//x", f"{own}/skill.md", f"{own}/SKILL.md/x", "skills/a/b", ""]
    changes = [("files", path, text) for path in paths]
    changes += [("files", "SOUL.md", each) for each in ({"text": "x" * 250_001}, text | {"link": "/etc/passwd"})]
    changes += [("settings", name, "x") for name in ("model.base_url", "hooks", "mcp_servers.a.command", "toolsets")]
    changes += [("settings", "agent.system_prompt", "${OPENROUTER_API_KEY}")]
    before, sound = snapshot(home), load(shared / "setup.json")
    for part, name, value in changes:
        with editing(shared / "setup.json") as setup:
            setup.update(sound | {part: sound[part] | {name: value}})
        assert broken_rules(shared) in ({"setup"}, {"schema"}), name
        assert cli("adopt", shared, "--yes").code == 1, name
    (shared / "setup.json").unlink()
    (shared / "setup.json").symlink_to(home / "config.yaml")
    assert "link" in broken_rules(shared)
    assert "[link]" in cli("adopt", shared, "--yes").err
    assert snapshot(home) == before


def test_a_setup_cannot_name_another_model_than_its_run(shared):
    with editing(shared / "setup.json") as setup:
        setup["settings"]["model.default"] = "maker/larger"
    assert broken_rules(shared) == {"setup"}


def test_the_real_hermes_installs_the_setup_that_a_site_serves(cli, workspace, shared, monkeypatch):
    api.build()
    (page,) = workspace.glob("site/profiles/*/index.html")
    assert (page.parent / "setup.json").read_bytes() == (shared / "setup.json").read_bytes()
    for shown in ("&lt;script&gt;alert(1)", "Zero\\u200bwidth", "reasoning_effort: high", "Apache-2.0", "print(2 + 2)"):
        assert shown in page.read_text()
    reader = write_files(workspace / "reader/.hermes", {"SOUL.md": "Mine."})
    for name, value in hermes_variables(reader).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("OPENROUTER_API_KEY", raising=False)

    class Site(SimpleHTTPRequestHandler):
        __init__ = functools.partialmethod(SimpleHTTPRequestHandler.__init__, directory=workspace / "site")

    with LoopbackServer(Site) as site:
        address = f"{site.host}/profiles/{page.parent.name}/"
        assert "--share-setup" in cli("adopt", f"{site.host}/profiles/none/").err
        unasked = cli("adopt", f"{address}index.html#setup")
        assert (unasked.code, (reader / "profiles").exists()) == (2, False)
        assert "Executable: skills/money/invoices/scripts/total.py" in unasked.err
        manual = (CHECKOUT / "site_src/docs/setups.md").read_text(encoding="utf-8")
        assert manual[manual.index("\nSetup ") : manual.index("\nA prompt and skills")] in unasked.err
        result = cli("adopt", address, "--name", "winner", "--yes", "--json")
    assert json.loads(result.out)["keys_needed"] == ["OPENROUTER_API_KEY", "LEDGER_TOKEN"]
    profile = reader / "profiles/winner"
    assert ((profile / "SOUL.md").read_text(), (reader / "SOUL.md").read_text()) == (PROMPT, "Mine.")
    assert load(profile / "config.yaml")["agent"] == CONFIG["agent"]
    assert (profile / "skills/money/invoices/scripts/total.py").stat().st_mode & 0o100
    shutil.rmtree(profile / "skills")
    again = cli("adopt", shared, "--name", "winner", "--yes")
    assert (again.code, "never overwritten" in again.err, (profile / "skills").exists()) == (2, True, False)
