"""Things that are not plates but draw boxes from detectors: overlays, signs, badges, grilles.

Each is an RGBA picture, to be pasted into a scene.
"""

import string

import cv2
import numpy as np

from platebank.detector.arrays import Bytes
from platebank.training.glyphs import LATIN_STYLES, PERSIAN_STYLES, Style, glyph

_WORDS = """
    STOP EXIT TAXI POLICE OPEN SALE PARKING HOTEL ONE-WAY SLOW BUS MARKET STREET AVENUE ROAD CAFE
    WELCOME TURBO DIESEL SPORT SERVICE NORTH CENTRE STATION AIRPORT DANGER PIZZA BANK ENTRY CAUTION
    EXPRESS TRANSPORT CAMERA ONLY CITY PARK LIMITED MOTORS GARAGE PHARMACY SCHOOL BRIDGE TOLL ZONE
""".split()  # noqa: SIM905
_CLOCKS = (
    "{Y}-{m}-{d} {H}:{M}:{S}",
    "{d}/{m}/{Y} {H}:{M}",
    "{Y}/{m}/{d}",
    "{H}:{M}:{S}",
    "{d}.{m}.{Y}",
    "CAM{d} {H}:{M}:{S}",
    "Camera {d}",
    "{m}-{d}-{Y} Mon {H}:{M}:{S}",
    "Speed: {M} km/h Lane {d}",
    "0{Y}{H} {M}{S}{d}",
)
_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
#: Initial, medial and final forms; strung together they look like writing.
_PERSIAN_FORMS = [chr(code) for code in range(0xFE8D, 0xFEF5)]
_INKS = np.array([(255, 255, 255)] * 4 + [(255, 220, 0), (255, 60, 30), (40, 255, 60), (0, 0, 0)])
_BOARDS = np.array(
    [(245, 245, 245), (245, 245, 245), (250, 200, 20), (20, 110, 60), (20, 70, 170), (200, 30, 30)]
)
_HEIGHT = 32


def overlay(rng: np.random.Generator) -> Bytes:
    """A camera's clock or caption: bare, outlined or on a bar."""
    parts = {
        k: f"{rng.integers(1, n):02}" for k, n in zip("mdHMS", (13, 29, 24, 60, 60), strict=True)
    }
    year = rng.integers(1385, 1405) if rng.random() < 0.3 else rng.integers(2000, 2035)
    text = _CLOCKS[rng.integers(len(_CLOCKS))].format(Y=year, **parts)
    persian = rng.random() < 0.2 and not any(c.isalpha() for c in text)
    ink = _line(rng, text.translate(_PERSIAN_DIGITS), True) if persian else _line(rng, text)
    ink = np.pad(ink, int(rng.integers(3, 10)))
    colour = _INKS[rng.integers(len(_INKS))]
    ground = np.full(3, 0 if colour.sum() else 255)
    kind = rng.random()
    if kind < 0.35:
        return _paint(ink, colour, colour, ink)
    if kind < 0.6:
        return _paint(ink, colour, ground, np.asarray(cv2.dilate(ink, np.ones((5, 5))), np.uint8))
    return _paint(ink, colour, ground, np.full_like(ink, rng.choice([150, 255, 255])))


def sign(rng: np.random.Generator) -> Bytes:
    """One to three lines of words, on a board or as bare lettering like a maker's badge."""
    persian = rng.random() < 0.3
    lines = [_line(rng, _phrase(rng, persian), persian) for _ in range(rng.choice([1, 1, 1, 2, 3]))]
    width = max(line.shape[1] for line in lines)
    padded = [np.pad(x, ((5, 5), (0, width - x.shape[1]))) for x in lines]
    centred = [np.roll(x, (width - y.shape[1]) // 2, 1) for x, y in zip(padded, lines, strict=True)]
    ink = np.pad(np.vstack(centred), [(rng.integers(1, 16),) * 2, (rng.integers(6, 30),) * 2])
    board = _BOARDS[rng.integers(len(_BOARDS))] if rng.random() < 0.7 else rng.integers(0, 256, 3)
    colour = np.full(3, 20 if board.mean() > 140 else 245)
    if rng.random() < 0.35:
        return _paint(ink, colour, colour, ink)
    if rng.random() < 0.5:
        cv2.rectangle(ink, (2, 2), (ink.shape[1] - 3, ink.shape[0] - 3), 255, 2)
    return _paint(ink, colour, board, np.full_like(ink, 255))


def bars(rng: np.random.Generator) -> Bytes:
    """A grille, a ribbed lamp, a bar code, a row of windows or a blank panel."""
    height, width = int(rng.integers(24, 64)), int(rng.integers(90, 260))
    ink = np.zeros((height, width), np.uint8)
    pitch, margin = int(rng.integers(6, 34)), int(rng.integers(0, 8))
    uneven, round_ = rng.random() < 0.3, rng.random() < 0.25
    for x in range(margin + 2, width - pitch // 2, pitch) if rng.random() < 0.9 else ():
        bar = int(rng.integers(2, pitch)) if uneven else pitch // 2
        if round_:
            cv2.circle(ink, (x + pitch // 2, height // 2), pitch * 2 // 5, 255, -1)
        else:
            ink[margin : height - margin, x : x + bar] = 255
    if rng.random() < 0.3:
        ink[:: int(rng.integers(6, 16))] = 0
    dark, light = rng.integers(0, 90) + rng.integers(0, 20, 3), rng.integers(150, 256, 3)
    colour, ground = (dark, light) if rng.random() < 0.6 else (light, dark)
    return _paint(ink, colour, ground, np.full_like(ink, 255))


def _phrase(rng: np.random.Generator, persian: bool) -> str:
    def word() -> str:
        if persian:
            return "".join(rng.choice(_PERSIAN_FORMS, rng.integers(3, 7)))
        if rng.random() < 0.3:
            return "".join(rng.choice(list(string.ascii_lowercase), rng.integers(4, 9))).title()
        chosen = _WORDS[rng.integers(len(_WORDS))]
        return chosen if rng.random() < 0.7 else chosen.title()

    return " ".join(word() for _ in range(rng.integers(1, 3)))


def _line(rng: np.random.Generator, text: str, persian: bool = False) -> Bytes:
    """The ink of one line of text, _HEIGHT high."""
    if persian or rng.random() < 0.5:
        styles: tuple[Style, ...] = PERSIAN_STYLES if persian else LATIN_STYLES
        ink = glyph.__wrapped__(text, styles[rng.integers(len(styles))])  # Never seen twice.
    else:
        canvas = np.zeros((90, 44 * len(text)), np.uint8)
        font, weight = int(rng.integers(5)), int(rng.integers(1, 5))
        cv2.putText(canvas, text, (4, 60), font, 1.5, 255, weight, cv2.LINE_AA)
        x, y, width, height = cv2.boundingRect(canvas)
        ink = canvas[y : y + height, x : x + width]
    width = max(round(ink.shape[1] * _HEIGHT / ink.shape[0] * rng.uniform(0.75, 1.2)), 4)
    return np.asarray(cv2.resize(ink, (width, _HEIGHT), interpolation=cv2.INTER_AREA), np.uint8)


def _paint(ink: Bytes, colour: np.ndarray, ground: np.ndarray, alpha: Bytes) -> Bytes:
    palette = np.linspace(ground, colour, 256).astype(np.uint8)
    return np.dstack([palette[ink], alpha])
