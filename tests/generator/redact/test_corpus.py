"""The model-labelled corpus. It holds templates such as {{hex:32}} in place of keys."""

import base64
import json
import random
import re
import string
from pathlib import Path

import pytest

from hermesbench_generator.redact import Redactor, find_leaks

ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALNUM,
    "alpha": string.ascii_letters,
    "b64": ALNUM + "+/",
    "b64url": ALNUM + "-_",
    "dash": "-",
    "digits": string.digits,
    "hex": "0123456789abcdef",
    "upper": string.ascii_uppercase + "234567",
}
ITEMS = [json.loads(line) for line in Path(__file__).with_name("corpus.jsonl").read_text(encoding="utf-8").splitlines()]
# Harmless words that are masked along with a name, or taken for a name, an address or a key.
KNOWN_LOSSES = {
    *("غدا", "Gion", "Zigbee", "Splitwise", "Baker Street", "4.10.0.84", "sntrup761x25519-sha512"),
    *("hoy", "Seattle", "Dublin", "Uppsala"),  # These end an address.
}
# What survives, whole or in part: names that are also words, rare forms, and values that nothing explains.
KNOWN_MISSES = {
    *("Caspian", "Jun Park", "Juniper", "Will Meadows", "gus pemberley", "Farzaneh", "남궁서윤"),
    *("Thaís Albuquerque Rendeiro", "Íñigo Larrañeta Bosch", "58+Kowhai+Ridge+Road%2C+Nelson+7011"),
    *("Bell", "Bjarke", "Rosalba"),
    *("BRAMLEY-NAS", "cellar-pi", "cloud.lindqvist-hemma.se", "wrenhollowphotos", "tvarnholt", "dmoreau-lx", "08/28"),
}
LIKE_A_COMMIT = "d-018"  # A token of 40 hex digits, which nothing calls a token.


def fill(template, seed):
    def drawn(match):
        return "".join(random.Random(seed + match[0]).choices(ALPHABETS[match[1]], k=int(match[2])))

    text = re.sub(r"\{\{(\w+):(\d+)\}\}", drawn, template)
    return re.sub(r"\{\{base64\((.*?)\)\}\}", lambda match: base64.b64encode(match[1].encode()).decode(), text)


def pieces(text):
    return set(re.findall(r"[^\W_]{4,}", text))


@pytest.mark.parametrize("item", ITEMS, ids=lambda item: item["id"])
def test_leaks_go_and_the_rest_stays(item):
    text = fill(item["text"], item["id"])
    values = [fill(leak["value"], item["id"]) for leak in item["leaks"]]
    harmless = text
    for value in values:
        harmless = harmless.replace(value, " ")

    masked = Redactor().text(text)

    survivors = {value for value in values if value in masked or (pieces(value) - pieces(harmless)) & pieces(masked)}
    assert survivors <= (set(values) if item["id"] == LIKE_A_COMMIT else KNOWN_MISSES)
    assert {value for value in item["keep"] if fill(value, item["id"]) not in masked} <= KNOWN_LOSSES


def test_the_gate_accepts_the_masked_corpus_and_a_second_pass_changes_nothing():
    texts = [fill(item["text"], item["id"]) for item in ITEMS]
    masked = Redactor().value(texts)
    assert find_leaks(masked, personal=True) == []
    assert Redactor().value(masked) == masked


def test_a_text_has_the_same_leaks_alone_and_among_others():
    texts = [fill(item["text"], item["id"]) for item in ITEMS]
    together = find_leaks(texts, personal=True)
    alone = [leak for index, text in enumerate(texts) for leak in find_leaks({index: text}, personal=True)]
    assert together == alone
    assert set(find_leaks(texts, personal=False)) < set(together)
