"""An endless stream of training scenes: photographs turned, scaled, added to and relit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from platebank.detector.arrays import Bytes, Floats, Mask
from platebank.detector.merging import overlaps
from platebank.detector.settings import Settings
from platebank.detector.tiling import Pyramid, build_pyramid
from platebank.detector.windows import UNIT_QUAD, quad_windows, sample_windows
from platebank.training import decoys
from platebank.training.cameras import photograph
from platebank.training.photos import Photo
from platebank.training.rendering import render_foreign_plate, render_other_layout, render_plate

_SIDE = 576
_SMALLEST_PLATE = 30
#: Labellers skip plates narrower than about this, so nothing so small counts as background.
_UNLABELLED_WIDTH = 40


@dataclass(frozen=True)
class Scene:
    pyramid: Pyramid
    #: (N, 4, 2) corners of every plate.
    quads: Floats
    #: Which of them are large and whole enough that they must be found.
    wanted: Mask
    #: Anything narrower than this may be a plate that has no label.
    doubtful_width: float
    #: (M, 4, 2) corners of what was added and is surely no plate.
    decoys: Floats


def scenes(
    photos: Sequence[Photo], rng: np.random.Generator, rolled: float = 0.4
) -> Iterator[Scene]:
    """`rolled` is the share that is turned by up to ±50°."""
    weights = np.array([photo.weight for photo in photos])
    while True:
        for index in rng.choice(len(photos), 256, p=weights / weights.sum()):
            yield _scene(photos[index], rng, rng.random() < rolled)


def _scene(photo: Photo, rng: np.random.Generator, rolled: bool) -> Scene:
    pixels, quads = photo.pixels(), photo.quads.copy()
    for quad in quads:
        if _length(quad) > 45 and rng.random() < 0.2:
            quad[:] = _replace_plate(rng, pixels, quad)
    angle = math.radians(rng.uniform(-50, 50) if rolled else rng.normal(0, 3))
    pixels, quads, scale = _reframe(rng, pixels, quads, angle)

    height, width = pixels.shape[:2]
    added = []
    if min(height, width) >= 200:
        if rng.random() < 0.05:
            pixels, quads = np.full_like(pixels, rng.integers(256)), quads[:0]
        for _ in range(rng.integers(1, 4) if rng.random() < (0.06 if len(quads) else 0.2) else 0):
            quads = np.concatenate([quads, _add_loose_plate(rng, pixels, quads, angle)])
        for make in (decoys.overlay, decoys.sign, decoys.sign, decoys.bars):
            if rng.random() < 0.15:
                turn = 0 if make is decoys.overlay else angle + rng.normal(0, 0.08)
                added += list(_add(rng, pixels, make(rng), quads, turn, rng.uniform(14, 70)))
    pixels = photograph(rng, pixels, quads)

    frame = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    # A scene is a piece of a larger frame, so it is halved however small it is.
    pyramid = build_pyramid(
        pixels, replace(Settings.tiling, halve_above=rng.choice([0, 0, 99_999]))
    )
    middles = np.ascontiguousarray(quad_windows(quads) * np.array([[1], [0.5], [0.3]], np.float32))
    faces = sample_windows(pyramid.packed, pyramid.layout, middles, 32, 8)
    wanted = [
        _length(quad) >= _SMALLEST_PLATE
        and cv2.intersectConvexConvex(quad, frame)[0] >= 0.7 * cv2.contourArea(quad)
        and np.abs(np.diff(face.astype(int))).mean()
        > 1.8  # The relighting can wipe out the characters.
        for quad, face in zip(quads, faces, strict=True)
    ]
    return Scene(
        pyramid,
        quads,
        np.array(wanted, np.bool_),
        _UNLABELLED_WIDTH * scale if len(photo.quads) else 0,
        np.array(added, np.float32).reshape(-1, 4, 2),
    )


def _reframe(
    rng: np.random.Generator, pixels: Bytes, quads: Floats, angle: float
) -> tuple[Bytes, Floats, float]:
    """Turn, scale, skew and perhaps mirror the photograph, and cut a piece around a plate."""
    height, width = pixels.shape[:2]
    scale = math.exp(rng.uniform(-0.5, 0.4))
    size = np.array([_SIDE, _SIDE])
    middle = rng.uniform(0.35, 0.65, 2) * (width, height)
    focus, place = middle, None
    if len(quads):
        quad = quads[rng.integers(len(quads))]
        length, focus = _length(quad), quad.mean(axis=0)
        kind = rng.random()
        if kind < 0.07 and length > 70:  # A close-up that fills the frame.
            scale = rng.uniform(140, 520) / length
            bound = np.ptp(quad @ _turn(angle).T, axis=0) * scale
            size = np.clip(bound * (rng.uniform(1, 1.5), rng.uniform(1, 3)), 48, 900).astype(int)
            place = size / 2 + rng.uniform(-0.5, 0.5, 2) * np.abs(size - bound)
        elif kind < 0.22:  # A distant car.
            scale = max(rng.uniform(34, 75) / length, 0.3)
        elif kind < 0.28:  # At the frame's edge.
            place = rng.uniform(0.2, 0.8, 2) * size
            place[rng.integers(2)] = abs(
                rng.choice([0, _SIDE]) - rng.uniform(0, 0.4) * length * scale
            )
        scale = min(max(scale, 34 / length), 4.0)
    if place is None:  # Show much of the photograph, and little that lies beyond it.
        size = np.clip(np.array([width, height]) * scale * rng.uniform(1, 1.3), 200, _SIDE).astype(
            int
        )
        natural = size / 2 + _turn(angle) @ (focus - middle) * scale
        place = np.clip(natural, 0.15 * size, 0.85 * size)

    oblique = rng.random() < 0.2
    squeeze = rng.uniform(0.55, 1) if oblique else math.exp(rng.normal(0.04, 0.1))
    rise, lean = rng.normal(0, (0.18, 0.15) if oblique else (0.02, 0.04))
    mirror = -1 if rng.random() < 0.3 else 1
    linear = _turn(angle) @ np.array([[squeeze * mirror, lean], [rise, 1]]) * scale
    shift = place - linear @ focus
    if scale < 0.6:
        pixels = np.asarray(cv2.blur(pixels, (3, 3)), np.uint8)
    # OpenCV puts pixel centres on whole numbers; quads put pixel corners there.
    matrix = np.column_stack([linear, shift + linear @ (0.5, 0.5) - 0.5])
    border = rng.choice([cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE])
    fill = (float(rng.choice([0, 114, 255, int(rng.integers(256))])),) * 3
    framed = cv2.warpAffine(pixels, matrix, size.tolist(), None, cv2.INTER_LINEAR, border, fill)
    moved = (quads @ linear.T + shift)[:, [1, 0, 3, 2] if mirror < 0 else [0, 1, 2, 3]]
    return np.asarray(framed, np.uint8), np.ascontiguousarray(moved, np.float32), scale


def _replace_plate(rng: np.random.Generator, pixels: Bytes, quad: Floats) -> Floats:
    """Cover a real plate with a rendered one, whose corners are known exactly."""
    renderers = render_plate, render_foreign_plate, render_other_layout
    render = renderers[rng.choice(3, p=(0.32, 0.64, 0.04))]
    # Real two-row, American and light-on-dark plates are the scarcest, so they are favoured.
    plate = max((render(rng) for _ in range(2)), key=lambda plate: len(plate.image))
    image = 255 - plate.image if plate.text is None and rng.random() < 0.2 else plate.image
    left, top, right, bottom = plate.face
    across = (quad[1] - quad[0]) / 2 * rng.uniform(1.03, 1.15)
    down = (quad[3] - quad[0]) / 2
    down *= max(np.hypot(*across) * (bottom - top) / (right - left) / np.hypot(*down), 1.1)
    corners = UNIT_QUAD + rng.normal(0, (0.01, 0.04), (4, 2))
    face = (quad.mean(axis=0) + corners @ np.array([across, down])).astype(np.float32)
    _paste(pixels, _weathered(rng, image), plate.face, face)
    return np.asarray(face)


def _add_loose_plate(
    rng: np.random.Generator, pixels: Bytes, taken: Floats, angle: float
) -> Floats:
    """An Iranian plate is a plate even with no vehicle around it."""
    plate = render_plate(rng)
    picture, tall = _weathered(rng, plate.image), math.exp(rng.uniform(2.3, 4.3))
    return _add(rng, pixels, picture, taken, angle + rng.normal(0, 0.05), tall, plate.face)


def _weathered(rng: np.random.Generator, image: Bytes) -> Bytes:
    """RGBA: dimmed, unevenly lit and a little soft."""
    light = cv2.resize(rng.uniform(0.75, 1.05, (2, 3)).astype(np.float32), image.shape[1::-1])
    dimming = min(rng.uniform(0.3, 2.5), 1)
    contrast = rng.uniform(0.5, 1)
    lit = (image * contrast + rng.uniform(0, 200) * (1 - contrast)) * (dimming * light[..., None])
    soft = cv2.GaussianBlur(lit.clip(0, 255).astype(np.uint8), (5, 5), rng.uniform(0.3, 1.5))
    return np.asarray(cv2.cvtColor(soft, cv2.COLOR_RGB2RGBA), np.uint8)


def _add(
    rng: np.random.Generator,
    pixels: Bytes,
    picture: Bytes,
    taken: Floats,
    angle: float,
    tall: float,
    face: tuple[int, int, int, int] | None = None,
) -> Floats:
    """Paste `picture` at random, `tall` pixels high, unless on a plate: (0 or 1, 4, 2) corners."""
    left, top, right, bottom = face = face or (0, 0, picture.shape[1], picture.shape[0])
    half = np.array([(right - left) / (bottom - top), 1]) * tall / 2
    centre = rng.uniform(0.08, 0.92, 2) * pixels.shape[1::-1]
    outline = (UNIT_QUAD * half) @ _turn(angle).T
    if overlaps((centre + 1.4 * outline).astype(np.float32)[None], taken).any():
        return taken[:0]
    quad = (centre + outline).astype(np.float32)
    _paste(pixels, picture, face, quad)
    return np.asarray(quad[None])


def _paste(pixels: Bytes, picture: Bytes, face: tuple[int, int, int, int], quad: Floats) -> None:
    """Blend the RGBA `picture` in, with the corners of its `face` on `quad`."""
    left, top, right, bottom = face
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)
    reach = 0.15 * _length(quad) + 2
    x0, y0 = np.maximum(quad.min(axis=0) - reach, 0).astype(int)
    x1, y1 = np.maximum(quad.max(axis=0) + reach, 0).astype(int)
    area = pixels[y0:y1, x0:x1]
    if not area.size:
        return
    shrinkage = (right - left) / _length(quad)
    if shrinkage > 1.3:
        picture = np.asarray(cv2.GaussianBlur(picture, (0, 0), 0.4 * shrinkage), np.uint8)
    matrix = cv2.getPerspectiveTransform(corners - 0.5, quad - np.array([x0, y0], np.float32) - 0.5)
    layer = cv2.warpPerspective(picture, matrix, area.shape[1::-1])
    alpha = layer[..., 3].astype(np.float32) / 255
    area[:] = cv2.blendLinear(np.ascontiguousarray(layer[..., :3]), area, alpha, 1 - alpha)


def _turn(angle: float) -> np.ndarray:
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def _length(quad: Floats) -> float:
    return float(np.hypot(*(quad[1] - quad[0])))
