"""What to look for in the history. The API, the pages and the commands all build a `Filters`."""

import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from zoneinfo import ZoneInfo

from platebank.core import numbers
from platebank.core.errors import UsageError

MAX_TEXT_LENGTH = 4096
MAX_RUN = 2**31 - 1
MAX_ID = 2**63 - 1

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# An offset's plus sign that was typed into a URL arrives as a space.
_LOST_PLUS = re.compile(r"(:\d\d(?:\.\d+)?) (?=\d\d(?::?\d\d)?\Z)")

Moment = str | date | datetime


class Kind(StrEnum):
    OPTICAL = "optical"
    INFRARED = "infrared"


class Outcome(StrEnum):
    FOUND = "found"
    NONE = "none"
    FAILED = "failed"


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    COCO = "coco"
    PARQUET = "parquet"


#: One wording for `--help` and OpenAPI.
DESCRIPTIONS = {
    "plate": "A plate number, with ? for one unknown symbol and * for several.",
    "near": "Also match numbers that differ from the plate in one symbol.",
    "camera": "A camera's exact name.",
    "since": "Captured on or after this ISO date or time.",
    "until": "Captured before this time, or up to the end of this date.",
    "timezone": "The zone of times that have no offset. By default, the one that scans used.",
    "run": "Results that this run stored, even if a later run has replaced them.",
    "path": "The start of the image's full path.",
    "min_score": "The lowest detection score, from 0 to 1.",
    "max_score": "The highest detection score, from 0 to 1.",
    "kind": "Colour images are optical, and monochrome ones infrared.",
    "outcome": "Whether plates were found, none were, or the image failed.",
    "cause": "Images that failed for this cause, such as truncated.",
    "all_results": "Every stored result, not only each image's latest.",
}


class ParameterError(UsageError):
    """One parameter cannot be used. The message never repeats its value, which may be a plate."""

    def __init__(self, parameter: str, reason: str) -> None:
        super().__init__(parameter, reason)
        self.parameter = parameter
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.parameter}: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Filters:
    """Conditions that must all hold: see `DESCRIPTIONS`. A bad one raises `ParameterError`."""

    plate: str | None = None
    near: bool = False
    camera: str | None = None
    since: Moment | None = None
    until: Moment | None = None
    timezone: str | None = None
    run: int | None = None
    path: str | None = None
    min_score: float | None = None
    max_score: float | None = None
    kind: Kind | None = None
    outcome: Outcome | None = None
    cause: str | None = None
    all_results: bool = False

    #: The numbers that `plate` and `near` stand for.
    masks: tuple[numbers.Mask, ...] = field(init=False, repr=False)
    #: Capture times from `start_ms` up to, but not including, `end_ms`. Without a `timezone`
    #: they are in UTC, until `History` fills in the database's.
    start_ms: int | None = field(init=False, repr=False)
    end_ms: int | None = field(init=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("camera", "path", "cause", "timezone"):
            _check_text(name, getattr(self, name))
        for name, low, high in (("run", 1, MAX_RUN), ("min_score", 0, 1), ("max_score", 0, 1)):
            if (value := getattr(self, name)) is not None and not low <= value <= high:
                raise ParameterError(name, f"must be from {low} to {high}")
        for name, choices in (("kind", Kind), ("outcome", Outcome)):
            if getattr(self, name) not in (None, *choices):
                raise ParameterError(name, f"must be one of {', '.join(choices)}")
        if self.max_score is not None and self.max_score < (self.min_score or 0):
            raise ParameterError("max_score", "must not be below the lowest score")

        zone = _zone(self.timezone)
        start = None if self.since is None else parse_moment("since", self.since, zone)
        end = None if self.until is None else parse_moment("until", self.until, zone, day_end=True)
        if self.timezone and start is not None and end is not None and end <= start:
            raise ParameterError("until", "must be later than the start of the range")
        object.__setattr__(self, "start_ms", start)
        object.__setattr__(self, "end_ms", end)
        object.__setattr__(self, "masks", _masks(self.plate, self.near))

    @property
    def has_time_range(self) -> bool:
        return self.since is not None or self.until is not None


def parse_moment(parameter: str, moment: Moment, zone: tzinfo, day_end: bool = False) -> int:
    """Milliseconds since 1970. A date alone stands for its start, or else its end, in `zone`."""
    if isinstance(moment, str):
        try:
            typed = _LOST_PLUS.sub(r"\1+", moment.strip())
            moment = (date if len(typed) <= len("2024-03-20") else datetime).fromisoformat(typed)
        except ValueError:
            raise ParameterError(
                parameter, "must be like 2024-03-20, 2024-03-20T18:30 or 2024-03-20T18:30+03:30"
            ) from None
    # A Solar Hijri date would otherwise pass for a medieval one, and silently match wrongly.
    if moment.year < 1900:
        raise ParameterError(parameter, "must be a Gregorian date in 1900 or later")
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment + timedelta(day_end and moment < date.max), time.min)
    return (moment.replace(tzinfo=moment.tzinfo or zone) - EPOCH) // timedelta(milliseconds=1)


def _zone(name: str | None) -> tzinfo:
    try:
        return UTC if name is None else ZoneInfo(name)
    except (LookupError, ValueError, TypeError, OSError):
        raise ParameterError("timezone", "must be a name such as Asia/Tehran or UTC") from None


def _check_text(parameter: str, text: str | None) -> None:
    if text is not None and not 0 < len(text) <= MAX_TEXT_LENGTH:
        raise ParameterError(parameter, f"must have from 1 to {MAX_TEXT_LENGTH} characters")
    if text and _UNSTORABLE.search(text):
        raise ParameterError(parameter, "must be UTF-8 text without NUL")


def _masks(plate: str | None, near: bool) -> tuple[numbers.Mask, ...]:
    if plate is None:
        if near:
            raise ParameterError("near", "needs a plate to be near to")
        return ()
    try:
        pattern = numbers.parse(plate)
    except UsageError as error:
        raise ParameterError("plate", str(error)) from None
    if not near:
        return pattern.masks
    if not pattern.is_exact:
        raise ParameterError("near", "needs a whole plate number, without ? or *")
    (whole,) = pattern.masks
    return tuple((*whole[:i], None, *whole[i + 1 :]) for i in range(len(whole)))
