"""A seeded run of real photos under random faults, compared with a clean run."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.scanning import copy_photos
from tests.workers import standin
from tests.workers.chaos import run_chaos

POISONS = {"crash": "crashed", "hang": "timeout"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder of JPEG photos")
    parser.add_argument("--files", type=int, default=20_000)
    parser.add_argument("--faults", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sleep-ms", type=float, default=20, help="leaves time for the faults")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        bank = copy_photos(given.photos, folder, given.files)
        real = {standin.REAL_VARIABLE: "1"}
        report = run_chaos(folder, bank, given.faults, given.seed, POISONS, given.sleep_ms, real)
    print(f"{report.images:,} images, {report.detections:,} detections")
    print(f"{report.faults.total()} faults while work was owed: {dict(report.faults)}")
    print(f"longest time with no image stored: {report.longest_stall_s:.1f} s")
    print(f"{len(report.differences)} images differ from the clean run", *report.differences[:10])
    sys.exit(bool(report.differences) or report.faults.total() < given.faults)


if __name__ == "__main__":
    main()
