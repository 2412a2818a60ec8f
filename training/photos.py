"""The labelled photographs that the detector learns from, held in memory as JPEG."""

import logging
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from platebank.core.errors import ImageError, UsageError
from platebank.detector.arrays import Bytes, Floats
from platebank.detector.decoding import decode
from platebank.detector.drawing import as_rgb
from platebank.training.corners import estimate_quad
from platebank.training.labels import LabelledImage, load_labels

_HELD_OUT = 12  # One image in this many.
_LONGEST_SIDE = 2048

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    #: (N, 4, 2) estimated corners of the labelled plates.
    quads: Floats
    #: How often to draw it, so that a small folder is not drowned by a large one.
    weight: float

    def pixels(self) -> Bytes:
        return np.asarray(simplejpeg.decode_jpeg(self.jpeg, "rgb", fastupsample=True))


@dataclass(frozen=True)
class Photos:
    learning: list[Photo]
    held_out: list[LabelledImage]


def is_held_out(image: LabelledImage) -> bool:
    """Decided by name alone, so that it does not change as images are added."""
    return zlib.crc32(image.path.name.encode(errors="surrogateescape")) % _HELD_OUT == 0


def load_photos(folders: Sequence[Path], category: str | None, rng: np.random.Generator) -> Photos:
    """Every scene in the folders. Crops that are labelled character by character are not scenes."""
    learning, held_out = [], []
    for folder in folders:
        images = load_labels(folder, category)
        scenes = [i for i in images if not any(label.character_boxes for label in i.labels)]
        for image in scenes:
            if is_held_out(image):
                held_out.append(image)
                continue
            try:
                learning.append(_load(image, len(scenes) ** -0.5, rng))
            except ImageError as error:
                log.warning("left out %r: %s", image.path.name, error)
    if not any(len(photo.quads) for photo in learning):
        raise UsageError("there is no labelled plate in a whole photograph to learn from")
    return Photos(learning, held_out)


def _load(image: LabelledImage, weight: float, rng: np.random.Generator) -> Photo:
    pixels = as_rgb(decode(image.path).pixels)
    scale = min(_LONGEST_SIDE / max(pixels.shape), 1)
    if scale < 1:
        pixels = np.asarray(cv2.resize(pixels, None, None, scale, scale, cv2.INTER_AREA), np.uint8)
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    boxes = [(x * scale, y * scale, w * scale, h * scale) for x, y, w, h in _boxes(image)]
    quads = np.array([estimate_quad(grey, box) for box in boxes], np.float32).reshape(-1, 4, 2)
    jpeg = simplejpeg.encode_jpeg(pixels, int(rng.integers(70, 96)), colorsubsampling="420")
    return Photo(jpeg, quads, weight)


def _boxes(image: LabelledImage) -> list[tuple[float, float, float, float]]:
    return [label.box for label in image.labels if min(label.box[2:]) >= 1]
