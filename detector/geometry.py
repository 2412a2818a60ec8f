"""Keep the regions that are shaped like a plate (section 3.4), measured along their own axes."""

import math

import numpy as np

from platebank.detector.arrays import Floats, Mask
from platebank.detector.regions import ANGLE, AREA, BREADTH, LENGTH
from platebank.detector.settings import Geometry

#: A region that is less elongated than this has no direction worth trusting.
ROUND = 1.5


def plate_shaped(regions: Floats, limits: Geometry) -> Mask:
    length, breadth = regions[:, LENGTH], regions[:, BREADTH]
    aspect, rectangle = length / breadth, length * breadth
    return (
        (aspect >= limits.min_aspect)
        & (aspect <= limits.max_aspect)
        & (length >= limits.min_length)
        & (rectangle <= limits.max_area)
        & (regions[:, AREA] >= limits.min_fill * rectangle)
        & ((np.abs(regions[:, ANGLE]) <= math.radians(limits.max_roll)) | (aspect < ROUND))
    )
