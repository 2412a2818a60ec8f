"""`python -m tests.workers.standin` is the `platebank` command with a detector that obeys files.

Everything but detection is the real thing, with its default settings. A file holds one word:

    a number    one plate that is worked out from the number
    zero bytes  one plate, a different one each time
    pages=N     N pages
    bad         fails as an undecodable image does
    crash, hang, raise
    gate        waits until $STANDIN_GATE/open exists, having left its process id there

With $STANDIN_REAL set, JPEG files go to the real detector.
"""

import ctypes
import itertools
import os
import signal
import sys
import time
from pathlib import Path

from platebank import detector
from platebank.core.errors import ImageError
from platebank.core.results import STAGES, Plate, Reading, Result

SLEEP_VARIABLE = "STANDIN_SLEEP_MS"
GATE_VARIABLE = "STANDIN_GATE"
REAL_VARIABLE = "STANDIN_REAL"


def text_of(number):
    return f"{10 + number % 89}ب{number * 7919 % 100_000:05}"


def result_of(number, page=0, pages=1):
    x, y = 100.5 + number % 300, 200.3 + number % 170
    corners = ((x, y), (x + 130, y), (x + 130, y + 28), (x, y + 28))
    # On real photos, about one plate in four has a runner-up.
    runners_up = (Reading(text_of(number + 1), 0.0123),) if number % 4 == 0 else ()
    plate = Plate(corners, 0.5 + number * 37 % 5000 / 10_000, text_of(number), 0.9865, runners_up)
    timings = {stage: (50 + (number + 197 * n) % 1500) / 1000 for n, stage in enumerate(STAGES)}
    return Result(600, 600, (plate,), timings, number % 5 == 0, page, pages)


class StandIn:
    def __init__(self, settings=None, models=None):
        self.sleep_s = float(os.environ.get(SLEEP_VARIABLE, 0)) / 1000
        self.numbers = itertools.count(os.getpid() * 1009)
        self.real = None
        if REAL_VARIABLE in os.environ:
            from platebank.detector.pipeline import Detector

            self.real = Detector(settings, models)

    def warm_up(self):
        if self.real:
            self.real.warm_up()

    def detect_pages(self, data):
        word = data[:20].decode("latin-1")
        if self.sleep_s:
            time.sleep(self.sleep_s)
        if word.startswith("\xff"):
            yield from self.real.detect_pages(data)
        elif word.startswith("\0"):
            yield result_of(next(self.numbers))
        elif word == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        elif word == "hang":
            ctypes.PyDLL(None).sleep(3600)  # Native code that keeps the GIL.
        elif word == "raise":
            raise ZeroDivisionError
        elif word == "bad":
            yield Result.failure(ImageError("not_an_image", "no known format"))
        elif word.startswith("pages="):
            pages = int(word.removeprefix("pages="))
            yield from (result_of(page, page, pages) for page in range(pages))
        elif word == "gate":
            gate = Path(os.environ[GATE_VARIABLE])
            (gate / str(os.getpid())).touch()
            while not (gate / "open").exists():
                time.sleep(0.02)
            yield result_of(0)
        else:
            yield result_of(int(word))


if __name__ == "__main__":
    from platebank.cli.main import main

    detector.Detector = StandIn
    sys.exit(main())
