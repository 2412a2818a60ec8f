"""The detector: its stages, in order."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from platebank.core.results import Result
from platebank.detector.arrays import Bytes, Floats
from platebank.detector.candidates import find_candidates
from platebank.detector.decoding import Frame, decode, decode_pages
from platebank.detector.haar import Cascade
from platebank.detector.identity import REGION_CASCADE, WINDOW_CASCADE, model_folder
from platebank.detector.merging import Found, merge, unrepeated
from platebank.detector.reading import Reader
from platebank.detector.regions import AREA, BREADTH, LENGTH
from platebank.detector.settings import Settings
from platebank.detector.shortlist import shortlist
from platebank.detector.sliding import slide
from platebank.detector.tiling import Pyramid, build_pyramid
from platebank.detector.trace import Trace
from platebank.detector.verifier import Verifier
from platebank.detector.windows import UNIT_QUAD, region_quads

File = str | Path | bytes

#: A lesser plate may be a badge or a sticker, so it does not end the search.
_SURE = 0.99


class Detector:
    """Finds and reads the plates in an image, on one thread.

    `models` is a folder that `platebank train` wrote; the default is the shipped models.

    >>> for plate in Detector().detect("car.jpg").plates:  # doctest: +SKIP
    ...     print(plate.box, plate.text)
    """

    def __init__(self, settings: Settings | None = None, models: Path | str | None = None) -> None:
        cv2.setNumThreads(0)  # Its threads cost more than they save here, and hang after a fork.
        self.settings = settings or Settings()
        self._searches = self.settings.searches()
        folder = model_folder(models)
        if self.settings.method == "auto":
            self._cascade = Cascade.load(folder / REGION_CASCADE)
            self._verifier = Verifier(folder)
        elif self.settings.method == "haar":
            self._cascade = Cascade.load(folder / WINDOW_CASCADE)
        self._reader = Reader(folder) if self.settings.read else None

    def detect(self, image: File | np.ndarray, page: int = 0) -> Result:
        """The plates on one page of a file, of a file's bytes, or in an RGB or grey array.

        Raises ImageError for an image that cannot be decoded.
        """
        trace = Trace()
        frame = trace("decode", decode(image, page, self.settings.max_pixels))
        return self.detect_frame(frame, trace)

    def detect_pages(self, image: File) -> Iterator[Result]:
        """One result for each page. A bad file or page gives a failed result, not an error."""
        trace = Trace()
        for page in decode_pages(image, self.settings.max_pixels):
            if isinstance(page, Frame):
                yield self.detect_frame(trace("decode", page), trace)
            else:
                yield page
            trace = Trace()

    def detect_frame(self, frame: Frame, trace: Trace | None = None) -> Result:
        """The plates in a decoded frame. `trace` keeps what each stage made of it."""
        trace = trace or Trace()
        height, width = frame.pixels.shape[:2]
        found = None
        for settings in self._searches:
            pyramid = trace("tile", build_pyramid(frame.pixels, settings.tiling))
            found = self._locate(pyramid, settings, trace).joined(found)
            plates = merge(found, settings.verifying, width, height, frame.monochrome)
            if trace("merge", plates) and plates[0].score >= _SURE:
                break
        if self._reader:
            plates = trace("read", self._reader.read(frame.pixels, plates))
        return Result(
            width=width,
            height=height,
            plates=plates,
            timings_ms=trace.timings_ms,
            monochrome=frame.monochrome,
            page=frame.page,
            pages=frame.pages,
            camera=frame.camera,
            captured_at=frame.captured_at,
        )

    def _locate(self, pyramid: Pyramid, settings: Settings, trace: Trace) -> Found:
        if settings.method == "haar":
            return trace("cascade", slide(pyramid, self._cascade))
        regions, densities = find_candidates(pyramid, settings, trace)
        if settings.method == "paper":
            return Found(region_quads(regions), _rectangularity(regions))
        limits = settings.verifying
        best = shortlist(pyramid, regions, densities, self._cascade, limits)
        regions = trace("cascade", regions[best])
        return trace("verify", self._verifier.verify(pyramid, regions, limits.min_proposal))

    def warm_up(self) -> None:
        """Compile or load every kernel now, so that no image's timings include it."""
        self.detect_frame(Frame(_test_card(), monochrome=False))
        unrepeated(UNIT_QUAD[None], 1.0, 1.0)  # Some methods need it only with several plates.


def _rectangularity(regions: Floats) -> Floats:
    """The paper gives no score, so its regions are ranked by how well they fill their box."""
    return np.minimum(regions[:, AREA] / (regions[:, LENGTH] * regions[:, BREADTH]), 1)


def _test_card() -> Bytes:
    card = np.full((96, 192, 3), 60, np.uint8)
    card[36:60, 44:148] = 230
    card[40:56, 50:146:6] = 20
    return card
