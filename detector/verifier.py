"""Two tiny networks that score a window and correct it to the four corners of its plate.

The proposer glances at every shortlisted region and levels the likely ones. The verifier then
looks closely, and unless it is certain, once more through its own correction. The two networks
err differently, so a plate's odds are the product of theirs.
"""

from pathlib import Path

import numpy as np

from platebank.detector.arrays import Floats
from platebank.detector.identity import PROPOSER, VERIFIER
from platebank.detector.merging import Found, distinct, overlaps
from platebank.detector.networks import Network, load_network
from platebank.detector.tiling import Pyramid
from platebank.detector.windows import quad_windows, region_windows, sample_windows, to_image

#: The width and height of each network's input.
PROPOSER_PATCH = 64, 32
VERIFIER_PATCH = 96, 32
#: The proposer's window, in plate lengths.
PROPOSER_WINDOW = 1.8, 0.72

_BATCH = 32  # More at once only falls out of the CPU's cache.
_HOPELESS, _CERTAIN = 0.03, 0.98
#: The overlap at which a correction is too small to be worth looking through.
_STEADY = 0.7


class Verifier:
    def __init__(self, models: Path) -> None:
        self._proposer = load_network(models / PROPOSER, PROPOSER_PATCH)
        self._verifier = load_network(models / VERIFIER, VERIFIER_PATCH)

    def verify(self, pyramid: Pyramid, regions: Floats, min_proposal: float) -> Found:
        windows = region_windows(regions, *PROPOSER_WINDOW)
        found = look(self._proposer, PROPOSER_PATCH, pyramid, windows)
        proposed = distinct(found.take(found.scores >= min_proposal), max_iou=0.4, max_inside=0.7)
        found = self._look_closely(pyramid, proposed.quads, proposed.scores)
        steady = overlaps(proposed.quads, found.quads)[0].diagonal() >= _STEADY
        again = (found.scores >= _HOPELESS) & ~(steady & (found.scores >= _CERTAIN))
        if again.any():
            second = self._look_closely(pyramid, found.quads[again], proposed.scores[again])
            found.quads[again], found.scores[again] = second
        return found

    def _look_closely(self, pyramid: Pyramid, quads: Floats, prior: Floats) -> Found:
        quads, scores = look(self._verifier, VERIFIER_PATCH, pyramid, quad_windows(quads))
        plate, other = scores * prior, (1 - scores) * (1 - prior)
        return Found(quads, plate / (plate + other + np.float32(1e-12)))


def look(network: Network, patch: tuple[int, int], pyramid: Pyramid, windows: Floats) -> Found:
    """What the network sees through each window."""
    corners, scores = np.empty((len(windows), 4, 2), np.float32), np.empty(len(windows), np.float32)
    for start in range(0, len(windows), _BATCH):
        part = slice(start, start + _BATCH)
        patches = sample_windows(pyramid.packed, pyramid.layout, windows[part], *patch)
        scores[part], corners[part] = network(patches[:, None].astype(np.float32))
    return Found(to_image(windows, corners), scores)
