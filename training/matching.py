"""How windows and quads lie on a scene's plates."""

from typing import NamedTuple

import numpy as np

from platebank.detector.arrays import Floats, Indices, Mask
from platebank.detector.merging import overlaps
from platebank.training.scenes import Scene


class Match(NamedTuple):
    #: For each quad: the plate that it overlaps most, and by how much. The overlap is 0 if that
    #: plate need not be found, or is turned too far from the quad for it to count.
    plate: Indices
    iou: Floats
    #: The quad is surely no plate.
    background: Mask


def match(scene: Scene, quads: Floats) -> Match:
    along = quads[:, 1] - quads[:, 0]
    lengths = np.hypot(*along.T)
    sure = lengths >= scene.doubtful_width
    if not len(scene.quads):
        return Match(np.zeros(len(quads), np.intp), np.zeros(len(quads), np.float32), sure)
    iou, inside = overlaps(scene.quads, quads)
    plate = iou.argmax(axis=0)
    theirs = scene.quads[plate, 1] - scene.quads[plate, 0]
    cosine = (along * theirs).sum(axis=1) / (lengths * np.hypot(*theirs.T) + 1e-6)
    counts = scene.wanted[plate] & (cosine > 0.62)
    # One character of a plate is not a plate, and nor is the whole car.
    apart = ((iou < 0.03) & (inside < 0.1)) | (iou < 0.05) & (inside > 0.8)
    return Match(plate, iou.max(axis=0) * counts, sure & apart.all(axis=0))


def to_window(windows: Floats, quads: Floats) -> Floats:
    """(N, 4, 2) pixels in the coordinates of their (N, 3, 2) windows."""
    return np.asarray((quads - windows[:, :1]) @ np.linalg.inv(windows[:, 1:]), np.float32)
