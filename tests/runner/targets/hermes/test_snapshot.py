import secrets

import msgspec
import pytest

from hermesbench_runner.errors import UsageError
from hermesbench_runner.records import Profile
from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesTarget, private_values
from hermesbench_tracks.live.runtime_suites import measure
from tests.support.hermes import machine_with, write_files

BASE = {
    "config.yaml": "model: {default: a, provider: zai, api_key: one}\nagent: {max_turns: 9}",
    "SOUL.md": "Be brief.",
    "skills/daily/plan/SKILL.md": "Plan.",
}


def target(folder, files, isolated=False, **settings):
    machine = machine_with(write_files(folder / ".hermes", files), installed=False)
    return HermesTarget(machine, TargetSettings(**settings), isolated=isolated)


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ({"config.yaml": "agent: {max_turns: 9}\nmodel: {api_key: two, provider: zai, default: a}\nx: null"}, True),
        ({"memories/USER.md": "Likes tea.", ".env": "A_KEY=b", "skills/.usage.json": "1"}, True),
        ({"config.yaml": BASE["config.yaml"].replace("9", "8")}, False),
        ({"config.yaml": BASE["config.yaml"].replace("default: a", "default: b")}, False),
        ({"SOUL.md": "Be kind."}, False),
        ({"skills/daily/plan/scripts/a.py": "1"}, False),
    ],
)
def test_the_hash_follows_behaviour_only(tmp_path, change, same):
    first, second = target(tmp_path / "a", BASE), target(tmp_path / "b", BASE | change)
    assert (first.profile().config_hash == second.profile().config_hash) is same


@pytest.mark.parametrize(
    ("text", "model"),
    [
        ("", None),
        ("\ufeffmodel: plain\n", "plain"),
        ("model:\nmemory:\ntoolsets:\nmcp_servers: {a: }\nskills: 3", None),
        ("model: {default: /home/ann/models/small.gguf}\nwhen: 2026-01-01", "small.gguf"),
    ],
)
def test_configurations_as_people_have_them(tmp_path, text, model):
    profile = target(tmp_path, {"config.yaml": text}).profile()
    assert profile.config.model.default == model
    assert msgspec.json.decode(msgspec.json.encode(profile), type=Profile) == profile


def test_a_sticky_profile_with_workers_memory_and_linked_skills(tmp_path):
    files = BASE | {
        "active_profile": "lead\n",
        "profiles/lead/config.yaml": "model: b\ntoolsets: [kanban]\nmemory: {memory_enabled: false}",
        "profiles/lead/distribution.yaml": "source: https://ann:pw@example.test/ann/lead\nversion: 1.2.0",
        "profiles/lead/memories/USER.md": "Likes tea.",
        "profiles/lead/memories/MEMORY.md": "Switched off.",
        "profiles/lead/skills/.usage.json": "",
    }
    live, isolated = target(tmp_path, files), target(tmp_path, files, isolated=True)
    skills = tmp_path / ".hermes/profiles/lead/skills"
    (skills / "plan").symlink_to(tmp_path / ".hermes/skills/daily/plan")
    (skills / "circle").symlink_to(skills)
    (skills / "broken").symlink_to(tmp_path / "nothing")
    profile = live.profile()
    assert (profile.config.model.default, profile.execution_surface.id) == ("b", "kanban_delegation")
    assert [(each.name, each.config.model.default, each.exercised) for each in profile.workers] == [
        ("default", "a", False)
    ]
    assert profile.distribution.url == "https://example.test/ann/lead"
    assert profile.capability_surface.agent_skills.inventory.sample == ("plan",)
    assert (live.memory(), profile.personal_memory_in_prompt) == (("Likes tea.",), True)
    assert (isolated.memory(), isolated.profile().personal_memory_in_prompt) == ((), False)
    assert "memories" in isolated.profile().left_out


@pytest.mark.parametrize(
    ("files", "settings", "advice"),
    [
        ({}, {}, "hermes setup"),
        (BASE, {"profile": "../x"}, "--target-profile: default"),
        ({"config.yaml": "a: b\nc: [d"}, {}, r"config.yaml:2 is not valid YAML"),
    ],
)
def test_a_wrong_set_up_says_how_to_mend_it(tmp_path, files, settings, advice):
    with pytest.raises(UsageError, match=advice):
        target(tmp_path, files, **settings).profile()


def test_without_hermes_the_check_fails_and_the_suites_skip(tmp_path):
    with pytest.raises(UsageError, match="HERMES_BENCH_HERMES_BIN"):
        target(tmp_path, BASE).check()
    for name in ("gateway_ack_policy", "delegated_closure"):
        result = measure(name, machine_with(tmp_path / ".hermes", installed=False), TargetSettings())
        assert result.score is None and "not found" in result.skip_reason


def test_private_values(tmp_path):
    keys = [f"a1{secrets.token_hex(12)}" for _ in range(6)]
    files = {
        ".env": f"export A_KEY='{keys[0]}'\nDB=postgres://a:{keys[1]}@db/x\nODD={keys[2]}\n"
        "USE_TOKEN=true\nMAX_TOKENS=100000\nOPENAI_BASE_URL=https://example.test/v1\nLLM_MODEL=maker/model-4",
        "config.yaml": f"mcp_servers: {{a: {{headers: {{Authorization: Bearer {keys[3]}}}}}}}\napi_key: ${{A_KEY}}",
        "auth.json": {"providers": {"nous": {"refresh_token": keys[4], "token_type": "Bearer"}}},
        "profiles/a/.env": f"MAIL_PASSWORD={keys[5]}",
        "profiles/a/config.yaml": "[broken",
    }
    assert private_values(machine_with(write_files(tmp_path, files), installed=False)) == dict.fromkeys(keys, "secret")
    assert private_values(machine_with(tmp_path / "absent", installed=False)) == {}
