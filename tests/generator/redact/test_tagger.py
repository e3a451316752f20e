import numpy as np
import pytest

from benchmarks.tagger import score, train
from benchmarks.tagger.text import Writer
from hermesbench_generator.redact import Redactor
from hermesbench_generator.redact._personal import tagger


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Post it to Kauppakatu 14 B, 40100 Jyväskylä before Friday.", "Post it to <address-1> before Friday."),
        ("She lives at 82 Kossuth Lajos u.\nApt. 12\nSzeged\nHungary 6720", "She lives at <address-1>"),
        ("Het pakket gaat naar Lindengracht 112, 1015 KK Amsterdam.", "Het pakket gaat naar <address-1>."),
        ("You can get me on 71 22 40 18 after six.", "You can get me on <phone-1> after six."),
        ("The prize went to Ingunn Vestrheim.", "The prize went to <person-1>."),
        ("Order 71224018 left Rotterdam with DHL, and Grafana shows 12 400 rows.", None),
    ],
)
def test_values_from_many_countries_go_whole(text, masked):
    assert Redactor().text(text) == (masked or text)


def test_the_odds_are_exact_and_no_text_moves_those_of_another():
    writer = Writer(seed=1)
    labelled = [train.labelled(writer.passage()) for _ in range(200)]
    texts = [[token for token, _ in each] for each in labelled]
    together = list(tagger.odds(texts))
    assert all(np.array_equal(odds, next(tagger.odds([text]))) for odds, text in zip(together, texts, strict=True))
    scaled = np.concatenate(together) * tagger.UNIT * tagger.WEIGHT
    assert np.array_equal(scaled, np.round(scaled))
    # The shipped weights still fit the features and the generator.
    right = np.concatenate(together).argmax(axis=1) == [kind for each in labelled for _, kind in each]
    assert right.mean() > 0.98


def test_the_targets_are_met_on_sentences_that_nothing_was_fitted_to():
    shares = {name: np.mean(marks) for name, marks in score.written().items()}
    assert min(shares[kind] for kind in ("person", "address", "phone")) >= 0.8
    assert shares["harmless kept"] >= 0.98
