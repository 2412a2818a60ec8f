"""Halve the image again and again, and cut the levels that are clustered into tiles.

A plate on a seam is whole in the overlap. One too large for that is whole on a coarser level.
"""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, cast

import cv2
import numpy as np

from platebank.detector.arrays import Bytes, Ints
from platebank.detector.compiling import kernel
from platebank.detector.mean_shift import BLOCK_HEIGHT, BLOCK_WIDTH, Rect
from platebank.detector.settings import Tiling

_FEWEST_ROWS = (
    16  # With fewer, a window is mostly repeated border, whose streaks look like strokes.
)


class Tile(NamedTuple):
    level: int
    rect: Rect


@dataclass(frozen=True)
class Pyramid:
    """`grey[n]` is the (H, W) image halved n times. `clustered[n]` is the same as (H, W, C).

    The grey levels lie end to end in `packed`, for kernels that choose a level themselves;
    each row of `layout` is a level's offset, width and height.
    """

    grey: list[Bytes]
    packed: Bytes
    layout: Ints
    clustered: dict[int, Bytes]
    tiles: list[Tile]


def build_pyramid(pixels: Bytes, settings: Tiling) -> Pyramid:
    """`pixels` is (H, W) grey or (H, W, 3) RGB. An image under 32×16 pixels has no tiles."""
    grey, packed, layout = _grey_levels(pixels)
    finest = int(grey[0].size > settings.halve_above)
    while grey[0].size >> 2 * finest > settings.max_level_pixels:
        finest += 1
    finest = min(finest, len(grey) - 1)

    clustered, tiles = {}, []
    colour, colour_level = pixels, 0
    for level in range(finest, len(grey)):
        height, width = grey[level].shape
        if width < BLOCK_WIDTH or len(pixels) < _FEWEST_ROWS:
            break
        if pixels.ndim == 2 or level < finest + settings.grey_levels:
            clustered[level] = grey[level][..., None]
        else:
            colour, colour_level = _reduced(colour, level - colour_level), level
            clustered[level] = colour
        tiles += [
            Tile(level, (x, y, across, down))
            for y, down in _spans(height, settings)
            for x, across in _spans(width, settings)
        ]
        if max(height, width) <= settings.coarsest:
            break
    return Pyramid(grey, packed, layout, clustered, tiles)


def _grey_levels(pixels: Bytes) -> tuple[list[Bytes], Bytes, Ints]:
    height, width = pixels.shape[:2]
    layout = [(0, width, height)]
    while height >= 2 * BLOCK_HEIGHT and width >= 2 * BLOCK_WIDTH:
        layout.append((layout[-1][0] + width * height, width := width // 2, height := height // 2))
    packed = np.empty(layout[-1][0] + width * height, np.uint8)
    levels = [packed[at : at + w * h].reshape(h, w) for at, w, h in layout]
    if pixels.ndim == 2:
        levels[0][:] = pixels
    else:
        _luma(pixels.ravel(), packed)
    for finer, coarser in pairwise(levels):
        _halve(finer, coarser)
    return levels, packed, np.array(layout, np.int32)


@kernel
def _luma(rgb: Bytes, grey: Bytes) -> None:
    for i in range(len(rgb) // 3):
        grey[i] = np.uint16(77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2] + 128) >> 8


@kernel
def _halve(finer: Bytes, coarser: Bytes) -> None:
    for y in range(coarser.shape[0]):
        for x in range(coarser.shape[1]):
            upper = finer[2 * y, 2 * x] + finer[2 * y, 2 * x + 1]
            lower = finer[2 * y + 1, 2 * x] + finer[2 * y + 1, 2 * x + 1]
            coarser[y, x] = np.uint16(upper + lower + 2) >> 2


def _reduced(pixels: Bytes, halvings: int) -> Bytes:
    """Each new pixel is the mean of the 2×2 at its centre: for one halving, of all it covers."""
    if not halvings:
        return pixels
    height, width = pixels.shape[0] >> halvings, pixels.shape[1] >> halvings
    whole = pixels[: height << halvings, : width << halvings]
    return cast(Bytes, cv2.resize(whole, (width, height), interpolation=cv2.INTER_LINEAR))


def _spans(length: int, settings: Tiling) -> list[tuple[int, int]]:
    """The start and size of the fewest equal tiles that cover `length` and overlap enough."""
    if length <= settings.tile_size:
        return [(0, length)]
    count = math.ceil((length - settings.overlap) / (settings.tile_size - settings.overlap))
    size = math.ceil((length + (count - 1) * settings.overlap) / count)
    return [(n * (length - size) // (count - 1), size) for n in range(count)]
