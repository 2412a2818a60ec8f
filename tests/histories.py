"""Histories for the query, export, purge and API tests, stored through the real writer."""

import json
import random
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from PIL import Image

from platebank.core.paths import escape
from platebank.core.results import Plate, Reading, Result
from platebank.sources import ListingReport, resolve_sources
from platebank.store import fleet, runs
from platebank.store.keys import path_key, version_key
from platebank.store.writing import FileResults, Origin, store_results

START = datetime(2024, 3, 18, tzinfo=UTC)
CAMERAS = ("north", "north-2", "دوربین", None)
FOLDERS = ("/bank/a/", "/bank/a2/", "/bank/B/", "/bank/100%_/", "/bank/عکس/", f"/{'long/' * 110}")
#: Names that must come out as the text that they are.
MARKUP = """<img src=x onerror="document.title='ran'">&amp;{{7*7}}'"""
FORMULAS = ("=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "\r=1+1", " =1+1", "＝1+1")


class Stored(NamedTuple):
    path: str
    result: Result
    run: int
    latest: bool


class Recorder:
    """Stores made-up results, and remembers them in `stored`, oldest first."""

    def __init__(self, database):
        self.database = database
        self.timezone = "UTC"
        self._stored = []

    def scan(self, results, settings="first", version="1:1", source="file:///bank", worker="pool"):
        """A run that stores `results`, which maps each path to its `Result`."""
        origin = self.begin(settings, source, worker, queued=len(results))
        self.store(origin, results, version)
        return origin.run_id

    def scan_folder(self, folder, results, worker="pool"):
        """Like `scan`, for real files: `results` is keyed by their names in `folder`."""
        (source,) = resolve_sources([folder])
        origin = self.begin(source=source.uri, worker=worker, queued=len(results))
        for path, size, version in source.entries(ListingReport()):
            result = results[path.removeprefix(source.prefix)]
            self.store(origin, {escape(path): result}, version_key(size, version))

    def begin(self, settings="first", source="file:///bank", worker="pool", queued=0):
        provenance = json.dumps({"timezone": self.timezone, "timezone_assumed": False})
        configuration = runs.Configuration(settings, "models", "1", '{"read": true}', provenance)
        with self.database.write() as connection:
            listing = runs.start_run(connection, configuration, runs.Request(source, [source]))
            runs.advance_listing(connection, listing, runs.ListingCounts(queued), queued, True)
            worker_id = fleet.register(connection, worker, 1)
            source_id = runs.source_id(connection, source)
        return Origin(listing.run_id, listing.configuration_id, worker_id, source_id)

    def store(self, origin, results, version="1:1"):
        results = dict(sorted(results.items(), key=lambda item: path_key(item[0])))
        files = [FileResults(path, version, [result]) for path, result in results.items()]
        with self.database.write() as connection:
            store_results(connection, origin, files, len(files))
        self._stored += [(path, result, origin.run_id) for path, result in results.items()]

    @property
    def stored(self):
        last = {path: index for index, (path, *_) in enumerate(self._stored)}
        return [Stored(*row, last[row[0]] == index) for index, row in enumerate(self._stored)]


def plate(text="12ب34567", score=0.9, x=20.5, y=30.0, **more):
    corners = (x, y), (x + 100, y), (x + 100, y + 22), (x, y + 22)
    return Plate(corners, score, text, text and 0.99, **more)


def seen(*plates, **more):
    values = {"monochrome": False, "timings_ms": {"decode": 1.5, "verify": 0.25}, **more}
    return Result(320, 240, plates, **values)


def failed(cause="truncated", **more):
    return Result(cause=cause, error=f"{cause}: it ends early", **more)


def write_picture(path):
    """A grey 320×240 picture, with a red block where `plate()` is."""
    picture = Image.new("RGB", (320, 240), "grey")
    picture.paste("red", (20, 30, 121, 52))
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, "PNG")


def random_result(rng):
    """Drawn from few values, so that ties and near misses are common."""
    facts = {
        "camera": rng.choice(CAMERAS),
        "captured_at": rng.choice([None, *(START + timedelta(hours=12 * n) for n in range(9))]),
    }
    if rng.random() < 0.1:
        return failed(rng.choice(["truncated", "empty"]), **facts)
    plates = [
        plate(
            random_number(rng) if rng.random() < 0.85 else None,
            rng.choice([0.5, 0.75, 0.9, 0.9876, 1.0]),
            x=10.5 * position,
            alternatives=(Reading(random_number(rng), 0.01),) * rng.randrange(2),
        )
        for position in range(rng.choice([0, 1, 1, 1, 2, 5]))
    ]
    return seen(*plates, monochrome=rng.random() < 0.3, **facts)


def random_number(rng):
    places = "1", "27", ("ب", "ب", "الف", "D"), "30", "4", "51", "6", "70"
    return "".join(map(rng.choice, places))


def fill(recorder, count=150, seed=0):
    """Three runs: a scan, a rescan of some with other settings, and one of changed files."""
    rng = random.Random(seed)
    paths = [f"{rng.choice(FOLDERS)}{rng.randrange(10**9)}.jpg" for _ in range(count)]
    recorder.scan({path: random_result(rng) for path in paths})
    again = {path: random_result(rng) for path in rng.sample(paths, count // 2)}
    recorder.scan(again, settings="second", worker="other")
    changed = {path: random_result(rng) for path in rng.sample(paths, count // 5)}
    recorder.scan(changed, settings="second", version="2:2")


def pages(fetch, filters, limit):
    """Each page's items, from `History.images` or `History.detections`."""
    page = fetch(filters, limit)
    yield page.items
    while page.next:
        page = fetch(filters, limit, page.next)
        yield page.items
