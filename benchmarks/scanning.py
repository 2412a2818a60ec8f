"""What scanning adds to detecting, with the real detector, on distinct copies of some photos."""

import argparse
import os
import resource
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from benchmarks.ledger import seconds, services, wait_for_the_end
from benchmarks.processes import cpu_seconds, memory_mb
from tests.workers.cluster import REAL, Cluster


def copy_photos(photos, folder, count):
    """Copies that differ in a JPEG comment. Kept from an earlier call."""
    bank = folder / f"{photos.name}-{count}"
    if not bank.exists():
        originals = cycle([path.read_bytes() for path in sorted(photos.glob("*.jpg"))])
        for number, data in zip(range(count), originals, strict=False):
            path = bank / f"{number // 1000:03}/{number:06}.jpg"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data[:2] + b"\xff\xfe\x00\x0a%08d" % number + data[2:])
    return bank


@contextmanager
def laptop():
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(Path(folder), f"{folder}/db", program=REAL) as cluster,
    ):
        yield cluster


def measure(cluster, *arguments):
    """The wall and CPU seconds of a whole command, from start to exit."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    command = cluster.start(*arguments, stdout=subprocess.DEVNULL)
    assert command.wait() == 0, command.said
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, sum(after[:2]) - sum(before[:2])


def local(photos, folder, count, repeats=3):
    bank, detects, scans = copy_photos(photos, folder, count), [], []
    for _ in range(repeats):
        with laptop() as cluster:
            detects.append(measure(cluster, "detect", bank, "--jobs", 2, "--format", "jsonl")[0])
            scans.append(measure(cluster, "scan", bank, "--jobs", 2)[0])
    detect, scan = count / statistics.median(detects), count / statistics.median(scans)
    print(f"detect {detect:.0f}/s, scan {scan:.0f}/s: {scan / detect:.1%}")
    print("  seconds: detect", *(f"{s:.2f}" for s in detects), "scan", *(f"{s:.2f}" for s in scans))


def celery(photos, folder, count):
    bank, tiny = copy_photos(photos, folder, count), copy_photos(photos, folder, 40)
    with laptop() as cluster:
        large, small = (
            measure(cluster, "detect", files, "--jobs", 2, "--format", "jsonl")[1]
            for files in (bank, tiny)
        )
    detect_ms = (large - small) / (count - 40) * 1000
    rates = []
    for workers in (1, 2):
        with services(program=REAL) as cluster:
            family = [*cluster.servers, *(cluster.worker(1).pid for _ in range(workers))]
            cluster.run("scan", tiny)
            before = cpu_seconds(*family)
            producer = measure(cluster, "scan", bank)[1]
            total_ms = (cpu_seconds(*family) - before + producer) / count * 1000
            rates.append(count / seconds(wait_for_the_end(cluster)))
        print(
            f"{workers} worker(s): {rates[-1]:.0f}/s, {total_ms:.2f} ms of CPU an image "
            f"against detect's {detect_ms:.2f}: {total_ms / detect_ms - 1:+.1%}"
        )
    print(f"two workers reach {rates[1] / rates[0]:.2f} times one")


def small(photos, folder, _):
    for count in (1, 1000):
        bank = copy_photos(photos, folder, count)
        with laptop() as cluster:
            first, again = (measure(cluster, "scan", bank)[0] for _ in range(2))
        with services(program=REAL) as cluster:
            cluster.worker(os.cpu_count())
            queued = measure(cluster, "scan", bank)[0]
        print(
            f"{count} image(s): local {first:.2f} s, unchanged {again:.2f} s, Celery {queued:.2f} s"
        )


def memory(photos, folder, count):
    bank = copy_photos(photos, folder, count)
    with services(program=REAL) as cluster:
        worker = cluster.worker(1)
        cluster.run("scan", bank, "--detach")
        [child] = worker.children()
        for tenth in range(1, 11):
            while (done := cluster.done()) < count * tenth // 10:
                time.sleep(1)
            print(
                f"{done:,} images: {memory_mb(child):.1f} MB, parent {memory_mb(worker.pid):.1f} MB"
            )
        assert worker.children() == [child], "the process was replaced"
        print(f"peak {memory_mb(child, 'VmHWM'):.1f} MB")


def main():
    parts = {part.__name__: part for part in (local, celery, small, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of JPEG photos")
    parser.add_argument("folder", type=Path, help="where to put the copies, or find them again")
    parser.add_argument("--files", type=int, default=10_000)
    parser.add_argument("--only", nargs="+", choices=parts, default=["local", "celery", "small"])
    arguments = parser.parse_args()
    for name in arguments.only:
        parts[name](arguments.photos.resolve(), arguments.folder.resolve(), arguments.files)


if __name__ == "__main__":
    main()
