"""Haar-like features on integral images, and a cascade of boosted stumps over them.

The cascade sees 40×16 grey windows: either patches cut around mean-shift regions, or every
other position in a scaled frame.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from platebank.core.errors import UsageError
from platebank.detector.arrays import Bytes, Floats, Ints
from platebank.detector.compiling import kernel

WIDTH, HEIGHT = 40, 16
#: The integral images: of grey levels, of vertical edges, and of grey levels turned by 45°.
GREY, EDGES, TILTED = range(3)
REJECTED = -1e9

_LANES = 64
_EACH_LANE = np.arange(_LANES, dtype=np.int32)
_TOGETHER = 256
_NO_VALUES = np.empty((0, 0), np.float32)

#: x, y, width, height and weight. A tilted one hangs from its top corner (x, y); its width
#: runs down to the right and its height down to the left.
Rectangle = tuple[int, int, int, int, int]


class Windows(NamedTuple):
    """Windows on the integral images of `lanes` pictures, interleaved pixel by pixel.

    `integrals` is (3, H + 1, (W + 1) × lanes). Upright, a corner holds the sum above and left
    of it; tilted, that of the wedge which opens upward from the pixel above and left of it. The
    sums may wrap around, but the differences that features take do not. `places` index each
    window's top left corner in one flattened plane.
    """

    integrals: Ints
    lanes: int
    places: Ints
    cues: Floats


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

    def scores(self, groups: Iterable[Windows]) -> Floats:
        """Each window's votes less the bar, or REJECTED."""
        votes = np.concatenate([_run_stumps(*group, *self._tables, _NO_VALUES) for group in groups])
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


def in_frame(grey: Bytes, origins: Ints) -> Windows:
    """The windows of an (H, W) image whose top left corners are the (N, 2) x and y `origins`."""
    places = origins[:, 1] * np.int32(grey.shape[1] + 1) + origins[:, 0]
    return Windows(_integrate_frame(grey), 1, places, np.empty((len(places), 0), np.float32))


def in_patches(patches: Bytes, cues: Floats) -> Iterator[Windows]:
    """(N, HEIGHT, WIDTH) patches and their (N, any) cues, in groups that fit the CPU's cache."""
    for start in range(0, len(patches) or 1, _LANES):
        group = patches[start : start + _LANES].reshape(-1, HEIGHT * WIDTH)
        full = np.empty((_LANES, HEIGHT * WIDTH), np.uint8)
        full[: len(group)] = group
        integrals = _integrate_patches(
            np.asarray(cv2.transpose(full), np.uint8).reshape(HEIGHT, -1)
        )
        yield Windows(integrals, _LANES, _EACH_LANE[: len(group)], cues[start : start + _LANES])


def feature_values(features: Sequence[Feature], groups: Iterable[Windows]) -> Floats:
    """(features, windows) values, as the cascade computes them."""
    tables = *_tabulate(features), np.full((len(features), 3), REJECTED, np.float32)
    parts = []
    for windows in groups:
        parts.append(np.empty((len(features), len(windows.places)), np.float32))
        _run_stumps(*windows, *tables, parts[-1])
    return np.hstack(parts)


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


def _integrator(lanes: int) -> Callable[[Bytes], Ints]:
    """A kernel for (H, W × lanes) interleaved images. It vectorises only if `lanes` is fixed."""

    @kernel
    def integrate(grey: Bytes) -> Ints:
        height, span = grey.shape
        sums = np.empty((3, height + 1, span + lanes), np.int32)
        for i in range(span + lanes):
            sums[GREY, 0, i] = sums[EDGES, 0, i] = sums[TILTED, 0, i] = 0
        # A wedge is the difference of two sums of row totals, taken along the two diagonals.
        rising = np.zeros(span + (height + 2) * lanes, np.int32)
        falling = np.zeros(span + (height + 2) * lanes, np.int32)
        greys, edges = np.zeros(span + lanes, np.int32), np.zeros(span + lanes, np.int32)
        for y in range(height):
            for i in range(span):
                greys[i + lanes] = greys[i] + grey[y, i]
            for i in range(span - lanes):
                step = abs(np.int32(grey[y, i + lanes]) - np.int32(grey[y, i]))
                edges[i + 2 * lanes] = edges[i + lanes] + step
            for i in range(span + lanes):
                sums[GREY, y + 1, i] = sums[GREY, y, i] + greys[i]
            for i in range(span + lanes):
                sums[EDGES, y + 1, i] = sums[EDGES, y, i] + edges[i]
            up, down = rising[y * lanes :], falling[(height - y) * lanes :]
            for i in range(lanes):
                up[np.uint64(span + i)] = sums[GREY, y, np.uint64(span + i)]
            for i in range(span):
                down[i + lanes] += greys[i]
            for i in range(span + lanes):
                up[i] += greys[i]
                sums[TILTED, y + 1, i] = up[i] - down[i]
        return sums

    return integrate


_integrate_frame, _integrate_patches = _integrator(1), _integrator(_LANES)


@kernel
def _run_stumps(
    integrals: Ints,
    lanes: int,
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
            at = origins[first + k]
            # From column 1: the edges of column 0 are with whatever lies outside the window.
            top = at + EDGES * rows * stride
            bottom = top + HEIGHT * stride
            energy = flat[bottom + WIDTH * lanes] - flat[bottom + lanes]
            energy -= flat[top + WIDTH * lanes] - flat[top + lanes]
            gains[k] = 1 / (np.int32(energy) + WIDTH * HEIGHT // 2)
            windows[k], places[k], votes[k] = first + k, at, 0
        for i in range(len(heads)):
            for k in range(max(alive, _LANES)):
                sums[k] = 0
            for tap in range(heads[i, 0], heads[i, 1]):
                row = taps[tap, 0] * rows + taps[tap, 1]
                offset, weight = np.uint64(row * stride + taps[tap, 2] * lanes), taps[tap, 3]
                if lanes > 1:  # Side by side, all are summed sooner than a few are picked out.
                    for k in range(np.uint64(_LANES)):
                        sums[k] += flat[offset + k] * weight
                else:
                    for k in range(alive):
                        sums[k] += flat[offset + places[k]] * weight
            absolute, cue, threshold, vote = heads[i, 2], heads[i, 3], rules[i, 0], rules[i, 1]
            for k in range(alive):
                slot = places[k] if lanes > 1 else np.uint32(k)
                value = np.float32(np.int32(sums[slot])) * gains[k]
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
