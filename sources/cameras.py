"""The cameras file: each camera's time zone, and the regions of its frame to ignore."""

import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from platebank.core.errors import UsageError
from platebank.core.results import Box, Plate


@dataclass(frozen=True, slots=True)
class Camera:
    timezone: str | None = None
    ignore: tuple[Box, ...] = ()

    @classmethod
    def from_dict(cls, table: Any) -> "Camera":
        if not isinstance(table, dict) or table.keys() - {"timezone", "ignore"}:
            raise UsageError("a camera is a table whose only keys are timezone and ignore")
        timezone, regions = table.get("timezone"), table.get("ignore", [])
        if timezone is not None:
            check_timezone(timezone)
        if not isinstance(regions, list) or not all(map(_is_region, regions)):
            raise UsageError("ignore is a list of [x, y, width, height] regions, in pixels")
        return cls(timezone, tuple(tuple(region) for region in regions))

    def to_dict(self) -> dict[str, Any]:
        return {"timezone": self.timezone, "ignore": [list(region) for region in self.ignore]}

    def ignores(self, plate: Plate) -> bool:
        """Whether the plate's centre lies in an ignored region."""
        left, top, width, height = plate.box
        centre_x, centre_y = left + width / 2, top + height / 2
        return any(x <= centre_x < x + w and y <= centre_y < y + h for x, y, w, h in self.ignore)


def load_cameras(file: Path) -> dict[str, Camera]:
    try:
        document = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{file} is not UTF-8 text; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{file} is not valid TOML: {error}") from error
    if document.keys() != {"cameras"} or not isinstance(document["cameras"], dict):
        raise UsageError(f"{file} must hold only [cameras.NAME] tables, and at least one")
    cameras = {}
    for name, table in document["cameras"].items():
        try:
            cameras[name] = Camera.from_dict(table)
        except UsageError as error:
            raise UsageError(f"{file}, camera {name!r}: {error}") from error
    return cameras


def check_timezone(name: Any) -> None:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, TypeError, OSError) as error:
        raise UsageError(
            f"unknown time zone {name!r}; give a name such as Asia/Tehran or UTC"
        ) from error


def _is_region(region: Any) -> bool:
    return (
        isinstance(region, list)
        and len(region) == 4
        and all(type(number) in (int, float) and math.isfinite(number) for number in region)
        # No plate fits in one pixel: such a region was written in fractions of the frame.
        and min(region[2:]) > 1
    )
