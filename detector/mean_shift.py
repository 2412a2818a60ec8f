"""Mean-shift clustering on colour and position (Zandian and Ghofrani, section 2).

Modes are sought on a thin, even sample of a tile. Every pixel then takes its nearest mode.
"""

import math

import numpy as np

from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import copy_bytes, kernel, step
from platebank.detector.settings import Clustering

#: Labels are bytes. A tile with more modes keeps those that were found first.
MAX_MODES = 256
#: Pixels are labelled a block at a time, and a tile is at least one block.
BLOCK_WIDTH, BLOCK_HEIGHT = 32, 8
_BLOCK = BLOCK_WIDTH * BLOCK_HEIGHT

_STRIDE = 64  # Samples are handled this many at a time, with no slow loop over a remainder.
_MAX_STEPS = 40
_SETTLED = 0.02  # of the bandwidth
_GOLDEN = (math.sqrt(5) - 1) / 2

#: The paper's table 1 for r ≤ 1, as coefficients of r, 1, r², r⁴, r⁶ and r⁸. Constant factors
#: cancel in the mean. The two series are exact to 0.05%, and unlike exp and cos they vectorise.
KERNEL_WEIGHTS = {
    name: np.array(terms, np.float32)
    for name, terms in {
        "uniform": (0, 1, 0, 0, 0, 0),
        "triangle": (-1, 1, 0, 0, 0, 0),
        "epanechnikov": (0, 1, -1, 0, 0, 0),
        "quartic": (0, 1, -2, 1, 0, 0),
        "triweight": (0, 1, -3, 3, -1, 0),
        "gaussian": (0, *((-0.5) ** n / math.factorial(n) for n in range(5))),
        "cosine": (0, *((-(math.pi**2) / 4) ** n / math.factorial(2 * n) for n in range(5))),
    }.items()
}

Rect = tuple[int, int, int, int]


def cluster(pixels: Bytes, rect: Rect, bandwidth: float, settings: Clustering) -> Bytes:
    """Label each pixel of one tile with its cluster.

    `pixels` is (H, W, 1 or 3) and `rect` is the tile's x, y, width and height in it.
    Returns (height, width) labels.
    """
    _, _, width, height = rect
    strides = max(round(width * height / settings.sample_spacing**2 / _STRIDE), 1)
    points = sample_points(pixels, rect, strides * _STRIDE)
    spans = settings.span or width, settings.span or height
    scale = _to_bandwidths(points, pixels.shape[2], *spans, settings.contrast, bandwidth)
    modes = seek_modes(points, KERNEL_WEIGHTS[settings.kernel])
    return nearest_modes(pixels, rect, modes, scale)


@kernel
def sample_points(pixels: Bytes, rect: Rect, count: int) -> Floats:
    """A golden-ratio lattice over the tile, top to bottom: (5, count) rows R, G, B, x, y.

    A grey tile fills only the first colour row.
    """
    left, top, width, height = rect
    points = np.zeros((5, count), np.float32)
    for i in range(count):
        turns = (i + 0.5) * _GOLDEN
        x = int((turns - int(turns)) * width)
        y = int((i + 0.5) * (height / count))
        for channel in range(pixels.shape[2]):
            points[channel, i] = pixels[top + y, left + x, channel]
        points[3, i] = x
        points[4, i] = y
    return points


@kernel
def _to_bandwidths(
    points: Floats, channels: int, across: int, down: int, contrast: float, bandwidth: float
) -> Floats:
    """Scale `points` in place so that a bandwidth is 1, and return each row's factor.

    A flat tile's standard deviation is brought up toward `contrast`, by at most four times.
    """
    total = squares = 0.0
    count = points.shape[1]
    for i in range(count):
        total += points[0, i]
        squares += points[0, i] * points[0, i]
    deviation = math.sqrt(max(squares / count - (total / count) ** 2, 1.0))
    gain = min(max(contrast * 255 / deviation, 1.0), 4.0)
    colour = gain * math.sqrt(3 / channels) / 255  # Greys are as far apart as when saved as RGB.
    scale = np.empty(5, np.float32)
    for axis, factor in enumerate((colour, colour, colour, 1 / across, 1 / down)):
        scale[axis] = factor / bandwidth
        for i in range(count):
            points[axis, i] *= scale[axis]
    return scale


