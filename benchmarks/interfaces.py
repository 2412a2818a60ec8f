"""Every interface, on inputs that nothing was tuned to and on banks of three sizes.

    python -m benchmarks.interfaces [--only python|command|sizes] [--photo FILE] [--most N]

Every input is made from one photo, by default a rendered example.
"""

import argparse
import http.client
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import cv2
import numpy as np

from benchmarks.accuracy import print_table
from benchmarks.history import get
from benchmarks.ledger import services
from platebank.detector import Detector
from tests.services import serving
from tests.workers.cluster import REAL

PHOTO = Path(__file__).parents[1] / "examples" / "day.jpg"
COMMAND = Path(sys.executable).with_name("platebank")

Size = tuple[int, int]
THUMBNAIL, QUARTER, SMALL, HD = (160, 120), (400, 300), (800, 600), (1920, 1080)
UHD, MP12, MP48 = (3840, 2160), (4000, 3000), (8000, 6000)


def ordinary(photo: Any, size: Size) -> Any:
    """With grain, because an enlarged picture is smoother and quicker than a real one."""
    grain = np.random.default_rng(0).integers(0, 8, (size[1], size[0]), np.uint8)
    return cv2.add(cv2.resize(photo, size, interpolation=cv2.INTER_CUBIC), cv2.merge([grain] * 3))


def twelve_bit_grey(photo: Any, size: Size) -> Any:
    return ordinary(photo, size)[..., 1].astype(np.uint16) << 4


def sixteen_bit_colour(photo: Any, size: Size) -> Any:
    return ordinary(photo, size).astype(np.uint16) * 257


def noise(photo: Any, size: Size) -> Any:
    return np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), np.uint8)


def blank(photo: Any, size: Size) -> Any:
    return np.zeros((size[1], size[0], 3), np.uint8)


