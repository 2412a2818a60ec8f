"""The reader's training material. A sheet is a straightened grey plate with its surroundings."""

import logging
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from platebank.core import numbers
from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import escape
from platebank.core.results import Box
from platebank.detector.arrays import Bytes, Floats
from platebank.detector.decoding import decode
from platebank.detector.reading import SYMBOLS, Look, Reader, straighten
from platebank.training.labels import Label, load_labels
from platebank.training.rendering import CELLS, COLOURS, RenderedPlate

SHEET_SIZE = (288, 112)
LEFT, TOP, FACE_WIDTH, FACE_HEIGHT = 48, 34, 192, 44
UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
SHEET_FACE = (UNIT_SQUARE * (FACE_WIDTH, FACE_HEIGHT) + (LEFT, TOP)).astype(np.float32)
USUAL_CELLS = (CELLS * FACE_WIDTH + LEFT).astype(np.float32)

_DIGIT_HEIGHT = 0.77  # Of the face's.
_DIGIT_LEAN = 0.02  # Upright digits' strokes lean left, by this share of the face's width.
_HELD_OUT_ONE_IN = 10
_SELF_LABEL_SCORE = 0.9
_CONTRADICTED, _HARD = 0.02, 0.97  # Probabilities given to a label's least likely symbol.
_HARD_REPEATS = 3
_REVIEW_LOOKS = 3  # One more than reading can afford.
_FOREIGN_FOLDER_READ_SHARE = 0.15
_ENOUGH_TO_JUDGE_FOLDERS = 200  # Real plates with character boxes.

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Sheet:
    pixels: Bytes
    #: Nonzero where the source picture reached.
    known: Bytes
    text: str | None = None
    #: 8 x 2: left and right of each symbol, in pixels, where the labels give them.
    cells: Floats | None = None

    @cached_property
    def levels(self) -> tuple[float, float]:
        """The grey levels of the ink and of the ground."""
        assert self.text is not None
        face = self.pixels[TOP + 8 : TOP + FACE_HEIGHT - 8, LEFT + 8 : LEFT + FACE_WIDTH - 8]
        ink, ground = COLOURS[numbers.plate_class(self.text)]
        low, high = np.percentile(face, (6, 70) if sum(ink) < sum(ground) else (94, 30))
        return float(low), float(high)


@dataclass
class Material:
    """Real plates, as labelled."""

    #: Plates with character boxes, which place the face exactly.
    exact: list[Sheet] = field(default_factory=list)
    #: Plates with only an upright box, and perhaps a text, by folder.
    boxed: list[list[Sheet]] = field(default_factory=list)
    backgrounds: list[Bytes] = field(default_factory=list)


@dataclass(frozen=True)
class Lessons:
    """Real plates that are ready to learn from."""

    exact: list[Sheet]
    boxed: list[Sheet]
    foreign: list[Sheet]


def is_held_out(key: str) -> bool:
    """Whether a plate is kept for choosing thresholds: by its text, or else by its file's name.

    One car can appear in several folders, and its text keeps all its pictures on one side.
    """
    return zlib.crc32(key.encode(errors="surrogatepass")) % _HELD_OUT_ONE_IN == 0


def box_corners(box: Box) -> Floats:
    return np.asarray(UNIT_SQUARE * box[2:] + box[:2], np.float32)


def cut_sheet(pixels: Bytes, corners: Floats, text: str | None = None) -> Sheet:
    known = straighten(np.full(pixels.shape[:2], 255, np.uint8), corners, SHEET_FACE, SHEET_SIZE)
    sheet = straighten(pixels, corners, SHEET_FACE, SHEET_SIZE)
    return Sheet(sheet, (known == 255).view(np.uint8), text)


def rendered_sheet(plate: RenderedPlate) -> Sheet:
    left, top, right, bottom = plate.face
    corners = box_corners((left - 0.5, top - 0.5, right - left, bottom - top))
    sheet = cut_sheet(plate.image, corners, plate.text)
    return replace(sheet, cells=USUAL_CELLS)


def load_material(
    folders: Sequence[Path], rng: np.random.Generator, category: str | None
) -> Material:
    material = Material()
    for folder in folders:
        material.boxed.append([])
        for image in load_labels(folder, category):
            try:
                pixels = decode(image.path).pixels
            except ImageError as error:
                log.warning("reader: skipping %s: %s", escape(image.path), error)
                continue
            if pixels.ndim == 3:
                pixels = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))
            for label in image.labels:
                text = _standard_text(label.text)
                if is_held_out(text or image.path.name) or min(label.box[2:]) < 8:
                    continue
                if text and len(label.character_boxes) == numbers.LENGTH:
                    material.exact.append(_exact_sheet(pixels, label, text))
                else:
                    material.boxed[-1].append(cut_sheet(pixels, box_corners(label.box), text))
            if background := _background(pixels, image.labels, rng):
                material.backgrounds.append(background.pixels)
    return material


