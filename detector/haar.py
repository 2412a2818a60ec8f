"""Haar-like features on integral images, and a cascade of boosted stumps over them.

The cascade sees 40×16 windows of one grey image. That image is either a row of patches cut
around mean-shift regions, or a whole scaled frame with a window at every other pixel.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from platebank.core.errors import UsageError
from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import kernel, step

WIDTH, HEIGHT = 40, 16
#: The integral images: of grey levels, of vertical edges, and of grey levels turned by 45°.
GREY, EDGES, TILTED = range(3)
REJECTED = -1e9

#: x, y, width, height and weight. A tilted one hangs from its top corner (x, y); its width
#: runs down to the right and its height down to the left.
Rectangle = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Feature:
    """A weighted sum of rectangles, over the window's edge energy so that contrast cancels.

    `absolute` drops the sign, which serves light characters on dark plates too. A feature with
    no rectangles is instead the window's `cue`, a measurement that the caller supplies.
    """

    plane: int = GREY
    rectangles: tuple[Rectangle, ...] = ()
    absolute: bool = False
    cue: int = -1


@dataclass(frozen=True)
class Stump:
    """Votes +alpha/2 if polarity × feature < polarity × threshold, and otherwise -alpha/2."""

    feature: Feature
    threshold: float
    polarity: int
    alpha: float


@dataclass(frozen=True)
class Stage:
    """A window goes on only if the votes of this and all earlier stages reach `floor`."""

    stumps: tuple[Stump, ...]
    floor: float


@dataclass(frozen=True)
class Cascade:
    """`bar` is the score at which a window that passed every stage counts as a plate."""

    stages: tuple[Stage, ...] = ()
    bar: float = 0.0

    def scores(self, integrals: Ints, origins: Ints, cues: Floats) -> Floats:
        """Each window's votes less the bar, or REJECTED.

        `origins` is (N, 2): x and y of the windows in the image. `cues` is (N, any).
        """
        return _run_cascade(integrals, origins, cues, *self._tables, self.bar)

    @cached_property
    def _tables(self) -> tuple[Ints, Ints, Floats]:
        rules = [
            (stump.threshold, stump.polarity * stump.alpha / 2, REJECTED)
            for stage in self.stages
            for stump in stage.stumps
        ]
        table = np.array(rules, np.float32).reshape(-1, 3)
        ends = np.cumsum([len(stage.stumps) for stage in self.stages], dtype=int) - 1
        table[ends, 2] = [stage.floor for stage in self.stages]
        return *_tabulate([s.feature for stage in self.stages for s in stage.stumps]), table

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), separators=(",", ":")) + "\n")

    @classmethod
    def load(cls, path: Path) -> "Cascade":
        try:
            saved = json.loads(path.read_bytes())
            stages = [
                Stage(
                    tuple(
                        Stump(**s | {"feature": Feature(**s["feature"])}) for s in stage["stumps"]
                    ),
                    stage["floor"],
                )
                for stage in saved["stages"]
            ]
            cascade = cls(tuple(stages), saved["bar"])
            cascade._tables  # noqa: B018  Checks the rectangles now, not at the first image.
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UsageError(f"cannot load the model {path}: {error}") from error
        return cascade


def patch_integrals(patches: Bytes) -> tuple[Ints, Ints]:
    """The integral images and window origins of (N, HEIGHT, WIDTH) patches laid in a row."""
    origins = np.zeros((len(patches), 2), np.int32)
    origins[:, 0] = np.arange(0, len(patches) * WIDTH, WIDTH)
    row = np.ascontiguousarray(patches.transpose(1, 0, 2)).reshape(HEIGHT, -1)
    return integral_images(row), origins


def feature_values(
    features: Sequence[Feature], integrals: Ints, origins: Ints, cues: Floats
) -> Floats:
    """(features, windows) values, as the cascade computes them."""
    return _all_values(integrals, origins, cues, *_tabulate(features))


def _tabulate(features: Sequence[Feature]) -> tuple[Ints, Ints]:
    """Rows of (first tap, last tap + 1, absolute, cue), and the taps (plane, y, x, weight)."""
    heads, taps = [], []
    for feature in features:
        weights: dict[tuple[int, int], int] = {}
        for x, y, w, h, weight in feature.rectangles:
            if feature.plane == TILTED:
                corners = (x, y), (x + w - h, y + w + h), (x + w, y + w), (x - h, y + h)
            else:
                corners = (x, y), (x + w, y + h), (x + w, y), (x, y + h)
            for corner, sign in zip(corners, (1, 1, -1, -1), strict=True):
                if not (0 <= corner[0] <= WIDTH and 0 <= corner[1] <= HEIGHT):
                    raise ValueError("a feature reaches outside the window")
                weights[corner] = weights.get(corner, 0) + sign * weight
        first = len(taps)
        taps += [(feature.plane, y, x, weight) for (x, y), weight in weights.items() if weight]
        heads.append((first, len(taps), feature.absolute, feature.cue))
    return np.array(heads, np.int32).reshape(-1, 4), np.array(taps, np.int32).reshape(-1, 4)


@kernel
def integral_images(grey: Bytes) -> Ints:
    """(3, H + 1, W + 1) sums. They may wrap around; the differences that features take do not.

    Upright, [y, x] sums the pixels above and left of that corner. Tilted, it sums the wedge
    that opens upward from pixel (x - 1, y - 1).
    """
    height, width = grey.shape
    sums = np.zeros((3, height + 1, width + 1), np.int32)
    # The wedge is the difference of two sums of row totals, taken along the two diagonals.
    rising, falling = np.zeros((2, width + height + 2), np.int32)
    greys, edges = np.zeros((2, width + 1), np.int32)
    for y in range(height):
        total = energy = np.int32(0)
        previous = np.int32(grey[y, 0]) if width else np.int32(0)
        for x in range(width):
            value = np.int32(grey[y, x])
            total, energy = np.int32(total + value), np.int32(energy + abs(value - previous))
            greys[x + 1], edges[x + 1], previous = total, energy, value
        for x in range(width + 1):
            sums[GREY, y + 1, x] = sums[GREY, y, x] + greys[x]
            sums[EDGES, y + 1, x] = sums[EDGES, y, x] + edges[x]
        up, down = np.uint64(y), np.uint64(height - y)
        rising[up + np.uint64(width)] = sums[GREY, y, width]
        for x in range(np.uint64(width + 1)):
            rising[up + x] += greys[x]
        for x in range(np.uint64(width)):
            falling[down + x + np.uint64(1)] += greys[x]
        for x in range(np.uint64(width + 1)):
            sums[TILTED, y + 1, x] = rising[up + x] - falling[down + x]
    return sums


@step
def _offsets(integrals: Ints, taps: Ints) -> Ints:
    offsets = np.empty(len(taps), np.int32)
    for i in range(len(taps)):
        offsets[i] = (taps[i, 0] * integrals.shape[1] + taps[i, 1]) * integrals.shape[2] + taps[
            i, 2
        ]
    return offsets


@step
def _gain(integrals: Ints, x: int, y: int) -> np.float32:
    edges = integrals[EDGES]
    # From x + 1: the first column's edge is with whatever lies outside the window.
    left, right, top, bottom = np.uint64(x + 1), np.uint64(x + WIDTH), np.uint64(y), y + HEIGHT
    energy = edges[bottom, right] + edges[top, left] - edges[top, right] - edges[bottom, left]
    return np.float32(1) / np.float32(np.int32(energy) + WIDTH * HEIGHT // 2)


@step
def _haar_sum(flat: Ints, at: int, offsets: Ints, taps: Ints, first: int, last: int) -> np.float32:
    total = 0
    for tap in range(np.uint64(first), np.uint64(last)):
        total += flat[np.uint64(at + offsets[tap])] * taps[tap, 3]
    return np.float32(np.int32(total))


@kernel
def _run_cascade(
    integrals: Ints, origins: Ints, cues: Floats, heads: Ints, taps: Ints, rules: Floats, bar: float
) -> Floats:
    flat, offsets = integrals.reshape(-1), _offsets(integrals, taps)
    count = len(origins)
    scores = np.empty(count, np.float32)
    for window in range(count):
        x, y = origins[window, 0], origins[window, 1]
        at, gain, votes = y * integrals.shape[2] + x, _gain(integrals, x, y), np.float32(0)
        for i in range(len(heads)):
            value = _haar_sum(flat, at, offsets, taps, heads[i, 0], heads[i, 1]) * gain
            value = abs(value) if heads[i, 2] else value
            if 0 <= heads[i, 3] < cues.shape[1]:
                value = cues[window, heads[i, 3]]
            votes += rules[i, 1] if value < rules[i, 0] else -rules[i, 1]
            if votes < rules[i, 2]:
                votes = np.float32(REJECTED)
                break
        scores[window] = max(votes - bar, REJECTED)
    return scores


@kernel
def _all_values(integrals: Ints, origins: Ints, cues: Floats, heads: Ints, taps: Ints) -> Floats:
    flat, offsets = integrals.reshape(-1), _offsets(integrals, taps)
    values = np.empty((len(heads), len(origins)), np.float32)
    for window in range(len(origins)):
        x, y = origins[window, 0], origins[window, 1]
        at, gain = y * integrals.shape[2] + x, _gain(integrals, x, y)
        for i in range(len(heads)):
            value = _haar_sum(flat, at, offsets, taps, heads[i, 0], heads[i, 1]) * gain
            value = abs(value) if heads[i, 2] else value
            values[i, window] = cues[window, heads[i, 3]] if heads[i, 3] >= 0 else value
    return values
