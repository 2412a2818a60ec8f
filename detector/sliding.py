"""The Haar cascade alone, over sliding windows at many scales (`--method haar`)."""

import math
from collections.abc import Iterator
from typing import cast

import cv2
import numpy as np

from platebank.detector import haar
from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.merging import Found, overlaps
from platebank.detector.shortlist import ACROSS
from platebank.detector.tiling import Pyramid
from platebank.detector.windows import UNIT_QUAD

SCALE_STEP = 1.2
_STRIDE = 2
_SMALLEST_PLATE = 48
_MAX_PIXELS = 1_000_000
_MAX_HITS = 2000
#: Half the size of the plate that a window is trained to hold.
_HALF_PLATE = np.array([1, 1 / 3.8], np.float32) * haar.WIDTH / ACROSS / 2


def scaled_frames(pyramid: Pyramid) -> Iterator[tuple[Bytes, Ints]]:
    """Ever smaller copies of the frame, each with the (N, 2) origins of its windows."""
    height, width = pyramid.grey[0].shape
    scale = max(_SMALLEST_PLATE * ACROSS / haar.WIDTH, math.sqrt(height * width / _MAX_PIXELS))
    while width / scale >= haar.WIDTH and height / scale >= haar.HEIGHT:
        level = pyramid.grey[min(int(math.log2(scale) + 0.3), len(pyramid.grey) - 1)]
        across, down = int(width / scale), int(height / scale)
        grid = np.mgrid[: down - haar.HEIGHT + 1 : _STRIDE, : across - haar.WIDTH + 1 : _STRIDE]
        origins = np.stack([grid[1].ravel(), grid[0].ravel()], axis=1, dtype=np.int32)
        yield cast(Bytes, cv2.resize(level, (across, down))), origins
        scale *= SCALE_STEP


def window_quads(pyramid: Pyramid, frame: Bytes, origins: Ints) -> Floats:
    """Where the plate would be in each window, in full-size pixels."""
    centres = origins + np.array([haar.WIDTH / 2, haar.HEIGHT / 2])
    scale = np.divide(pyramid.grey[0].shape, frame.shape)[::-1]
    return cast(Floats, ((centres[:, None] + UNIT_QUAD * _HALF_PLATE) * scale).astype(np.float32))


def slide(pyramid: Pyramid, cascade: haar.Cascade) -> Found:
    """Windows that pass the cascade, each moved to the mean of those that agree with it.

    A plate draws several windows and a false alarm few, so the score pools their votes.
    """
    all_quads, all_votes = [np.empty((0, 4, 2), np.float32)], [np.empty(0, np.float32)]
    for frame, origins in scaled_frames(pyramid):
        votes = cascade.scores([haar.in_frame(frame, origins)])
        all_quads.append(window_quads(pyramid, frame, origins[votes >= 0]))
        all_votes.append(votes[votes >= 0])
    best = np.argsort(-np.concatenate(all_votes), kind="stable")[:_MAX_HITS]
    quads, votes = np.concatenate(all_quads)[best], np.concatenate(all_votes)[best]
    weights = (overlaps(quads, quads)[0] > 0.5) * (votes + 1)
    support = weights.sum(axis=1)
    pooled = np.tensordot(weights / support[:, None], quads, axes=1)
    return Found(pooled.astype(np.float32), (support / (support + 12)).astype(np.float32))
