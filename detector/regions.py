"""Close every cluster, split it into connected regions and measure them (sections 3.2, 3.3).

All clusters are done in one pass over run lengths, with no binary image for each.
"""

import math

import numpy as np

from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import kernel, step

#: The columns of a region table. Lengths are in pixels of the region's pyramid level, whose
#: pixel (0, 0) spans 0 to 1. LENGTH, BREADTH and ANGLE (radians, clockwise from the x axis)
#: describe the rectangle with the region's own second moments.
LEFT, TOP, RIGHT, BOTTOM, X, Y, LENGTH, BREADTH, ANGLE, AREA, LEVEL = range(11)
COLUMNS = 11

_START, _STOP, _ROW, _NEXT, _PARENT, _AREA = range(6)


@kernel
def find_regions(
    labels: Bytes, left: int, top: int, level: int, closing: int, min_area: int
) -> Floats:
    """The (N, COLUMNS) table of a tile's 8-connected regions of at least `min_area` pixels.

    Each cluster is first closed with one row of `closing` pixels, so regions may overlap.
    `left` and `top` place the tile in its level.
    """
    height, width = labels.shape
    runs = np.empty((height * width + 1, 6), np.int32)
    edges = np.empty(width + 1, np.int32)
    # For each cluster: its newest run, how far along the image that run could still be joined,
    # the last run in its chain, and the first run that a later one may still touch.
    newest, reach, chained, above = np.full((4, 256), -1, np.int32)
    count = 0
    for y in range(height):
        edges[0] = 0
        found = np.uint64(1)
        for x in range(np.uint64(1), np.uint64(width)):
            edges[found] = x
            found += np.uint64(labels[y, x] != labels[y, x - np.uint64(1)])
        edges[found] = width

        first, row_start = count, y * (width + closing)
        for i in range(found):  # Whether a gap closes is unpredictable, so there is no branch.
            start, stop = edges[i], edges[i + np.uint64(1)]
            label = labels[y, np.uint32(start)]
            is_new = row_start + start >= reach[label]
            runs[np.uint32(count), _START] = start
            newest[label] += (count - newest[label]) * is_new
            runs[np.uint32(newest[label]), _STOP] = stop
            reach[label] = row_start + stop + closing
            count += is_new

        for index in range(first, count):
            run = np.uint32(index)
            start, stop = runs[run, _START], runs[run, _STOP]
            label = labels[y, np.uint32(start)]
            runs[run, _ROW], runs[run, _PARENT], runs[run, _AREA] = y, run, 0
            if chained[label] < 0:
                above[label] = run
            else:
                runs[np.uint32(chained[label]), _NEXT] = run
            chained[label] = run
            other = np.uint32(above[label])
            # A cluster's runs are chained in reading order, and the chain reaches `run` itself.
            while (runs[other, _ROW] - y + 1) * (width + 1) + runs[other, _STOP] < start:
                other = np.uint32(runs[other, _NEXT])
            above[label] = other
            mine = run
            while other < first and runs[other, _START] <= stop:
                theirs = other
                while runs[theirs, _PARENT] != theirs:
                    grandparent = runs[np.uint32(runs[theirs, _PARENT]), _PARENT]
                    runs[theirs, _PARENT] = grandparent
                    theirs = np.uint32(grandparent)
                root = min(mine, theirs)
                runs[max(mine, theirs), _PARENT] = root
                mine = root
                other = np.uint32(runs[other, _NEXT])
    return _measure(runs, count, left, top, level, min_area)


@step
def _measure(runs: Ints, count: int, left: int, top: int, level: int, min_area: int) -> Floats:
    for run in range(count):  # A parent precedes its children, so one pass finds every root.
        root = np.uint32(runs[np.uint32(runs[run, _PARENT]), _PARENT])
        runs[run, _PARENT] = root
        runs[root, _AREA] += runs[run, _STOP] - runs[run, _START]
    kept = 0
    for run in range(count):
        large = runs[run, _AREA] >= min_area
        runs[run, _NEXT] = kept if large else -1
        kept += large

    table = np.empty((kept, COLUMNS), np.float32)
    sums = np.zeros((kept, 6), np.float64)
    for region in range(kept):
        table[region, LEFT] = table[region, TOP] = 1e9
        table[region, RIGHT] = 0
    for run in range(count):
        slot = runs[np.uint32(runs[run, _PARENT]), _NEXT]
        if slot < 0:
            continue
        index = np.uint32(slot)
        start, stop = left + runs[run, _START], left + runs[run, _STOP]
        row = top + runs[run, _ROW]
        table[index, LEFT] = min(table[index, LEFT], np.float32(start))
        table[index, RIGHT] = max(table[index, RIGHT], np.float32(stop))
        table[index, TOP] = min(table[index, TOP], np.float32(row))
        table[index, BOTTOM] = row + 1
        area, x, y = float(stop - start), (start + stop) / 2, row + 0.5
        sums[index, 0] += area
        sums[index, 1] += area * x
        sums[index, 2] += area * y
        sums[index, 3] += area * (x * x + area * area / 12)
        sums[index, 4] += area * (y * y + 1 / 12)
        sums[index, 5] += area * x * y

    for region in range(kept):
        area = sums[region, 0]
        x, y = sums[region, 1] / area, sums[region, 2] / area
        xx, yy = sums[region, 3] / area - x * x, sums[region, 4] / area - y * y
        xy = sums[region, 5] / area - x * y
        spread = math.sqrt((xx - yy) ** 2 + 4 * xy * xy)
        table[region, X], table[region, Y] = x, y
        table[region, LENGTH] = math.sqrt(6 * (xx + yy + spread))
        table[region, BREADTH] = math.sqrt(max(6 * (xx + yy - spread), 1.0))
        table[region, ANGLE] = math.atan2(2 * xy, xx - yy) / 2
        table[region, AREA], table[region, LEVEL] = area, level
    return table
