"""Train the proposer and the verifier together, on what the detector itself gets wrong.

Each round runs the detector as it stands over new scenes, remembers the plates and the
background that scored highest, and then takes some steps on what it remembers.
"""

import logging
from collections.abc import Iterator
from itertools import islice

import numpy as np

from platebank.detector.arrays import Floats, Indices
from platebank.detector.candidates import find_candidates
from platebank.detector.haar import Cascade
from platebank.detector.merging import Found, overlaps
from platebank.detector.networks import Network
from platebank.detector.settings import Settings, Verifying
from platebank.detector.shortlist import shortlist
from platebank.detector.trace import Trace
from platebank.detector.verifier import PROPOSER_PATCH, PROPOSER_WINDOW, VERIFIER_PATCH, look
from platebank.detector.windows import (
    quad_windows,
    region_quads,
    region_windows,
    sample_windows,
    to_image,
)
from platebank.training.learner import Learner, Memory
from platebank.training.matching import match, to_window
from platebank.training.scenes import Scene
from platebank.training.verifier_network import new_proposer, new_verifier

ROUNDS = 230
_SCENES, _PROPOSER_STEPS, _VERIFIER_STEPS = 300, 130, 150
_SHORTLIST = Verifying(min_candidates=20, max_candidates=48)
#: Background that the verifier is this sure of is most likely a plate that has no label.
_SURELY_A_PLATE = 0.97

log = logging.getLogger(__name__)


def train_networks(
    scenes: Iterator[Scene], cascade: Cascade, effort: float, rng: np.random.Generator
) -> tuple[Learner, Learner]:
    """The proposer and the verifier."""
    rounds = max(round(ROUNDS * effort), 1)
    share = min(ROUNDS * effort, 1)
    steps = [max(round(count * share), 2) for count in (_PROPOSER_STEPS, _VERIFIER_STEPS)]
    proposer = Learner(new_proposer(), rounds * steps[0], rng)
    verifier = Learner(new_verifier(), rounds * steps[1], rng)
    for number in range(1, rounds + 1):
        propose, verify = proposer.snapshot(), verifier.snapshot()
        # Early on, the memories are nearly empty and would be learned by heart.
        for scene in islice(scenes, max(round(_SCENES * share * (3 if number == 1 else 1)), 10)):
            proposals = _study_regions(scene, cascade, propose, proposer, rng)
            _study_proposals(scene, proposals, verify, verifier, rng)
        losses = *proposer.learn(steps[0]), *verifier.learn(steps[1])
        log.info("verifier: round %d of %d, losses %.3f %.3f %.3f %.3f", number, rounds, *losses)
    return proposer, verifier


def _study_regions(
    scene: Scene, cascade: Cascade, propose: Network, learner: Learner, rng: np.random.Generator
) -> Found:
    """Give the proposer this scene's examples, and return what it proposes now."""
    regions, densities = find_candidates(scene.pyramid, Settings(), Trace())
    listed = shortlist(scene.pyramid, regions, densities, cascade, _SHORTLIST)
    windows, found = region_windows(regions, *PROPOSER_WINDOW), match(scene, region_quads(regions))
    proposals = look(propose, PROPOSER_PATCH, scene.pyramid, windows[listed])

    # Even a fragment can lead to its plate, if enough of the plate is in its window.
    fits = np.union1d(listed[found.iou[listed] > 0.15], np.flatnonzero(found.iou > 0.3))
    fits = np.tile(rng.permutation(fits), 3)[: 4 + 2 * len(scene.quads)]
    shaken = _shaken(windows[fits], 0.6, rng)
    _remember_plates(scene, learner, shaken, scene.quads[found.plate[fits]], reach=1.5)

    false = np.flatnonzero(found.background[listed])
    hard = _hardest(false, proposals.scores[false], 4, rng)
    _remember(scene, learner, learner.background, _shaken(windows[listed[hard]], 0.3, rng))
    return proposals


def _study_proposals(
    scene: Scene, proposals: Found, verify: Network, learner: Learner, rng: np.random.Generator
) -> None:
    found = match(scene, proposals.quads)
    fits = rng.permutation(np.flatnonzero((found.iou > 0.3) & (proposals.scores > 0.1)))[:2]
    plates = np.repeat(scene.quads[scene.wanted][:4], 3, axis=0)
    windows = _shaken(quad_windows(plates), rng.choice([0.3, 0.6, 1.2], (len(plates), 1, 1)), rng)
    windows = np.concatenate([windows, quad_windows(proposals.quads[fits])])
    plates = np.concatenate([plates, scene.quads[found.plate[fits]]])
    _remember_plates(scene, learner, windows, plates, reach=1.3)

    false = np.flatnonzero(found.background)
    suspects = proposals.quads[false[np.argsort(-proposals.scores[false])[:5]]]
    windows = quad_windows(np.concatenate([suspects, scene.decoys]))
    seen = look(verify, VERIFIER_PATCH, scene.pyramid, windows)
    is_decoy = (overlaps(seen.quads, scene.decoys)[1] > 0.5).any(axis=1)
    unlabelled = (seen.scores > _SURELY_A_PLATE) & (scene.doubtful_width > 0) & ~is_decoy
    false = np.flatnonzero(~unlabelled & match(scene, seen.quads).background)
    hard = _hardest(false, seen.scores[false], 3, rng)
    # Where it is fooled, its second look would be through its own correction.
    fooled = quad_windows(seen.quads[hard[seen.scores[hard] > 0.1]])
    windows = _shaken(np.concatenate([windows[hard], fooled, fooled]), 0.4, rng)
    _remember(scene, learner, learner.background, windows)


def _hardest(items: Indices, scores: Floats, count: int, rng: np.random.Generator) -> Indices:
    """The highest scores, with some luck, so that easy cases are not forgotten."""
    return items[np.argsort(-np.log(scores + 1e-6) - rng.gumbel(size=len(scores)))[:count]]


def _shaken(windows: Floats, amount: float | np.ndarray, rng: np.random.Generator) -> Floats:
    """The windows moved, resized and turned a little."""
    x, y, zoom, stretch, turn = rng.normal(size=(5, len(windows))) * np.ravel(amount)
    across = np.exp(0.12 * zoom)
    down = across * np.exp(0.1 * stretch)
    aspect = np.hypot(*windows[:, 1].T) / np.hypot(*windows[:, 2].T)
    rows = [
        0.1 * x,
        0.13 * y,
        across,
        0.06 * turn * aspect * across,
        -0.06 * turn / aspect * down,
        down,
    ]
    moved = to_image(windows, np.stack(rows, axis=1).reshape(-1, 3, 2).astype(np.float32))
    moved[:, 1:] -= windows[:, :1]
    return moved


def _remember_plates(
    scene: Scene, learner: Learner, windows: Floats, quads: Floats, reach: float
) -> None:
    corners = to_window(windows, quads)
    within = (np.abs(corners) < (reach, 1.5 * reach)).all(axis=(1, 2))
    within &= np.ptp(corners[..., 0], axis=1) > 0.4
    _remember(scene, learner, learner.plates, windows[within], corners[within])


def _remember(
    scene: Scene, learner: Learner, memory: Memory, windows: Floats, corners: Floats | float = 0.0
) -> None:
    pyramid = scene.pyramid
    memory.add(
        sample_windows(pyramid.packed, pyramid.layout, windows, *learner.network.patch), corners
    )
