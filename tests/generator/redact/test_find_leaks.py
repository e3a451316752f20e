import random
import string
import subprocess
import sys

import pytest

from hermesbench_generator.redact import Leak, find_leaks


def noise(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


KEY = "ghp" + "_" + noise(36)
# No rule of ours knows this shape.
SCANNER_ONLY_KEY = "CLOJARS" + "_" + noise(60, "0123456789abcdef")


def test_a_leak_says_where_it_is():
    value = {"rows": [{"reply": "fine"}, {"reply": f"first\nsecond {KEY}\nsee /home/mwangi/notes"}]}
    assert find_leaks(value, personal=False) == [
        Leak("secret", "secret", ("rows", 1, "reply"), in_key=False, line=2),
        Leak("path", "certain", ("rows", 1, "reply"), in_key=False, line=3),
    ]


def test_a_secret_key_is_found_and_not_repeated_in_any_path():
    leaks = find_leaks({"by_key": {KEY: {"note": KEY}}}, personal=False)
    assert [(leak.path, leak.in_key) for leak in leaks] == [
        (("by_key", "<secret>"), True),
        (("by_key", "<secret>", "note"), False),
    ]


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ({"password": "hunter2x"}, "secret"),
        ({"dbPassword": "sunflower"}, "secret"),
        ({"pin": 4821}, "secret"),
        ({"api_keys": [noise(24)]}, "secret"),
        ({"name": "SMTP_PASSWORD", "value": "tulip77"}, "secret"),
        ({"chat_id": 123456789}, "handle"),
        ({"allowed_users": [584920111]}, "handle"),
        ({"latitude": 48.137219}, "coordinates"),
        ({"phone": "2025550143"}, "phone"),
        ({"last_name": "Oyelaran"}, "person"),
        ({"street_address": "Am Hang 4"}, "address"),
    ],
)
def test_a_key_gives_its_value_away(value, kind):
    assert [leak.kind for leak in find_leaks(value, personal=True)] == [kind]


@pytest.mark.parametrize(
    "value",
    [
        {"input_tokens": 1200, "token_usage_captured": False, "password": None, "pass": 0.75, "secret": ""},
        {"api_key": "<withheld>", "token": "${GITHUB_TOKEN}", "api_key_env": "GROQ_API_KEY", "auth": "oauth"},
        {"tool_call_id": "call_" + noise(24), "id": noise(32), "session_id": "20260530_145825_f02f46"},
        {"sha256": noise(64, "0123456789abcdef"), "key": noise(16, "0123456789abcdef"), "at": 1780123456788},
        {"run_id": "hb-20260530T220225Z", "time": "2026-05-30T21:59:21.786104+00:00", "score": 78.20413377},
        {"model": "claude-3-5-sonnet-20241022", "skills": ["skill-management-guide", "apple/apple-notes"]},
        {"label": "General assistant", "name": "Kanban delegation", "author": "verkyyi", "path": "<hermes_home>/x"},
    ],
)
def test_the_fields_of_a_run_are_not_leaks(value):
    assert find_leaks(value, personal=True) == []


def test_tiers_separate_errors_from_warnings():
    leaks = find_leaks([KEY, "write to ada.l@quillmail.org", "Lunch with Priya Venkataraman"], personal=True)
    assert [(leak.kind, leak.tier) for leak in leaks] == [
        ("secret", "secret"),
        ("email", "certain"),
        ("person", "likely"),
    ]


@pytest.mark.parametrize("key", [KEY, SCANNER_ONLY_KEY], ids=["ours", "kingfisher's"])
@pytest.mark.parametrize("comment", ["kingfisher:ignore", "gitleaks:allow", "betterleaks:allow"])
def test_an_allow_comment_hides_nothing(key, comment):
    assert [leak.kind for leak in find_leaks(f"naïve {key} # {comment}", personal=False)] == ["secret"]


@pytest.mark.parametrize("junk", ["\x00", "\x01", "\ud800", "İ" * 40, "😀", "<person-1>", "\\ud83d", "%ff%"], ids=ascii)
def test_odd_characters_hide_nothing(junk):
    assert [leak.path for leak in find_leaks([junk, f"{junk} {KEY} {junk}"], personal=True)] == [(1,)]


def test_a_key_is_found_at_any_depth_of_a_long_line():
    for offset in (28_660, 32_750):
        assert find_leaks("." * offset + SCANNER_ONLY_KEY + "." * 9000, personal=False)


def test_the_quick_scan_does_not_import_presidio():
    program = (
        "import sys; from hermesbench_generator.redact import find_leaks\n"
        "assert 'kingfisher_sdk' not in sys.modules\n"
        "assert find_leaks('/Users/mwangi/a', personal=False)\n"
        "assert not {'presidio_analyzer', 'spacy', 'faker'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
