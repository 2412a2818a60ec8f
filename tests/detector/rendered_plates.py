"""Rendered plates, stored so that the reader's tests need no fonts.

`python -m tests.detector.rendered_plates` draws them again, with the `train` extra.
"""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from platebank.core.numbers import LETTERS

FILE = Path(__file__).with_suffix(".webp")
WIDTH, HEIGHT, STRIP = 264, 56, 25

EVERY_LETTER = [
    f"{1 + i % 9}{9 - i % 7}{letter}{1 + i * 2 % 9}{1 + i % 8}{9 - i % 9}{1 + i % 6}{i % 10}"
    for i, letter in enumerate(LETTERS)
]
CONFUSABLE_LETTERS = [f"57{letter}18699" for letter in "مسلنقیص"]
CONFUSABLE_DIGITS = ["23ب42342", "34ب23423", "42ب34234", "22ب33344", "33ب44422", "44ب22233"]
REGION_ZEROS = ["15د71110", "15د71111", "15د71115", "15د71150", "15د71155"]
TEXTS = EVERY_LETTER + CONFUSABLE_LETTERS + CONFUSABLE_DIGITS + REGION_ZEROS
FOREIGN = [f"foreign-{i}" for i in range(8)]
OTHER_LAYOUTS = [f"other-{i}" for i in range(8)]
NAMES = TEXTS + FOREIGN + OTHER_LAYOUTS


@cache
def _plates():
    sheet = cv2.imread(str(FILE), cv2.IMREAD_COLOR_RGB)
    return dict(zip(NAMES, sheet.reshape(len(NAMES), HEIGHT, WIDTH, 3), strict=True))


def plate(name):
    return _plates()[name].copy()


if __name__ == "__main__":
    from platebank.training import rendering

    rng = np.random.default_rng(2024)
    plates = [rendering.render_plate(rng, text) for text in TEXTS]
    plates += [rendering.render_foreign_plate(rng) for _ in FOREIGN]
    plates += [rendering.render_other_layout(rng) for _ in OTHER_LAYOUTS]
    sheet = np.vstack([cv2.resize(each.image, (WIDTH, HEIGHT)) for each in plates])
    cv2.imwrite(str(FILE), sheet[..., ::-1], (cv2.IMWRITE_WEBP_QUALITY, 50))
