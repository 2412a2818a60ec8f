"""Bring pixels of any depth and channel count to the one form that the detector takes."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from platebank.core.errors import ImageError

Pixels = NDArray[np.uint8]

_SAMPLE_GRID = (32, 32)
# Each channel's difference from green, around 128.
_CHROMA = np.array([[1, -1, 0, 128], [0, 0, 0, 128], [0, -1, 1, 128]], np.float32)
# JPEG noise parts the channels of a grey pixel by a few levels, and a camera's coloured
# caption covers a small share of its frame.
_GREY_CHROMA = (128 - 8,) * 3, (128 + 8,) * 3
_COLOURED_SHARE = 0.03
# A deep picture that would keep fewer levels than this is stretched instead of shifted.
_FEWEST_LEVELS = 16
# Fewer than the smallest plate that can be found.
_MOST_HOT_PIXELS = 100


def normalise(array: NDArray[Any], keep_colour: bool = False) -> Pixels:
    """Writable C-contiguous uint8: H×W if the picture is monochrome, else H×W×3.

    `array` is H×W, or H×W×C with grey, grey and alpha, RGB or RGBA. Alpha is dropped.
    """
    if array.ndim == 3 and 1 <= array.shape[2] <= 4:
        array = array[..., 0] if array.shape[2] <= 2 else _without_alpha(array)
    elif array.ndim != 2:
        raise ImageError("unsupported", f"an array of shape {array.shape} is not grey, RGB or RGBA")
    if array.dtype != np.uint8:
        array = _to_eight_bits(array)
    pixels: Any = np.asarray(array) if array.flags.carray else np.array(array, order="C")
    if pixels.ndim == 3 and not keep_colour and _is_monochrome(pixels):
        pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    return np.asarray(pixels)


def brightest(array: NDArray[Any], full: int) -> float:
    """The highest value of the scene, where `full` is the most that the type can hold.

    Captions and clipped lamps lie at or just under `full` at any depth, and a few hot pixels lie
    anywhere. Neither says how many bits the rest uses.
    """
    top, saturated = float(array.max()), full - (full >> 10)
    if saturated <= top <= full:
        top = float(array.max(where=array < saturated, initial=0))
    usual = int(top) // 8
    far_above = np.count_nonzero(array > usual) - np.count_nonzero(array > int(top))
    if far_above <= min(_MOST_HOT_PIXELS, array.size // 1000):
        top = float(array.max(where=array <= usual, initial=0))
    return top


def _without_alpha(array: NDArray[Any]) -> NDArray[Any]:
    if array.shape[2] == 4 and array.dtype == np.uint8:
        return cv2.cvtColor(array, cv2.COLOR_RGBA2RGB)
    return array[..., :3]


def _is_monochrome(rgb: Pixels) -> bool:
    sample = cv2.resize(rgb, _SAMPLE_GRID, interpolation=cv2.INTER_NEAREST_EXACT)
    grey = cv2.inRange(cv2.transform(sample, _CHROMA), *_GREY_CHROMA)
    return cv2.countNonZero(grey) >= (1 - _COLOURED_SHARE) * grey.size


def _to_eight_bits(array: NDArray[Any]) -> Pixels:
    """Files seldom say how many of their 16 bits the sensor used, so the values decide."""
    if array.dtype.kind not in "buif":
        raise ImageError("unsupported", f"an array of {array.dtype} does not hold pixels")
    if array.dtype.kind in "bf":
        array = np.nan_to_num(array.astype(np.float32), copy=False, posinf=0, neginf=0)
        if array.max() <= 1:
            array *= 255
        np.rint(array, out=array)
    low, high = float(array.min()), brightest(array, 0xFFFF)
    # Sensors have 8, 10, 12, 14 or 16 bits.
    spare_bits = max(0, (int(high).bit_length() + 1) // 2 * 2 - 8)
    narrow = spare_bits > 0 and high - low < _FEWEST_LEVELS << spare_bits
    if high > low and (low < 0 or narrow):
        array = np.rint((array.astype(np.float32) - low) * (255 / (high - low)))
    elif array.dtype.kind == "f":
        array = array / 2.0**spare_bits
    else:
        array = array >> spare_bits
    return np.asarray(array.clip(0, 255, out=array), np.uint8)
