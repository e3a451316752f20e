import json

import pytest

from hermesbench import api
from hermesbench_runner.errors import RefusedError


def redacted(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return api.redact_file(folder / name)


def test_every_document_of_a_yaml_file_is_masked_with_one_numbering(tmp_path):
    text = (
        "%YAML 1.1\n---\nto: a.b@quill.org\n...\n--- # next\npassword: tulip77\nat: 10:30\n---\n- a.b@quill.org\n---\n"
    )
    masked = redacted(tmp_path, "a.yaml", text)
    assert masked == "to: <email-1>\n---\npassword: <secret-1>\nat: 10:30\n---\n- <email-1>\n"
    assert redacted(tmp_path, "b.yaml", masked) == masked


def test_a_fault_in_a_later_document_is_given_its_line_in_the_file(tmp_path):
    with pytest.raises(RefusedError, match=r"rename it to \.txt") as refusal:
        redacted(tmp_path, "a.yaml", "a: 1\n---\nb: 2\nb: 3\n")
    assert [finding.line for finding in refusal.value.findings] == [4]


def test_json_with_comments_comes_out_as_json_without_them(tmp_path):
    masked = redacted(tmp_path, "settings.json", '{\n  // for a.b@quill.org\n  "password": "tulip77",\n}')
    assert json.loads(masked) == {"password": "<secret-1>"}
