"""Accuracy, and optionally one-core time, of the detector on the labelled dev folders.

python -m benchmarks.accuracy DEV [--time] [--errors] [--sheets DIR] [--check]
"""

import argparse
import math
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from platebank.core.errors import PlatebankError
from platebank.detector import Detector, Settings
from platebank.detector.drawing import save_picture
from platebank.detector.settings import METHODS
from platebank.training.evaluation import Evaluation, evaluate
from platebank.training.evaluation_pictures import contact_sheet
from platebank.training.labels import Label, LabelledImage, load_labels

FLOORS = Path(__file__).with_name("accuracy_floors.toml")


class Row(NamedTuple):
    folder: str
    iou: float = 0.5
    min_width: float = 0
    #: Each image is turned by this many degrees, both ways.
    turn: int = 0
    timed: bool = False


ROWS = {
    "iran-ads": Row("iran-ads", timed=True),
    "iran-800x600": Row("iran-800x600", timed=True),
    "iran-infrared-1028": Row("iran-infrared-1028", timed=True),
    "iran-road": Row("iran-road", timed=True),
    **{f"turned-{turn}": Row("iran-ads", iou=0.4, turn=turn) for turn in (15, 30, 45)},
    "mono-gate": Row("mono-gate"),
    "world": Row("world", min_width=50),
    "no-plates": Row("no-plates", timed=True),
    # These labels bound the characters, not the plate; the row is there for its reading.
    "iran-crops": Row("iran-crops", iou=0.1),
}
SUMS = {
    "turned": ("turned-15", "turned-30", "turned-45"),
    "iran-photos": ("iran-ads", "iran-800x600"),
    "iran-scenes": ("iran-ads", "iran-800x600", "iran-infrared-1028"),
    "foreign": ("world", "mono-gate"),
}


def turned(image: LabelledImage, degrees: float, path: Path, fill: int) -> LabelledImage:
    """A JPEG of the image turned on a canvas that holds it all, with the labels' upright bounds."""
    pixels = cv2.imread(str(image.path))
    assert pixels is not None, image.path
    height, width = pixels.shape[:2]
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    size = math.ceil(width * cos + height * sin), math.ceil(width * sin + height * cos)
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    matrix[:, 2] += (size[0] - width) / 2, (size[1] - height) / 2
    cv2.imwrite(str(path), cv2.warpAffine(pixels, matrix, size, borderValue=(fill,) * 3))

    def bound(label: Label) -> Label:
        x, y, w, h = label.box
        xs, ys = matrix @ np.array([[x, x + w, x + w, x], [y, y, y + h, y + h], [1, 1, 1, 1]])
        return Label(tuple(map(float, (xs.min(), ys.min(), np.ptp(xs), np.ptp(ys)))), label.text)

    return LabelledImage(path, tuple(map(bound, image.labels)))


def images_of(row: Row, dev: Path, scratch: Path, every: int = 1) -> list[LabelledImage]:
    images = load_labels(dev / row.folder)
    if not row.turn:
        return images
    # Half of the canvases are black and half grey, so that neither fill is tuned to.
    return [
        turned(image, degrees, scratch / f"{image.path.stem}{degrees:+}.jpg", index % 2 * 127)
        for index, image in enumerate(images[::every])
        for degrees in (-row.turn, row.turn)
    ]


def grey_decode(path: Path) -> object:
    return cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)


def best_mean_ms(paths: Sequence[Path], *functions: Callable[[Path], object]) -> list[float]:
    """Each function's mean CPU time for a file, in the best of five alternating passes."""
    passes = np.empty((5, len(functions)))
    for times in passes:
        for index, function in enumerate(functions):
            started = time.process_time()
            for path in paths:
                function(path)
            times[index] = (time.process_time() - started) * 1000 / len(paths)
    return passes.min(axis=0).tolist()


def figures(evaluation: Evaluation) -> dict[str, Any]:
    finding, reading = evaluation.detection(), evaluation.reading()
    return finding | {
        "texts": reading["labels"],
        **{key: reading[key] for key in reading.keys() - {"labels", "missed"}},
        "read_ms": evaluation.time_ms()["read_per_plate"],
    }


def percent(value: float | None) -> str:
    return "" if value is None else f"{value:.1%}"


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")
    print(flush=True)


