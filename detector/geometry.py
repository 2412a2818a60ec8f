"""Keep the regions that are shaped like a plate (section 3.4), measured along their own axes."""

import math

import numpy as np

from platebank.detector.arrays import Floats, Mask
from platebank.detector.compiling import kernel
from platebank.detector.regions import ANGLE, AREA, BREADTH, LENGTH
from platebank.detector.settings import Geometry

#: A region that is less elongated than this has no direction worth trusting.
ROUND = 1.5


def plate_shaped(regions: Floats, limits: Geometry) -> Mask:
    aspects, roll = (limits.min_aspect, limits.max_aspect), math.radians(limits.max_roll)
    return _within(regions, aspects, limits.min_length, limits.max_area, limits.min_fill, roll)


@kernel
def _within(
    regions: Floats,
    aspects: tuple[float, float],
    min_length: float,
    max_area: float,
    min_fill: float,
    max_roll: float,
) -> Mask:
    kept = np.empty(len(regions), np.bool_)
    for i in range(len(regions)):
        length, breadth = regions[i, LENGTH], regions[i, BREADTH]
        aspect, rectangle = length / breadth, length * breadth
        kept[i] = (
            aspects[0] <= aspect <= aspects[1]
            and length >= min_length
            and rectangle <= max_area
            and regions[i, AREA] >= min_fill * rectangle
            and (abs(regions[i, ANGLE]) <= max_roll or aspect < ROUND)
        )
    return kept
