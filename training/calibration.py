"""Make the detector's scores probabilities, on photographs that it never learned from."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from platebank.detector import Detector, Settings
from platebank.training.evaluation import evaluate
from platebank.training.labels import LabelledImage

#: With fewer right or wrong boxes than this, a fit would be noise.
_FEWEST = 10

log = logging.getLogger(__name__)


def fit_calibration(models: Path, held_out: Sequence[LabelledImage]) -> tuple[float, float]:
    """The slope and offset that turn the networks' logit into the log odds of a right box."""
    lenient = replace(Settings.verifying, min_proposal=0.1, min_score=0.02)
    settings = Settings(read=False, verifying=lenient)
    matches = evaluate(Detector(settings, models), held_out, iou=0.3).matches
    boxes = [(m.plate.score, m.label is not None) for m in matches if m.plate]
    scores, right = np.array(boxes).reshape(-1, 2).T
    if min(right.sum(), (1 - right).sum()) < _FEWEST:
        log.warning("too few held-out boxes to calibrate on: scores are left as they are")
        return 1.0, 0.0
    scores = np.clip(scores, 1e-4, 1 - 1e-4)  # Scores are reported to four places.
    return platt(np.log(scores / (1 - scores)), right)


def platt(logits: np.ndarray, right: np.ndarray) -> tuple[float, float]:
    """Logistic regression by Newton's method, with a light pull toward changing nothing."""
    inputs, unchanged = np.column_stack([logits, np.ones_like(logits)]), np.array([1.0, 0.0])
    fit = np.zeros(2)
    for _ in range(30):
        chance = 1 / (1 + np.exp(-inputs @ fit))
        slope = inputs.T @ (chance - right) + (fit - unchanged)
        curvature = (inputs.T * chance * (1 - chance)) @ inputs + np.eye(2)
        fit -= np.linalg.solve(curvature, slope)
    return float(fit[0]), float(fit[1])
