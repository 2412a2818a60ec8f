"""Train the reader, on one core."""

import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch

from platebank.detector.identity import READER
from platebank.detector.reading import Reader
from platebank.training.reader_network import ReaderNetwork, export
from platebank.training.reader_sheets import Lessons, Material, load_material, review
from platebank.training.reader_views import Views
from platebank.training.torching import Optimiser, quantise

STEPS = 32_000
_BATCH_SIZE = 64
_RANGE_SAMPLES = 600
#: The shares of the run after which the network reviews the real plates.
_REVIEWS = (0.06, 0.25, 0.5, 0.75)

log = logging.getLogger(__name__)


def train_reader(
    folders: Sequence[Path],
    out_dir: Path,
    seed: int,
    steps: int = STEPS,
    category: str | None = None,
) -> Path:
    """Learn from labelled folders and rendered plates, and write `reader.onnx` in `out_dir`."""
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(seed)
    material = load_material(folders, np.random.default_rng(seed), category)
    views = Views(Lessons(material.exact, [], []), material.backgrounds, seed)

    network = ReaderNetwork()
    optimiser = Optimiser(network, steps)
    reviews = {round(share * steps) for share in _REVIEWS}
    losses = []
    for step in range(1, steps + 1):
        with optimiser.autocast():
            loss = network.loss(*map(torch.from_numpy, views.batch(_BATCH_SIZE)))
        optimiser.step(loss)
        losses.append(loss.item())
        if step % 500 == 0:
            log.info("reader: step %d of %d, loss %.3f", step, steps, np.mean(losses[-500:]))
        if step in reviews:
            views.teach(_review(network, material))

    out_dir.mkdir(parents=True, exist_ok=True)
    export(network, out_dir / READER)
    quantise(out_dir / READER, "columns", views.batch(_RANGE_SAMPLES)[0][:, 0])
    return out_dir / READER


def _review(network: ReaderNetwork, material: Material) -> Lessons:
    with TemporaryDirectory() as folder:
        export(network, Path(folder, READER))
        lessons = review(material, Reader(Path(folder)))
    log.info(
        "reader: kept %d of %d plates with character boxes, placed %d others, found %d foreign",
        len(set(lessons.exact)),
        len(material.exact),
        len(set(lessons.boxed)),
        len(lessons.foreign),
    )
    return lessons
