"""Train the four models that find plates, on one core."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch

from platebank.detector.identity import PROPOSER, REGION_CASCADE, VERIFIER, WINDOW_CASCADE
from platebank.training.calibration import fit_calibration
from platebank.training.cascades import train_region_cascade, train_window_cascade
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
    proposer.export(out / PROPOSER)
    verifier.export(out / VERIFIER)
    verifier.network.calibrate(*fit_calibration(out, photos.held_out))
    verifier.export(out / VERIFIER)

    level = scenes(photos.learning, windows, rolled=0)
    train_window_cascade(level, effort, windows).save(out / WINDOW_CASCADE)
