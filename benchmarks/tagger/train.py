"""Train the tagger and write its weights: `python -m benchmarks.tagger.train [PASSAGES]`. It takes a few minutes."""

import sys
from bisect import bisect_right
from collections import Counter
from functools import cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from benchmarks.tagger.text import Piece, Writer
from hermesbench_generator.redact._personal import tagger
from hermesbench_generator.redact._personal.tagger import FEATURES, GAP, KINDS, MOST, STEPS, UNIT, WEIGHT, Array, beside
from hermesbench_runner.resources import bundled

Indexes = NDArray[np.int32]
Weights = dict[str, Array]

WIDTH, MOST_FEATURES, BATCH, EPOCHS, RATE = 48, 7000, 1536, 2, 0.004
# How often the word itself, and each of its two endings, is hidden. So the tagger copes with words that it never saw.
HIDDEN = np.array([0.25, 0.15, 0.25, *[0.0] * (FEATURES - 3)])
_LIMIT = MOST / UNIT


def labelled(pieces: list[Piece]) -> list[tuple[str, int]]:
    ends, text = list(accumulate(len(text) for text, _ in pieces)), "".join(text for text, _ in pieces)
    return [
        (each[0], KINDS.index(pieces[bisect_right(ends, each.start(1))][1])) for each in tagger.TOKEN.finditer(text)
    ]


def examples(count: int) -> tuple[list[str], Indexes, Indexes]:
    """The features that are kept, and for each token the indexes of its features and its label. A gap's label is -1."""
    writer, features_of = Writer(0), cache(tagger.features_of)
    tokens = [each for _ in range(count) for each in (*labelled(writer.passage()), *[("", -1)] * GAP)]
    seen, counts = Counter(token for token, _ in tokens if token), Counter[str]()
    for token, times in seen.items():
        counts.update(dict.fromkeys(filter(None, features_of(token)), times))
    names = ["", *(name for name, _ in counts.most_common(MOST_FEATURES))]
    index = {name: place for place, name in enumerate(names)}
    rows = {token: [index.get(name, 0) for name in features_of(token)] for token in seen} | {"": [0] * FEATURES}
    return (
        names,
        np.array([rows[token] for token, _ in tokens], np.int32),
        np.array([kind for _, kind in tokens], np.int32),
    )


def gradients(weights: Weights, features: Indexes, labels: Indexes) -> tuple[float, Weights]:
    """Of the cross-entropy, through the layers of `tagger.odds`."""
    is_token, inputs, actives, passes = (labels >= 0)[:, None], [], [], []
    values = np.clip(weights["embedding"][features].sum(axis=1), -_LIMIT, _LIMIT)
    for layer, step in enumerate(STEPS):
        inputs.append(beside(values, step))
        added = inputs[-1] @ weights[f"weight{layer}"] + weights[f"bias{layer}"]
        values = values + np.maximum(added, 0)
        actives.append(added > 0)
        passes.append((values < _LIMIT) & is_token)
        values = np.minimum(values, _LIMIT) * is_token
    scores = values @ weights["out"] + weights["out_bias"]
    error = np.exp(scores - scores.max(axis=1, keepdims=True))
    error /= error.sum(axis=1, keepdims=True)
    rows = np.arange(len(labels))
    loss = float(-np.log(error[rows, labels] + 1e-9)[labels >= 0].mean())
    error[rows, labels] -= 1
    error *= is_token / np.float32(len(labels))
    found, back = {"out": values.T @ error, "out_bias": error.sum(axis=0)}, error @ weights["out"].T
    for layer, step in reversed(list(enumerate(STEPS))):
        back = back * passes[layer]
        inner = back * actives[layer]
        found |= {f"weight{layer}": inputs[layer].T @ inner, f"bias{layer}": inner.sum(axis=0)}
        before, own, after = np.split(inner @ weights[f"weight{layer}"].T, 3, axis=1)
        back = back + own
        back[:-step] += before[step:]
        back[step:] += after[:-step]
    cells = (features[:, :, None] * WIDTH + np.arange(WIDTH)).ravel()
    summed = np.bincount(cells, np.repeat(back, FEATURES, axis=0).ravel(), weights["embedding"].size)
    found["embedding"] = summed.astype(np.float32).reshape(-1, WIDTH)
    found["embedding"][0] = 0
    return loss, found


def trained(size: int, features: Indexes, labels: Indexes) -> Weights:
    """By Adam, at a rate that falls to nothing."""
    rng = np.random.default_rng(0)
    shapes = {"embedding": (size, WIDTH), "out": (WIDTH, len(KINDS)), "out_bias": (len(KINDS),)}
    for layer in range(len(STEPS)):
        shapes |= {f"weight{layer}": (3 * WIDTH, WIDTH), f"bias{layer}": (WIDTH,)}
    weights = {name: rng.normal(0, 0.04, shape).astype(np.float32) for name, shape in shapes.items()}
    weights["embedding"][0] = 0
    mean, square = ({name: np.zeros_like(each) for name, each in weights.items()} for _ in range(2))
    starts = np.concatenate([rng.permutation(len(labels) // BATCH) * BATCH for _ in range(EPOCHS)])
    losses = []
    for number, start in enumerate(starts):
        shown = features[start : start + BATCH] * (rng.random((BATCH, FEATURES)) >= HIDDEN)
        loss, found = gradients(weights, shown, labels[start : start + BATCH])
        rate = RATE * min(1, (number + 1) / 100) * (1 - number / len(starts))
        for name, each in found.items():
            mean[name] += 0.1 * (each - mean[name])
            square[name] += 0.01 * (each * each - square[name])
            weights[name] -= rate * mean[name] / (np.sqrt(square[name]) + 1e-6)
            np.clip(weights[name], -1.98, 1.98, out=weights[name])
        losses.append(loss)
        if number % 1000 == 0:
            print(f"{number} of {len(starts)}: loss {np.mean(losses[-200:]):.4f}", flush=True)
    return weights


def main(count: int = 200_000) -> None:
    names, features, labels = examples(count)
    weights = trained(len(names), features, labels)
    scales = {"embedding": UNIT, "bias": UNIT, "weight": WEIGHT, "out": WEIGHT, "out_bias": UNIT * WEIGHT}
    whole = {name: np.round(each * scales[name.rstrip("0123456789")]) for name, each in weights.items()}
    stored = {name: each.astype(np.int16 if name == "out_bias" else np.int8) for name, each in whole.items()}
    stored["features"] = np.frombuffer("\0".join(names).encode(), np.int8)
    np.savez_compressed(bundled("data", "redaction", tagger.WEIGHTS_FILE), allow_pickle=False, **stored)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
