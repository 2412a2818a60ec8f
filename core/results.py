"""What the detector returns. Coordinates are pixels of the upright, full-size image."""

from dataclasses import dataclass, field
from datetime import datetime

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


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to read a plate, such as `12ب34567`, and its probability."""

    text: str
    score: float


@dataclass(frozen=True, slots=True)
class Plate:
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
        left, top = min(x0, x1, x2, x3), min(y0, y1, y2, y3)
        width, height = max(x0, x1, x2, x3) - left, max(y0, y1, y2, y3) - top
        return left, top, round(width * 10) / 10, round(height * 10) / 10


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome for one page of one file. `page` counts from 0, out of `pages`."""

    width: int | None = None
    height: int | None = None
    plates: tuple[Plate, ...] = ()
    timings_ms: dict[str, float] = field(default_factory=dict)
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
