import base64
import copy
import json
import random
import socket
import string
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from hermesbench_generator.redact import Redactor, find_leaks
from hermesbench_runner.errors import UsageError

ALNUM = string.ascii_letters + string.digits
ENCODINGS = {
    "plain": lambda text: text,
    "json": json.dumps,
    "json twice": lambda text: json.dumps(json.dumps(text)),
    "url": lambda text: quote(text, safe=""),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "mail base64": lambda text: base64.encodebytes(text.encode()).decode(),
}


def decoded_forms(text):
    """What a reader could get back from the output."""
    try:
        return text + base64.b64decode(text).decode("utf-8", "replace")
    except ValueError:
        return text


def test_placeholders_are_typed_numbered_and_consistent():
    redactor = Redactor()
    assert redactor.text("a.b@quill.org, C.D@quill.org") == "<email-1>, <email-2>"
    assert redactor.value({"to": ["c.d@quill.org"]}) == {"to": ["<email-2>"]}
    assert redactor.placeholder("email", "a.b@quill.org") == "<email-1>"
    assert redactor.placeholder("person", "Ilse") == "<person-1>"
    assert redactor.masked == {"email": 2, "person": 1}


def test_existing_placeholders_stay_and_are_not_reused():
    kept = "<email-1> <withheld> <redacted:path> <hermes_home>/config.yaml password: <secret-1>"
    redactor = Redactor({"hermes": "user", "email": "private", "withheld": "private"})
    assert redactor.value(["x.y@quill.org", kept]) == ["<email-2>", kept]


def test_a_value_keeps_its_shape_and_two_keys_never_merge():
    value = {"a.b@quill.org": 1, "A.B@quill.org": [2.5, None, True], 7: {"chat_id": 123456789}}
    untouched = copy.deepcopy(value)
    assert Redactor().value(value) == {"<email-1>": 1, "<email-1> (2)": [2.5, None, True], 7: {"chat_id": "<handle-1>"}}
    assert value == untouched


def test_a_name_that_context_gave_away_is_masked_elsewhere():
    assert Redactor().value(["Dear Zorvath,", "Zorvath: done"]) == ["Dear <person-1>,", "<person-1>: done"]


@pytest.mark.parametrize("encode", ENCODINGS.values(), ids=ENCODINGS)
@pytest.mark.parametrize("value", ["plum orchard gate", 'pä"ss\\wörd/&%41 x'])
def test_a_known_value_is_masked_in_any_encoding(value, encode):
    for lead in ("", "a ", "ab ", "abc "):
        masked = Redactor({value: "private"}).text(encode(f"{lead}{value} tail"))
        assert "<private-1>" in masked
        assert "orchard" not in decoded_forms(masked)
        assert "rd/" not in decoded_forms(masked)


def test_a_short_known_value_matches_whole_words_in_any_case():
    redactor = Redactor({"art": "user", "": "secret", "584920111": "secret"})
    assert redactor.text("ART, art_box and start") == "<user-1>, <user-1>_box and start"
    assert redactor.value({"n": 584920111}) == {"n": "<secret-1>"}


@pytest.mark.parametrize("seed", range(6))
def test_a_planted_secret_never_survives(seed):
    rng = random.Random(seed)
    shapes = [
        "sk-proj-{}",
        "ghp_{}",
        "xoxb-{}",
        "API_KEY={}",
        "Bearer {}",
        '"password": "{}"',
        "db://u:{}@h",
        "?token={}",
    ]
    edges = ["", " ", '"', "'", "\\", "\n", "\t", "`", "(", ")", "，", "é ", "<person-1>", "\\n", '\\"']
    for _ in range(60):
        core = "".join(rng.choices(ALNUM, k=rng.randrange(24, 60)))
        text = f"so {rng.choice(edges)}{rng.choice(shapes).format(core)}{rng.choice(edges)} on"
        name = rng.choice(list(ENCODINGS))
        value = {"reply": [ENCODINGS[name](text)]}

        masked = Redactor().value(value)

        output = masked["reply"][0]
        assert find_leaks(value, personal=False), (name, text)
        assert not any(core[start : start + 8] in decoded_forms(output) for start in range(len(core) - 7)), (name, text)
        assert find_leaks(masked, personal=True) == []
        assert Redactor().value(masked) == masked
        if name.startswith("json"):
            assert isinstance(json.loads(output), str)


def test_an_escape_inside_an_escape_hides_nothing():
    key = "ghp" + "_" + "".join(random.Random(0).choices(ALNUM, k=20))
    assert Redactor().text(f"log%5Cn{key}%20C%3A%5CUsers%5Cnancy%5Ca") == "log%5Cn<secret-1>%20<path-1>%5Ca"


def test_a_second_pass_changes_nothing_on_jumbled_text():
    rng = random.Random(0)
    parts = [
        *("password", "token", "Dr.", "with", "call", "From:", "is", "Anna", "Okafor", "mark", "王", "晓明", "account"),
        *("12 Elm St", "4821", "+44 20", "7946 0381", "10.1.2.3", "a@b.org", "/home/", "x7Kq92LmPz4Rt8Vw", "nas.local"),
        *("<secret-1>", "<", ">", "%40", "\\", "\\n", '"', "=", ":", "|", "\n", ",", "@"),
    ]
    texts = ["".join(part + rng.choice(["", " "]) for part in rng.choices(parts, k=12)) for _ in range(400)]
    value = [texts, dict(zip(texts, reversed(texts), strict=True))]
    masked = Redactor({"elm": "user"}).value(value)
    assert masked != value
    assert len(masked[1]) == len(value[1])
    assert find_leaks(masked, personal=True) == []
    assert Redactor({"elm": "user"}).value(masked) == masked


def test_threads_share_one_numbering():
    redactor = Redactor()
    with ThreadPoolExecutor(4) as pool:
        masked = list(pool.map(redactor.text, [f"user{number % 10}@quill.org" for number in range(40)]))
    assert masked == masked[:10] * 4
    assert len(set(masked)) == redactor.masked["email"] == 10


def test_it_opens_no_socket(monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: attempts.append(arguments))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: attempts.append(arguments))
    assert Redactor().text("a.b@quill.org paid with 4111111111111111") == "<email-1> paid with <card-1>"
    assert attempts == []


def test_a_missing_names_model_says_what_to_install():
    with pytest.raises(UsageError, match="spacy download xx_no_such_model"):
        Redactor(names_model="xx_no_such_model")


def test_a_names_model_adds_names(tmp_path):
    spacy = pytest.importorskip("spacy")
    model = spacy.blank("en")
    model.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": name} for name in ("Stone", "Claude")])
    model.to_disk(tmp_path)
    redactor = Redactor(names_model=str(tmp_path))
    assert Redactor().text("Stone walls suit Claude.") == "Stone walls suit Claude."
    assert redactor.text("Stone walls suit Claude.") == "<person-1> walls suit Claude."
    assert f"names model {tmp_path}" in redactor.detectors
