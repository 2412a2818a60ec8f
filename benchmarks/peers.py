"""platedet, a YOLO plate detector from PyPI, beside platebank: accuracy and one-core time.

    python -m benchmarks.peers DEV [--limit N]

platedet pins old libraries, so it is installed with pip into an environment of its own. It runs
at its default thresholds. Times are CPU time from file to boxes.
"""

import argparse
import json
import statistics
import subprocess
import venv
from pathlib import Path
from typing import Any

import cv2

from benchmarks.accuracy import ROWS, best_mean_ms, grey_decode, percent, print_table
from platebank.core.results import Plate, Result
from platebank.detector import Detector, Settings
from platebank.training.evaluation import Evaluation, evaluate
from platebank.training.labels import load_labels

REQUIREMENTS = ("platedet[cpu]==0.0.2", "numpy<2")
FOLDERS = [name for name, row in ROWS.items() if not row.turn and name != "iran-crops"]


def peer_python(folder: Path) -> Path:
    python, marker = folder / "bin" / "python", folder / "installed"
    if not marker.exists():
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-I", "-m", "pip", "install", "--quiet", *REQUIREMENTS], check=True)
        marker.touch()
    return python


def run_peer(python: Path, paths: list[Path]) -> list[dict[str, Any]]:
    command = [python, "-I", Path(__file__).with_name("peers_platedet.py")]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(paths, default=str).encode())
    )


def as_result(answer: dict[str, Any]) -> Result:
    return Result(
        plates=tuple(
            Plate(((left, top), (right, top), (right, bottom), (left, bottom)), score)
            for (left, top, right, bottom), score in zip(
                answer["boxes"], answer["scores"], strict=True
            )
        )
    )


def cells(evaluation: Evaluation, ms: float, unit: float) -> tuple[object, ...]:
    row = evaluation.detection()
    found = f"{row['found']} of {row['labels']}"
    precision = percent(row["precision"]) if row["labels"] else ""
    return found, percent(row["recall"]), row["false"], precision, f"{ms:.1f}", f"{ms / unit:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="the folder of labelled folders")
    parser.add_argument("--rows", nargs="+", choices=FOLDERS, default=FOLDERS)
    parser.add_argument("--limit", type=int, help="use only each folder's first N images")
    parser.add_argument("--env", type=Path, default=Path.home() / ".cache/platebank/platedet")
    options = parser.parse_args()

    cv2.setNumThreads(0)
    python, detector = peer_python(options.env), Detector(Settings.load(read=False))
    table = []
    for name in options.rows:
        row = ROWS[name]
        images = load_labels(options.dev / row.folder)[: options.limit]
        paths = [image.path for image in images]
        ours = evaluate(detector, images, row.iou, row.min_width)
        unit, our_ms = best_mean_ms(paths, grey_decode, detector.detect)
        answers = run_peer(python, paths)
        results = list(zip(images, map(as_result, answers), strict=True))
        theirs = Evaluation(results, row.iou, row.min_width, read=False)
        their_ms = statistics.median(answer["ms"] for answer in answers)
        table.append((name, "platebank", *cells(ours, our_ms, unit)))
        table.append((name, "platedet", *cells(theirs, their_ms, unit)))
    header = (
        "Images",
        "Detector",
        "Found",
        "Recall",
        "False boxes",
        "Precision",
        "ms",
        "Grey decodes",
    )
    print_table(header, table)


if __name__ == "__main__":
    main()
