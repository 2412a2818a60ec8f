"""Windows: the turned rectangles through which the learned filters look at the image.

A window is (3, 2): its centre, then the vectors from there to the middles of its right and
bottom sides, in full-size pixels. Its own coordinates run from -1 to 1. A quad is (4, 2)
corners, clockwise from the top left.
"""

import math

import numpy as np

from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import kernel
from platebank.detector.geometry import ROUND
from platebank.detector.regions import ANGLE, BREADTH, LENGTH, LEVEL, X, Y

UNIT_QUAD = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)


@kernel
def region_windows(regions: Floats, across: float, down: float) -> Floats:
    """Windows along the regions' axes, `across` by `down` times the length of the plate."""
    windows = np.empty((len(regions), 3, 2), np.float32)
    for i in range(len(regions)):
        scale = 1 << int(regions[i, LEVEL])
        length, breadth = regions[i, LENGTH], regions[i, BREADTH]
        angle = regions[i, ANGLE] if length >= ROUND * breadth else 0.0
        half = max(length, 2 * breadth) * scale / 2  # A stubby region is likely part of a plate.
        x, y = half * math.cos(angle), half * math.sin(angle)
        windows[i, 0, 0], windows[i, 0, 1] = regions[i, X] * scale, regions[i, Y] * scale
        windows[i, 1, 0], windows[i, 1, 1] = x * across, y * across
        windows[i, 2, 0], windows[i, 2, 1] = -y * down, x * down
    return windows


@kernel
def region_quads(regions: Floats) -> Floats:
    """The rectangle with each region's own moments."""
    quads = np.empty((len(regions), 4, 2), np.float32)
    for i in range(len(regions)):
        scale = 1 << int(regions[i, LEVEL])
        cos, sin = math.cos(regions[i, ANGLE]), math.sin(regions[i, ANGLE])
        for corner in range(4):
            along = UNIT_QUAD[corner, 0] * regions[i, LENGTH] / 2
            across = UNIT_QUAD[corner, 1] * regions[i, BREADTH] / 2
            quads[i, corner, 0] = (regions[i, X] + along * cos - across * sin) * scale
            quads[i, corner, 1] = (regions[i, Y] + along * sin + across * cos) * scale
    return quads


@kernel
def quad_windows(quads: Floats) -> Floats:
    """Windows that hold the quads level, with some of the vehicle around them."""
    windows = np.empty((len(quads), 3, 2), np.float32)
    for i in range(len(quads)):
        q = quads[i]
        for axis in range(2):
            windows[i, 0, axis] = (q[0, axis] + q[1, axis] + q[2, axis] + q[3, axis]) / 4
            windows[i, 1, axis] = (q[1, axis] + q[2, axis] - q[0, axis] - q[3, axis]) / 4
        x, y = windows[i, 1, 0], windows[i, 1, 1]
        down_x = (q[2, 0] + q[3, 0] - q[0, 0] - q[1, 0]) / 4
        down_y = (q[2, 1] + q[3, 1] - q[0, 1] - q[1, 1]) / 4
        flatness = abs(x * down_y - y * down_x) / max(x * x + y * y, 1e-3)
        down = min(max(2.2 * flatness, 0.5), 2.2)
        windows[i, 1, 0], windows[i, 1, 1] = 1.6 * x, 1.6 * y
        windows[i, 2, 0], windows[i, 2, 1] = -y * down, x * down
    return windows


@kernel
def to_image(windows: Floats, points: Floats) -> Floats:
    """Map (N, K, 2) points in the windows' coordinates to pixels."""
    pixels = np.empty_like(points)
    for i, k, axis in np.ndindex(points.shape):
        along, down = points[i, k, 0] * windows[i, 1, axis], points[i, k, 1] * windows[i, 2, axis]
        pixels[i, k, axis] = windows[i, 0, axis] + along + down
    return pixels


@kernel
def sample_windows(packed: Bytes, layout: Ints, windows: Floats, width: int, height: int) -> Bytes:
    """(N, height, width) patches, each bilinear from the pyramid level nearest its scale.

    Beyond the image, its border repeats.
    """
    patches = np.empty((len(windows), height, width), np.uint8)
    places, rights, downs = np.empty((3, width * height), np.uint32)
    corners = np.empty(width * height, np.uint32)
    for i in range(len(windows)):
        ux, uy = windows[i, 1, 0] * 2 / width, windows[i, 1, 1] * 2 / width
        vx, vy = windows[i, 2, 0] * 2 / height, windows[i, 2, 1] * 2 / height
        cell, level = abs(ux * vy - uy * vx), 0
        while cell > 1.6**2 and level + 1 < len(layout):
            cell, level = cell / 4, level + 1
        offset, stride, rows = layout[level, 0], layout[level, 1], layout[level, 2]
        scale = 256 / (1 << level)  # Positions are in 256ths of a pixel.
        x0 = (windows[i, 0, 0] - (ux * (width - 1) + vx * (height - 1)) / 2) * scale - 128
        y0 = (windows[i, 0, 1] - (uy * (width - 1) + vy * (height - 1)) / 2) * scale - 128
        dx, dy = np.float32(ux * scale), np.float32(uy * scale)
        x_limit, y_limit = np.float32((stride - 1) * 256 - 8), np.float32((rows - 1) * 256 - 8)
        # Three loops, so that only the one that fetches pixels is left unvectorised.
        for row in range(height):
            left, top = np.float32(x0 + row * vx * scale), np.float32(y0 + row * vy * scale)
            for column in range(width):
                along = np.float32(np.int32(column))
                x = np.int32(min(max(left + along * dx, np.float32(0)), x_limit))
                y = np.int32(min(max(top + along * dy, np.float32(0)), y_limit))
                pixel = np.uint64(row * width + column)
                places[pixel] = offset + (y >> 8) * stride + (x >> 8)
                rights[pixel], downs[pixel] = x & 255, y & 255
        one, down = np.uint64(1), np.uint64(stride)
        for n in range(width * height):
            at = np.uint64(places[n])
            upper = np.uint32(packed[at]) | np.uint32(packed[at + one]) << 8
            lower = np.uint32(packed[at + down]) | np.uint32(packed[at + down + one]) << 8
            corners[n] = upper | lower << 16
        patch = patches[i].reshape(-1)
        for n in range(width * height):
            four, right = corners[n], rights[n]
            pair = np.uint32((four & 0xFF00FF) * (256 - right) + (four >> 8 & 0xFF00FF) * right)
            mixed = np.uint32((pair & 0xFFFF) * (256 - downs[n]) + (pair >> 16) * downs[n])
            patch[n] = np.uint32(mixed + 0x8000) >> 16
    return patches