def print_finding(measured: dict[str, dict[str, Any]]) -> None:
    print_table(
        ("Images", "Found", "Recall", "False boxes", "Precision", "AP"),
        [
            (
                name,
                f"{row['found']} of {row['labels']}",
                percent(row["recall"]),
                row["false"],
                percent(row["precision"]) if row["labels"] else "",
                percent(row["average_precision"]),
            )
            for name, row in measured.items()
            if name in ROWS or name == "turned"
        ],
    )


def print_reading(measured: dict[str, dict[str, Any]]) -> None:
    print_table(
        ("Images", "Read exactly", "Wrong", "Abstained", "Texts given", "ms a plate"),
        [
            (
                name,
                f"{row['exact']} of {row['texts']} {percent(row['exact_rate'])}",
                f"{row['wrong']} {percent(row['wrong_rate'])}",
                row["abstained"],
                f"{row['texts_given']} for {row['labels']} plates",
                f"{row['read_ms']:.2f}",
            )
            for name, row in measured.items()
            if row["read_ms"] is not None
        ],
    )


def print_times(detector: Detector, evaluations: dict[str, Evaluation]) -> None:
    rows = []
    for name in (name for name in evaluations if ROWS[name].timed):
        paths = [image.path for image, _ in evaluations[name].results]
        unit, ours = best_mean_ms(paths, grey_decode, detector.detect)
        stages = evaluations[name].time_ms()["stages"]
        split = ", ".join(f"{stage} {ms:.2f}" for stage, ms in stages.items() if stage != "read")
        rows.append((name, f"{ours:.2f}", f"{unit:.2f}", f"{ours / unit:.2f}", split))
    print_table(("Images", "ms", "Grey decode, ms", "Grey decodes", "Stages, first pass"), rows)


def print_errors(name: str, evaluation: Evaluation) -> None:
    for error in evaluation.errors:
        label = error.label and (*map(round, error.label.box), error.expected)
        plate = error.plate and (*map(round, error.plate.box), error.plate.score, error.plate.text)
        print(f"{name}/{error.path.name} {error.kind}: label {label}, plate {plate}")


def breaches(measured: dict[str, dict[str, Any]], floors: dict[str, Any]) -> Iterator[str]:
    """`floors` maps a row to `at_least` and `at_most` tables. A figure not measured is a breach."""
    for name, bounds in floors.items():
        for bound, limits in bounds.items():
            sign = {"at_least": 1, "at_most": -1}[bound]
            for key, limit in limits.items():
                value = measured.get(name, {}).get(key)
                if value is None or sign * value < sign * limit:
                    yield f"{name}: {key} is {value}, and must be {bound.replace('_', ' ')} {limit}"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="the folder of labelled folders")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--method", choices=METHODS, default="auto")
    parser.add_argument("--config", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--no-read", action="store_true")
    parser.add_argument("--turn-every", type=int, default=1, help="turn only every Nth image")
    parser.add_argument("--time", action="store_true", help="time file to boxes, without reading")
    parser.add_argument("--errors", action="store_true", help="list each counted error")
    parser.add_argument("--sheets", type=Path, help="write contact sheets of the errors here")
    parser.add_argument("--check", action="store_true", help=f"fail below {FLOORS.name}")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    cv2.setNumThreads(0)
    settings = Settings.load(options.method, options.config, read=not options.no_read)
    detector = Detector(settings, options.model)
    evaluations = {}
    for name in options.rows:
        row = ROWS[name]
        with tempfile.TemporaryDirectory() as scratch:
            images = images_of(row, options.dev, Path(scratch), options.turn_every)
            evaluations[name] = evaluation = evaluate(detector, images, row.iou, row.min_width)
            if options.errors:
                print_errors(name, evaluation)
            if options.sheets:
                save_picture(options.sheets / f"{name}.jpg", contact_sheet(evaluation))

    measured = {name: figures(evaluation) for name, evaluation in evaluations.items()}
    for name, parts in SUMS.items():
        if evaluations.keys() >= {*parts}:
            results = [pair for part in parts for pair in evaluations[part].results]
            measured[name] = figures(replace(evaluations[parts[0]], results=results))
    print_finding(measured)
    if settings.read:
        print_reading(measured)
    if options.time:
        print_times(Detector(replace(settings, read=False), options.model), evaluations)
    if options.check and (found := list(breaches(measured, tomllib.loads(FLOORS.read_text())))):
        sys.exit("\n".join(found))


if __name__ == "__main__":
    try:
        main()
    except PlatebankError as error:
        sys.exit(str(error))
