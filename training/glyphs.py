"""Single characters as ink masks (uint8, 255 is ink), cropped to the ink and cached.

The fonts are under the SIL Open Font License and come with the `train` extra.
"""

from functools import cache, lru_cache
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from platebank.detector.arrays import Bytes

_NOTO = ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf")
_AMIRI = ("fontpkg_amiri", "Amiri-Bold.ttf")
_PLEX = ("fontpkg_ibm_plex_sans_arabic", "IBMPlexSansArabic-SemiBold.ttf")
_BARLOW = ("fontpkg_barlow_condensed", "BarlowCondensed-Medium.ttf")

#: A font, and the pixels of outline that make it as heavy as a plate's stamping.
Style = tuple[tuple[str, str], int]
PERSIAN_STYLES: tuple[Style, ...] = ((_NOTO, 1), (_NOTO, 2), (_AMIRI, 2), (_AMIRI, 3), (_PLEX, 1))
LATIN_STYLES: tuple[Style, ...] = ((_BARLOW, 0), (_BARLOW, 1), (_BARLOW, 2), (_PLEX, 0), (_NOTO, 0))

#: Joined forms, from the left, so that drawing needs no text-shaping library.
_SHAPED = {
    **dict(zip("0123456789", "۰۱۲۳۴۵۶۷۸۹", strict=True)),
    "ه": "\ufeeb",
    "الف": "\ufed2\ufedf\u0627",
    "ایران": "\u0646\u0627\ufeae\ufef3\u0627",
}
_FONT_SIZE = 112


def persian_glyph(symbol: str, style: Style) -> Bytes:
    """A symbol of a number's text, or the word ایران, as a plate shows it."""
    return _wheelchair(style[1]) if symbol == "ژ" else glyph(_SHAPED.get(symbol, symbol), style)


@cache
def glyph(characters: str, style: Style) -> Bytes:
    (package, name), outline = style
    font = ImageFont.truetype(
        str(files(package) / "files" / name), _FONT_SIZE, layout_engine=ImageFont.Layout.BASIC
    )
    if (package, name) == _NOTO:
        font.set_variation_by_name("Bold")
    canvas = Image.new("L", (_FONT_SIZE * (len(characters) + 2), _FONT_SIZE * 3))
    ImageDraw.Draw(canvas).text(
        (_FONT_SIZE // 2, _FONT_SIZE // 2), characters, 255, font, stroke_width=outline
    )
    return _trim(np.asarray(canvas))


@lru_cache(maxsize=40_000)
def sized_glyph(characters: str, style: Style, width: int, height: int, persian: bool) -> Bytes:
    ink = persian_glyph(characters, style) if persian else glyph(characters, style)
    return np.asarray(cv2.resize(ink, (width, height), interpolation=cv2.INTER_AREA))


@cache
def _wheelchair(outline: int) -> Bytes:
    canvas = np.zeros((120, 120), np.uint8)
    thickness = 7 + 2 * outline
    body = np.array([(46, 24), (50, 66), (82, 66), (96, 98), (108, 94)])
    cv2.circle(canvas, (45, 16), 11, 255, -1, cv2.LINE_AA)
    cv2.polylines(canvas, [body, np.array([(48, 46), (76, 46)])], False, 255, thickness)
    cv2.ellipse(canvas, (48, 78), (31, 31), 0, 15, 245, 255, thickness - 1, cv2.LINE_AA)
    return _trim(canvas)


def _trim(ink: Bytes) -> Bytes:
    x, y, width, height = cv2.boundingRect(ink)
    return ink[y : y + height, x : x + width].copy()
