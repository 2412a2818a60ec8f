"""What the detector returns. Coordinates are pixels of the upright, full-size image.

These are named tuples because exports build millions, and frozen dataclasses are slow to build.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from platebank.core.errors import ImageError

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
Box = tuple[float, float, float, float]

#: Every stage that can appear in `Result.timings_ms`, in the order in which they run.
STAGES = (
    "decode",
    "tile",
    "mean_shift",
    "label",
    "geometry",
    "edge_density",
    "cascade",
    "verify",
    "merge",
    "read",
)


class Reading(NamedTuple):
    """One way to read a plate, such as `12ب34567`, and its probability."""

    text: str
    score: float


class Plate(NamedTuple):
    """One plate. `corners` run clockwise from the top left of its face, to 0.1 px."""

    corners: Corners
    score: float
    text: str | None = None
    text_score: float | None = None
    alternatives: tuple[Reading, ...] = ()

    @property
    def box(self) -> Box:
        """The upright bound of the corners: x, y, width, height."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.corners
        left, _, _, right = sorted((x0, x1, x2, x3))
        top, _, _, bottom = sorted((y0, y1, y2, y3))
        return left, top, round((right - left) * 10) / 10, round((bottom - top) * 10) / 10


class Result(NamedTuple):
    """The outcome for one page of one file. `page` counts from 0, out of `pages`."""

    width: int | None = None
    height: int | None = None
    plates: tuple[Plate, ...] = ()
    timings_ms: Mapping[str, float] = {}
    monochrome: bool | None = None
    page: int = 0
    pages: int = 1
    #: From EXIF. The time is naive unless the file states its offset.
    camera: str | None = None
    captured_at: datetime | None = None
    cause: str | None = None
    error: str | None = None

    @property
    def status(self) -> str:
        return "ok" if self.error is None else "failed"

    @classmethod
    def failure(cls, error: ImageError, page: int = 0, pages: int = 1) -> "Result":
        return cls(page=page, pages=pages, cause=error.cause, error=str(error))
