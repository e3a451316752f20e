"""Text is judged as a person would see it, and a secret address goes whole."""

import json
import random

import pytest

from hermesbench_generator.redact import Redactor, find_leaks
from hermesbench_generator.redact.invented import InventedScanner
from hermesbench_generator.redact.origins import phrase_masker, private_phrases
from tests.generator.redact.test_corpus import fill

UNSEEN = [
    *("\x1b[01;31m\x1b[K", "\x1b[m", "\x1b[38;2;10;20;30m", "\x1b(B\x1b[m", "\x9b1m", "\x1b]0;title\x07", "\x1b[?25l"),
    *("\\u001b[32m", "\\x1b[0m", "\\033[1m", "\\e[0m", "^[[0m", "%1B%5B0m", "&#27;[0m", "\\u200b", "&shy;"),
    *("\x00", "\x7f", "\u200e", "\u2066", "\ufe0f", "\u034f", "\U000e0041", "x\x08", "\u2800", "\ufffd[01;31m"),
]
LEAKS = [
    *("DB_PASSWORD=plum-Tree-88 next", "id AKIA{{upper:16}} found", '{"api_key": "plum{{alnum:24}}"}'),
    *("in /home/vqarlow/notes.txt", "write to v.qarlow@kestrel-mail.net now", "call +44 20 7946 0321 now"),
]


@pytest.mark.parametrize("mark", UNSEEN, ids=ascii)
def test_a_mark_that_is_not_shown_hides_nothing_wherever_it_stands(mark):
    rng = random.Random(mark)
    texts = []
    for template in LEAKS * 3:
        letters = list(fill(template, "seed"))
        for place in sorted(rng.sample(range(len(letters)), 4), reverse=True):
            letters.insert(place, mark)
        texts.append("".join(letters))
    assert {leak.path[0] for leak in find_leaks(texts, personal=True) if leak.tier != "likely"} == set(range(18))
    masked = Redactor().value(texts)
    shown = [text.replace(mark, "") for text in masked]
    assert not [
        text for text in shown if any(part in text for part in ("plum", "88", "AKIA", "qarlow", "7946", "0321"))
    ]
    assert find_leaks(masked, personal=True) == []


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("DB_\x1b[01;31m\x1b[KPASSWORD\x1b[m\x1b[K=tr0ub4dor", "DB_\x1b[01;31m\x1b[KPASSWORD\x1b[m\x1b[K=<secret-1>"),
        ("\x1b[32mAKIA{{upper:16}}\x1b[0m ok", "\x1b[32m<secret-1>\x1b[0m ok"),
        ("\x1b]8;;mailto:v.q@kestrel-mail.net\x07mail\x1b]8;;\x07", "\x1b]8;;mailto:<email-1>\x07mail\x1b]8;;\x07"),
        ("ＰＡＳＳＷＯＲＤ＝tr0ub4dor", "ＰＡＳＳＷＯＲＤ＝<secret-1>"),
        ("\x1b[32mPASSED\x1b[0m 12 tests, \x1b[1mtoken\x1b[0m=\x1b[2m${TOKEN}\x1b[0m 👩\u200d💻", None),
    ],
)
def test_only_the_private_part_changes(text, masked):
    assert Redactor().text(fill(text, "seed")) == (masked or text)


def test_colour_hides_no_key_no_origin_and_no_invented_text():
    assert Redactor().value({"\x1b[1mpassword\x1b[0m": "swordfish"}) == {"\x1b[1mpassword\x1b[0m": "<secret-1>"}
    reply = "About Blue\x1b[1mfinch\x1b[0m."
    phrases = private_phrases([reply], [json.dumps({"title": "\x1b[32mBluefinch\x1b[0m"})], [])
    assert phrase_masker(phrases, Redactor())(reply) == "About <private-1>\x1b[0m."
    assert InventedScanner(lambda: ["ann@kestrel-mail.net"], {}).spans(["\x1b[1mann\x1b[0m@kestrel-mail.net"]) == {}


