"""Flat, clean plates with random numbers, for training and for the sample images.

Lengths are pixels of a plate 56 high, about 2 mm each.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from platebank.core import numbers
from platebank.detector.arrays import Bytes
from platebank.training.glyphs import (
    LATIN_STYLES,
    PERSIAN_STYLES,
    Style,
    glyph,
    persian_glyph,
    sized_glyph,
)

Colour = tuple[int, int, int]

WIDTH, HEIGHT, STRIP_WIDTH = 264, 56, 25

_BLACK, _WHITE, _YELLOW = (22, 22, 26), (240, 240, 238), (244, 190, 30)
_GREEN, _BLUE, _LIGHT_BLUE, _STRIP = (16, 92, 56), (22, 96, 190), (90, 190, 235), (16, 56, 160)

#: Ink and ground of each class of plate.
COLOURS: dict[str, tuple[Colour, Colour]] = {
    "private": (_BLACK, _WHITE),
    "disabled": (_BLACK, _WHITE),
    "temporary": (_BLACK, _WHITE),
    "taxi": (_BLACK, _YELLOW),
    "public": (_BLACK, _YELLOW),
    "agricultural": (_BLACK, _YELLOW),
    "government": (_WHITE, (200, 28, 36)),
    "police": (_WHITE, _GREEN),
    "irgc": (_WHITE, _GREEN),
    "army": (_BLACK, (206, 164, 104)),
    "defence_ministry": (_WHITE, _BLUE),
    "general_staff": (_WHITE, _BLUE),
    "diplomatic": (_BLACK, _LIGHT_BLUE),
    "embassy_service": (_BLACK, _LIGHT_BLUE),
}
_FOREIGN_COLOURS = (
    *[(_BLACK, _WHITE)] * 5,
    *[(_BLACK, _YELLOW)] * 2,
    (_WHITE, _BLACK),
    (_WHITE, _BLUE),
    ((24, 40, 110), _WHITE),
    ((150, 24, 30), _WHITE),
)
_LATIN = "ABCDEFGHIJKLMNOPRSTUVWXYZ"
_DIGIT_CENTRES = {0: 42, 1: 68, 3: 140, 4: 165, 5: 190, 6: 222, 7: 246}
_LETTER_CENTRE, _DIVIDER = 104, 207

#: Left and right of each symbol's cell, as fractions of the face's width.
CELLS = (
    np.array(
        [(29, 55), (55, 81), (81, 127), (127, 153), (153, 178), (178, 203), (210, 234), (234, 258)]
    )
    - STRIP_WIDTH
) / (WIDTH - STRIP_WIDTH)


@dataclass(frozen=True, slots=True)
class RenderedPlate:
    #: HxWx3 RGB: the whole plate, with its blue strip if it has one.
    image: Bytes
    #: x0, y0, x1, y1 of the face without the strip.
    face: tuple[int, int, int, int]
    #: None unless the plate has the standard Iranian layout.
    text: str | None


def random_text(rng: np.random.Generator) -> str:
    """A number with any letter. As on real plates, zero is rare except as the last digit."""
    lowest = 0 if rng.random() < 0.1 else (1, 1, 1, 1, 1, 1, 0)
    digits = "".join(map(str, rng.integers(lowest, 10, 7)))
    letters = numbers.ALPHABETS[numbers.LETTER_POSITION]
    return digits[:2] + letters[rng.integers(len(letters))] + digits[2:]


def render_plate(rng: np.random.Generator, text: str | None = None) -> RenderedPlate:
    """An Iranian plate, in the colours of its letter's class."""
    text = text or random_text(rng)
    symbols = numbers.symbols(text)
    # The last style's digits are too unlike a plate's, but its letters add variety.
    style = PERSIAN_STYLES[rng.integers(len(PERSIAN_STYLES) - 1)]
    ink = _framed(rng, WIDTH, HEIGHT)
    height, shift = int(rng.integers(34, 42)), int(rng.integers(-2, 2))
    for position, centre in _DIGIT_CENTRES.items():
        x = centre + shift + int(rng.integers(-1, 2))
        if position < 6:
            _stamp_digit(ink, symbols[position], style, x, 28, height)
        else:
            _stamp_digit(ink, symbols[position], style, x, 35, height - 8)
    _stamp_letter(rng, ink, symbols[numbers.LETTER_POSITION], _LETTER_CENTRE + shift)
    _stamp(ink, sized_glyph("ایران", PERSIAN_STYLES[0], 40, 12, True), 234, 11)
    ink[:, _DIVIDER : _DIVIDER + int(rng.integers(1, 3))] = 255

    image = _paint(rng, ink, *COLOURS[numbers.plate_class(text)])
    _paint_iranian_strip(image)
    return RenderedPlate(image, (STRIP_WIDTH, 0, WIDTH, HEIGHT), text)


