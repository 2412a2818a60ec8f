"""Files, bytes and arrays as they really come, turned into upright 8-bit frames."""

import io
import os
import stat
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from platebank.core.errors import ImageError, UsageError
from platebank.core.results import Result
from platebank.detector.decoding_exif import read_exif
from platebank.detector.decoding_formats import WALKED_FORMATS, open_image, page_frames, read_pixels
from platebank.detector.decoding_pixels import Pixels, normalise
from platebank.detector.settings import Settings

MAX_PIXELS = Settings.max_pixels
# A larger file is read only once its header has passed.
_READ_AT_ONCE = 4 << 20

Encoded = str | os.PathLike[str] | bytes | bytearray | memoryview
ImageInput = Encoded | NDArray[Any]

# Pillow warns about damaged metadata and large images; here a page either decodes or fails.
warnings.filterwarnings("ignore", module=r"PIL\.")


@dataclass(frozen=True, slots=True)
class Frame:
    """One page. `pixels` is upright, C-contiguous uint8: H×W if monochrome, else H×W×3 RGB."""

    pixels: Pixels
    monochrome: bool
    page: int = 0
    pages: int = 1
    camera: str | None = None
    captured_at: datetime | None = None


def decode(
    image: ImageInput, page: int = 0, max_pixels: int = MAX_PIXELS, keep_colour: bool = False
) -> Frame:
    """One page of a file or its bytes, or a grey, RGB or RGBA array. Raises `ImageError`.

    `keep_colour` is for showing and copying: an RGB image stays RGB, however little colour it has.
    """
    if isinstance(image, np.ndarray):
        _check_page(page, 1)
        if image.ndim >= 2:
            _check_size(image.shape[1], image.shape[0], max_pixels)
        pixels = normalise(image, keep_colour)
        return Frame(pixels, pixels.ndim == 2)
    with closing(_Document(image)) as document:
        return document.frame(page, max_pixels, keep_colour)


def decode_pages(
    image: ImageInput, max_pixels: int = MAX_PIXELS, keep_colour: bool = False
) -> Iterator[Frame | Result]:
    """Every page in turn. A page or a file that is bad gives a failed `Result`."""
    try:
        if isinstance(image, np.ndarray):
            yield decode(image, 0, max_pixels, keep_colour)
            return
        document = _Document(image)
    except ImageError as error:
        yield Result.failure(error)
        return
    with closing(document):
        for page in range(document.pages):
            try:
                yield document.frame(page, max_pixels, keep_colour)
            except ImageError as error:
                yield Result.failure(error, page, document.pages)


def upright_size(image: Encoded) -> tuple[int, int]:
    """The first page's width and height, from the header."""
    with _naming_the_cause(), _open_stream(image) as stream:
        header = open_image(stream)
        return (header.height, header.width) if read_exif(header).sideways else header.size


class _Document:
    """An open file and its pages."""

    def __init__(self, image: Encoded) -> None:
        self._stream = _open_stream(image)
        self._twin: ImageFile.ImageFile | None = None
        try:
            with _naming_the_cause():
                self._image = open_image(self._stream)
                self._frames = page_frames(self._image, self._stream)
                if self._image.format in WALKED_FORMATS:
                    self._image = open_image(self._stream)
        except BaseException:
            self.close()
            raise
        self.pages = len(self._frames)

    def frame(self, page: int, max_pixels: int, keep_colour: bool) -> Frame:
        _check_page(page, self.pages)
        image = self._image
        with _naming_the_cause():
            image.seek(self._frames[page])
            _check_size(*image.size, max_pixels)
            stored = read_pixels(image, self._stream, self._second_reader)
        exif = read_exif(image)
        pixels = exif.upright(normalise(stored, keep_colour))
        return Frame(pixels, pixels.ndim == 2, page, self.pages, exif.camera, exif.captured_at)

    def _second_reader(self) -> ImageFile.ImageFile:
        self._twin = self._twin or open_image(self._stream)
        self._twin.seek(self._image.tell())
        return self._twin

    def close(self) -> None:
        self._stream.close()


def _open_stream(image: Encoded) -> IO[bytes]:
    if isinstance(image, bytes | bytearray | memoryview):
        return io.BytesIO(image)
    if not isinstance(image, str | os.PathLike):
        raise UsageError(f"an image is a path, bytes or a NumPy array, not {type(image).__name__}")
    with _naming_the_cause():
        # Without O_NONBLOCK, opening a named pipe would wait for ever.
        descriptor = os.open(image, os.O_RDONLY | os.O_NONBLOCK)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise ImageError("unreadable", "not a regular file")
            if status.st_size <= _READ_AT_ONCE:
                return io.BytesIO(os.read(descriptor, status.st_size))
            return os.fdopen(os.dup(descriptor), "rb")
        finally:
            os.close(descriptor)


def _check_page(page: int, pages: int) -> None:
    if not 0 <= page < pages:
        raise ImageError(
            "no_such_page", f"page {page} was asked for; they run from 0 to {pages - 1}"
        )


def _check_size(width: int, height: int, max_pixels: int) -> None:
    if width * height > max_pixels:
        raise ImageError(
            "oversized", f"{width}×{height} is over the limit of {max_pixels:,} pixels"
        )
    if width * height == 0:
        raise ImageError("empty", "the image has no pixels")


@contextmanager
def _naming_the_cause() -> Iterator[None]:
    try:
        yield
    except (ImageError, MemoryError):  # Lack of memory is the machine's fault, not the image's.
        raise
    except Image.DecompressionBombError as error:
        raise ImageError("oversized", "the header declares more pixels than the limit") from error
    except Exception as error:  # Image libraries raise every type on bad data.
        if isinstance(error, OSError) and error.strerror:
            cause = "missing" if isinstance(error, FileNotFoundError) else "unreadable"
            raise ImageError(cause, error.strerror) from error
        if isinstance(error, EOFError):
            raise ImageError("truncated", "the file ends before this page") from error
        detail = " ".join(str(error).split()) or type(error).__name__
        cut_short = any(words in detail.lower() for words in ("truncated", "not enough", "end of"))
        raise ImageError("truncated" if cut_short else "corrupt", detail) from error
