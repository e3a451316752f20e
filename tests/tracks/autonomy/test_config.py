import pytest

from hermesbench_runner.errors import RefusedError
from hermesbench_tracks.autonomy.config import read_config


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", '```yaml\nLimit: "70"\nthreshold:\xa080%\nmax-tokens: 2,000,000\nadaptive: yes\nlevels: 3\n```\n'),
        ("a.json", '// mine\n{"limit": 70, "threshold": "0,8", "max_tokens": 2000000, "adaptive": true, "levels": 3,}'),
    ],
)
def test_defaults_as_people_type_them(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-16")
    read = read_config(tmp_path / name)
    assert (read.limit, read.threshold, read.max_tokens, read.adaptive, read.level_ranges) == (70, 0.8, 2e6, True, "3")


@pytest.mark.parametrize("line", ["max_minutes: 1,500", "adaptive: perhaps", "limit: 2.5", "domains: [legl]"])
def test_a_value_that_is_unclear_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "a.yaml").write_text(f"trials: 2\n{line}\n", encoding="utf-8")
    with pytest.raises(RefusedError, match=r"a\.yaml:2"):
        read_config(tmp_path / "a.yaml")
