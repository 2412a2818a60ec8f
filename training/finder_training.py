"""Train the four models that find plates, on one core."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch

from platebank.detector.identity import PROPOSER, REGION_CASCADE, VERIFIER, WINDOW_CASCADE
from platebank.training.calibration import fit_calibration
from platebank.training.cascades import train_region_cascade, train_window_cascade
from platebank.training.labels import LabelledImage
from platebank.training.learner import Learner
from platebank.training.photos import load_photos
from platebank.training.scenes import scenes
from platebank.training.verifier_training import train_networks


def train_finder(
    folders: Sequence[Path], out: Path, seed: int, effort: float, category: str | None
) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(seed)
    loading, regions, networks, windows = np.random.default_rng(seed).spawn(4)
    photos = load_photos(folders, category, loading)

    cascade = train_region_cascade(scenes(photos.learning, regions), effort, regions)
    cascade.save(out / REGION_CASCADE)

    proposer, verifier = train_networks(
        scenes(photos.learning, networks), cascade, effort, networks
    )
    _export_calibrated(proposer, verifier, photos.held_out, out)

    level = scenes(photos.learning, windows, rolled=0)
    train_window_cascade(level, effort, windows).save(out / WINDOW_CASCADE)


def _export_calibrated(
    proposer: Learner, verifier: Learner, held_out: Sequence[LabelledImage], out: Path
) -> None:
    proposer.export(out / PROPOSER)
    verifier.export(out / VERIFIER)
    slope, offset = fit_calibration(out, held_out)
    # A plate's log odds are the sum of the two networks'.
    proposer.network.calibrate(slope, 0)
    verifier.network.calibrate(slope, offset)
    proposer.ship(out / PROPOSER)
    verifier.ship(out / VERIFIER)
