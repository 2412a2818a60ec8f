"""Listing and reading rates of the local sources, at two sizes to show how they grow."""

import argparse
import io
import os
import resource
import tarfile
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from platebank.sources import ListingReport, open_source, resolve_sources

KINDS = ("folder", "list.txt", "bank.zip", "bank.tar", "bank.tar.gz")
BATCH = 100


def build(root, count, size):
    with (
        (root / "list.txt").open("w") as listed,
        zipfile.ZipFile(root / "bank.zip", "w") as zipped,
        tarfile.open(root / "bank.tar", "w") as plain,
        tarfile.open(root / "bank.tar.gz", "w:gz", compresslevel=1) as compressed,
    ):
        for number in range(count):
            name, data = f"{number // 1000:04}/{number:07}.jpg", os.urandom(size)
            file = root / "folder" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
            print(file, file=listed)
            zipped.writestr(name, data)
            header = tarfile.TarInfo(name)
            header.size = size
            plain.addfile(header, io.BytesIO(data))
            compressed.addfile(header, io.BytesIO(data))


def source_at(path):
    return (resolve_sources([], path) if path.suffix == ".txt" else resolve_sources([path]))[0]


def measure(path):
    """Seconds to the first entry, files listed and read a second, and listing's peak MB."""
    started = time.perf_counter()
    entries = source_at(path).entries(ListingReport())
    next(entries)
    first = time.perf_counter() - started
    count = 1 + sum(1 for _ in entries)
    listing = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    source = source_at(path)
    entries = iter(list(source.entries(ListingReport())))
    started = time.perf_counter()
    while batch := list(islice(entries, BATCH)):
        assert all(type(data) is bytes for data in open_source(source.uri).read_many(batch))
    return first, count / listing, count / (time.perf_counter() - started), peak


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--bytes", type=int, default=2000)
    options = parser.parse_args()
    print("| Source | Files | First file (ms) | Listed a second | Read a second | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|")
    for count in options.files:
        with tempfile.TemporaryDirectory() as folder:
            in_new_process(build, Path(folder), count, options.bytes)
            for kind in KINDS:
                first, listed, read, peak = in_new_process(measure, Path(folder, kind))
                print(
                    f"| {kind} | {count:,} | {first * 1000:.0f} | {round(listed, -3):,.0f} "
                    f"| {round(read, -3):,.0f} | {peak:.0f} |"
                )


if __name__ == "__main__":
    main()
