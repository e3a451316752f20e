import pytest

from hermesbench import api
from hermesbench_runner.documents import parse
from hermesbench_runner.documents.env_files import read_dotenv
from hermesbench_runner.targets.left_files import MAX_FILE_TEXT, _text_of

WESTERN = ["Book a café", "What’s on?", "Say “hello”", "It costs £5", "€5", "naïve", "José Muñoz", "20°C", "Grüße"]
OTHERS = [
    ("cp1251", "Какая сегодня погода?"),
    ("koi8-r", "Какая сегодня погода?"),
    ("cp932", "今日の天気は①どうですか"),
    ("gbk", "今天天气怎么样？"),
    ("cp950", "今天天氣怎麼樣？"),
    ("cp949", "오늘 날씨 어때요?"),
    ("cp1253", "Τι καιρό κάνει σήμερα;"),
    ("cp1256", "كيف الطقس اليوم؟"),
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("encoding", "prompt"),
    [*(("cp1252", text) for text in WESTERN), *OTHERS, *((name, "Zoë 東京 🙂") for name in UNICODE)],
)
@pytest.mark.parametrize("comments", [0, 50])
def test_a_file_reads_as_it_was_typed(encoding, prompt, comments):
    text = "# The rest of the file is in English.\r\n" * comments + f"prompt: {prompt}\r\n"
    assert parse("a.yaml", text.encode(encoding), typed_by_hand=True).value == {"prompt": prompt}


def test_damaged_utf8_is_refused_rather_than_garbled():
    document = parse("a.txt", "пароль\n".encode() + b"\xff", typed_by_hand=True)
    assert [(fault.rule, fault.line) for fault in document.faults] == [("unreadable", 2)]


def test_the_encoding_of_a_submitted_file_is_never_guessed():
    assert [fault.rule for fault in parse("a.json", '"погода"'.encode("cp1251")).faults] == ["unreadable"]
    assert parse("README.md", "Café".encode("cp1252")).text == "Café"
    assert parse("README.md", "погода".encode("cp1251")).text == "ïîãîäà"


@pytest.mark.parametrize(
    ("head", "text"),
    [
        ("£5, café\r\n".encode("cp1252"), "£5, café\n"),
        ("café".encode("utf-16"), "café"),
        (("a" + "é" * MAX_FILE_TEXT).encode()[:MAX_FILE_TEXT], "a" + "é" * (MAX_FILE_TEXT // 2 - 1) + "\ufffd"),
        (b"\x89PNG\r\n\0\0\0", None),
    ],
    ids=["windows", "utf-16", "cut short", "binary"],
)
def test_the_text_of_an_agents_file(head, text):
    assert _text_of(head) == text


def test_a_password_in_windows_1251_is_masked(tmp_path):
    (tmp_path / "note.txt").write_text("Доступ к серверу\nпароль: Солнце2024\n", encoding="cp1251")
    assert api.redact_file(tmp_path / "note.txt") == "Доступ к серверу\nпароль: <secret-1>\n"


def test_the_dotenv_of_hermes_is_read_whatever_else_it_holds(tmp_path):
    (tmp_path / ".env").write_text("not a setting\nBARE\nexport CITY='Москва'\r\nB=${CITY}\n", encoding="cp1251")
    assert read_dotenv(tmp_path / ".env") == {"CITY": "Москва", "B": "${CITY}"}
