"""Rebuild every model from labelled folders."""

import logging
import shutil
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.util import find_spec
from multiprocessing import active_children, get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from platebank.core.errors import UsageError
from platebank.detector.identity import READER, SHIPPED_MODELS
from platebank.training.labels import load_labels

log = logging.getLogger(__name__)


def train(
    folders: Sequence[Path],
    out: Path,
    seed: int = 0,
    effort: float = 1,
    category: str | None = None,
) -> None:
    """Write the models to `out`, for `Detector(models=out)`. Finding and reading get a core each.

    `effort` scales the length of training. `category` is the plates' class in the label files.
    Models that are already in `out` stay until every new one is ready.
    """
    if not 0 < effort <= 100:
        raise UsageError(f"the effort must be above 0 and at most 100, not {effort}")
    # Read now, so that a bad folder is refused at once and not after minutes of work.
    images = [image for folder in folders for image in load_labels(folder, category)]
    has_texts = any(label.text for image in images for label in image.labels)
    if not all(map(find_spec, ("torch", "onnx", "fontpkg_amiri"))):
        raise UsageError('training needs the train extra: pip install ".[train]"')
    out.mkdir(parents=True, exist_ok=True)
    level, others = logging.getLogger("platebank").getEffectiveLevel(), set(active_children())
    with (
        TemporaryDirectory(prefix=".training-", dir=out) as unfinished,
        ProcessPoolExecutor(2, get_context("spawn"), _log_progress, (level,)) as pool,
    ):
        arguments = folders, Path(unfinished), seed, effort, category
        parts = [_finder, _reader] if has_texts else [_finder]
        if not has_texts:  # A reader that has seen only fonts would be worse.
            log.warning("No label has a text, so the shipped reader is kept.")
            shutil.copyfile(SHIPPED_MODELS / READER, Path(unfinished, READER))
        try:
            for job in as_completed([pool.submit(part, *arguments) for part in parts]):
                job.result()
        except BaseException:
            for child in set(active_children()) - others:  # Or the pool would wait for them.
                child.terminate()
            raise
        for model in Path(unfinished).iterdir():
            model.replace(out / model.name)


def _log_progress(level: int) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("platebank").setLevel(level)


def _finder(
    folders: Sequence[Path], out: Path, seed: int, effort: float, category: str | None
) -> None:
    from platebank.training.finder_training import train_finder

    train_finder(folders, out, seed, effort, category)


def _reader(
    folders: Sequence[Path], out: Path, seed: int, effort: float, category: str | None
) -> None:
    from platebank.training.reader_training import STEPS, train_reader

    train_reader(folders, out, seed, max(round(STEPS * effort), 20), category)
