"""Make a daylight photograph look as other cameras would have taken it."""

import cv2
import numpy as np
import simplejpeg

from platebank.detector.arrays import Bytes, Floats

_LEVELS = np.linspace(0, 1, 256)
_NOISE = np.random.default_rng(0).standard_normal((1200, 1200), np.float32)


def photograph(rng: np.random.Generator, pixels: Bytes, quads: Floats) -> Bytes:
    """RGB in; RGB or grey out. `quads` are the plates, which shine under infrared light."""
    kind = rng.random()
    if kind < 0.34:
        pixels = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    if kind < 0.12:
        pixels = _night_infrared(rng, pixels, quads)
    elif kind < 0.18:  # Flat daytime infrared.
        contrast = rng.uniform(0.15, 0.5)
        pixels = _toned(pixels, rng.uniform(0, 1 - contrast) + contrast * _LEVELS)
    elif kind < 0.26 or kind > 0.94:  # Clipped at both ends: white on white, black on black.
        black = rng.uniform(0, 0.35)
        pixels = _toned(pixels, (_LEVELS - black) / rng.uniform(0.3, 0.7))
    else:
        pixels = _toned(pixels, _LEVELS ** np.exp(rng.normal(0, 0.3)) * rng.uniform(0.6, 1.15))

    if rng.random() < 0.2:
        pixels = np.asarray(cv2.GaussianBlur(pixels, (5, 5), rng.uniform(0.5, 1.3)), np.uint8)
    elif rng.random() < 0.1:
        streak = int(rng.integers(2, 6))
        pixels = np.asarray(cv2.blur(pixels, (streak, 1) if rng.random() < 0.5 else (1, streak)))
    if pixels.ndim == 2 and rng.random() < 0.4:
        x, y = rng.integers(0, 200, 2)
        noise = _NOISE[y : y + pixels.shape[0], x : x + pixels.shape[1]] * rng.uniform(1, 6)
        pixels = np.asarray(cv2.add(pixels, noise, dtype=cv2.CV_8U), np.uint8)
    return _compressed(pixels, int(rng.integers(25, 85))) if rng.random() < 0.3 else pixels


def _night_infrared(rng: np.random.Generator, grey: Bytes, quads: Floats) -> Bytes:
    """A dark scene in which plates and lamps return the flash, clip and bloom."""
    night = _toned(grey, _LEVELS ** rng.uniform(1.5, 4) * rng.uniform(0.02, 0.6))
    for quad in quads:
        face = np.zeros_like(grey)
        cv2.fillConvexPoly(face, quad.round().astype(np.int32), 1)
        inside = face.view(np.bool_)
        if inside.sum() > 50:
            dark, light = np.percentile(grey[inside], (8, 70))
            shine = (_LEVELS * 255 - dark) / max(light - dark, 20) * rng.uniform(0.25, 1.7)
            night[inside] = _toned(grey, shine + rng.uniform(0, 0.25))[inside]
    height, width = grey.shape
    for _ in range(rng.integers(0, 4)):
        centre = int(rng.integers(width)), int(rng.integers(height))
        size = int(rng.integers(10, 50)), int(rng.integers(6, 24))
        if all(cv2.pointPolygonTest(quad, centre, True) < -size[0] for quad in quads):
            cv2.ellipse(night, centre, size, rng.uniform(-20, 20), 0, 360, 255, -1)
    glow = cv2.GaussianBlur(night, (0, 0), rng.uniform(1, 4))
    return np.asarray(cv2.addWeighted(night, 1, glow, rng.uniform(0, 0.7), 0), np.uint8)


def _toned(pixels: Bytes, curve: np.ndarray) -> Bytes:
    return np.asarray(cv2.LUT(pixels, (np.clip(curve, 0, 1) * 255).astype(np.uint8)), np.uint8)


def _compressed(pixels: Bytes, quality: int) -> Bytes:
    space, sampling = ("gray", "Gray") if pixels.ndim == 2 else ("rgb", "420")
    jpeg = simplejpeg.encode_jpeg(np.atleast_3d(pixels), quality, space, sampling)
    return np.asarray(simplejpeg.decode_jpeg(jpeg, space, fastupsample=True)).reshape(pixels.shape)
