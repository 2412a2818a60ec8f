"""Read the numbers of Iranian plates.

The network sees a straightened grey view of a plate. It gives each position's symbol
probabilities, the probability that it is looking at a whole plate of the standard layout, and
where it finds the plate's face. A doubtful plate is straightened again from those corners.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from platebank.core.numbers import DIGITS, LETTERS
from platebank.core.results import Plate, Reading
from platebank.detector.arrays import Bytes, Floats
from platebank.detector.identity import READER
from platebank.detector.networks import load_network

#: The network's input, as width and height, and where a perfectly outlined face lies in it.
VIEW_SIZE = (160, 40)
VIEW_FACE = np.array([(11, 6), (148, 6), (148, 33), (11, 33)], np.float32)

#: The network's classes. Each position gives no probability to symbols that it cannot hold.
SYMBOLS = (*DIGITS, *LETTERS)

#: The least score at which a text is given.
MIN_SCORE = 0.5
_CERTAIN_SCORE = 0.99
_HOPELESS = 0.05
_MAX_ALTERNATIVES = 3
_MIN_ALTERNATIVE_SCORE = 0.001
_MAX_OVERSAMPLING = 3


@dataclass(frozen=True)
class Look:
    """What the network makes of one plate."""

    #: 8 x len(SYMBOLS).
    probabilities: Floats
    #: The probability that this is a whole plate of the standard layout.
    standard: float
    #: 4 x 2: the face's corners in the image, as the network finds them.
    corners: Floats

    @property
    def text(self) -> str:
        return "".join(SYMBOLS[index] for index in self.probabilities.argmax(axis=1).tolist())

    @cached_property
    def score(self) -> float:
        """The probability that `text` is exactly right."""
        return self.standard * float(self.probabilities.max(axis=1).prod())

    def runners_up(self) -> tuple[Reading, ...]:
        """The likeliest other readings, best first."""
        beam = [("", self.standard)]
        for row in self.probabilities.tolist():
            likely = [(SYMBOLS[i], q) for i, q in enumerate(row) if q >= _MIN_ALTERNATIVE_SCORE]
            longer = [(text + symbol, p * q) for text, p in beam for symbol, q in likely]
            beam = sorted(longer, key=lambda reading: -reading[1])[: _MAX_ALTERNATIVES + 1]
        return tuple(
            Reading(text, round(score, 4))
            for text, score in beam[1:]
            if score >= _MIN_ALTERNATIVE_SCORE
        )


class Reader:
    """Reads plates with the `reader.onnx` in `models_dir`."""

    def __init__(self, models_dir: Path) -> None:
        self._network = load_network(models_dir / READER, VIEW_SIZE)

    def read(self, pixels: Bytes, plates: Iterable[Plate]) -> tuple[Plate, ...]:
        """The same plates, with a text on those that can be read.

        `pixels` is the full-size image: uint8, HxW or HxWx3 RGB.
        """
        return tuple(self._read(pixels, plate) for plate in plates)

    def examine(self, pixels: Bytes, corners: Floats, max_looks: int = 2) -> Look:
        """Look at a plate until sure of it, and otherwise pool the looks.

        Here whole coordinates are pixels' centres, as in OpenCV. In a `Plate` they are corners.
        """
        looks = []
        for _ in range(max_looks):
            look = self._look(pixels, corners)
            if look.score >= _CERTAIN_SCORE:
                return look
            looks.append(look)
            corners = look.corners
            if len(looks) > 1 and look.standard < _HOPELESS:
                break
        # A look that missed part of the plate says little about its symbols.
        weights = np.array([look.standard + 1e-6 for look in looks], np.float32)
        pooled = np.average([look.probabilities for look in looks], axis=0, weights=weights)
        return Look(pooled, float(weights[1:].mean()), corners)

    def _read(self, pixels: Bytes, plate: Plate) -> Plate:
        look = self.examine(pixels, np.array(plate.corners, np.float32) - 0.5)
        if not look.score >= MIN_SCORE:
            return plate
        return plate._replace(
            text=look.text, text_score=round(look.score, 4), alternatives=look.runners_up()
        )

    def _look(self, pixels: Bytes, corners: Floats) -> Look:
        view = straighten(pixels, corners, VIEW_FACE, VIEW_SIZE)
        probabilities, standard, face = self._network(view[None, None].astype(np.float32))
        found = cv2.perspectiveTransform(face, cv2.getPerspectiveTransform(VIEW_FACE, corners))
        return Look(probabilities[0], float(standard[0]), np.asarray(found[0], np.float32))


def straighten(pixels: Bytes, corners: Floats, face: Floats, size: tuple[int, int]) -> Bytes:
    """A grey picture of `size` in which the image's `corners` fall on `face`.

    A large plate is sampled finely and averaged, against aliasing. The cost is bounded, whatever
    the size of the plate or the image.
    """
    shrinkage = float(np.hypot(*(corners[1] - corners[0])) / (face[1, 0] - face[0, 0]))
    factor = min(max(round(shrinkage), 1), _MAX_OVERSAMPLING)
    view = cv2.warpPerspective(
        pixels,
        cv2.getPerspectiveTransform((face + 0.5) * factor - 0.5, corners),
        (size[0] * factor, size[1] * factor),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    if view.ndim == 3:
        view = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(view, size, interpolation=cv2.INTER_AREA), np.uint8)
