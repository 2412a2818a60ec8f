"""Render the sample scenes and their labels: `python examples/render.py`.

It needs the `train` extra, for the fonts. The numbers are made up.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from platebank.detector.arrays import Floats
from platebank.training.rendering import Colour, RenderedPlate, render_plate

Outline = Sequence[tuple[float, float]]

#: A car is drawn from behind, at the scale of a rendered plate, with x measured from its middle.
CAR_WIDTH, CAR_HEIGHT, GROUND, PLATE_TOP = 1100, 860, 770, 408
OVERSAMPLING = 2

SILVER, WHITE, NAVY, RED = (168, 174, 182), (232, 234, 236), (34, 58, 112), (158, 28, 34)
YELLOW, GREEN, GRAPHITE = (236, 184, 28), (36, 104, 78), (62, 66, 74)


@dataclass(frozen=True)
class Car:
    text: str
    paint: Colour
    #: Across the scene, and down it to the tyres, as fractions. Size follows from distance.
    x: float
    y: float


@dataclass(frozen=True)
class Scene:
    name: str
    size: tuple[int, int]
    cars: tuple[Car, ...] = ()
    horizon: float = 0.36
    zoom: float = 1.0
    roll: float = 0.0
    infrared: bool = False


SCENES = (
    Scene("day", (800, 600), (Car("12ب34567", NAVY, 0.52, 0.92),)),
    Scene(
        "traffic",
        (1280, 720),
        (
            Car("58س21422", RED, 0.5, 0.78),
            Car("73ق96510", WHITE, 0.18, 0.93),
            Car("41ل87244", GRAPHITE, 0.82, 0.9),
        ),
        zoom=0.74,
    ),
    Scene(
        "coloured-plates",
        (1280, 720),
        (
            Car("15الف38211", GRAPHITE, 0.5, 0.8),
            Car("26ت74933", YELLOW, 0.18, 0.92),
            Car("39پ15666", WHITE, 0.82, 0.92),
        ),
        zoom=0.74,
    ),
    Scene("rolled", (800, 600), (Car("64ن52879", GREEN, 0.5, 0.88),), roll=25),
    Scene("infrared", (1028, 1028), (Car("87م43120", SILVER, 0.5, 0.8),), 0.2, 0.7, infrared=True),
    Scene("no-plate", (800, 600)),
)


def fill(
    canvas: Floats,
    outline: Outline,
    colours: Sequence[Sequence[float] | Floats],
    blur: float = 0,
    opacity: float = 1,
    rounding: int = 0,
) -> None:
    """Paint a shape on premultiplied RGBA, shaded through `colours` from top to bottom."""
    points = np.array(outline, np.float64)
    for cut in (0.12, 0.25, 0.25)[:rounding]:
        step = (np.roll(points, -1, axis=0) - points) * cut
        points = np.stack([points + step, points + step / cut - step], axis=1).reshape(-1, 2)
    left, top = np.maximum(points.min(axis=0) - 3 * blur - 2, 0).astype(int)
    right, bottom = np.maximum(points.max(axis=0) + 3 * blur + 2, 0).astype(int)
    area = canvas[top:bottom, left:right]
    if not area.size:
        return
    mask = np.zeros(area.shape[:2], np.uint8)
    cv2.fillPoly(mask, [((points - (left, top)) * 16).astype(np.int32)], 255, cv2.LINE_AA, 4)
    cover = (cv2.GaussianBlur(mask, (0, 0), blur) if blur else mask)[..., None] * (opacity / 255)
    stops = np.linspace(points[:, 1].min(), points[:, 1].max(), len(colours)) - top
    channels = np.array([(*colour, 255) for colour in colours]).T
    shade = np.stack([np.interp(np.arange(len(area)), stops, c) for c in channels], axis=1)
    area += (shade[:, None] - area) * cover


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def draw_car(paint: Colour, plate: RenderedPlate, infrared: bool) -> Floats:
    car = np.zeros((CAR_HEIGHT, CAR_WIDTH, 4), np.float32)
    middle, black = CAR_WIDTH // 2, (8, 8, 10)

    def tones(*gains: float) -> list[Floats]:
        base = np.array(paint, np.float32)
        return [base * min(g, 1) + (255 - base) * max(g - 1, 0) for g in gains]

    def mirrored(half: Outline) -> Outline:
        return [(middle + x, y) for x, y in half] + [(middle - x, y) for x, y in half[::-1]]

    def pair(outline: Outline) -> list[Outline]:
        return [[(middle + side * x, y) for x, y in outline] for side in (-1, 1)]

    fill(car, mirrored([(400, 660), (480, 790)]), [black], blur=18, opacity=0.85)
    for tyre in pair(rectangle(305, 560, 415, GROUND)):
        fill(car, tyre, [black, (34, 34, 36), black], rounding=3)
    for mirror in pair([(370, 232), (462, 220), (470, 272), (375, 284)]):
        fill(car, mirror, tones(1.1, 0.45), rounding=3)
    cabin = mirrored([(120, 42), (292, 58), (378, 280), (380, 340)])
    fill(car, cabin, tones(1.5, 1, 0.85, 0.8), rounding=3)
    window = mirrored([(110, 82), (266, 92), (326, 262), (130, 256)])
    fill(car, window, [(120, 146, 172), (44, 58, 72), (16, 20, 26)], rounding=3)
    for headrest in pair(rectangle(105, 180, 205, 250)):
        fill(car, headrest, [black], blur=3, opacity=0.5, rounding=3)
    glint = [(middle + x, y) for x, y in [(-120, 92), (0, 88), (-110, 250), (-230, 252)]]
    fill(car, glint, [WHITE], blur=12, opacity=0.13)
    body = mirrored([(150, 272), (388, 280), (432, 400), (436, 560), (418, 690), (150, 694)])
    fill(car, body, tones(1.55, 1.05, 0.9, 0.8, 0.72, 0.6, 0.5), rounding=3)
    fill(car, mirrored([(330, 326), (340, 334)]), tones(1.7), blur=4, opacity=0.7)
    fill(car, mirrored([(410, 508), (414, 516)]), tones(0.2), blur=2)
    fill(car, mirrored([(436, 518), (440, 600), (418, 690)]), tones(1.3, 0.85, 0.45), rounding=3)
    fill(car, mirrored([(300, 632), (360, 694)]), [(44, 44, 48), (16, 16, 18)], rounding=2)
    for flank in pair([(404, 350), (422, 410), (426, 640), (400, 660)]):
        fill(car, flank, tones(0.3), blur=9, opacity=0.45)
    for lamp in pair([(222, 372), (412, 350), (430, 440), (250, 442)]):
        fill(car, lamp, [(214, 50, 44), (150, 12, 18), (84, 6, 12)], rounding=3)
    for lens in pair([(256, 408), (350, 406), (354, 426), (262, 428)]):
        fill(car, lens, [(240, 226, 220), (176, 150, 146)], blur=1.5, rounding=3)
    for reflector in pair(rectangle(318, 590, 398, 606)):
        fill(car, reflector, [(170, 20, 22), (100, 10, 12)], rounding=3)
    badge = [(middle + 24 * np.cos(a), 358 + 15 * np.sin(a)) for a in np.arange(0, 6.28, 0.2)]
    fill(car, badge, [WHITE, GRAPHITE, SILVER])
    fill(car, mirrored([(186, 390), (168, 486)]), tones(0.35, 0.62, 0.8), blur=2, rounding=2)

    height, width = plate.image.shape[:2]
    holder = mirrored([(width / 2 + 4, PLATE_TOP - 4), (width / 2 + 4, PLATE_TOP + height + 5)])
    fill(car, holder, [black], blur=1)
    face = plate.image * np.linspace(0.84, 0.98, height)[:, None, None]
    if infrared:  # The plate's sheeting sends the lamp's light straight back. Paint does not.
        car[..., :3] *= 0.3
        face *= 1.3
    car[PLATE_TOP:, middle - width // 2 :][:height, :width, :3] = face
    return car


def draw_road(side: int, horizon: float, rng: np.random.Generator) -> Floats:
    """A square of country road, `side` pixels across, with its horizon on the given row."""
    scene = np.zeros((side, side, 4), np.float32)
    middle, xs = side / 2, np.linspace(0, side, 129)
    sky = [(70, 122, 196), (112, 160, 216), (214, 226, 236)]
    fill(scene, rectangle(0, 0, side, horizon + 2), sky)
    for height, colour in ((0.11, (150, 160, 186)), (0.06, (146, 138, 134))):
        ridge = sum(
            np.interp(xs, np.linspace(0, side, n), rng.random(n)) * 4 / n for n in (7, 16, 40, 90)
        )
        skyline = list(zip(xs, horizon - ridge * height * side, strict=True))
        fill(scene, [*skyline, (side, horizon + 2), (0, horizon + 2)], [colour, (190, 192, 196)])
    fill(scene, rectangle(0, horizon, side, side), [(176, 166, 136), (122, 124, 76), (96, 104, 58)])

    def on_ground(across: float, nearness: float) -> tuple[float, float]:
        return middle + across * nearness * side, horizon + nearness * (side - horizon)

    def strip(left: float, right: float, far: float, near: float) -> Outline:
        return [on_ground(*p) for p in ((left, far), (right, far), (right, near), (left, near))]

    fill(scene, strip(-1.1, 1.1, 0, 1), [(134, 134, 138), (92, 92, 96), (78, 78, 82)])
    for x in (-1.0, 1.0):
        fill(scene, strip(x - 0.012, x + 0.012, 0, 1), [WHITE], opacity=0.8)
        for distance in np.arange(1, 30, 0.9):
            dash = strip(x / 3 - 0.01, x / 3 + 0.01, 1 / (distance + 0.4), 1 / distance)
            fill(scene, dash, [WHITE], opacity=0.8)
        for distance in np.geomspace(40, 3, 12):
            foot_x, foot_y = on_ground(1.45 * x, 1 / distance)
            size = side / distance * rng.uniform(0.85, 1.15)
            spread = np.array([0.008, 0.05, 0.075, 0.06, 0.03, 0]) * size
            rows = foot_y - np.array([0, 0.06, 0.25, 0.5, 0.72, 0.85]) * size
            cypress = np.stack([foot_x + np.r_[spread, -spread[::-1]], np.r_[rows, rows[::-1]]], 1)
            fill(scene, cypress.tolist(), [(78, 112, 66), (30, 54, 36)], blur=1.5, rounding=2)
    for grain, strength in ((side // 3, 0.03), (side // 60, 0.015)):
        texture = cv2.resize(rng.standard_normal((grain, grain), np.float32), (side, side))
        scene[int(horizon) :, :, :3] *= 1 + strength * texture[int(horizon) :, :, None]
    return scene


def draw_scene(scene: Scene, rng: np.random.Generator) -> tuple[Floats, list[Floats]]:
    """The picture, and the corners of each car's plate."""
    width, height = (OVERSAMPLING * length for length in scene.size)
    side = int(np.hypot(width, height))  # Wide enough to roll the camera in.
    origin = np.array([side - width, side - height]) / 2
    canvas = draw_road(side, origin[1] + scene.horizon * height, rng)
    if scene.infrared:
        canvas[..., :3] *= (np.linspace(0, 1, side) ** 2 * 0.7 + 0.02)[:, None, None]
    camera = cv2.getRotationMatrix2D((side / 2, side / 2), scene.roll, 1)
    camera[:, 2] -= origin

    outlines = []
    for car in scene.cars:
        plate = render_plate(rng, car.text)
        scale = scene.zoom * (car.y - scene.horizon) * height / 620
        shift = origin + np.array([car.x * width, car.y * height])
        shift -= np.array([CAR_WIDTH / 2, GROUND]) * scale
        placement = np.c_[np.eye(2) * scale, shift]
        sprite = cv2.warpAffine(draw_car(car.paint, plate, scene.infrared), placement, (side, side))
        canvas += sprite - canvas * sprite[..., 3:] / 255
        face = np.array(rectangle(*plate.face), np.float32)
        face += ((CAR_WIDTH - plate.image.shape[1]) / 2, PLATE_TOP)
        corners = cv2.transform(cv2.transform(face[None], placement), camera)[0]
        outlines.append(np.asarray(corners / OVERSAMPLING, np.float32))

    picture = cv2.warpAffine(canvas[..., :3], camera, (width, height))
    picture = cv2.resize(picture, scene.size, interpolation=cv2.INTER_AREA)
    if scene.infrared:
        picture = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        picture += 0.5 * cv2.GaussianBlur(np.maximum(picture - 120, 0), (0, 0), 9)
    picture = cv2.GaussianBlur(picture, (0, 0), 0.5) + rng.normal(0, 1.5, picture.shape)
    return picture.astype(np.float32), outlines