UUID = "{{hex:8}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-{{hex:12}}"


@pytest.mark.parametrize(
    "address",
    [
        "https://hooks.slack.com/services/T{{upper:8}}/B{{upper:10}}/{{alnum:24}}",
        "hooks.slack.com/services/T{{upper:8}}/B{{upper:10}}/{{alnum:24}}",
        "https://discord.com/api/webhooks/{{digits:18}}/{{b64url:68}}",
        f"https://acme.webhook.office.com/webhookb2/{UUID}@{UUID}/IncomingWebhook/{{{{hex:32}}}}/{UUID}",
        "https://chat.googleapis.com/v1/spaces/AAAA{{alnum:7}}/messages?key={{alnum:39}}&token={{b64url:43}}%3D",
        "https://hooks.zapier.com/hooks/catch/{{digits:7}}/b7x2k9q/",
        "https://chat.quillworks.example/hooks/{{hex:26}}",
        f"https://flows.quillworks.example/webhook/{UUID}",
        f"https://hc-ping.com/{UUID}",
        "https://oapi.dingtalk.com/robot/send?access_token={{hex:64}}",
        "https://files.s3.amazonaws.com/tax.pdf?X-Amz-Expires=900&X-Amz-Signature={{hex:64}}",
        "https://acme.blob.core.windows.net/c/scan.png?sv=2024-11-04&se=2027-01-01&sp=r&sig={{alnum:43}}%3D",
        "https://cdn.quillworks.example/v/a.mp4?expires=1790000000&md5={{b64url:22}}",
        "https://app.quillworks.example/reset-password?token={{alnum:32}}",
        "https://calendar.google.com/calendar/ical/a%40b.example/private-{{hex:32}}/basic.ics",
        "https://us02web.zoom.us/j/{{digits:11}}?pwd={{alnum:30}}",
        "https://api.quillworks.example/deploy/srv-web?key={{alnum:32}}",
        "https://api.quillworks.example/bot{{digits:9}}:{{hex:32}}/sendMessage",
        "https://events.quillworks.example/integration/{{hex:32}}/enqueue",
        "https://img.quillworks.example/authenticated/s--{{hex:32}}--/a.jpg",
    ],
)
def test_an_address_that_is_a_secret_goes_whole(address):
    text = fill(f"Use {address}. Or [this]({address}), then stop.", "seed")
    assert Redactor().text(text) == "Use <secret-1>. Or [this](<secret-1>), then stop."
    assert {leak.tier for leak in find_leaks(text, personal=False)} == {"secret"}


def test_a_key_after_the_hash_sign_goes_with_its_address_and_a_heading_stays():
    kept = "https://q.example/guide#verify-signatures-with-sha256 https://q.example/pull/7#issuecomment-2147483001"
    assert Redactor().text(fill("https://q.example/file/a1#{{alnum:32}} " + kept, "s")) == f"<secret-1> {kept}"


def test_the_words_around_an_address_can_give_it_away():
    assert Redactor().text(fill("WEBHOOK_URL=https://q.example/x/{{hex:20}}", "s")) == "WEBHOOK_URL=<secret-1>"


@pytest.mark.parametrize(
    "text",
    [
        "The webhook guide: https://docs.stripe.com/webhooks/signatures#verify-official-libraries",
        "The webhook fix is https://github.com/acme/hooks/commit/{{hex:40}}",
        "https://react.dev/reference/react/hooks?utm_source={{alnum:12}}",
        "https://hooks.slack.com/services/T00000000/B00000000/XXXXXXXXXXXXXXXXXXXXXXXX",
        "https://hooks.slack.com/services/<secret-1>",
        "https://www.youtube.com/watch?v={{alnum:11}}",
        "https://medium.com/@acme/how-to-verify-a-token-{{hex:12}}",
    ],
)
def test_a_public_address_stays(text):
    assert find_leaks(fill(text, "seed"), personal=False) == []
