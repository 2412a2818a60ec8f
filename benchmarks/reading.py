"""The reader alone, on labelled boxes: accuracy, the effect of its threshold, and CPU time.

python -m benchmarks.reading FOLDER... [--held-out] [--errors] [--model DIR]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2

from benchmarks.accuracy import print_table
from platebank.core import numbers
from platebank.core.results import Plate
from platebank.detector import reading
from platebank.detector.decoding import decode
from platebank.training.labels import load_labels
from platebank.training.reader_sheets import box_corners, is_held_out

THRESHOLDS = sorted({0, 0.3, reading.MIN_SCORE, 0.7, 0.9, 0.99})


class Outcome(NamedTuple):
    path: Path
    label: str | None
    text: str
    score: float
    ms: float


def read_boxes(reader: reading.Reader, folder: Path, held_out: bool) -> Iterator[Outcome]:
    for image in load_labels(folder):
        labels = [x for x in image.labels if not held_out or is_held_out(x.text or image.path.name)]
        if not labels:
            continue
        pixels = decode(image.path).pixels
        for label in labels:
            corners = box_corners(label.box)
            plate = Plate(tuple(map(tuple, corners.tolist())), 1.0)  # type: ignore[arg-type]
            started = time.process_time()
            reader.read(pixels, [plate])
            ms = (time.process_time() - started) * 1000
            look = reader.examine(pixels, corners - 0.5)
            yield Outcome(image.path, label.text, look.text, look.score, ms)


def tally(outcomes: list[Outcome], threshold: float) -> tuple[int, int, int]:
    """Texts given, and how many agree and disagree with a label."""
    given = [each for each in outcomes if each.score >= threshold]
    exact = sum(each.text == each.label for each in given)
    return len(given), exact, sum(each.label is not None for each in given) - exact


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--held-out", action="store_true", help="only what training leaves out")
    parser.add_argument("--errors", action="store_true", help="list misses of labelled texts")
    parser.add_argument("--model", type=Path, default=Path(reading.__file__).with_name("models"))
    options = parser.parse_args()
    cv2.setNumThreads(0)
    reader = reading.Reader(options.model)

    rows, everything = [], []
    for folder in options.folders:
        if outcomes := list(read_boxes(reader, folder, options.held_out)):
            texts = sum(each.label is not None for each in outcomes)
            mean_ms = f"{sum(each.ms for each in outcomes) / len(outcomes):.2f}"
            counts = tally(outcomes, reading.MIN_SCORE)
            rows.append((folder.name, len(outcomes), texts, *counts, mean_ms))
            everything += outcomes
    print_table(("Folder", "Plates", "With text", "Given", "Exact", "Wrong", "ms a plate"), rows)
    labelled = [each for each in everything if each.label]
    print_table(
        ("Least score", "Given", "Exact", "Wrong"), [(x, *tally(labelled, x)) for x in THRESHOLDS]
    )
    for path, label, text, score, _ in labelled if options.errors else ():
        if text != label or score < reading.MIN_SCORE:
            print(f"{path}: {numbers.display(label)} as {numbers.display(text)} {score:.2f}")


if __name__ == "__main__":
    main()
