"""Rank the regions with the Haar cascade, and keep the few that the verifier will see."""

import math

import numpy as np

from platebank.detector import haar
from platebank.detector.arrays import Bytes, Floats, Indices
from platebank.detector.compiling import kernel
from platebank.detector.merging import unrepeated
from platebank.detector.regions import ANGLE, AREA, BREADTH, LENGTH
from platebank.detector.settings import Verifying
from platebank.detector.tiling import Pyramid
from platebank.detector.windows import region_quads, region_windows, sample_windows

#: The cascade's window, in plate lengths.
ACROSS, DOWN = 1.3, 0.52
#: Candidate limits are stated for this many clustered pixels: about an 800×600 photo's.
_USUAL_PIXELS = 160_000
_SAME_REGION = 0.45


def region_patches(pyramid: Pyramid, regions: Floats) -> Bytes:
    windows = region_windows(regions, ACROSS, DOWN)
    return sample_windows(pyramid.packed, pyramid.layout, windows, haar.WIDTH, haar.HEIGHT)


@kernel
def region_cues(regions: Floats, densities: Floats) -> Floats:
    """(N, 5): aspect, length, fill, roll and edge density."""
    cues = np.empty((len(regions), 5), np.float32)
    for i in range(len(regions)):
        length, breadth, roll = regions[i, LENGTH], regions[i, BREADTH], abs(regions[i, ANGLE])
        fill = regions[i, AREA] / (length * breadth)
        for cue, value in enumerate((length / breadth, length, fill, roll, densities[i])):
            cues[i, cue] = value
    return cues


def shortlist(
    pyramid: Pyramid, regions: Floats, densities: Floats, cascade: haar.Cascade, limits: Verifying
) -> Indices:
    """The regions that reach the cascade's bar, best first, within the limits on their number."""
    patches, cues = region_patches(pyramid, regions), region_cues(regions, densities)
    scores = cascade.scores(haar.in_patches(patches, cues))
    size = max(sum(w * h for _, (_, _, w, h) in pyramid.tiles) / _USUAL_PIXELS, 1)
    count = max(np.count_nonzero(scores >= 0), round(limits.min_candidates * math.sqrt(size)))
    best = np.argsort(-scores, kind="stable")[: min(count, round(limits.max_candidates * size))]
    best = best[scores[best] > haar.REJECTED]
    # The same thing is often a region on several levels, and one look at it is enough.
    return best[unrepeated(region_quads(regions[best]), _SAME_REGION, 1.0)]
