import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from platebank.core.errors import UsageError
from platebank.detector import Detector, Settings
from platebank.detector.identity import SHIPPED_MODELS
from platebank.detector.settings import METHODS
from platebank.training.calibration import platt
from platebank.training.corners import estimate_quad
from platebank.training.run import train

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("degrees", [-20, -6, 0, 12])
def test_corners_are_recovered_from_an_upright_box(degrees):
    grey = np.full((300, 400), 40, np.uint8)
    grey[128:172, 100:300] = 230
    for x in range(112, 290, 22):
        grey[135:165, x : x + 8] = 20
    matrix = cv2.getRotationMatrix2D((200, 150), degrees, 1)
    corners = np.array([(100, 128, 1), (300, 128, 1), (300, 172, 1), (100, 172, 1)]) @ matrix.T
    box = *corners.min(axis=0), *np.ptp(corners, axis=0)
    estimate = estimate_quad(cv2.warpAffine(grey, matrix, (400, 300), borderValue=40), box)
    assert np.abs(estimate - corners).max() < 5  # Of a plate 200 long.


def test_calibration_recovers_known_odds():
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 4, 20_000)
    right = rng.random(len(logits)) < 1 / (1 + np.exp(-(0.5 * logits - 1)))
    assert platt(logits, right) == pytest.approx((0.5, -1), abs=0.06)


def test_training_is_seeded_and_rebuilds_every_shipped_model(tmp_path):
    pytest.importorskip("torch")
    first, second = tmp_path / "first", tmp_path / "second"
    train([EXAMPLES], first, seed=3, effort=0.0005)
    arguments = ["train", EXAMPLES, "--output", second, "--seed", "3", "--effort", "0.0005"]
    subprocess.run([Path(sys.executable).with_name("platebank"), *arguments], check=True)
    names = sorted(path.name for path in SHIPPED_MODELS.iterdir())
    assert sorted(path.name for path in first.iterdir()) == names
    for name in names:
        assert (first / name).read_bytes() == (second / name).read_bytes(), name
        assert (first / name).read_bytes() != (SHIPPED_MODELS / name).read_bytes(), name
    for method in METHODS:
        assert Detector(Settings.load(method), first).detect(EXAMPLES / "day.jpg").status == "ok"


def test_a_bad_folder_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(UsageError, match="no labelled images"):
        train([tmp_path], tmp_path / "models")
    assert not (tmp_path / "models").exists()


def test_the_shipped_models_are_small():
    assert sum(path.stat().st_size for path in SHIPPED_MODELS.iterdir()) < 5_000_000
