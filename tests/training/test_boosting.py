import numpy as np
import pytest

from platebank.detector import haar
from platebank.detector.haar import Feature
from platebank.training.boosting import Examples, boost, train_cascade


def test_stumps_are_those_of_the_excerpts_loop():
    rng = np.random.default_rng(0)
    values = rng.integers(0, 8, (5, 400)).astype(np.float32)
    is_plate = values[1] - values[3] + rng.normal(0, 1.5, 400) > 2
    features = [Feature(cue=n) for n in range(5)]
    stumps = boost(features, values, is_plate, np.zeros(400, np.float32), 6)

    weights = np.where(is_plate, 1 / (2 * is_plate.sum()), 1 / (2 * (~is_plate).sum()))
    for stump in stumps:
        weights /= weights.sum()
        least = min(
            weights[(polarity * row < polarity * threshold) != is_plate].sum()
            for row in values
            for threshold in np.arange(-0.5, 7)
            for polarity in (1, -1)
        )
        right = ((values[stump.feature.cue] < stump.threshold) == (stump.polarity > 0)) == is_plate
        assert weights[~right].sum() == pytest.approx(least, abs=1e-5)
        beta = least / (1 - least)
        assert stump.alpha == pytest.approx(np.log(1 / beta), abs=1e-3)
        weights[right] *= beta


def test_a_cascade_learns_strokes_from_hard_negatives():
    rng = np.random.default_rng(0)

    def examples(strokes):
        patches = rng.integers(0, 200, (600, haar.HEIGHT, haar.WIDTH), np.uint8)
        patches[:, 4:12, 6:34] += np.uint8(strokes) * np.tile(np.uint8([1, 1, 0, 0]), 7)
        return Examples(patches, np.empty((600, 0), np.float32))

    def mine(cascade):
        fresh = examples(0)
        return fresh.take(fresh.scores(cascade) > haar.REJECTED)

    cascade = train_cascade(examples(50), mine, [3, 10], 0.99, 400, rng)
    assert np.mean(examples(50).scores(cascade) > haar.REJECTED) > 0.9
    assert np.mean(examples(0).scores(cascade) > haar.REJECTED) < 0.25
