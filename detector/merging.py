"""One plate is seen by several tiles, levels and windows. Keep its best sighting."""

import math
from typing import NamedTuple, cast

import numpy as np

from platebank.core.results import Corners, Plate
from platebank.detector.arrays import Floats, Indices, Mask
from platebank.detector.compiling import kernel
from platebank.detector.settings import Verifying
from platebank.detector.windows import UNIT_QUAD

#: The share by which a plate is reported wider and taller than it was found. The networks learn
#: from labels that often cut into the face. Monochrome frames get none, because infrared
#: bloom has already made their plates look larger.
MARGIN = 0.04, 0.08
_WIDEN = np.eye(4) + (UNIT_QUAD * MARGIN) @ UNIT_QUAD.T / 4


class Found(NamedTuple):
    """(N, 4, 2) quads in full-size pixels, and their (N,) scores."""

    quads: Floats
    scores: Floats

    def take(self, which: Mask | Indices) -> "Found":
        return Found(self.quads[which], self.scores[which])

    def joined(self, other: "Found | None") -> "Found":
        return self if other is None else Found(*map(np.concatenate, zip(self, other, strict=True)))


@kernel
def overlaps(first: Floats, second: Floats) -> Floats:
    """(2, N, M): each pair's intersection over their union, and over the smaller of the two.

    The pair are boxed along the axes of the first, so neighbours stay apart when rolled.
    """
    shares = np.zeros((2, len(first), len(second)), np.float32)
    for i in range(len(first)):
        x, y = first[i, 1, 0] - first[i, 0, 0], first[i, 1, 1] - first[i, 0, 1]
        for j in range(len(second)):
            common = mine = theirs = 1.0
            for ax, ay in ((x, y), (-y, x)):
                low = other_low = 1e30
                high = other_high = -1e30
                for corner in range(4):
                    along = first[i, corner, 0] * ax + first[i, corner, 1] * ay
                    low, high = min(low, along), max(high, along)
                    along = second[j, corner, 0] * ax + second[j, corner, 1] * ay
                    other_low, other_high = min(other_low, along), max(other_high, along)
                common *= max(min(high, other_high) - max(low, other_low), 0.0)
                mine *= high - low
                theirs *= other_high - other_low
            if common > 0:
                shares[0, i, j] = common / (mine + theirs - common)
                shares[1, i, j] = min(common / min(mine, theirs), 1.0)
    return shares


def distinct(found: Found, max_iou: float, max_inside: float) -> Found:
    """Best first, without those that overlap a better one by more than either limit."""
    if len(found.scores) < 2:
        return found
    found = found.take(np.argsort(-found.scores, kind="stable"))
    return found.take(unrepeated(found.quads, max_iou, max_inside))


@kernel
def unrepeated(quads: Floats, max_iou: float, max_inside: float) -> Mask:
    """Which quads overlap no earlier one that was kept by more than either limit."""
    kept = np.ones(len(quads), np.bool_)
    for i in range(len(quads)):
        if kept[i]:
            shares = overlaps(quads[i : i + 1], quads)
            for j in range(i + 1, len(quads)):
                kept[j] &= shares[0, 0, j] <= max_iou and shares[1, 0, j] <= max_inside
    return kept


def merge(
    found: Found, limits: Verifying, width: int, height: int, monochrome: bool
) -> tuple[Plate, ...]:
    """The plates, best first, with their corners inside the image."""
    found = distinct(found.take(found.scores >= limits.min_score), max_iou=0.25, max_inside=0.5)
    quads = found.quads if monochrome else _WIDEN @ found.quads
    plates = []
    for quad, score in zip(quads.tolist(), found.scores.tolist(), strict=True):
        corners = tuple((_inside(x, width), _inside(y, height)) for x, y in quad)
        plate = Plate(cast(Corners, corners), round(score, 4))
        if math.dist(*corners[:2]) >= limits.min_width and plate.box[3] >= 2:
            plates.append(plate)
    return tuple(plates)


def _inside(position: float, size: int) -> float:
    return round(min(max(position, 0.0), float(size)), 1)
