"""Query latency over HTTP, export speed, and reading beside a writer, on a large history.

python -m benchmarks.history [--detections N] [--db URL ...] [--only queries|export|writing]

Without --db it makes a SQLite file and a PostgreSQL server, and removes them. A database that is
given is filled if it is empty and kept, so that later runs start at once.
"""

import argparse
import http.client
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from sqlalchemy import select

from benchmarks import history_data as data
from platebank.store import purge, schema
from platebank.store.cursors import Cursor
from platebank.store.database import open_database
from platebank.store.filters import Filters
from platebank.store.history import History
from tests import services
from tests.histories import Recorder, plate, seen

COMMAND = [sys.executable, "-c", "from platebank.cli.main import main; main()"]
WRITTEN_CAMERA = "benchmark-writer"


def cases(database, rng):
    """Each kind of request: its target in ms, and a function that draws one at random."""
    with database.read() as connection:
        start = Cursor.start(connection)
        column = schema.detections.c.result_id
        sample = [rng.randrange(start.newest) for _ in range(2000)]
        known = select(schema.detections.c.text).where(column.in_(sample))
        numbers = [text for text in connection.scalars(known) if text and text != data.PARKED]

    def url(path, /, **query):
        return f"/v1/{path}?{urlencode(query)}"

    def plates(**query):
        return url("detections", **query)

    def camera():
        return data.camera_name(rng.randrange(data.CAMERAS))

    def dates():
        since = data.START + timedelta(days=rng.randrange(data.DAYS))
        until = since + timedelta(days=rng.choice([0, 7, 365]))
        return {"since": since.date(), "until": until.date()}

    def folder():
        return "/mnt/archive/" + rng.choice(["", f"{camera()}/", f"{camera()}/1000/", "none/"])

    def hidden(count):
        places = rng.sample(range(8), count)
        return "".join("?" if i in places else c for i, c in enumerate(rng.choice(numbers)))

    def fragment():
        number, first = rng.choice(numbers), rng.randrange(6)
        part = number[first : first + rng.randrange(1, 6)]
        return rng.choice([f"*{part}*", f"{number[: first + 1]}*", f"*{number[first + 2 :]}"])

    def after(result_id):
        return start._replace(key=result_id, result_id=result_id).encode()

    def cursor():
        return after(rng.randrange(start.newest // 5 + 1000, start.newest))

    def last_page(fifths):
        return after(start.newest * fifths // 5 + rng.randrange(10, 40))

    def score():
        if rng.random() < 0.5:
            return {"min_score": round(1 - 10 ** -rng.uniform(0.3, 4), 4)}
        return {"max_score": round(0.5 + 10 ** -rng.uniform(0.3, 4), 4)}

    def kind():
        return rng.choice(["optical", "infrared"])

    outcomes, periods, groups = ("found", "none", "failed"), ("day", "month"), ("run", "worker")
    return {
        "exact plate": (20, lambda: plates(plate=rng.choice(numbers))),
        "exact plate, the parked car": (20, lambda: plates(plate=data.PARKED)),
        "camera": (20, lambda: plates(camera=camera())),
        "capture time": (20, lambda: plates(**dates())),
        "run": (20, lambda: plates(run=rng.randint(1, data.RUNS))),
        "path prefix": (20, lambda: plates(path=folder())),
        "score": (20, lambda: plates(**score())),
        "optical or infrared": (20, lambda: plates(kind=kind())),
        "images by outcome": (20, lambda: url("images", outcome=rng.choice(outcomes))),
        "images by cause": (20, lambda: url("images", cause=rng.choice(["truncated", "empty"]))),
        "page at a random depth": (20, lambda: plates(cursor=cursor())),
        "images at a random depth": (20, lambda: url("images", cursor=cursor())),
        "last page, above superseded rows": (20, lambda: plates(cursor=last_page(1))),
        "one to seven ?": (200, lambda: plates(plate=hidden(rng.randint(1, 7)))),
        "*": (200, lambda: plates(plate=fragment())),
        "one wrong character": (200, lambda: plates(plate=rng.choice(numbers), near="true")),
        "stage timings": (200, lambda: url("timings", by=rng.choice([*groups, "kind"]))),
        "counts over time": (200, lambda: url("counts", period=rng.choice(periods))),
        "last page of a rescanned camera": (
            None,
            lambda: plates(camera=data.camera_name(0), cursor=last_page(4)),
        ),
        "camera and capture time": (None, lambda: plates(camera=camera(), **dates())),
        "wildcard and camera": (None, lambda: plates(plate=fragment(), camera=camera())),
        "path and kind": (None, lambda: plates(path=folder(), kind=kind())),
        "search page": (None, lambda: f"/?camera={camera()}"),
        "statistics page": (None, lambda: "/statistics"),
        "metrics": (None, lambda: "/metrics"),
    }


def get(connection, path):
    connection.request("GET", path)
    response = connection.getresponse()
    body = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path}: {response.status} {body[:200]}")
    return body


def time_queries(url, requests):
    """Each case gets `requests` requests, or as many as fit in 6 s but no fewer than 20."""
    print("| Request | p50, ms | p95, ms | Slowest | Target | Requests |")
    with open_database(url) as database, services.serving(url) as root:
        connection = http.client.HTTPConnection(urlsplit(root).netloc)
        for name, (target, draw) in cases(database, random.Random(0)).items():
            get(connection, draw())
            times = []
            while len(times) < requests and (len(times) < 20 or sum(times) < 6000):
                path, started = draw(), time.perf_counter()
                get(connection, path)
                times.append((time.perf_counter() - started) * 1000)
            cuts = statistics.quantiles(times, n=20, method="inclusive")
            figures = " | ".join(f"{ms:.1f}" for ms in (cuts[9], cuts[18], max(times)))
            print(f"| {name} | {figures} | {target or ''} | {len(times)} |", flush=True)


def time_search_command(url):
    times = []
    for _ in range(3):
        started = time.perf_counter()
        command = [*COMMAND, "search", data.PARKED, "--db", url]
        subprocess.run(command, capture_output=True, check=True)
        times.append(time.perf_counter() - started)
    print(f"search, from a cold process: {statistics.median(times):.2f} s")


def time_export(url, formats):
    for name in formats:
        started = time.perf_counter()
        command = [*COMMAND, "export", "--db", url, "--format", name]
        process = subprocess.Popen(command, stdout=subprocess.PIPE)
        lines, size, peak_kb = 0, 0, 0
        while piece := os.read(process.stdout.fileno(), 1 << 20):
            if (size + len(piece)) >> 22 != size >> 22:  # Every 4 MB.
                peak_kb = peak_memory_kb(process.pid) or peak_kb
            lines, size = lines + piece.count(b"\n"), size + len(piece)
        if process.wait():
            raise RuntimeError(f"export failed with status {process.returncode}")
        seconds = time.perf_counter() - started
        rate = f"{lines:,} rows, {lines / seconds:,.0f} a second, " * (name in ("jsonl", "csv"))
        print(f"export {name}: {seconds:.1f} s, {rate}{peak_kb / 1024:.0f} MB", flush=True)


def peak_memory_kb(pid):
    """Not from `wait4`, whose figure starts at the size of the parent that forked."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM")), None)


def write_batches(url, seconds):
    """The time of each commit, of batches that replace the same 1,280 images again and again."""
    times, deadline = [], time.monotonic() + seconds
    result = seen(plate(), camera=WRITTEN_CAMERA)
    with open_database(url, "write") as database:
        recorder = Recorder(database)
        origin = recorder.begin(settings="writer", queued=10**9)
        while time.monotonic() < deadline:
            first = len(times) % 10 * 128
            batch = {f"/written/{n}.jpg": result for n in range(first, first + 128)}
            started = time.perf_counter()
            recorder.store(origin, batch, version=f"1:{time.time_ns()}")
            times.append((time.perf_counter() - started) * 1000)
            time.sleep(0.02)
    return times


def read_beside_a_writer(url, seconds=5):
    def describe(times):
        return f"p50 {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"

    with get_context("spawn").Pool(1) as pool, services.serving(url) as root:
        print(f"commits alone: {describe(pool.apply(write_batches, (url, seconds)))}")
        connection = http.client.HTTPConnection(urlsplit(root).netloc)
        filters = Filters(camera=WRITTEN_CAMERA)
        with open_database(url) as database:
            existing = [d.id for images in History(database).walk(filters) for image in images
                        for d in image.detections()]  # fmt: skip
        path = f"/v1/detections?camera={WRITTEN_CAMERA}&limit=2"
        page = json.loads(get(connection, path))
        writing = pool.apply_async(write_batches, (url, seconds))
        walked = [item["id"] for item in page["items"]]
        while page["next"]:
            page = json.loads(get(connection, page["next"].removeprefix(root)))
            walked += [item["id"] for item in page["items"]]
        while not writing.ready():
            get(connection, "/v1/detections?limit=1000")
        print(f"commits beside a reader: {describe(writing.get())}")
    repeated, skipped = len(walked) - len(set(walked)), len(set(existing) - set(walked))
    print(f"paged {len(walked):,} of {len(existing):,}: {repeated} repeated, {skipped} skipped")
    with open_database(url, "write") as database:
        started = time.perf_counter()
        erasure = purge.plan(database, camera=WRITTEN_CAMERA)
        purge.erase(database, erasure)
        print(f"purged {erasure.results:,} results in {time.perf_counter() - started:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--detections", type=int, default=5_000_000)
    parser.add_argument("--db", action="append", default=[])
    parser.add_argument("--only", choices=["queries", "export", "writing"])
    parser.add_argument("--formats", nargs="+", default=["jsonl", "csv"])
    parser.add_argument("--requests", type=int, default=200)
    options = parser.parse_args()
    with ExitStack() as stack:
        urls = options.db or [
            stack.enter_context(tempfile.TemporaryDirectory()) + "/history.db",
            stack.enter_context(services.PostgresServer()).url,
        ]
        for url in urls:
            with open_database(url, "create") as database:
                print(f"\n{database}", flush=True)
                empty = not History(database).images(limit=1).items
            if empty:
                data.generate(url, options.detections)
            if options.only in (None, "queries"):
                time_queries(url, options.requests)
                time_search_command(url)
            if options.only in (None, "export"):
                time_export(url, options.formats)
            if options.only in (None, "writing"):
                read_beside_a_writer(url)


if __name__ == "__main__":
    main()
