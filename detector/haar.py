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
from platebank.detector.compiling import kernel

WIDTH, HEIGHT = 40, 16
#: The integral images: of grey levels, of vertical edges, and of grey levels turned by 45°.
GREY, EDGES, TILTED = range(3)
REJECTED = -1e9

_TOGETHER = 256
_NO_VALUES = np.empty((0, 0), np.float32)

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
        votes = _run_stumps(integrals, origins, cues, *self._tables, _NO_VALUES)
        votes[votes > REJECTED] -= self.bar
        return votes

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
    values = np.empty((len(features), len(origins)), np.float32)
    no_exit = np.full((len(features), 3), REJECTED, np.float32)
    _run_stumps(integrals, origins, cues, *_tabulate(features), no_exit, values)
    return values


def _tabulate(features: Sequence[Feature]) -> tuple[Ints, Ints]:
    """Rows of (first tap, last tap + 1, absolute, cue), and the taps (plane, y, x, weight)."""
    heads = []
    taps: list[tuple[int, int, int, int]] = []
    for feature in features:
        weights: dict[tuple[int, int], int] = {}
        for x, y, w, h, weight in feature.rectangles:
            if feature.plane == TILTED:
                corners = (x, y), (x + w - h, y + w + h), (x + w, y + w), (x - h, y + h)
            else:
                corners = (x, y), (x + w, y + h), (x + w, y), (x, y + h)
            for corner, sign in zip(corners, (1, 1, -1, -1), strict=True):
                inside = 0 <= corner[0] <= WIDTH and 0 <= corner[1] <= HEIGHT
                if not inside or feature.plane not in (GREY, EDGES, TILTED):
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
    sums = np.empty((3, height + 1, width + 1), np.int32)
    for x in range(width + 1):
        sums[GREY, 0, x] = sums[EDGES, 0, x] = sums[TILTED, 0, x] = 0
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


@kernel
def _run_stumps(
    integrals: Ints,
    origins: Ints,
    cues: Floats,
    heads: Ints,
    taps: Ints,
    rules: Floats,
    values: Floats,
) -> Floats:
    """Each window's votes, or REJECTED. A rule is a threshold, the vote below it and a floor.

    Windows go through each stump together, which keeps the branches predictable, and leave at
    the end of a stage. If `values` has a row for each stump, the features are kept there.
    """
    flat, rows, stride = integrals.reshape(-1), integrals.shape[1], integrals.shape[2]
    scores = np.full(len(origins), REJECTED, np.float32)
    windows, places, sums = np.empty((3, _TOGETHER), np.uint32)
    gains, votes, features = np.empty((3, _TOGETHER), np.float32)
    for first in range(0, len(origins), _TOGETHER):
        alive = min(_TOGETHER, len(origins) - first)
        for k in range(alive):
            at = origins[first + k, 1] * stride + origins[first + k, 0]
            # From column 1: the edges of column 0 are with whatever lies outside the window.
            top = at + EDGES * rows * stride
            bottom = top + HEIGHT * stride
            energy = flat[bottom + WIDTH] - flat[bottom + 1] - flat[top + WIDTH] + flat[top + 1]
            gains[k] = 1 / (np.int32(energy) + WIDTH * HEIGHT // 2)
            windows[k], places[k], votes[k] = first + k, at, 0
        for i in range(len(heads)):
            for k in range(alive):
                sums[k] = 0
            for tap in range(heads[i, 0], heads[i, 1]):
                offset = np.uint64((taps[tap, 0] * rows + taps[tap, 1]) * stride + taps[tap, 2])
                weight = taps[tap, 3]
                for k in range(alive):
                    sums[k] += flat[offset + places[k]] * weight
            absolute, cue, threshold, vote = heads[i, 2], heads[i, 3], rules[i, 0], rules[i, 1]
            for k in range(alive):
                value = np.float32(np.int32(sums[k])) * gains[k]
                features[k] = abs(value) if absolute else value
            if 0 <= cue < cues.shape[1]:
                for k in range(alive):
                    features[k] = cues[windows[k], cue]
            for k in range(alive):
                votes[k] += vote if features[k] < threshold else -vote
            if i < len(values):
                for k in range(alive):
                    values[i, windows[k]] = features[k]
            if rules[i, 2] > REJECTED:
                kept = np.uint64(0)
                for k in range(alive):
                    windows[kept], places[kept] = windows[k], places[k]
                    gains[kept], votes[kept] = gains[k], votes[k]
                    kept += np.uint64(votes[k] >= rules[i, 2])
                alive = int(kept)
                if not alive:
                    break
        for k in range(alive):
            scores[windows[k]] = votes[k]
    return scores