def bricks(photo: Any, size: Size) -> Any:
    """Plate-shaped regions with strokes in them, as many as will fit."""
    brick = np.full((32, 96), 40, np.uint8)
    brick[6:26, 10:86] = 230
    brick[10:22, 14:82] = np.where(np.arange(68) % 8 < 3, 20, 230)
    return np.tile(brick, (size[1] // 32 + 1, size[0] // 96 + 1))[: size[1], : size[0]]


def car_park(photo: Any, size: Size) -> Any:
    return np.tile(ordinary(photo, (size[0] // 6, size[1] // 5)), (5, 6, 1))


INPUTS: list[tuple[str, Callable[[Any, Size], Any], Size, str]] = [
    ("Thumbnail", ordinary, THUMBNAIL, ".jpg"),
    *(("Photo", ordinary, size, ".jpg") for size in (SMALL, HD, MP12, MP48)),
    *(("PNG", ordinary, size, ".png") for size in (SMALL, MP12)),
    ("WebP", ordinary, HD, ".webp"),
    *(("12-bit grey TIFF, LZW", twelve_bit_grey, size, ".tif") for size in ((1028, 1028), MP12)),
    ("16-bit colour TIFF, LZW", sixteen_bit_colour, MP12, ".tif"),
    *(("Noise", noise, size, ".jpg") for size in (SMALL, MP12)),
    *(("Blank", blank, size, ".jpg") for size in (SMALL, MP12)),
    *(("Plate-like bricks", bricks, size, ".jpg") for size in (SMALL, MP12)),
    *(("30 cars", car_park, size, ".jpg") for size in (HD, UHD)),
    ("Strip", ordinary, (30_000, 16), ".jpg"),
]


def quickest(detector: Detector, path: Path) -> tuple[float, Any]:
    """The least CPU time, in ms, of three runs or more, and the last result."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < 200:
        started = time.process_time()
        result = detector.detect(path)
        times.append((time.process_time() - started) * 1000)
    return min(times), result


def time_python(photo: Any, folder: Path) -> None:
    detector = Detector()
    detector.warm_up()
    usual: dict[Size, float] = {}
    rows = []
    for name, make, size, suffix in INPUTS:
        path = folder / f"input{suffix}"
        cv2.imwrite(
            str(path), make(photo, size), [cv2.IMWRITE_WEBP_QUALITY, 85] * (suffix == ".webp")
        )
        ms, result = quickest(detector, path)
        if size not in usual and (make, suffix) == (ordinary, ".jpg"):
            usual[size] = ms
        elif size not in usual:
            cv2.imwrite(str(folder / "usual.jpg"), ordinary(photo, size))
            usual[size] = quickest(detector, folder / "usual.jpg")[0]
        stage, stage_ms = max(result.timings_ms.items(), key=lambda pair: pair[1])
        slowest = f"{stage} {stage_ms / sum(result.timings_ms.values()):.0%}"
        shape = f"{size[0]}×{size[1]}"
        rows.append(
            (name, shape, f"{ms:.1f}", f"{ms / usual[size]:.1f}", len(result.plates), slowest)
        )
    print_table(("Input", "Size", "ms", "× a JPEG photo", "Plates", "Slowest stage"), rows)


def run(arguments: list[object], **environment: str) -> tuple[float, float]:
    """Seconds on the clock, and the peak memory of the largest process in MB."""
    # A small go-between starts the command, since a child inherits its parent's peak memory.
    script = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
    command = [sys.executable, "-c", script, COMMAND, *map(str, arguments)]
    seconds, kilobytes = subprocess.check_output(command, env=os.environ | environment).split()
    return float(seconds), int(kilobytes) / 1000


def bank(picture: Any, count: int, folder: Path) -> Path:
    """A folder of links to one JPEG."""
    folder.mkdir()
    for index in range(count):
        path = folder / f"{index}.jpg"
        if index % 1000 == 0:  # File systems limit the links to one file.
            cv2.imwrite(str(original := path), picture)
        else:
            path.hardlink_to(original)
    return folder


def time_command(photo: Any, folder: Path) -> None:
    photos = bank(ordinary(photo, SMALL), 1000, folder / "photos")
    one, huge = photos / "0.jpg", bank(ordinary(photo, MP48), 1, folder / "huge")
    rows = []

    def measure(name: str, repeats: int, *arguments: object, **environment: str) -> None:
        runs = [run(list(arguments), **environment) for _ in range(repeats)]
        seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
        rows.append((name, f"{seconds:.2f}", f"{megabytes:.0f}"))

    detect = "detect", "--format=jsonl"
    measure("`--help`", 5, "--help")
    measure("Very first run, compiling", 1, *detect, one, NUMBA_CACHE_DIR=str(folder / "kernels"))
    measure("1 image", 5, *detect, one)
    measure("1 image of 48 megapixels", 1, *detect, huge)
    measure("`explain`, 1 image", 1, "explain", one, "--output", folder / "stages.png")
    measure("1,000 images, `--jobs 1`", 1, *detect, "--jobs=1", photos)
    measure("1,000 images, `--jobs 2`", 1, *detect, "--jobs=2", photos)
    drawn = f"--annotate={folder / 'drawn'}"
    measure("1,000 images, `--jobs 2 --annotate`", 1, *detect, "--jobs=2", drawn, photos)
    print_table(("Command", "Seconds", "Peak MB"), rows)


def time_bank(photos: Path, folder: Path) -> dict[str, str]:
    """What each command and request takes on this bank, and then on its history."""
    db, cells = folder / f"{photos.name}.db", {}
    commands = {
        "`detect`": ["detect", "--format=jsonl", photos],
        "`redact`": ["redact", photos, "--output", folder / f"{photos.name}-redacted"],
        "`scan`": ["scan", photos],
        "`scan`, unchanged": ["scan", photos],
        "`status`": ["status"],
        "`search`": ["search", "*"],
        "`export`": ["export"],
    }
    for name, arguments in commands.items():
        cells[name] = "{:.2f} s, {:.0f} MB".format(*run(arguments, PLATEBANK_DB=str(db)))
    with services(program=REAL) as cluster:
        cluster.worker(2)
        seconds, megabytes = run(["scan", photos], **cluster.environment)
        cells["`scan`, Celery and PostgreSQL"] = f"{seconds:.2f} s, {megabytes:.0f} MB"
    with serving(db) as root:
        connection = http.client.HTTPConnection(urlsplit(root).netloc)
        plate = json.loads(get(connection, "/v1/detections"))["items"][0]["id"]
        for name, path in {
            "API, a page of detections": "/v1/detections",
            "API, a plate's crop": f"/v1/detections/{plate}/crop",
            "Search page": "/",
            "Statistics page": "/statistics",
        }.items():
            times = timeit.repeat(partial(get, connection, path), number=1, repeat=21)
            cells[name] = f"{statistics.median(times) * 1000:.1f} ms"
    return cells


def time_sizes(photo: Any, folder: Path, most: int) -> None:
    counts, picture = (1, 1000, most), ordinary(photo, QUARTER)
    columns = [
        time_bank(bank(picture, count, folder / f"bank-{index}"), folder)
        for index, count in enumerate(counts)
    ]
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(("Images", *(f"{count:,}" for count in counts)), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("python", "command", "sizes"))
    parser.add_argument("--photo", type=Path, default=PHOTO)
    parser.add_argument("--most", type=int, default=100_000, help="images in the largest bank")
    options = parser.parse_args()
    photo = cv2.imread(str(options.photo))
    with tempfile.TemporaryDirectory() as folder:
        if options.only in (None, "python"):
            time_python(photo, Path(folder))
        if options.only in (None, "command"):
            time_command(photo, Path(folder))
        if options.only in (None, "sizes"):
            time_sizes(photo, Path(folder), options.most)


if __name__ == "__main__":
    main()
