"""An evaluation's two pictures: the precision-recall plot and the contact sheet of errors."""

from contextlib import suppress

import cv2
import numpy as np

from platebank.core.errors import ImageError, UsageError
from platebank.core.numbers import latin, parse
from platebank.core.results import Corners
from platebank.detector.decoding import decode
from platebank.detector.decoding_pixels import Pixels
from platebank.detector.drawing import AMBER, GREEN, as_rgb, caption, outline
from platebank.training.evaluation import Evaluation, Match

MOST_ERRORS_SHOWN = 120

_WHITE, _GRID, _BLUE, _RED = (255, 255, 255), (220, 220, 220), (20, 100, 220), (255, 110, 110)
_CELL_WIDTH, _CELL_HEIGHT, _COLUMNS = 320, 220, 5


def precision_recall_plot(evaluation: Evaluation) -> Pixels:
    canvas = np.full((600, 720, 3), 255, np.uint8)
    left, top, width, height = 80, 60, 600, 460

    def point(recall: float, precision: float) -> tuple[int, int]:
        return round(left + recall * width), round(top + (1 - precision) * height)

    for tick in (step / 10 for step in range(11)):
        (x, bottom), (_, y) = point(tick, 0), point(0, tick)
        cv2.line(canvas, (x, top), (x, bottom), _GRID)
        cv2.line(canvas, (left, y), (left + width, y), _GRID)
        caption(canvas, f"{tick:.1f}", (x - 14, bottom + 6), 12, _WHITE)
        caption(canvas, f"{tick:.1f}", (left - 40, y - 11), 12, _WHITE)
    average = evaluation.detection()["average_precision"]
    title = "no labelled plates" if average is None else f"AP {average:.1%}"
    caption(canvas, f"IoU {evaluation.iou:g}: {title}", (left + 220, 12), 18, _WHITE)
    caption(canvas, "Precision", (16, 22), 14, _WHITE)
    caption(canvas, "Recall", (left + width // 2 - 24, top + height + 36), 14, _WHITE)

    if points := [point(*pair) for pair in zip(*evaluation.curve(), strict=True)]:
        line = np.array([(left, points[0][1]), *points], np.int32)
        cv2.polylines(canvas, [line], False, _BLUE, 2, cv2.LINE_AA)
        cv2.circle(canvas, points[-1], 5, _BLUE, cv2.FILLED, cv2.LINE_AA)
    return canvas


def contact_sheet(evaluation: Evaluation) -> Pixels:
    """A close-up of each error, with the image's labels in green and its detections in red."""
    errors = evaluation.errors[:MOST_ERRORS_SHOWN]
    rows = -(-len(errors) // _COLUMNS)
    sheet = np.full((40 + rows * _CELL_HEIGHT, _COLUMNS * _CELL_WIDTH, 3), 255, np.uint8)
    title = f"{len(errors)} of {len(evaluation.errors)} errors. Labels green, detections red."
    caption(sheet, title if errors else "No errors.", (4, 6), 16, _WHITE)
    shapes = {
        image.path: [(_corners(*label.box), GREEN) for label in image.labels]
        + [(plate.corners, _RED) for plate in result.plates]
        for image, result in evaluation.results
    }
    for index, error in enumerate(errors):
        row, column = divmod(index, _COLUMNS)
        cell = _close_up(error, shapes[error.path])
        y, x = 40 + row * _CELL_HEIGHT + 2, column * _CELL_WIDTH + 2
        sheet[y : y + cell.shape[0], x : x + cell.shape[1]] = cell
    return sheet


def _close_up(error: Match, shapes: list[tuple[Corners, tuple[int, int, int]]]) -> Pixels:
    size = _CELL_WIDTH - 4, _CELL_HEIGHT - 4
    x, y, width, height = next(each.box for each in (error.label, error.plate) if each)
    scale = min(size[0] / (1.8 * max(width, 20)), size[1] / (1.8 * max(height, 10)))
    shift = np.divide(size, 2) - np.multiply((x + width / 2, y + height / 2), scale)
    cell = np.zeros((size[1], size[0], 3), np.uint8)
    with suppress(ImageError):
        matrix = np.column_stack([np.eye(2) * scale, shift])
        cell = as_rgb(np.asarray(cv2.warpAffine(decode(error.path).pixels, matrix, size)))
    for corners, colour in shapes:
        outline(cell, (np.array(corners) * scale + shift).tolist(), colour, 1)

    score = f" {error.plate.score:.0%}" if error.plate else ""
    name = error.path.name.encode("ascii", "replace").decode()[-28:]
    caption(cell, f"{error.kind}{score}  {name}", (0, 0), 12, AMBER)
    if error.expected:
        caption(cell, _drawable(error.expected), (0, size[1]), 12, GREEN)
    if error.plate and error.plate.text:
        caption(cell, latin(error.plate.text), size, 12, _RED)
    return cell


def _corners(x: float, y: float, width: float, height: float) -> Corners:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def _drawable(text: str) -> str:
    try:
        return latin(parse(text).text)
    except UsageError:  # A foreign plate.
        return text.encode("ascii", "replace").decode()
