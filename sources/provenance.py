"""Which camera took an image and when. What neither path nor EXIF says stays unknown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from tzlocal import get_localzone_name

from platebank.core.errors import UsageError
from platebank.core.paths import printable
from platebank.core.results import Result
from platebank.sources.cameras import Camera, check_timezone, load_cameras
from platebank.sources.patterns import PathFacts, PathPattern

_ANY_CAMERA = Camera()


@dataclass(frozen=True)
class Provenance:
    """A scan's rules for naming cameras, dating images and ignoring regions."""

    pattern: str | None = None
    #: The camera of every image whose path names none. It takes precedence over EXIF.
    camera: str | None = None
    #: The zone of times that state no offset, unless `cameras` gives the camera its own.
    timezone: str = "UTC"
    #: Whether `timezone` was taken from the scanning machine because the user gave none.
    timezone_assumed: bool = True
    cameras: Mapping[str, Camera] = field(default_factory=dict)

    @classmethod
    def load(
        cls,
        pattern: str | None = None,
        camera: str | None = None,
        timezone: str | None = None,
        cameras: Path | None = None,
    ) -> "Provenance":
        """Check what the user gave, and raise `UsageError` if it cannot be used."""
        if pattern:
            PathPattern(pattern)
        zone = timezone or _local_zone()
        check_timezone(zone)
        return cls(pattern, camera, zone, not timezone, load_cameras(cameras) if cameras else {})

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Provenance":
        cameras = {name: Camera.from_dict(c) for name, c in stored.get("cameras", {}).items()}
        return cls(**{**stored, "cameras": cameras})

    def to_dict(self) -> dict[str, Any]:
        return {
            "pattern": self.pattern,
            "camera": self.camera,
            "timezone": self.timezone,
            "timezone_assumed": self.timezone_assumed,
            "cameras": {name: camera.to_dict() for name, camera in self.cameras.items()},
        }

    def stated(self) -> dict[str, Any]:
        """Only what the user chose, so that it is the same on any machine. Empty by default."""
        rules = self.to_dict()
        if rules.pop("timezone_assumed"):
            del rules["timezone"]
        return {name: value for name, value in rules.items() if value}

    def apply(self, result: Result, path: str, prefix: str = "") -> Result:
        """Settle the camera and the capture time, in UTC, and drop plates in ignored regions.

        `prefix` is the source's: a pattern is first tried just below it.
        """
        facts = self._pattern.match(path, prefix) if self._pattern else PathFacts()
        named = facts.camera or self.camera
        name = printable(named) if named else result.camera
        camera = self.cameras.get(name, _ANY_CAMERA) if name else _ANY_CAMERA
        zone = ZoneInfo(camera.timezone or self.timezone)
        from_path, from_exif = _in_utc(facts.time, zone), _in_utc(result.captured_at, zone)
        # Camera clocks get reset, so the path wins. EXIF may only make it more exact.
        exif_agrees = not from_path or (
            from_exif and from_path <= from_exif < from_path + facts.resolution
        )
        captured_at = from_exif if exif_agrees else from_path
        plates = result.plates
        if camera.ignore:
            plates = tuple(plate for plate in plates if not camera.ignores(plate))
        return result._replace(camera=name, captured_at=captured_at, plates=plates)

    @cached_property
    def _pattern(self) -> PathPattern | None:
        return PathPattern(self.pattern) if self.pattern else None


def _in_utc(moment: datetime | None, zone: ZoneInfo) -> datetime | None:
    # The years at the ends of the calendar overflow when shifted, and no camera means them.
    if moment is None or not 1 < moment.year < 9999:
        return None
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)


def _local_zone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError) as error:
        raise UsageError("cannot tell this machine's time zone; give --timezone") from error
