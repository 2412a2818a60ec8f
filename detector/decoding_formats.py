"""The formats for which Pillow alone is too slow, too forgiving or too shallow."""

import ctypes
import os
import re
import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import IO, Any

import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import Image, ImageFile, UnidentifiedImageError
from PIL.JpegImagePlugin import jpeg_factory

from platebank.core.errors import ImageError
from platebank.detector.decoding_pixels import brightest

# Pillow knows more, some of which run other programs.
_FORMATS = ("PNG", "BMP", "GIF", "PPM", "TIFF", "WEBP", "AVIF")
#: `page_frames` leaves these at another page, or broken at a damaged one.
WALKED_FORMATS = ("TIFF", "MPO", "GIF")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")

_JPEG_CUT_SHORT = re.compile("premature end", re.IGNORECASE)
_JPEG_DAMAGE = re.compile("bad (Huffman|arithmetic) code|instead of RST|Inconsistent progression")
_JPEG_SPARE_BYTES = re.compile(r"(\d+) extraneous bytes before marker 0xd([0-79])")
# Cameras leave a few. A decoder that lost its place in damaged data leaves many.
_MOST_SPARE_BYTES = 256

_GIF_END = b"\0;"
_DEEP_COLOUR = re.compile("RGB[AX]?;16[BLN]")


def open_image(stream: IO[bytes]) -> ImageFile.ImageFile:
    """Read the header. The content decides the format, whatever the file is called."""
    stream.seek(0)
    start = stream.read(16)
    if start.startswith(b"\xff\xd8\xff"):  # The common case skips the search through plugins.
        stream.seek(0)
        return jpeg_factory(stream)
    if not start:
        raise ImageError("empty", "the file has no bytes")
    if _declared_length(start, stream) > stream.seek(0, os.SEEK_END):
        raise ImageError("truncated", "the file is shorter than its header says")
    with suppress(UnidentifiedImageError):
        image = Image.open(stream, formats=_FORMATS)
        if image.format == "TIFF":
            _silence_libtiff()
        return image
    if start[4:8] == b"ftyp" and start[8:12] in _HEIF_BRANDS:
        return _open_heif(stream)
    for name in _FORMATS:
        if name in Image.OPEN and (accepts := Image.OPEN[name][1]) and accepts(start):
            raise ImageError(
                "corrupt", f"the {name} header is damaged, cut short or of a rare kind"
            )
    raise ImageError("not_an_image", "the content is not in a known image format")


def _declared_length(start: bytes, stream: IO[bytes]) -> int:
    """Where a WebP, AVIF or HEIC file's pictures end. libheif leaves missing tiles blank."""
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return 8 + int.from_bytes(start[4:8], "little")
    end = 0
    while start[4:8] == b"ftyp":
        stream.seek(end)
        size, kind, long_size = struct.unpack(">I4sQ", stream.read(16).ljust(16, b"\0"))
        size = long_size if size == 1 else size
        if size < 8 or kind not in (b"ftyp", b"meta", b"mdat", b"moov", b"free"):
            break
        end += size
    return end


def _open_heif(stream: IO[bytes]) -> ImageFile.ImageFile:
    try:
        from pillow_heif import HeifImageFile
    except ImportError:
        raise ImageError("unsupported", "HEIC needs `pip install 'platebank[heic]'`") from None
    stream.seek(0)
    return HeifImageFile(stream)  # type: ignore[no-untyped-call]


@cache
def _silence_libtiff() -> None:
    """libtiff prints to stderr each error that Pillow also raises."""
    with suppress(OSError, AttributeError):  # Where it is linked statically.
        ctypes.CDLL(sys.modules["PIL._imaging"].__file__).TIFFSetErrorHandler(None)


def page_frames(image: ImageFile.ImageFile, stream: IO[bytes]) -> Sequence[int]:
    """Pillow's frame numbers of the pages. The first lost one is included, so that it fails."""
    match image.format:
        case "TIFF":
            return range(_tiff_pages(image))
        case "GIF":
            return range(_gif_pages(image, stream))
        case "MPO":
            return list(_mpo_views(image))
    return range(getattr(image, "n_frames", 1))


def _tiff_pages(image: Any) -> int:
    pages = 1
    while image.tag_v2.next:  # Pillow leaves this set when a page's directory is cut short.
        pages += 1
        try:
            image.seek(pages - 1)
        except Exception:
            break
    return pages