def render_other_layout(rng: np.random.Generator) -> RenderedPlate:
    """Persian digits in no standard layout: a motorcycle, free-zone, protocol or old plate."""
    style = PERSIAN_STYLES[rng.integers(len(PERSIAN_STYLES))]
    if rng.random() < 0.4:
        width, height, rows = 140, 96, [(3, 82, 26), (5, 70, 70)]
    else:
        count = int(rng.integers(4, 9))
        width, height, rows = WIDTH, HEIGHT, [(count, int(rng.integers(140, 150)), 28)]
    ink = _framed(rng, width, height)
    for count, centre, y in rows:
        pitch = 25 if len(rows) > 1 else int(rng.integers(24, 216 // count + 1))
        for index, digit in enumerate(rng.integers(1, 10, count)):
            _stamp_digit(
                ink, str(digit), style, centre + pitch * (2 * index + 1 - count) // 2, y, 36
            )
    image = _paint(rng, ink, *_FOREIGN_COLOURS[rng.integers(len(_FOREIGN_COLOURS))])
    _paint_iranian_strip(image[: HEIGHT if len(rows) == 1 else 48])
    return RenderedPlate(image, (STRIP_WIDTH if len(rows) == 1 else 0, 0, width, height), None)


def render_foreign_plate(rng: np.random.Generator) -> RenderedPlate:
    """A plate in Latin characters: European, two-row or American."""
    style = LATIN_STYLES[rng.integers(len(LATIN_STYLES))]
    kind, strip = rng.random(), 0
    if kind < 0.6:
        strip = 23 * int(rng.random() < 0.7)
        ink = _framed(rng, WIDTH, HEIGHT)
        _stamp_latin_row(rng, ink, style, int(rng.integers(6, 9)), (strip + 8, WIDTH - 8), 28, 39)
    elif kind < 0.75:
        ink = _framed(rng, 170, 100)
        _stamp_latin_row(rng, ink, style, int(rng.integers(2, 5)), (30, 140), 27, 36)
        _stamp_latin_row(rng, ink, style, int(rng.integers(4, 6)), (10, 160), 72, 38)
    else:
        ink = _framed(rng, 168, 84)
        _stamp_latin_row(rng, ink, style, int(rng.integers(5, 11)), (36, 132), 13, 10)
        _stamp_latin_row(rng, ink, style, int(rng.integers(6, 8)), (8, 160), 45, 38)
        _stamp_latin_row(rng, ink, style, int(rng.integers(8, 14)), (30, 138), 74, 6)
    image = _paint(rng, ink, *_FOREIGN_COLOURS[rng.integers(len(_FOREIGN_COLOURS))])
    if strip:
        image[1:-1, 1:strip] = _STRIP
        cv2.circle(image, (12, 17), 7, _YELLOW, 1, cv2.LINE_AA)
        _write_white(image, sized_glyph(rng.choice(list(_LATIN)), style, 10, 14, False), 7, 35)
    return RenderedPlate(image, (strip, 0, image.shape[1], image.shape[0]), None)


def _framed(rng: np.random.Generator, width: int, height: int) -> Bytes:
    ink = np.zeros((height, width), np.uint8)
    cv2.rectangle(ink, (0, 0), (width - 1, height - 1), 255, int(rng.integers(1, 4)))
    return ink


def _stamp(ink: Bytes, mask: Bytes, x: int, y: int) -> None:
    """Add `mask`, centred on (x, y)."""
    height, width = mask.shape
    area = ink[y - height // 2 :, x - width // 2 :][:height, :width]
    np.maximum(area, mask, out=area)


def _stamp_digit(ink: Bytes, digit: str, style: Style, x: int, y: int, height: int) -> None:
    rows, columns = persian_glyph(digit, style).shape
    if digit == "0":
        width = height = height * 2 // 5
    else:
        width = min(round(height * columns / rows * 0.9), 23 if height > 33 else 21)
    _stamp(ink, sized_glyph(digit, style, width, height, True), x, y)


def _stamp_letter(rng: np.random.Generator, ink: Bytes, letter: str, x: int) -> None:
    style = PERSIAN_STYLES[rng.integers(len(PERSIAN_STYLES))]
    rows, columns = persian_glyph(letter, style).shape
    y, tallest = 28 + int(rng.integers(-2, 3)), int(rng.integers(33, 43))
    if letter == "ت" and rng.random() < 0.85:
        _stamp(ink, sized_glyph("TAXI", LATIN_STYLES[3], 36, 11, False), x, 13)
        y, tallest = 36, 25
    scale = min(tallest / rows, 0.6)
    width = min(round(columns * scale), int(rng.integers(37, 45)))
    _stamp(ink, sized_glyph(letter, style, width, round(rows * scale), True), x, y)


def _stamp_latin_row(
    rng: np.random.Generator,
    ink: Bytes,
    style: Style,
    count: int,
    span: tuple[int, int],
    y: int,
    height: int,
) -> None:
    """Runs of letters and of digits, with a half-cell gap wherever the kind changes."""
    is_letter = np.cumsum(rng.random(count) < 0.35) % 2 == rng.integers(2)
    offsets = np.arange(count) + 0.5 + 0.4 * np.cumsum(np.diff(is_letter, prepend=is_letter[0]))
    pitch = (span[1] - span[0]) / (offsets[-1] + 0.5)
    for letter, offset in zip(is_letter, offsets, strict=True):
        character = _LATIN[rng.integers(len(_LATIN))] if letter else str(rng.integers(10))
        rows, columns = glyph(character, style).shape
        width = max(1, min(round(height * columns / rows), int(pitch * 0.86)))
        mask = sized_glyph(character, style, width, height, False)
        _stamp(ink, mask, round(span[0] + offset * pitch), y)


def _paint(rng: np.random.Generator, ink: Bytes, colour: Colour, ground: Colour) -> Bytes:
    shades = np.array([ground, colour]) + rng.integers(-14, 15, (2, 1)) + rng.integers(-5, 6, 3)
    palette = np.linspace(shades[0], shades[1], 256).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.applyColorMap(ink, palette[:, None]))


def _paint_iranian_strip(image: Bytes) -> None:
    image[1:-1, 1:STRIP_WIDTH] = _STRIP
    for row, colour in enumerate(((35, 159, 64), _WHITE, (218, 20, 20))):
        image[7 + 4 * row : 11 + 4 * row, 4:22] = colour
    _write_white(image, sized_glyph("I.R.", LATIN_STYLES[3], 12, 6, False), 4, len(image) - 20)
    _write_white(image, sized_glyph("IRAN", LATIN_STYLES[3], 18, 6, False), 4, len(image) - 11)


def _write_white(image: Bytes, mask: Bytes, left: int, top: int) -> None:
    area = image[top:, left:][: mask.shape[0], : mask.shape[1]]
    np.maximum(area, mask[..., None], out=area)
