"""Estimate a plate's corners from its labelled upright box."""

import cv2
import numpy as np

from platebank.core.results import Box
from platebank.detector.arrays import Bytes, Floats

_WIDTH = 96
_SLIMMEST = 7.0  # No plate is longer than this many times its height.


def estimate_quad(grey: Bytes, box: Box) -> Floats:
    """The parallelogram that fills `box` and runs along the plate's rows and strokes: (4, 2).

    Rows are where horizontal edges line up best, and strokes where vertical ones do.
    """
    x, y, width, height = box
    scale = _WIDTH / width
    rows = int(np.clip(round(height * scale), 8, 2 * _WIDTH))
    crop = np.array([[scale, 0, -x * scale], [0, scale, -y * scale]])
    source = cv2.GaussianBlur(grey, (0, 0), 0.4 / scale) if scale < 0.5 else grey
    patch = cv2.warpAffine(source, crop, (_WIDTH, rows), borderMode=cv2.BORDER_REPLICATE)

    steepest = min(max(height / width - 1 / _SLIMMEST, 0), 0.8)
    slope = _best_slant(np.gradient(patch.astype(np.float32), axis=0), steepest, 0.01)
    level = _sheared(patch.astype(np.float32), slope)
    margin = min(round(abs(slope) * _WIDTH / 2), rows // 2 - 3)
    most_lean = min(0.5, 0.7 * width / height)
    lean = _best_slant(np.gradient(level[margin : rows - margin], axis=1).T, most_lean, 0.04)

    across = (width - abs(lean) * height) / (1 - abs(lean * slope))
    down = max(height - abs(slope) * across, across / _SLIMMEST)
    u, v = np.array([across, across * slope]) / 2, np.array([down * lean, down]) / 2
    centre = np.array([x + width / 2, y + height / 2])
    return np.array([centre - u - v, centre + u - v, centre + u + v, centre - u + v], np.float32)


def _best_slant(edges: Floats, limit: float, step: float) -> float:
    """The slope along which the rows of `edges` add up most strongly."""
    # Interpolating blurs every slope but zero; blurring first takes that advantage away.
    smooth = np.asarray(cv2.GaussianBlur(np.ascontiguousarray(edges), (1, 5), 0.8), np.float32)
    slopes = np.arange(-int(limit / step), int(limit / step) + 1) * step
    strengths = [np.square(_sheared(smooth, slope).sum(axis=1)).sum() for slope in slopes]
    # Slanted strokes, as in ۷ and ۸, must not pass for a slanted plate: favour the smaller slope.
    return float(slopes[np.argmax(strengths * (1 - 0.7 * np.abs(slopes)))])


def _sheared(values: Floats, slope: float) -> Floats:
    height, width = values.shape
    shear = np.array([[1, 0, 0], [-slope, 1, slope * width / 2]])
    return np.asarray(cv2.warpAffine(values, shear, (width, height)), np.float32)
