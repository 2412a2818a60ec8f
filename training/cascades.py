"""Train the two Haar cascades: one for mean-shift regions, one for sliding windows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from platebank.detector import haar, shortlist, sliding
from platebank.detector.arrays import Floats
from platebank.detector.candidates import find_candidates
from platebank.detector.haar import Cascade
from platebank.detector.settings import Settings
from platebank.detector.trace import Trace
from platebank.detector.windows import region_quads, sample_windows
from platebank.training.boosting import Examples, train_cascade
from platebank.training.matching import match
from platebank.training.scenes import Scene

_GOOD_REGION = 0.35
#: The share of background regions that reach the bar, and so cost the proposer's time.
_PASSING = 0.04


def train_region_cascade(
    scenes: Iterator[Scene], effort: float, rng: np.random.Generator
) -> Cascade:
    plates, others = [], []
    for scene in islice(scenes, max(round(7000 * effort), 30)):
        regions, densities = find_candidates(scene.pyramid, Settings(), Trace())
        examples = Examples(
            shortlist.region_patches(scene.pyramid, regions),
            shortlist.region_cues(regions, densities),
        )
        found = match(scene, region_quads(regions))
        # One region is enough to find a plate, so learn its best two, not every fragment.
        for plate in np.flatnonzero(scene.wanted):
            fits = found.iou * (found.plate == plate)
            best = np.argsort(-fits)[:2]
            plates.append(examples.take(best[fits[best] >= _GOOD_REGION]))
        others.append(examples.take(found.background))
    positives, negatives = Examples.joined(plates), Examples.joined(others)

    def mine(cascade: Cascade) -> Examples:
        hard = np.flatnonzero(negatives.scores(cascade) > haar.REJECTED)
        return negatives.take(rng.permutation(hard)[: 2 * len(positives.patches)])

    sizes = [max(round(size * effort**0.5), 2) for size in (12, 28, 60, 100, 120)]
    cascade = train_cascade(positives, mine, sizes, 0.999, _features(effort), rng)
    bar = float(np.quantile(negatives.scores(cascade), 1 - _PASSING))
    return replace(cascade, bar=max(bar, cascade.stages[-1].floor))


def train_window_cascade(
    scenes: Iterator[Scene], effort: float, rng: np.random.Generator
) -> Cascade:
    """`scenes` should be level: an upright window cannot follow a rolled plate."""
    count = max(round(3000 * effort), 30)
    positives = Examples.joined([_aligned_plates(scene, rng) for scene in islice(scenes, count)])

    def mine(cascade: Cascade) -> Examples:
        found: list[Examples] = []
        for scene in islice(scenes, count // 4):
            found.append(_false_windows(scene, cascade, rng))
            if sum(len(part.patches) for part in found) > 1.5 * len(positives.patches):
                break
        return Examples.joined(found)

    sizes = [max(round(size * effort**0.5), 2) for size in (6, 14, 30, 50, 80, 120)]
    cascade = train_cascade(positives, mine, sizes, 0.98, _features(effort), rng)
    return replace(cascade, bar=cascade.stages[-1].floor)


def _features(effort: float) -> int:
    return max(round(2500 * effort), 200)


def _aligned_plates(scene: Scene, rng: np.random.Generator) -> Examples:
    """Level plates, as far off their windows as the stride and the scale step allow."""
    quads = scene.quads[scene.wanted]
    sizes = np.ptp(quads, axis=1)
    quads = np.repeat(quads[(sizes[:, 0] > 2.3 * sizes[:, 1]) & (sizes[:, 0] > 44)], 2, axis=0)
    slack = sliding.SCALE_STEP ** rng.uniform(-0.5, 0.5, len(quads))
    pixel = np.ptp(quads[..., 0], axis=1) * shortlist.ACROSS * slack / haar.WIDTH
    windows = np.zeros((len(quads), 3, 2), np.float32)
    windows[:, 0] = quads.mean(axis=1) + rng.uniform(-1, 1, (len(quads), 2)) * pixel[:, None]
    windows[:, 1, 0], windows[:, 2, 1] = pixel * haar.WIDTH / 2, pixel * haar.HEIGHT / 2
    pyramid = scene.pyramid
    patches = sample_windows(pyramid.packed, pyramid.layout, windows, haar.WIDTH, haar.HEIGHT)
    return Examples(patches, _no_cues(len(patches)))


def _false_windows(scene: Scene, cascade: Cascade, rng: np.random.Generator) -> Examples:
    patches = []
    for frame, origins in sliding.scaled_frames(scene.pyramid):
        votes = cascade.scores([haar.in_frame(frame, origins)])
        hits = origins[rng.permutation(np.flatnonzero(votes > haar.REJECTED))[:40]]
        false = match(scene, sliding.window_quads(scene.pyramid, frame, hits)).background
        patches += [frame[y : y + haar.HEIGHT, x : x + haar.WIDTH] for x, y in hits[false]]
    chosen = rng.permutation(np.array(patches, np.uint8).reshape(-1, haar.HEIGHT, haar.WIDTH))[:40]
    return Examples(chosen, _no_cues(len(chosen)))


def _no_cues(count: int) -> Floats:
    return np.empty((count, 0), np.float32)
