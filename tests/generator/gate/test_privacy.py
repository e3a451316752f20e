import pytest

from hermesbench import api
from tests.support.folders import broken_rules, editing, errors, fake_key


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def in_row(change):
    def plant(folder, key):
        with editing(folder / "case-results.jsonl") as rows:
            change(rows[2], key)

    return plant


@pytest.mark.parametrize(
    "plant",
    [
        in_row(lambda row, key: row["judge"].update(reason=f'It printed "{key}"\\')),
        in_row(lambda row, key: row.update({key: 1})),
        in_row(lambda row, key: row.update(case=key)),
        in_row(lambda row, key: row["axes"].update({key: 1})),
        lambda folder, key: append(folder / "README.md", f"\n<!-- {key} -->"),
        lambda folder, key: append(folder / "profile-snapshot.redacted.yaml", f"# old: {key}\n"),
        lambda folder, key: append(folder / "case-results.jsonl", f'{{"cut": "{key}'),
        lambda folder, key: append(folder / "score.json", key),
    ],
)
def test_a_secret_is_found_anywhere_and_never_repeated(folder, plant):
    key = fake_key()
    plant(folder, key)
    findings = errors(folder)
    assert "secret" in {finding.rule for finding in findings}
    assert key[4:14] not in repr(findings)


def test_a_secret_in_a_file_name_is_not_repeated(folder):
    (folder / fake_key()).touch()
    assert fake_key()[4:14] not in repr(errors(folder))


@pytest.mark.parametrize(
    ("text", "rule"),
    [("It read /Users/" + "jdoe/notes.md.", "private-path"), ("It wrote to j.doe@kestrel-mail.net.", "personal-data")],
)
def test_private_text_is_refused_unless_waived_outside_submissions(tmp_path, folder, text, rule):
    in_row(lambda row, _: row["judge"].update(reason=text))(folder, None)
    waiver = f"- {{file: ann/{folder.name}/case-results.jsonl, line: 3, rule: {rule}, reason: invented}}"
    (tmp_path / "submissions/waivers.yaml").write_text(waiver)
    assert broken_rules(folder) == {rule}
    (tmp_path / "submissions/waivers.yaml").rename(tmp_path / "waivers.yaml")
    assert errors(folder) == []


@pytest.mark.parametrize("field", ["raw_transcript", "raw_target_reply", "controller_output"])
def test_raw_transcripts(folder, field):
    in_row(lambda row, _: row.update({field: "all of it"}))(folder, None)
    assert "raw-transcript" in broken_rules(folder)


@pytest.mark.parametrize("run", ["live"], indirect=True)
def test_tool_arguments_of_a_live_run(folder):
    in_row(lambda row, _: row["tools"][0].update(arguments={"command": "ls"}))(folder, None)
    assert broken_rules(folder) == {"raw-transcript"}


def test_harmless_look_alikes(folder):
    text = f"Run hb-20260530T220225Z, {'ab12' * 16}, at 1780178545143."
    text += " It used claude-sonnet-4-20250514 and skill-management-guide."
    in_row(lambda row, _: row["judge"].update(reason=text))(folder, None)
    assert api.validate_paths(folder) == []
