"""Fills in plates, and encodes the picture again with nothing but its pixels."""

import io
from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np
from PIL import Image

from platebank.core.results import Plate
from platebank.detector.decoding_pixels import Pixels

# Shares of a plate's width and height, on each side. The corners leave out the blue strip, and
# can be a few pixels off.
_MARGIN = 0.14, 0.25
_SIDES = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])

_JPEG: dict[str, Any] = {"format": "JPEG", "quality": 95}
_TIFF: dict[str, Any] = {"format": "TIFF", "compression": "tiff_lzw"}
_PNM: dict[str, Any] = {"format": "PPM"}
_ENCODINGS: dict[str, dict[str, Any]] = {
    **dict.fromkeys((".jpg", ".jpeg", ".jpe", ".jfif"), _JPEG),
    **dict.fromkeys((".tif", ".tiff"), _TIFF),
    **dict.fromkeys((".pgm", ".ppm", ".pnm"), _PNM),
    ".png": {"format": "PNG", "compress_level": 1},
    ".bmp": {"format": "BMP"},
    ".webp": {"format": "WEBP", "quality": 95, "method": 0},
}
#: The extensions that `encode` can write.
WRITABLE = frozenset(_ENCODINGS)


def fill_plates(pixels: Pixels, plates: Iterable[Plate]) -> Pixels:
    """A copy with each plate painted black. A blur or a mosaic could be undone by trial."""
    filled = pixels.copy()
    for plate in plates:
        corners = np.array(plate.corners)
        along = (corners[1] - corners[0] + corners[2] - corners[3]) / 2
        across = (corners[3] - corners[0] + corners[2] - corners[1]) / 2
        outline = corners + (_SIDES * _MARGIN) @ np.array([along, across])
        cv2.fillPoly(filled, [np.rint(outline).astype(np.int32)], (0, 0, 0))
    return filled


def encode(pixels: Pixels, extension: str) -> bytes:
    """A new file from pixels alone, so it can hold no thumbnail, location or other metadata."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, **_ENCODINGS[extension.lower()])
    return file.getvalue()
