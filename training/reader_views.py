"""Turn sheets into the views that the reader will meet: badly outlined, dim, blurred, cut off."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from platebank.core import numbers
from platebank.detector.arrays import Bytes, Floats
from platebank.detector.reading import SYMBOLS, VIEW_FACE, VIEW_SIZE
from platebank.training import rendering
from platebank.training.reader_sheets import (
    FACE_HEIGHT,
    FACE_WIDTH,
    LEFT,
    SHEET_FACE,
    SHEET_SIZE,
    TOP,
    USUAL_CELLS,
    Lessons,
    Sheet,
    rendered_sheet,
)

NO_SYMBOL = -100

_LANDMARKS = np.concatenate(
    [SHEET_FACE, np.stack([USUAL_CELLS.mean(axis=1), np.full(8, TOP + FACE_HEIGHT / 2)], axis=1)]
)[None].astype(np.float32)
#: The positions whose glyphs can stand in for each position's.
_INTERCHANGEABLE = [(0, 1, 3, 4, 5)] * 2 + [(2,)] + [(0, 1, 3, 4, 5)] * 3 + [(6,), (7,)]
_RENDERED_POOL = 400


class Batch(NamedTuple):
    views: Floats
    #: N x 8 indices into SYMBOLS, or NO_SYMBOL.
    symbols: Floats
    standard: Floats
    #: N x 12 x 2 in the view: the face's corners, then the symbols' centres. NaN if not Iranian.
    landmarks: Floats


@dataclass(frozen=True, slots=True)
class _View:
    pixels: Bytes
    text: str | None
    landmarks: Floats


class Views:
    """An endless, seeded supply of batches."""

    def __init__(self, lessons: Lessons, backgrounds: list[Bytes], seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._random = Random(seed)  # Ten times as quick as NumPy for single numbers.
        self._backgrounds = [*backgrounds, *(self._clouds(SHEET_SIZE) for _ in range(20))]
        self._clouds_of_light = [self._clouds(VIEW_SIZE) / np.float32(255) for _ in range(200)]
        self._noise = self._rng.standard_normal((400, 400), np.float32)
        self._rendered = [self._render_iranian() for _ in range(_RENDERED_POOL)]
        self._rendered_foreign = [self._render_foreign() for _ in range(_RENDERED_POOL)]
        self.teach(lessons)

    def teach(self, lessons: Lessons) -> None:
        self._lessons = lessons
        self._donors = [sheet for sheet in lessons.exact if sheet.cells is not None]

    def batch(self, size: int) -> Batch:
        # Rendering is slower than viewing, so each rendered plate is seen several times.
        for _ in range(size // 32):
            self._rendered[self._random.randrange(_RENDERED_POOL)] = self._render_iranian()
        self._rendered_foreign[self._random.randrange(_RENDERED_POOL)] = self._render_foreign()

        views = [self._view(*self._pick()) for _ in range(size)]
        symbols = [
            [SYMBOLS.index(symbol) for symbol in numbers.symbols(view.text)]
            if view.text
            else [NO_SYMBOL] * numbers.LENGTH
            for view in views
        ]
        return Batch(
            np.array([view.pixels for view in views], np.float32)[:, None],
            np.array(symbols, np.float32),
            np.array([view.text is not None for view in views], np.float32),
            np.array([view.landmarks for view in views]),
        )

    def _pick(self) -> tuple[Sheet, bool]:
        """A sheet, and whether it is a clean rendering, which needs more wear."""
        choice, draw, lessons = self._random.choice, self._random.random(), self._lessons
        if draw < 0.01:
            background = choice(self._backgrounds)
            return Sheet(background, np.ones_like(background)), False
        if draw < 0.05 and lessons.foreign:
            return choice(lessons.foreign), False
        if draw < 0.09:
            return choice(self._rendered_foreign), True
        if draw < 0.24 and lessons.boxed:
            return choice(lessons.boxed), False
        if draw < 0.53 and lessons.exact:
            return choice(lessons.exact), False
        if draw < 0.83 and self._donors:
            return self._reshuffle(choice(self._donors)), False
        return choice(self._rendered), True

    def _reshuffle(self, sheet: Sheet) -> Sheet:
        """Swap in glyphs of other plates, so that no number can be learnt by heart.

        Half of the letters are rendered ones, or rare letters would mean "looks rendered".
        """
        assert sheet.text is not None and sheet.cells is not None
        random, pixels, symbols = self._random, sheet.pixels.copy(), [*numbers.symbols(sheet.text)]
        rows = slice(TOP + 1, TOP + FACE_HEIGHT - 1)
        ink, ground = sheet.levels
        for position, (left, right) in enumerate(sheet.cells.round().astype(int).tolist()):
            is_letter = position == numbers.LETTER_POSITION
            if random.random() < (0.2 if is_letter else 0.55):
                continue
            is_rendered = random.random() < (0.5 if is_letter else 0.05)
            donor = random.choice(self._rendered if is_rendered else self._donors)
            assert donor.text is not None and donor.cells is not None
            donor_ink, donor_ground = donor.levels
            if abs(donor_ink - donor_ground) < 25:
                continue
            source = random.choice(_INTERCHANGEABLE[position])
            start, end = donor.cells[source].tolist()
            glyph: MatLike = donor.pixels[rows, round(start) : round(end)]
            glyph = cv2.resize(glyph, (right - left, len(glyph)))
            if is_rendered:
                glyph = cv2.GaussianBlur(glyph, (5, 5), random.uniform(0.5, 1.3))
            gain = (ink - ground) / (donor_ink - donor_ground)
            offset = ground - gain * donor_ground
            pixels[rows, left:right] = cv2.addWeighted(glyph, gain, glyph, 0, offset)
            symbols[position] = numbers.symbols(donor.text)[source]
        return replace(sheet, pixels=pixels, text="".join(symbols))

    def _view(self, sheet: Sheet, is_rendered: bool) -> _View:
        random, text = self._random, sheet.text
        canvas = self._surround(sheet)
        outline = self._outline()
        if random.random() < 0.12:  # Slanting light catches one side of the stamped strokes.
            shifted = np.roll(canvas, (random.randint(-2, 2), random.randint(-2, 2)), (0, 1))
            relief = random.uniform(0.2, 0.9)
            canvas = cv2.addWeighted(canvas, 1 + relief / 2, shifted, -relief, 40 * relief)
        if text and random.random() < 0.08:
            self._cut_off(sheet, canvas, outline)
            text = None
        if random.random() < (0.4 if is_rendered else 0.15):
            stroke = np.ones(random.choice(((1, 2), (2, 1), (2, 2))), np.uint8)
            canvas = random.choice((cv2.erode, cv2.dilate))(canvas, stroke)

        transform = cv2.getPerspectiveTransform(outline, VIEW_FACE)
        view = cv2.warpPerspective(canvas, transform, VIEW_SIZE, borderMode=cv2.BORDER_REPLICATE)
        landmarks = np.asarray(cv2.perspectiveTransform(_LANDMARKS, transform)[0], np.float32)
        centres = landmarks[4:]
        if centres.min() < 1 or (centres.max(axis=0) > np.subtract(VIEW_SIZE, 2)).any():
            text = None
        if sheet.text is None:
            landmarks[:] = np.nan
        return _View(self._photograph(self._light(view), is_rendered), text, landmarks)

    def _surround(self, sheet: Sheet) -> MatLike:
        """The sheet, with something in the parts that its source did not reach."""
        random = self._random
        draw = random.random()
        if draw < 0.6:
            canvas = random.choice(self._backgrounds).copy()
        else:
            canvas = np.full_like(sheet.pixels, 0 if draw < 0.8 else random.randrange(256))
        cv2.copyTo(sheet.pixels, sheet.known, canvas)
        for _ in range(random.choice((0, 0, 0, 1, 2, 4))):  # Screws and dirt.
            centre = LEFT + random.randrange(FACE_WIDTH), TOP + random.randrange(FACE_HEIGHT)
            cv2.circle(canvas, centre, random.randint(1, 3), random.randrange(256), -1)
        return canvas

    def _outline(self) -> Floats:
        """The face's corners as a detector might give them, or as a loose upright box."""
        gauss, random = self._random.gauss, self._random
        is_loose = random.random() < 0.35
        spread = 2.0 if is_loose else 1.0
        left, right = gauss(0, 0.022 * spread), 1 + gauss(0, 0.022 * spread)
        if random.random() < 0.15:
            left -= 0.1  # The blue strip.
        slope, shear = gauss(0, 0.6 if is_loose else 0.13), gauss(0, 0.04 if is_loose else 0.016)
        half = 0.5 * np.exp(gauss(0, 0.1 * spread)) + abs(slope) * random.uniform(0.2, 0.5)
        middle, taper = 0.5 + gauss(0, 0.05 * spread), gauss(0, 0.04 * spread)
        corners = [
            (left - shear, middle - slope / 2 - half * (1 + taper)),
            (right - shear, middle + slope / 2 - half * (1 - taper)),
            (right + shear, middle + slope / 2 + half * (1 - taper)),
            (left + shear, middle - slope / 2 + half * (1 + taper)),
        ]
        return np.array(
            [(LEFT + x * FACE_WIDTH, TOP + y * FACE_HEIGHT) for x, y in corners], np.float32
        )

    def _cut_off(self, sheet: Sheet, canvas: MatLike, outline: Floats) -> None:
        """Hide at least one symbol, as the frame's edge, an obstacle or a retoucher would."""
        random = self._random
        draw = random.random()
        cover: MatLike
        if draw < 0.2:
            cover = random.choice(self._backgrounds)
        elif draw < 0.3:
            cover = cv2.blur(canvas, (31, 31))
        else:
            shade = random.choice((0, *sheet.levels, random.randrange(256)))
            cover = np.full_like(canvas, round(shade))

        width = round(random.uniform(0.11, random.choice((0.2, 0.5))) * FACE_WIDTH)
        side, shrink = random.random(), width * (random.random() < 0.6)
        hidden: tuple[slice, slice]
        if side < 0.22:
            hidden = np.s_[:, : LEFT + width]
            outline[[0, 3], 0] += shrink
        elif side < 0.44:
            hidden = np.s_[:, LEFT + FACE_WIDTH - width :]
            outline[[1, 2], 0] -= shrink
        elif side < 0.5:
            hidden = np.s_[TOP + round(FACE_HEIGHT * random.uniform(0.3, 0.5)) :, :]
        elif side < 0.56:
            hidden = np.s_[: TOP + round(FACE_HEIGHT * random.uniform(0.5, 0.7)), :]
        else:
            cells = USUAL_CELLS if sheet.cells is None else sheet.cells
            start, end = cells[random.randrange(numbers.LENGTH)].round().astype(int).tolist()
            end += random.choice((0, 1, 2, width))
            beyond = random.choice((-3, 0, 4, TOP))
            hidden = np.s_[TOP - beyond : TOP + FACE_HEIGHT + beyond, start:end]
        canvas[hidden] = cover[hidden]

    def _light(self, view: MatLike) -> MatLike:
        random = self._random
        lit: MatLike = view.astype(np.float32)
        if random.random() < 0.05:
            lit = 255 - lit
        if random.random() < 0.4:
            lit *= 1 - random.uniform(0, 0.7) * random.choice(self._clouds_of_light)
        if random.random() < 0.1:  # The shadow of a boot lid.
            top = lit[: random.randint(8, 28)]
            top[:] = top * random.uniform(0.35, 0.8)
        if random.random() < 0.1:  # Any other hard shadow.
            edge = (random.choice(self._clouds_of_light) - random.uniform(0.3, 0.7)) * 20
            lit *= 1 - random.uniform(0.3, 0.7) * edge.clip(0, 1)
        draw = random.random()
        if draw < 0.15:  # Infrared at night: the face clips and blooms into the strokes.
            glow = cv2.blur(lit, (random.choice((3, 5, 7)),) * 2)
            lit += random.uniform(0, 0.7) * glow
            dark, bright = float(lit[12:28, 20:140].min()), float(lit[12:28, 20:140].max())
            lit = (lit - dark * random.random()) * (random.uniform(255, 420) / (bright + 1))
        elif draw < 0.35:  # Infrared by day, haze or dusk.
            lit = lit * random.uniform(0.2, 0.6) + random.uniform(0, 100)
        elif draw < 0.6:
            lit = 255 * cv2.pow(lit / 255, random.uniform(0.5, 1.8))
        return lit.clip(0, 255)

    def _photograph(self, lit: MatLike, is_rendered: bool) -> Bytes:
        """Motion, a small sensor, noise and JPEG."""
        random = self._random
        if random.random() < 0.1:  # Specks of rain, dust or hot pixels.
            specks = self._noise[random.randrange(360) :, random.randrange(240) :][:40, :160]
            lit = (lit + (abs(specks) > 2.4) * specks * random.uniform(2, 20)).clip(0, 255)
        if not is_rendered and random.random() < 0.4:
            return lit.astype(np.uint8)
        if random.random() < 0.2:
            lit = cv2.blur(lit, (random.randint(1, 6), random.randint(1, 3)))
        if random.random() < 0.5:
            lit = cv2.GaussianBlur(lit, (7, 7), random.uniform(0.4, 1.5 if is_rendered else 1.1))
        scale = random.triangular(0.22 if is_rendered else 0.33, 1, 0.8)
        width, height = (round(side * scale) for side in VIEW_SIZE)
        small = cv2.resize(cv2.blur(lit, (3, 3)) if scale < 0.45 else lit, (width, height))
        noise = self._noise[random.randrange(360) :, random.randrange(240) :][:height, :width]
        photo = cv2.convertScaleAbs(small + noise * (random.random() ** 2 * 7))
        if random.random() < 0.6:
            _, jpeg = cv2.imencode(
                ".jpg", photo, (cv2.IMWRITE_JPEG_QUALITY, random.randint(25, 90))
            )
            photo = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
        return np.asarray(cv2.resize(photo, VIEW_SIZE), np.uint8)

    def _clouds(self, size: tuple[int, int]) -> Bytes:
        coarse = self._rng.integers(0, 256, self._rng.integers(2, 7, 2), np.uint8)
        return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC), np.uint8)

    def _render_iranian(self) -> Sheet:
        return rendered_sheet(rendering.render_plate(self._rng))

    def _render_foreign(self) -> Sheet:
        is_latin = self._random.random() < 0.65
        render = rendering.render_foreign_plate if is_latin else rendering.render_other_layout
        return rendered_sheet(render(self._rng))
