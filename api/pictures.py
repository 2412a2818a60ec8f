"""Crops and annotated images, made on request from the file version that a result came from."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import numpy as np
import simplejpeg

from platebank.core.cpus import available_cpus
from platebank.core.errors import ImageError, PlatebankError, UsageError
from platebank.core.paths import unescape
from platebank.detector.decoding import MAX_PIXELS, decode
from platebank.detector.decoding_pixels import Pixels
from platebank.detector.drawing import annotate, as_rgb
from platebank.sources import Entry, FileChangedError, ReadError, open_source
from platebank.store.history import History
from platebank.store.reading import Detection, StoredImage

CROP_WIDTH, CROP_HEIGHT = 480, 180
_LONGEST_JPEG_SIDE = 65_500
#: The most of a crop's width or height that the plate takes up.
_PLATE_SHARE = 0.75


class NoPictureError(PlatebankError):
    """The file cannot show what was stored. `source` says why in a word."""

    def __init__(self, source: str, message: str) -> None:
        super().__init__(message)
        self.source = source


class Pictures:
    def __init__(self, history: History) -> None:
        self._history = history
        # A page asks for dozens of crops at once, and each holds a whole decoded image.
        self._decoders = threading.Semaphore(available_cpus())
        # The plates of one image are neighbours on a page, so remembering one image serves them.
        self._last: tuple[int, Pixels] | None = None

    def crop(self, detection: Detection) -> bytes:
        """A JPEG of the plate and its surroundings, turned level but not stretched."""
        corners = np.array(detection.plate.corners)
        along = (corners[1] - corners[0] + corners[2] - corners[3]) / 2
        across = (corners[3] - corners[0] + corners[2] - corners[1]) / 2
        span = max(np.hypot(*along), np.hypot(*across) * CROP_WIDTH / CROP_HEIGHT, 8) / _PLATE_SHARE
        # Sample at no less than the file's resolution and then shrink, since warping aliases.
        factor = math.ceil(span / CROP_WIDTH)
        size = CROP_WIDTH * factor, CROP_HEIGHT * factor
        centre = corners.mean(axis=0) - 0.5
        angle = math.degrees(math.atan2(along[1], along[0]))
        matrix = cv2.getRotationMatrix2D(tuple(centre), angle, size[0] / span)
        matrix[:, 2] += np.divide(size, 2) - centre
        with self._pixels(detection.image) as pixels:
            crop = cv2.warpAffine(pixels, matrix, size, flags=cv2.INTER_CUBIC)
        return _jpeg(as_rgb(np.asarray(crop)), CROP_WIDTH)

    def annotated(self, image: StoredImage, size: int | None) -> bytes:
        """A JPEG with each plate outlined, no longer than `size` on either side."""
        with self._pixels(image) as pixels:
            return _jpeg(annotate(pixels, image.result.plates), size or _LONGEST_JPEG_SIDE)

    @contextmanager
    def _pixels(self, image: StoredImage) -> Iterator[Pixels]:
        result = image.result
        if result.width is None or result.height is None:
            raise NoPictureError("undecodable", "This image failed, so it has no picture.")
        uri, size, version = self._history.file(image)
        with self._decoders:
            try:
                # Read even when the pixels are remembered, to learn whether the file has changed.
                data = open_source(uri).read(Entry(unescape(image.path), size, version))
                last = self._last
                if last is None or last[0] != image.result_id:
                    limit = max(MAX_PIXELS, result.width * result.height)
                    frame = decode(data, result.page, limit, keep_colour=True)
                    last = self._last = image.result_id, frame.pixels
            except FileChangedError as error:
                what = "changed" if error.current else "removed"
                raise NoPictureError(what, f"The file was {what} after it was scanned.") from None
            except (ReadError, UsageError) as error:
                raise NoPictureError("unavailable", f"The file is out of reach: {error}") from None
            except ImageError as error:
                raise NoPictureError("undecodable", f"The file cannot be read: {error}") from None
            yield last[1]


def _jpeg(rgb: Pixels, longest_side: int) -> bytes:
    height, width = rgb.shape[:2]
    if (scale := longest_side / max(height, width)) < 1:
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        rgb = np.asarray(cv2.resize(rgb, size, interpolation=cv2.INTER_AREA))
    return bytes(simplejpeg.encode_jpeg(rgb, quality=88, colorsubsampling="420"))
