import io
import os
import struct
import sys
import zlib
from datetime import datetime, timedelta, timezone

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PIL.ExifTags import IFD, Base

from platebank.core.errors import ImageError, UsageError
from platebank.core.results import Result
from platebank.detector.decoding import Frame, decode, decode_pages, upright_size

pytestmark = pytest.mark.filterwarnings(r"ignore:::PIL\.")

_noise = np.random.default_rng(0).integers(0, 256, (6, 8, 3), np.uint8)
COLOUR = cv2.resize(_noise, (128, 96), interpolation=cv2.INTER_CUBIC)
GREY = np.ascontiguousarray(COLOUR[..., 0])
FORMATS = ["JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM", "GIF", "AVIF"]


def saved(picture, format, **options):
    image = picture if isinstance(picture, Image.Image) else Image.fromarray(picture)
    image.save(buffer := io.BytesIO(), format, **options)
    return buffer.getvalue()


def pages_saved(pictures, format, **options):
    rest = [Image.fromarray(picture) for picture in pictures[1:]]
    return saved(pictures[0], format, save_all=True, append_images=rest, **options)


def difference(pixels, expected):
    assert pixels.shape == expected.shape
    return np.abs(pixels.astype(int) - expected).mean()


def cause_of(image, **options):
    with pytest.raises(ImageError) as caught:
        decode(image, **options)
    return caught.value.cause


@pytest.mark.parametrize("format", FORMATS)
def test_each_format_is_known_by_its_content(format, tmp_path):
    path = tmp_path / "wrong.PNG"
    path.write_bytes(saved(COLOUR, format))
    frame = decode(path)
    assert difference(frame.pixels, COLOUR) < 10
    assert frame.pixels.flags.c_contiguous and frame.pixels.flags.writeable
    assert (frame.monochrome, frame.page, frame.pages) == (False, 0, 1)


@pytest.mark.parametrize(
    ("mode", "format", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("CMYK", "TIFF", {}),
        ("RGB", "TIFF", {"compression": "tiff_lzw"}),
        ("RGBA", "PNG", {}),
        ("P", "PNG", {"transparency": bytes(range(256))}),
    ],
)
def test_colour_modes(mode, format, options):
    image = Image.fromarray(COLOUR).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert difference(decode(saved(image, format, **options)).pixels, COLOUR) < 10


@pytest.fixture
def heic():
    pillow_heif = pytest.importorskip("pillow_heif")
    pillow_heif.from_pillow(Image.fromarray(COLOUR)).save(buffer := io.BytesIO(), quality=90)
    return buffer.getvalue()


def test_heic(heic):
    assert difference(decode(heic).pixels, COLOUR) < 10
    assert cause_of(heic[:-50]) == "truncated"


