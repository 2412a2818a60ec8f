"""What a file's EXIF says about its picture. Damaged EXIF never fails an image."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import cv2
import numpy as np
from PIL import Image
from PIL.ExifTags import IFD, Base

from platebank.detector.decoding_pixels import Pixels

_LONGEST_CAMERA_NAME = 200
# EXIF orientation: whether to transpose, then OpenCV's flip code (1 left-right, 0 top-bottom).
_TURNS = {
    2: (False, 1),
    3: (False, -1),
    4: (False, 0),
    5: (True, None),
    6: (True, 1),
    7: (True, -1),
    8: (True, 0),
}


@dataclass(frozen=True, slots=True)
class Exif:
    orientation: int = 1
    camera: str | None = None
    captured_at: datetime | None = None

    @property
    def sideways(self) -> bool:
        return self.orientation >= 5

    def upright(self, pixels: Pixels) -> Pixels:
        transpose, flip = _TURNS.get(self.orientation, (False, None))
        if transpose:
            pixels = np.asarray(cv2.transpose(pixels))
        return pixels if flip is None else np.asarray(cv2.flip(pixels, flip))


def read_exif(image: Image.Image) -> Exif:
    orientation, camera, captured_at = 1, None, None
    # Pillow raises many types on a bad tag. What was read before it still holds.
    with suppress(Exception):
        if tags := image.getexif():
            # Pillow turns a TIFF itself.
            if image.format != "TIFF" and tags.get(Base.Orientation) in _TURNS:
                orientation = int(tags[Base.Orientation])
            camera = _camera(_text(tags.get(Base.Make)), _text(tags.get(Base.Model)))
            details = tags.get_ifd(IFD.Exif)
            captured_at = _time(
                _text(details.get(Base.DateTimeOriginal)) or _text(tags.get(Base.DateTime)),
                _text(details.get(Base.OffsetTimeOriginal)),
            )
    return Exif(orientation, camera, captured_at)


def _text(value: object) -> str:
    if not isinstance(value, str):
        return ""
    return "".join(filter(str.isprintable, value.partition("\0")[0])).strip()


def _camera(make: str, model: str) -> str | None:
    # Many models repeat their maker: "Canon", "Canon EOS 40D".
    repeats = model.lower().startswith(make.lower().partition(" ")[0])
    return (model if repeats else f"{make} {model}").strip()[:_LONGEST_CAMERA_NAME] or None


def _time(stamp: str, offset: str) -> datetime | None:
    date = stamp[:10].replace(":", "-").replace("/", "-")
    for text in (date + stamp[10:] + offset, date + stamp[10:]):
        with suppress(ValueError):
            time = datetime.fromisoformat(text)
            # The ends of the calendar are placeholders, and overflow when a zone is applied.
            return time if 1 < time.year < 9999 else None
    return None
