import numpy as np
import pytest

from platebank.core.errors import UsageError
from platebank.detector import haar
from platebank.detector.haar import Cascade, Feature, Stage, Stump
from platebank.training.haar_features import random_features

GREY = np.random.default_rng(0).integers(0, 256, (40, 100), np.uint8)
ORIGINS = np.array([(x, y) for x in (0, 1, 33, 60) for y in (0, 7, 24)], np.int32)
CUES = np.arange(len(ORIGINS), dtype=np.float32)[:, None]


def plain_value(feature, window):
    window = window.astype(int)
    edges = np.abs(np.diff(window, prepend=window[:, :1]))
    rows, columns = np.indices(window.shape)
    total = 0
    for x, y, w, h, weight in feature.rectangles:
        if feature.plane == haar.TILTED:
            along, across = (rows - y) + (columns - x + 1), (rows - y) - (columns - x + 1)
            inside = (along >= 0) & (along < 2 * w) & (across >= 0) & (across < 2 * h)
            assert inside.sum() == 2 * w * h
        else:
            inside = (columns >= x) & (columns < x + w) & (rows >= y) & (rows < y + h)
        total += weight * (edges if feature.plane == haar.EDGES else window)[inside].sum()
    value = total / (edges.sum() + window.size // 2)
    return abs(value) if feature.absolute else value


def windows():
    return np.array([GREY[y : y + haar.HEIGHT, x : x + haar.WIDTH] for x, y in ORIGINS])


def test_features_are_the_sums_of_their_rectangles_in_frames_and_in_patches():
    features = random_features(np.random.default_rng(1), 300)
    assert {feature.plane for feature in features} == {haar.GREY, haar.EDGES, haar.TILTED}
    expected = [[plain_value(feature, window) for window in windows()] for feature in features]
    in_frame = haar.feature_values(features, [haar.in_frame(GREY, ORIGINS)])
    np.testing.assert_allclose(in_frame, expected, atol=1e-5)
    many = haar.in_patches(np.tile(windows(), (7, 1, 1)), np.tile(CUES, (7, 1)))
    np.testing.assert_array_equal(haar.feature_values(features, many), np.tile(in_frame, 7))


def test_sums_that_wrap_around_change_no_feature():
    frame = np.full((3000, 3000), 255, np.uint8)
    frame[-40:, -100:] = GREY
    features = random_features(np.random.default_rng(2), 50)
    far = ORIGINS + np.int32([2900, 2960])
    np.testing.assert_array_equal(
        haar.feature_values(features, [haar.in_frame(frame, far)]),
        haar.feature_values(features, [haar.in_frame(GREY, ORIGINS)]),
    )


def test_a_cascade_votes_exits_early_and_survives_saving(tmp_path):
    edge = Feature(haar.GREY, ((2, 2, 10, 8, 1), (12, 2, 10, 8, -1)))
    first = Stage((Stump(Feature(cue=0), 3.5, -1, 2.0),), floor=0)
    Cascade((first, Stage((Stump(edge, 0.0, 1, 1.0),), floor=-9)), 0.25).save(tmp_path / "c.json")
    scores = Cascade.load(tmp_path / "c.json").scores(haar.in_patches(windows(), CUES))
    expected = [1 + (0.5 if plain_value(edge, w) < 0 else -0.5) - 0.25 for w in windows()]
    assert scores.tolist() == [haar.REJECTED] * 4 + expected[4:]
    assert len(set(expected[4:])) == 2


@pytest.mark.parametrize(
    "feature", [Feature(haar.GREY, ((30, 2, 20, 8, 1),)), Feature(7, ((3, 2, 2, 8, 1),))]
)
def test_a_model_that_would_read_outside_its_window_is_refused(tmp_path, feature):
    Cascade((Stage((Stump(feature, 0, 1, 1),), 0),)).save(tmp_path / "c.json")
    with pytest.raises(UsageError, match="outside the window"):
        Cascade.load(tmp_path / "c.json")