def _gif_pages(image: Any, stream: IO[bytes]) -> int:
    try:
        pages = int(image.n_frames)
    except Exception:  # It stays at the frame before the damaged one.
        return int(image.tell()) + 2
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 4096))
    return pages if _GIF_END in stream.read().rstrip(b"\0")[-64:] else pages + 1


def _mpo_views(image: Any) -> Iterator[int]:
    """Leaves out the previews, depth maps and gain maps that cameras append to a JPEG."""
    first = image.size, image.mode
    yield 0
    for frame, entry in enumerate(image.mpinfo[0xB002]):
        if frame and "Thumbnail" not in entry["Attribute"]["MPType"]:
            with suppress(Exception):
                image.seek(frame)
                if (image.size, image.mode) != first:
                    continue
            yield frame


def read_pixels(
    image: ImageFile.ImageFile, stream: IO[bytes], twin: Callable[[], ImageFile.ImageFile]
) -> NDArray[Any]:
    """The current frame at its full depth. `twin` gives a second reader at the same frame."""
    if image.format in ("JPEG", "MPO") and image.tell() == 0 and image.mode != "CMYK":
        stream.seek(0)
        if (pixels := _fast_jpeg(stream.read(), image)) is not None:
            return pixels
    elif image.format == "PPM" and image.tile[0].codec_name == "ppm":
        return _netpbm(image, stream)
    elif image.format == "PNG" and image.tell() == 0:
        open_image(stream).verify()  # Loading skips the checksums.
    deep_colour = bool(image.tile) and _DEEP_COLOUR.search(str(image.tile[0].args))
    plain = image.mode in ("L", "RGB", "RGBA", "1", "F") or image.mode.startswith("I")
    pixels = np.asarray(image if plain else image.convert("RGB"))
    if deep_colour and brightest(pixels[..., :3], 0xFF) < 64:
        return np.asarray(pixels.astype(np.uint16) << 8 | _low_bytes(twin()))
    return pixels


def _fast_jpeg(data: bytes, header: Image.Image) -> NDArray[Any] | None:
    """Strict and quick. None leaves a harmless oddity, such as rare subsampling, to Pillow."""
    grey = header.mode == "L"
    pixels = np.empty((header.height, header.width, 1 if grey else 3), np.uint8)
    try:
        simplejpeg.decode_jpeg(
            data, "gray" if grey else "rgb", fastdct=True, fastupsample=True, buffer=pixels
        )
    except ValueError as error:
        message = str(error)
        if _JPEG_CUT_SHORT.search(message):
            raise ImageError("truncated", "the JPEG data ends before the picture does") from None
        spare = _JPEG_SPARE_BYTES.search(message)
        if _JPEG_DAMAGE.search(message) or (spare and not _is_padding(data, int(spare[1]))):
            raise ImageError("corrupt", message) from None
        # Only the first complaint is reported. One at the end marker hides no other, and by
        # then the picture is in the buffer.
        if not (spare and spare[2] == "9"):
            return None
    return pixels


def _is_padding(data: bytes, count: int) -> bool:
    if count <= _MOST_SPARE_BYTES:
        return True
    end = data.rfind(b"\xff\xd9")
    return len(set(data[end - count : end])) == 1


def _netpbm(image: ImageFile.ImageFile, stream: IO[bytes]) -> NDArray[Any]:
    """Pillow rescales maxima such as 4095 in Python, a pixel at a time."""
    tile: Any = image.tile[0]
    top = tile.args[-1]
    dtype = np.dtype(">u2" if top > 255 else "u1")
    size = image.height * image.width * len(image.getbands()) * dtype.itemsize
    stream.seek(tile.offset)
    if len(data := stream.read(size)) < size:
        raise ImageError("truncated", "the data ends before the picture does")
    values = np.frombuffer(data, dtype).reshape(image.height, image.width, -1)
    if top > 255:
        return values
    return np.asarray(np.minimum(np.arange(256) * 255 // top, 255)[values], np.uint8)


def _low_bytes(image: ImageFile.ImageFile) -> NDArray[Any]:
    """Pillow keeps the high byte of 16-bit colour. With the other byte order it keeps the low."""

    def swap(mode: str) -> str:
        order = sys.byteorder[0].upper() if mode[-1] == "N" else mode[-1]
        return mode[:-1] + ("L" if order == "B" else "B")

    tiles: list[Any] = image.tile
    image.tile = [
        tile._replace(
            args=swap(tile.args)
            if isinstance(tile.args, str)
            else (swap(tile.args[0]), *tile.args[1:])
        )
        for tile in tiles
    ]
    return np.asarray(image)