def main() -> None:
    folder = Path(__file__).parent
    images, annotations = [], []
    for number, scene in enumerate(SCENES, 1):
        picture, outlines = draw_scene(scene, np.random.default_rng(number))
        pixels = picture.clip(0, 255).astype(np.uint8)
        name, (width, height) = f"{scene.name}.jpg", scene.size
        bgr = pixels if scene.infrared else pixels[..., ::-1]
        cv2.imwrite(str(folder / name), bgr, (cv2.IMWRITE_JPEG_QUALITY, 85))
        images.append({"id": number, "file_name": name, "width": width, "height": height})
        for car, corners in zip(scene.cars, outlines, strict=True):
            box = [round(float(v), 1) for v in (*corners.min(axis=0), *np.ptp(corners, axis=0))]
            annotations.append(
                {
                    "image_id": number,
                    "category_id": 1,
                    "bbox": box,
                    "area": round(box[2] * box[3], 1),
                    "iscrowd": 0,
                    "segmentation": [[round(float(v), 1) for v in corners.flat]],
                    "attributes": {"text": car.text},
                }
            )
    coco = {
        "images": images,
        "annotations": [{"id": n, **entry} for n, entry in enumerate(annotations, 1)],
        "categories": [{"id": 1, "name": "plate"}],
    }
    text = json.dumps(coco, ensure_ascii=False, indent=1)
    (folder / "annotations.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