def test_heic_without_the_extra_names_it(heic, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(ImageError, match=r"platebank\[heic\]"):
        decode(heic)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_comes_out_upright(orientation, format):
    stored = {
        1: COLOUR,
        2: COLOUR[:, ::-1],
        3: COLOUR[::-1, ::-1],
        4: COLOUR[::-1],
        5: COLOUR.swapaxes(0, 1),
        6: np.rot90(COLOUR),
        7: COLOUR[::-1, ::-1].swapaxes(0, 1),
        8: np.rot90(COLOUR, -1),
    }[orientation]
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    data = saved(stored, format, exif=exif)
    assert difference(decode(data).pixels, COLOUR) < 10
    assert upright_size(data) == (128, 96)


@pytest.mark.parametrize(
    ("stamp", "offset", "expected"),
    [
        ("2019:03:21 08:30:00", "", datetime(2019, 3, 21, 8, 30)),
        (
            "2019:03:21 08:30:00",
            "+03:30",
            datetime(2019, 3, 21, 8, 30, tzinfo=timezone(timedelta(hours=3.5))),
        ),
        ("2019:03:21 08:30:00", "   :  ", datetime(2019, 3, 21, 8, 30)),
        ("0000:00:00 00:00:00", "", None),
    ],
)
def test_camera_and_capture_time(stamp, offset, expected):
    exif = Image.Exif()
    exif[Base.Make], exif[Base.Model] = "Acme\x1b Corp", "Gate 7\0\0junk"
    exif[IFD.Exif] = {Base.DateTimeOriginal: stamp, Base.OffsetTimeOriginal: offset}
    frame = decode(saved(COLOUR, "JPEG", exif=exif))
    assert (frame.camera, frame.captured_at) == ("Acme Corp Gate 7", expected)


def test_damaged_exif_does_not_fail_the_picture():
    frame = decode(saved(COLOUR, "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\x7fnonsense"))
    assert difference(frame.pixels, COLOUR) < 10


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("picture", [GREY, COLOUR], ids=["grey", "colour"])
def test_any_depth_in_sixteen_bits_gives_the_same_picture(picture, suffix, bits):
    deep = picture.astype(np.uint16) << (bits - 8)
    data = cv2.imencode(suffix, deep if deep.ndim == 2 else deep[..., ::-1])[1].tobytes()
    assert np.array_equal(decode(data).pixels, picture)
    assert np.array_equal(decode(deep).pixels, picture)


def test_twelve_bit_pgm():
    data = b"P5 128 96 4095\n" + (GREY.astype(np.uint16) << 4).astype(">u2").tobytes()
    assert np.array_equal(decode(data).pixels, GREY)
    assert cause_of(data[:-1]) == "truncated"


def test_a_dim_twelve_bit_picture_keeps_its_brightness():
    assert np.array_equal(decode((GREY // 3).astype(np.uint16) << 4).pixels, GREY // 3)


@pytest.mark.parametrize(("value", "count"), [(65_535, 128), (65_472, 128), (40_000, 3)])
@pytest.mark.parametrize("picture", [GREY, COLOUR], ids=["grey", "colour"])
def test_hot_pixels_and_captions_do_not_darken_a_twelve_bit_frame(picture, value, count):
    deep = picture.astype(np.uint16) << 4
    deep[0, :count] = value
    data = cv2.imencode(".tif", deep if deep.ndim == 2 else deep[..., ::-1])[1].tobytes()
    assert np.array_equal(decode(data).pixels[1:], picture[1:])


def test_a_small_bright_plate_in_a_dark_frame_is_not_clipped():
    night = np.full((1000, 1000), 3, np.uint8)
    night[:11, :50] = GREY[:11, :50] // 2 + 120
    assert np.array_equal(decode(night.astype(np.uint16) << 8).pixels, night)


def test_a_narrow_range_of_deep_values_is_stretched():
    assert difference(decode(GREY.astype(np.uint16) + 30_000).pixels, GREY) < 2


@pytest.mark.parametrize(
    ("array", "expected"),
    [
        (np.dstack([COLOUR, GREY]), COLOUR),
        (GREY[..., None], GREY),
        (np.dstack([GREY] * 3), GREY),
        (COLOUR[::2, ::-1], COLOUR[::2, ::-1]),
        (COLOUR / 255, COLOUR),
        (GREY.astype(">u2") * 257, GREY),
    ],
    ids=["rgba", "one channel", "grey as rgb", "strided", "float", "big-endian"],
)
def test_arrays(array, expected):
    before = array.copy()
    pixels = decode(array).pixels
    assert np.array_equal(pixels, expected) and pixels.flags.c_contiguous
    assert np.array_equal(array, before)


def test_things_that_are_not_pictures():
    assert cause_of(np.zeros((3, 40, 50), np.uint8)) == "unsupported"
    assert cause_of(np.zeros((0, 50), np.uint8)) == "empty"
    with pytest.raises(UsageError, match="not NoneType"):
        decode(None)


def test_monochrome_survives_chroma_noise_and_a_coloured_caption():
    noise = np.random.default_rng(1).integers(-3, 4, (96, 128, 3))
    picture = np.clip(GREY[..., None] + noise, 0, 255).astype(np.uint8)
    picture[:6, :24] = 255, 255, 0
    assert decode(saved(picture, "JPEG")).pixels.shape == (96, 128)
    (kept,) = decode_pages(saved(picture, "PNG"), keep_colour=True)
    assert np.array_equal(kept.pixels, picture)
    picture[:48, :48] = 255, 255, 0
    assert not decode(saved(picture, "JPEG")).monochrome


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("spare", [bytes(range(1, 40)), bytes(5000)], ids=["few", "padding"])
def test_spare_bytes_around_a_jpegs_end_marker(spare, progressive):
    data = saved(COLOUR, "JPEG", progressive=progressive)
    for padded in (data[:-2] + spare + data[-2:], data + spare):
        assert np.array_equal(decode(padded).pixels, decode(data).pixels)


def test_a_harmless_jpeg_oddity_does_not_hide_truncation():
    odd = saved(COLOUR, "JPEG").replace(b"JFIF\0\1", b"JFIF\0\7")
    assert difference(decode(odd).pixels, COLOUR) < 10
    assert cause_of(odd[:-300]) == "truncated"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("kept", [0.005, 0.5, 0.95])
def test_truncated_files_fail(format, kept):
    data = saved(COLOUR, format)
    assert cause_of(data[: max(12, int(len(data) * kept))]) in ("truncated", "corrupt")


@pytest.mark.parametrize("tail", [b"\xff\xd9", bytes(9000)], ids=["end marker", "zeros"])
def test_a_cut_jpeg_fails_whatever_follows_the_cut(tail):
    assert cause_of(saved(COLOUR, "JPEG")[:-600] + tail) == "truncated"


def test_a_png_with_a_bad_checksum_fails():
    data = bytearray(saved(COLOUR, "PNG", compress_level=0))
    data[1000] ^= 1
    assert cause_of(data) == "corrupt"


def test_bad_files_name_their_cause(tmp_path):
    os.mkfifo(tmp_path / "pipe.jpg")
    assert cause_of(b"") == "empty"
    assert cause_of(b"<html>Not found</html>") == "not_an_image"
    assert cause_of(tmp_path / "gone.jpg") == "missing"
    assert cause_of(tmp_path / "pipe.jpg") == cause_of(tmp_path) == "unreadable"
    assert cause_of(saved(COLOUR, "JPEG"), page=1) == "no_such_page"


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_the_pixel_limit_is_checked_from_the_header(side):
    data = saved(GREY, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    assert cause_of(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]) == (
        "oversized"
    )


def test_the_pixel_limit_can_be_set():
    assert decode(saved(GREY, "JPEG"), max_pixels=128 * 96).pixels.size == 128 * 96
    assert cause_of(saved(GREY, "JPEG"), max_pixels=128 * 96 - 1) == "oversized"
    assert cause_of(GREY, max_pixels=100) == "oversized"


@pytest.mark.parametrize("format", ["TIFF", "GIF", "WEBP", "PNG", "MPO", "AVIF"])
def test_every_page_is_decoded(format):
    pictures = [COLOUR, COLOUR[::-1], COLOUR[:, ::-1]]
    data = pages_saved(pictures, format)
    frames = list(decode_pages(data))
    assert [(frame.page, frame.pages) for frame in frames] == [(0, 3), (1, 3), (2, 3)]
    for frame, picture in zip(frames, pictures, strict=True):
        assert difference(frame.pixels, picture) < 10
    assert np.array_equal(decode(data, page=2).pixels, frames[2].pixels)


def test_a_preview_inside_a_jpeg_is_not_a_page():
    assert decode(pages_saved([COLOUR, COLOUR[::2, ::2]], "MPO")).pages == 1


def test_a_bad_page_fails_alone():
    data = pages_saved([GREY, np.tile(GREY, 2), GREY], "TIFF")
    first, second, third = decode_pages(data, max_pixels=GREY.size)
    assert (second.cause, second.page, second.pages) == ("oversized", 1, 3)
    assert np.array_equal(first.pixels, GREY) and np.array_equal(third.pixels, GREY)


@pytest.mark.parametrize("format", ["TIFF", "GIF", "MPO", "PNG"])
def test_pages_lost_to_a_cut_anywhere_are_reported(format):
    data = pages_saved([COLOUR[row : row + 8, :8] for row in (0, 30, 60)], format)
    for length in range(1, len(data), 7):
        pages = list(decode_pages(data[:length]))
        assert len(pages) == 3 or not all(isinstance(page, Frame) for page in pages), length


def test_libtiff_prints_nothing(capfd):
    data = bytearray(saved(COLOUR, "TIFF", compression="tiff_lzw"))
    data[100:400] = b"\xff" * 300
    assert cause_of(data) == "corrupt"
    assert capfd.readouterr().err == ""


SAMPLES = [saved(COLOUR[:32, :32], format) for format in FORMATS] + [
    pages_saved([GREY[:16], GREY[16:32]], format) for format in ("TIFF", "GIF", "MPO")
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 700), st.integers(0, 255)), min_size=1, max_size=4),
)
def test_damage_gives_frames_or_failures_and_never_an_exception(sample, changes):
    data = bytearray(sample)
    for position, value in changes:
        data[position % len(data)] = value
    pages = list(decode_pages(data, max_pixels=1_000_000))
    assert [page.page for page in pages] == list(range(pages[0].pages))
    assert all(page.cause if isinstance(page, Result) else page.pixels.size for page in pages)
