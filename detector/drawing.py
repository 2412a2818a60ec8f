"""Draw results on a picture, and save it."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np

from platebank.core.errors import UsageError
from platebank.core.numbers import latin
from platebank.core.results import Corners, Plate
from platebank.detector.decoding_pixels import Pixels

Colour = tuple[int, int, int]

GREEN = (0, 220, 110)
AMBER = (255, 190, 0)
_INK = (0, 0, 0)
# OpenCV carries this font within itself. It cannot shape Persian, so letters go by name.
_FONT = cv2.FONT_HERSHEY_SIMPLEX
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def annotate(pixels: Pixels, plates: Iterable[Plate]) -> Pixels:
    """An RGB copy of a grey or RGB picture with each plate outlined and captioned.

    A plate that was read is green and shows its number, as in `12 be 345-67`; others are amber.
    """
    canvas = as_rgb(pixels)
    size = max(12, round(max(canvas.shape[:2]) / 70))
    for plate in plates:
        colour = GREEN if plate.text else AMBER
        outline(canvas, plate.corners, colour, max(2, size // 8))
        x, y, _, height = plate.box
        top = y - 2 * size if y >= 2 * size else y + height + size / 3
        number = f"{latin(plate.text)}  " if plate.text else ""
        caption(canvas, f"{number}{plate.score:.0%}", (round(x), round(top)), size, colour)
    return canvas


def as_rgb(pixels: Pixels) -> Pixels:
    """A copy to draw on."""
    if pixels.ndim == 2:
        return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB))
    return pixels.copy()


def outline(canvas: Pixels, corners: Corners, colour: Colour, thickness: int = 2) -> None:
    cv2.polylines(canvas, [np.rint(corners).astype(np.int32)], True, colour, thickness, cv2.LINE_AA)


def caption(canvas: Pixels, text: str, top_left: tuple[int, int], size: int, fill: Colour) -> None:
    """ASCII `text` in black on `fill`, about `size` pixels high, moved to stay on the canvas."""
    thickness = max(1, size // 14)
    scale = cv2.getFontScaleFromHeight(_FONT, size, thickness)
    width = cv2.getTextSize(text, _FONT, scale, thickness)[0][0]
    margin = size // 3
    box_width, box_height = width + 2 * margin, size + 2 * margin
    x = max(0, min(top_left[0], canvas.shape[1] - box_width))
    y = max(0, min(top_left[1], canvas.shape[0] - box_height))
    cv2.rectangle(canvas, (x, y), (x + box_width, y + box_height), fill, cv2.FILLED)
    origin = x + margin, y + margin + size
    cv2.putText(canvas, text, origin, _FONT, scale, _INK, thickness, cv2.LINE_AA)


def save_picture(path: Path, rgb: Pixels) -> None:
    """Write PNG, JPEG or WebP, by the extension, making the folder if need be."""
    if path.suffix.lower() not in _PICTURE_SUFFIXES:
        raise UsageError(f"{path} must end in one of {', '.join(_PICTURE_SUFFIXES)}")
    encoded, data = cv2.imencode(path.suffix, cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
    if not encoded:
        raise UsageError(f"{path}: the picture is too large for this format")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.tobytes())
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error
