"""Train the reader, on one core."""

import logging
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch

from platebank.detector.reading import MODEL_FILE, Reader
from platebank.training.reader_network import ReaderNetwork, export
from platebank.training.reader_sheets import Lessons, Material, load_material, review
from platebank.training.reader_views import Views

STEPS = 32_000
_BATCH_SIZE = 64
_LEARNING_RATE = 3e-3
#: The shares of the run after which the network reviews the real plates.
_REVIEWS = (0.06, 0.25, 0.5, 0.75)

log = logging.getLogger(__name__)


def train_reader(folders: Sequence[Path], out_dir: Path, seed: int, steps: int = STEPS) -> Path:
    """Learn from labelled folders and rendered plates, and write `reader.onnx` in `out_dir`."""
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    torch.manual_seed(seed)
    material = load_material(folders, np.random.default_rng(seed))
    views = Views(Lessons(material.exact, [], []), material.backgrounds, seed)

    network = ReaderNetwork()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    # Without the processor's own bfloat16, it is emulated, and slower than float32.
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    reviews = {round(share * steps) for share in _REVIEWS}
    losses = []
    for step in range(1, steps + 1):
        warm_up, cool_down = step / (0.02 * steps), (steps + 1 - step) / (0.7 * steps)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(warm_up, 1, cool_down)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16):
            loss = network.loss(*map(torch.from_numpy, views.batch(_BATCH_SIZE)))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()

        losses.append(loss.item())
        if step % 500 == 0:
            log.info("reader: step %d of %d, loss %.3f", step, steps, np.mean(losses[-500:]))
        if step in reviews:
            views.teach(_review(network, material))

    out_dir.mkdir(parents=True, exist_ok=True)
    export(network, out_dir / MODEL_FILE)
    return out_dir / MODEL_FILE


def _review(network: ReaderNetwork, material: Material) -> Lessons:
    with TemporaryDirectory() as folder:
        export(network, Path(folder, MODEL_FILE))
        lessons = review(material, Reader(Path(folder)))
    log.info(
        "reader: kept %d of %d plates with character boxes, placed %d others, found %d foreign",
        len(set(lessons.exact)),
        len(material.exact),
        len(set(lessons.boxed)),
        len(lessons.foreign),
    )
    return lessons