@kernel
def seek_modes(points: Floats, weights: Floats) -> Floats:
    """The optimised search: start only from points that no earlier window has covered.

    `points` is (5, N), in bandwidths, sorted by its last row. Returns (5, modes); a search that
    comes within half a bandwidth of a known mode has merged with it.
    """
    count = points.shape[1]
    covered = np.zeros(count, np.int32)
    modes = np.empty((5, MAX_MODES), np.float32)
    centre = np.empty(5, np.float32)
    per_row = 1
    while per_row < count and points[4, per_row] == points[4, 0]:
        per_row += 1
    grey = True
    for i in range(count):
        grey &= points[1, i] + points[2, i] == 0
    found = 0
    for seed in range(count):
        if covered[seed] or found == MAX_MODES:
            continue
        for axis in range(5):
            centre[axis] = points[axis, seed]
        merged = False
        for _ in range(_MAX_STEPS):
            # Given as a constant, `grey` gets a loop of its own, which fits in AVX2's registers.
            if grey:
                moved = _shift(points, weights, centre, covered, per_row, True)
            else:
                moved = _shift(points, weights, centre, covered, per_row, False)
            merged = _is_near(modes, found, centre)
            if merged or moved < _SETTLED**2:
                break
        if not merged:
            for axis in range(5):
                modes[axis, found] = centre[axis]
            found += 1
    kept = np.empty((5, found), np.float32)
    for axis in range(5):
        for mode in range(found):
            kept[axis, mode] = modes[axis, mode]
    return kept


