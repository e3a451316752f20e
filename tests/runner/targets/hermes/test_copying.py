import pytest

from hermesbench_runner.settings import TargetSettings
from hermesbench_runner.targets.hermes import HermesTarget
from hermesbench_runner.targets.seam import new_stage
from tests.support.hermes import machine_with, write_files

WORKERS = ("a", "b", "c")


@pytest.mark.parametrize("toolsets", ["[kanban]", "[]"])
def test_a_shared_skill_is_copied_once_and_only_for_those_who_can_use_it(tmp_path, toolsets):
    skill = write_files(tmp_path / "shared/charts", {"SKILL.md": "Draw.", "node_modules/d3/index.js": "large"})
    files = {"config.yaml": f"toolsets: {toolsets}\nskills: {{disabled: [old]}}", "skills/old/SKILL.md": "Unused."}
    home = write_files(tmp_path / "user/.hermes", files | {f"profiles/{name}/config.yaml": "" for name in WORKERS})
    for profile in (home, *home.glob("profiles/*")):
        (profile / "skills").mkdir(exist_ok=True)
        (profile / "skills/charts").symlink_to(skill)
    with new_stage() as stage, HermesTarget(machine_with(home), TargetSettings()).session(stage):
        root = stage.private / "hermes"
        reached = [
            root / folder / "skills/charts/node_modules/d3/index.js" for folder in (".", "profiles/a", "profiles/c")
        ]
        assert [each.exists() for each in reached] == [True, toolsets != "[]", toolsets != "[]"]
        assert {each.resolve() for each in reached if each.exists()} == {reached[0]}
        assert not (root / "skills/old").exists()
