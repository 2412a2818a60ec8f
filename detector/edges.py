"""The density of strong vertical edges in a region (section 3.5)."""

import math

import numpy as np

from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import kernel, step
from platebank.detector.regions import BOTTOM, BREADTH, LEFT, LENGTH, LEVEL, RIGHT, TOP

_STRONGEST = 4 * 255
_HISTOGRAM_ROWS = 24


@kernel
def edge_densities(
    packed: Bytes, layout: Ints, regions: Floats, spread: float, limits: tuple[int, int]
) -> Floats:
    """Equation 6 for each region: strong edges in its upright box, over its length × breadth.

    Regions are grouped by level. Each is measured on its own level of the grey pyramid.
    """
    densities = np.empty(len(regions), np.float32)
    level, strong = -1, np.empty((0, 0), np.uint8)
    for i in range(len(regions)):
        if regions[i, LEVEL] != level:
            level = int(regions[i, LEVEL])
            offset, width, height = layout[level, 0], layout[level, 1], layout[level, 2]
            strong = strong_edges(packed[offset : offset + width * height], width, spread, limits)
        count = np.int32(0)
        for y in range(np.uint64(regions[i, TOP]), np.uint64(regions[i, BOTTOM])):
            for x in range(np.uint64(regions[i, LEFT]), np.uint64(regions[i, RIGHT])):
                count = np.int32(count + strong[y, x])
        densities[i] = count / (regions[i, LENGTH] * regions[i, BREADTH])
    return densities


@kernel
def strong_edges(grey: Bytes, width: int, spread: float, limits: tuple[int, int]) -> Bytes:
    """Equation 5: (H, W), 1 where the equalised vertical Sobel response reaches the threshold.

    `grey` is the flattened image. The paper's `spread` is 0.5. The threshold is kept within
    `limits`: in a mostly plain image, equation 4 promotes noise, or passes next to nothing.
    """
    height = len(grey) // width
    histogram = np.zeros(_STRONGEST + 1, np.int32)
    for y in range(1, height - 1, max(height // _HISTOGRAM_ROWS, 1)):
        for x in range(1, width - 1, 2):
            histogram[np.uint32(_sobel(grey, y * width + x, width))] += 1
    threshold = np.int16(min(max(_threshold(histogram, spread), limits[0]), limits[1]))
    strong = np.zeros((height, width), np.uint8)
    for y in range(1, height - 1):
        for x in range(width - 2):
            strong[y, np.uint64(x + 1)] = _sobel(grey, y * width + x + 1, width) >= threshold
    return strong


@step
def _sobel(grey: Bytes, at: int, width: int) -> np.int16:
    above, below = at - width, at + width
    right = grey[np.uint64(above + 1)] + 2 * grey[np.uint64(at + 1)] + grey[np.uint64(below + 1)]
    left = grey[np.uint64(above - 1)] + 2 * grey[np.uint64(at - 1)] + grey[np.uint64(below - 1)]
    return np.int16(abs(np.int16(np.int16(right) - np.int16(left))))


@step
def _threshold(histogram: Ints, spread: float) -> int:
    """Equation 4, mapped back through the equalisation, which then need not be applied."""
    pixels = 0
    for count in histogram:
        pixels += count
    edges = pixels - histogram[0]  # Equalising maps the flat pixels to 0 and the strongest to 1.
    if edges == 0:
        return _STRONGEST
    seen, total, squares = 0, 0.0, 0.0
    for response in range(1, _STRONGEST + 1):
        seen += histogram[response]
        total += histogram[response] * (seen / edges)
        squares += histogram[response] * (seen / edges) ** 2
    mean = total / pixels
    threshold = 1 - mean * math.sqrt(max(squares / pixels - mean * mean, 0.0)) * spread
    seen = 0
    for response in range(1, _STRONGEST + 1):
        seen += histogram[response]
        if seen / edges >= threshold:
            return response
    return _STRONGEST
