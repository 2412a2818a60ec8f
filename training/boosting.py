"""Discrete AdaBoost over threshold-and-polarity stumps, stage by stage into a cascade."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from platebank.detector import haar
from platebank.detector.arrays import Bytes, Floats, Indices, Mask
from platebank.detector.compiling import kernel
from platebank.detector.haar import Cascade, Feature, Stage, Stump
from platebank.training.haar_features import random_features

_BINS = 64

log = logging.getLogger(__name__)


class Examples(NamedTuple):
    """(N, HEIGHT, WIDTH) windows and their (N, any) cues."""

    patches: Bytes
    cues: Floats

    def take(self, which: Mask | Indices) -> "Examples":
        return Examples(self.patches[which], self.cues[which])

    def scores(self, cascade: Cascade) -> Floats:
        return cascade.scores(haar.in_patches(*self))

    @staticmethod
    def joined(parts: Sequence["Examples"]) -> "Examples":
        return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def train_cascade(
    positives: Examples,
    mine: Callable[[Cascade], Examples],
    stage_sizes: Sequence[int],
    keep: float,
    features: int,
    rng: np.random.Generator,
) -> Cascade:
    """`mine` finds negatives that a cascade still passes. Each stage keeps `keep` of the plates."""
    cascade = Cascade()
    for size in stage_sizes:
        negatives = mine(cascade)
        if not len(negatives.patches):
            break
        examples = Examples.joined([positives, negatives])
        is_plate = np.arange(len(examples.patches)) < len(positives.patches)
        pool = random_features(rng, features)
        pool += [Feature(cue=cue) for cue in range(positives.cues.shape[1])]
        values = haar.feature_values(pool, haar.in_patches(*examples))
        stumps = boost(pool, values, is_plate, examples.scores(cascade), size)

        unchecked = Stage(stumps, haar.REJECTED)
        votes = positives.scores(Cascade((*cascade.stages, unchecked)))
        floor = float(np.quantile(votes, 1 - keep)) - 1e-3
        cascade = Cascade((*cascade.stages, replace(unchecked, floor=floor)))
        positives = positives.take(votes >= floor)
        passed = np.mean(negatives.scores(cascade) > haar.REJECTED)
        log.info("cascade: %d more stumps pass %.0f%% of the hard negatives", size, 100 * passed)
    return cascade


def boost(
    features: Sequence[Feature], values: Floats, is_plate: Mask, votes: Floats, rounds: int
) -> tuple[Stump, ...]:
    """Choose `rounds` stumps. `values` is (features, examples); `votes` are earlier stages'.

    Each class starts with half of the weight. With no earlier votes, that is 1/2m and 1/2l.
    """
    some = np.sort(values[:, :: max(values.shape[1] // 2000, 1)], axis=1)
    thresholds = some[:, np.arange(1, _BINS) * some.shape[1] // _BINS]
    bins = np.empty(values.shape, np.uint8)
    for row, (edges, feature_values) in enumerate(zip(thresholds, values, strict=True)):
        bins[row] = np.searchsorted(edges, feature_values, side="right")
    bins += (is_plate * _BINS).astype(np.uint8)

    weights = np.exp(np.where(is_plate, -votes, votes), dtype=np.float64)
    weights /= np.where(is_plate, weights[is_plate].sum(), weights[~is_plate].sum())
    stumps = []
    for _ in range(rounds):
        weights /= weights.sum()
        error, feature, edge, polarity = _best_stump(bins, weights.astype(np.float32))
        threshold = float(thresholds[feature, edge])
        beta = max(error, 1e-4) / (1 - error)
        says_plate = (values[feature] < threshold) == (polarity > 0)
        weights[says_plate == is_plate] *= beta
        stumps.append(Stump(features[feature], threshold, polarity, round(-math.log(beta), 5)))
    return tuple(stumps)


@kernel
def _best_stump(bins: Bytes, weights: Floats) -> tuple[float, int, int, int]:
    """The least weighted error, with its feature, bin edge and polarity.

    A plate's bin is offset by _BINS, so one histogram holds both classes.
    """
    best = (1.0, 0, 0, 1)
    for feature in range(len(bins)):
        histogram = np.zeros(2 * _BINS, np.float32)
        for example in range(len(weights)):
            histogram[bins[feature, example]] += weights[example]
        error = float(histogram[_BINS:].sum())  # Of saying "plate" below the lowest threshold.
        for edge in range(_BINS - 1):
            error += histogram[edge] - histogram[_BINS + edge]
            if error < best[0]:
                best = (error, feature, edge, 1)
            if 1 - error < best[0]:
                best = (1 - error, feature, edge, -1)
    return best