def review(material: Material, reader: Reader) -> Lessons:
    """Use a half-trained reader to prepare the plates that the labels leave unfinished.

    It places the faces of boxed plates, and labels those without a text where it is sure. A label
    that it firmly contradicts is likely wrong and is left out, and one that it doubts is repeated.
    A folder with no texts, of which it can read next to nothing, is taken to hold foreign plates,
    unless the reader has seen too few real plates to be trusted on that.
    """
    exact = []
    for sheet in material.exact:
        exact += [sheet] * _repeats(sheet, reader.examine(sheet.pixels, SHEET_FACE, _REVIEW_LOOKS))

    boxed, foreign = [], []
    for folder in material.boxed:
        placed = []
        for sheet in folder:
            look = reader.examine(sheet.pixels, SHEET_FACE, _REVIEW_LOOKS)
            if repeats := _repeats(sheet, look):
                placed += [cut_sheet(sheet.pixels, look.corners, sheet.text or look.text)] * repeats
        has_texts = any(sheet.text for sheet in folder)
        if has_texts or len(placed) >= _FOREIGN_FOLDER_READ_SHARE * len(folder):
            boxed += placed
        elif len(material.exact) >= _ENOUGH_TO_JUDGE_FOLDERS:
            foreign += folder
    return Lessons(exact, boxed, foreign)


def _repeats(sheet: Sheet, look: Look) -> int:
    if sheet.text is None:
        return int(look.score >= _SELF_LABEL_SCORE and not is_held_out(look.text))
    agreement = min(
        row[SYMBOLS.index(symbol)]
        for row, symbol in zip(look.probabilities, numbers.symbols(sheet.text), strict=True)
    )
    return 0 if agreement < _CONTRADICTED else _HARD_REPEATS if agreement < _HARD else 1


def _standard_text(text: str | None) -> str | None:
    try:
        pattern = numbers.parse(text or "")
    except UsageError:  # A foreign plate's text is of no use to this reader.
        return None
    return pattern.text if pattern.is_exact else None


def _exact_sheet(pixels: Bytes, label: Label, text: str) -> Sheet:
    boxes = np.array(sorted(label.character_boxes))
    x, y = (boxes[:, :2] + boxes[:, 2:] / 2).T
    large_digits = [0, 1, 3, 4, 5]
    centre_line = np.polyfit(x[large_digits], y[large_digits], 1)
    sides = np.polyval(np.polyfit(CELLS.mean(axis=1), x, 1), UNIT_SQUARE[:, 0])
    height = np.median(boxes[large_digits, 3]) / _DIGIT_HEIGHT
    rows = np.polyval(centre_line, sides) + (UNIT_SQUARE[:, 1] - 0.5) * height
    corners = np.stack([sides, rows], axis=1).astype(np.float32)
    sheet = cut_sheet(pixels, _unslant(pixels, corners), text)

    lefts, rights = boxes[:, 0], boxes[:, 0] + boxes[:, 2]
    if (rights[:-1] - lefts[1:]).max() > 0.4 * np.median(boxes[:, 2]):
        return sheet  # Boxes that overlap cannot separate the symbols.
    cuts = np.concatenate([lefts[:1], (rights[:-1] + lefts[1:]) / 2, rights[-1:]])
    cells = np.stack([cuts[:-1], cuts[1:]], axis=1)
    cells[5, 1], cells[6, 0] = rights[5], lefts[6]  # The divider belongs to neither.
    cells = (cells - sides[0]) / (sides[1] - sides[0]) * FACE_WIDTH + LEFT
    if np.diff(cells).min() < 10 or cells.min() < 3 or cells.max() > SHEET_SIZE[0] - 4:
        return sheet
    if not sheet.known[TOP + 6 : TOP + FACE_HEIGHT - 6, int(cells.min()) : int(cells.max())].all():
        return sheet
    # Move each inner cut to the emptiest column near it.
    ink, ground = sheet.levels
    inkiness = (sheet.pixels[TOP + 8 : TOP + FACE_HEIGHT - 8] * (ink - ground)).mean(axis=0)
    nearby = cells.round().astype(int)[..., None] + np.arange(-3, 4)
    cells.flat[1:-1] = (nearby[..., 0] + inkiness[nearby].argmin(axis=2)).flat[1:-1]
    return replace(sheet, cells=cells.astype(np.float32))


def _unslant(pixels: Bytes, corners: Floats) -> Floats:
    """Upright boxes say nothing of slant, so find the one that best lines the strokes up."""

    def crispness(candidate: Floats) -> float:
        face = straighten(pixels, candidate, SHEET_FACE - SHEET_FACE[0], (FACE_WIDTH, FACE_HEIGHT))
        columns = face[7:-7, 10:-10].mean(axis=0)
        return float(np.square(columns[2:] - columns[:-2]).sum())

    lean = np.outer((1, 1, -1, -1), corners[1] - corners[0])
    slanted = (
        (corners + lean * share).astype(np.float32) for share in np.linspace(-0.07, 0.07, 15)
    )
    return np.asarray(max(slanted, key=crispness) + lean * _DIGIT_LEAN, np.float32)


def _background(pixels: Bytes, labels: Sequence[Label], rng: np.random.Generator) -> Sheet | None:
    """A random part of the image, unless it touches a plate."""
    height, width = pixels.shape
    size = np.array([1, 0.23]) * min(width, height) * rng.uniform(0.15, 0.5)
    centre = rng.uniform(size * (0.75, 1.3), (width, height) - size * (0.75, 1.3))
    for label in labels:
        box = np.array(label.box)
        if (abs(box[:2] + box[2:] / 2 - centre) < box[2:] / 2 + size * (0.75, 1.3)).all():
            return None
    return cut_sheet(pixels, box_corners((*(centre - size / 2), *size)))
