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
# Harmless words that are masked along with, or taken for, a name.
KNOWN_LOSSES = {"غدا", "Gion"}
# Names that are also ordinary words or places.
KNOWN_MISSES = {"Caspian", "Jun Park"}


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
    assert survivors <= KNOWN_MISSES
    assert {value for value in item["keep"] if value not in masked} <= KNOWN_LOSSES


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