@step
def _shift(
    points: Floats, weights: Floats, centre: Floats, covered: Ints, per_row: int, grey: bool
) -> float:
    """Move `centre` to the weighted mean of its window (equation 1); return the step squared."""
    count = points.shape[1]
    # Rows are evenly spaced, so the slice that can be in reach is known without a search.
    per_unit = count / max(points[4, count - 1], 1e-6)
    slack = 2 + 2 * per_row
    start = max(int((centre[4] - 1) * per_unit) - slack, 0) // _STRIDE * _STRIDE
    stop = min((int((centre[4] + 1) * per_unit) + slack + _STRIDE - 1) // _STRIDE * _STRIDE, count)
    c0, c1, c2, c3, c4 = centre[0], centre[1], centre[2], centre[3], centre[4]
    w0, w1, w2, w3, w4, w5 = weights[0], weights[1], weights[2], weights[3], weights[4], weights[5]
    zero = np.float32(0)
    total = s0 = s1 = s2 = s3 = s4 = zero
    for i in range(np.uint64(start), np.uint64(stop)):
        d0, d3, d4 = points[0, i] - c0, points[3, i] - c3, points[4, i] - c4
        d1, d2 = (zero, zero) if grey else (points[1, i] - c1, points[2, i] - c2)
        r2 = d0 * d0 + d1 * d1 + d2 * d2 + d3 * d3 + d4 * d4
        inside = r2 < np.float32(1)
        weight = w1 + r2 * (w2 + r2 * (w3 + r2 * (w4 + r2 * w5)))
        if w0:
            weight += w0 * np.sqrt(r2)
        weight = weight if inside else zero
        covered[i] |= np.int32(inside)
        total += weight
        s0 += weight * d0
        s1 += weight * d1
        s2 += weight * d2
        s3 += weight * d3
        s4 += weight * d4
    moved = 0.0
    for axis, pull in enumerate((s0, s1, s2, s3, s4)):
        shift = pull / max(total, np.float32(1e-9))
        centre[axis] += shift
        moved += float(shift * shift)
    return moved


@step
def _is_near(modes: Floats, found: int, centre: Floats) -> bool:
    near = np.int32(0)
    for mode in range(found):
        r2 = np.float32(0)
        for axis in range(5):
            apart = modes[axis, mode] - centre[axis]
            r2 += apart * apart
        near = np.int32(near + (r2 < np.float32(0.25)))
    return bool(near)


@kernel
def nearest_modes(pixels: Bytes, rect: Rect, modes: Floats, scale: Floats) -> Bytes:
    """Label every pixel of the tile with its nearest mode. `scale` turns pixels into bandwidths.

    A block is compared only with the modes that could win somewhere in its range of colours
    and positions, which in plain parts of a picture is one or two.
    """
    left, top, width, height = rect
    channels = pixels.shape[2]
    # Far-off modes fill up the last vector, which is quicker than a loop over what is left.
    padded = np.empty((5, (modes.shape[1] + 15) // 16 * 16), np.float32)
    for axis in range(5):
        for mode in range(padded.shape[1]):
            padded[axis, mode] = modes[axis, mode] if mode < modes.shape[1] else 1e6
    modes = padded
    labels = np.empty((height, width), np.uint8)
    raw, winners = np.empty(3 * _BLOCK, np.uint8), np.empty(_BLOCK, np.uint8)
    block, ranks = np.zeros((5, _BLOCK), np.float32), np.empty(_BLOCK, np.int32)
    for i in range(_BLOCK):
        block[3, i], block[4, i] = i % BLOCK_WIDTH, i // BLOCK_WIDTH
    low, high = np.zeros(5, np.float32), np.zeros(5, np.float32)
    work, rivals = np.empty((4, modes.shape[1]), np.float32), np.empty(MAX_MODES, np.uint8)
    terms = np.empty((MAX_MODES, 6), np.float32)
    extent = 3 * (255 * scale[0]) ** 2 + (width * scale[3]) ** 2 + (height * scale[4]) ** 2
    unit = np.float32(2**29 / extent)  # Ranks fill an integer, and cannot overflow it.
    for block_top in range(0, height, BLOCK_HEIGHT):
        y = min(block_top, height - BLOCK_HEIGHT)
        for block_left in range(0, width, BLOCK_WIDTH):
            x = min(block_left, width - BLOCK_WIDTH)
            for row in range(BLOCK_HEIGHT):
                start = ((top + y + row) * pixels.shape[1] + left + x) * channels
                if channels == 1:
                    copy_bytes(raw, row * BLOCK_WIDTH, pixels, start, BLOCK_WIDTH)
                else:
                    copy_bytes(raw, row * 3 * BLOCK_WIDTH, pixels, start, 3 * BLOCK_WIDTH)
            if channels == 1:
                for i in range(_BLOCK):
                    block[0, i] = raw[i]
            else:
                for i in range(_BLOCK):
                    for channel in range(3):
                        block[channel, i] = raw[3 * i + channel]
            for channel in range(channels):
                least, most = np.int32(255), np.int32(0)
                for i in range(_BLOCK):
                    level = np.int32(block[channel, i])
                    least, most = min(least, level), max(most, level)
                low[channel], high[channel] = least * scale[channel], most * scale[channel]
            low[3], high[3] = x * scale[3], (x + BLOCK_WIDTH - 1) * scale[3]
            low[4], high[4] = y * scale[4], (y + BLOCK_HEIGHT - 1) * scale[4]

            count = _rivals(modes, low, high, channels, work, rivals)
            _rank_terms(modes, rivals, count, low, scale, unit, terms)
            _compete(block, channels, terms, rivals, count, ranks)
            for i in range(_BLOCK):
                winners[i] = ranks[i]
            for row in range(BLOCK_HEIGHT):
                copy_bytes(labels, (y + row) * width + x, winners, row * BLOCK_WIDTH, BLOCK_WIDTH)
    return labels


@step
def _rivals(
    modes: Floats, low: Floats, high: Floats, channels: int, work: Floats, rivals: Bytes
) -> int:
    """List the modes that may be nearest to some point between `low` and `high`.

    A mode is out if its closest approach is beyond another's farthest. A wide range of grey
    rules out nothing as a whole, so it is tested in slices.
    """
    count, zero = modes.shape[1], np.float32(0)
    for mode in range(count):
        near = far = zero
        for axis in range(1, 5):
            below, above = low[axis] - modes[axis, mode], modes[axis, mode] - high[axis]
            near += max(below, above, zero) ** 2
            far += min(below, above) ** 2
        work[0, mode], work[1, mode], work[3, mode] = near, far, 1
    slices = min(1 + int((high[0] - low[0]) / 1.5), 8) if channels == 1 else 1
    thickness = (high[0] - low[0]) / np.float32(slices)
    for part in range(slices):
        floor = low[0] + np.float32(part) * thickness
        bound = np.int32(2**31 - 1)  # The least of some floats vectorises only as integers.
        for mode in range(count):
            below, above = floor - modes[0, mode], modes[0, mode] - floor - thickness
            work[2, mode] = work[0, mode] + max(below, above, zero) ** 2
            bound = min(bound, np.float32(work[1, mode] + min(below, above) ** 2).view(np.int32))
        limit = np.int32(bound).view(np.float32)
        for mode in range(count):
            work[3, mode] = min(work[3, mode], work[2, mode] - limit)
    found = np.uint64(0)
    for mode in range(count):
        rivals[found] = mode
        found += np.uint64(work[3, mode] <= 1e-4)
    return int(found)


@step
def _rank_terms(
    modes: Floats,
    rivals: Bytes,
    count: int,
    low: Floats,
    scale: Floats,
    unit: np.float32,
    terms: Floats,
) -> None:
    """For each rival, the factors of a pixel's five values in its rank, and then the constant.

    |mode|² - 2 mode · pixel orders the modes as the distance does, in fewer steps.
    """
    for rival in range(count):
        squares = np.float32(0)
        for axis in range(5):
            place = modes[axis, rivals[rival]] - (low[axis] if axis >= 3 else np.float32(0))
            terms[rival, axis] = -place * scale[axis] * unit
            squares += place * place
        terms[rival, 5] = squares * unit / np.float32(2)


@step
def _compete(
    block: Floats, channels: int, terms: Floats, rivals: Bytes, count: int, ranks: Ints
) -> None:
    """Leave each pixel's nearest rival in the low byte of `ranks`: one minimum keeps both."""
    for i in range(_BLOCK):
        ranks[i] = 2**31 - 1
    for rival in range(count):
        mode, base = rivals[rival], terms[rival, 5]
        m0, m1, m2 = terms[rival, 0], terms[rival, 1], terms[rival, 2]
        m3, m4 = terms[rival, 3], terms[rival, 4]
        for i in range(_BLOCK):
            rank = base + m0 * block[0, i] + m3 * block[3, i] + m4 * block[4, i]
            if channels > 1:
                rank += m1 * block[1, i] + m2 * block[2, i]
            ranks[i] = min(ranks[i], np.int32(np.int32(rank) & -256 | mode))
