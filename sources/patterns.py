"""Camera and capture time from a path, by a pattern such as `{camera}/%Y/%m/%d`."""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from platebank.core.errors import UsageError

# Each directive's field, and the most digits it takes.
_DIRECTIVES = {
    "%Y": ("year", 4),
    "%y": ("year", 2),
    "%m": ("month", 2),
    "%d": ("day", 2),
    "%H": ("hour", 2),
    "%M": ("minute", 2),
    "%S": ("second", 2),
    "%f": ("fraction", 6),
    "%s": ("epoch", 10),
}
_CLOCK = ("year", "month", "day", "hour", "minute", "second", "fraction")
_TOKENS = re.compile(r"%.?|\{[^{}]*\}|\*+|.", re.DOTALL)
_SOLAR_HIJRI_YEARS = range(1300, 1500)
_NOWRUZ_1400 = date(2021, 3, 21)


class PathFacts(NamedTuple):
    camera: str | None = None
    #: Naive, unless it came from `%s`.
    time: datetime | None = None
    #: The length of the pattern's finest unit: a day, for one that ends at `%d`.
    resolution: timedelta = timedelta(0)


class PathPattern:
    """Matches whole folder names, and a file name with or without its extension."""

    def __init__(self, pattern: str) -> None:
        tokens = _TOKENS.findall(pattern.strip("/"))
        fields = [_DIRECTIVES[token][0] for token in tokens if token in _DIRECTIVES]
        body = "".join(_expression(tokens, index) for index in range(len(tokens)))
        _check(pattern, fields, tokens.count("{camera}"))
        # A last part that is only {camera} would fit any file, so it must be a folder.
        ends_in_camera = tokens[-2:] in (["{camera}"], ["/", "{camera}"])
        end = "/" if ends_in_camera else r"(?:/|(?:\.[^./]+)?\Z)"
        self._from_root = re.compile(body + end)
        self._anywhere = re.compile(f"(?s:.*)/{body}{end}")
        unit = next((unit for unit in ("second", "minute", "hour") if unit in fields), "day")
        self._resolution = timedelta(**{f"{unit}s": 1})

    def match(self, path: str, prefix: str = "") -> PathFacts:
        """Try just below `prefix`, then anywhere, starting from the end of the path."""
        below = prefix and path.startswith(prefix) and self._from_root.match(path, len(prefix))
        found = below or self._anywhere.match(path)
        if not found:
            return PathFacts()
        fields = found.groupdict()
        return PathFacts(fields.get("camera"), _time(fields), self._resolution)


def _expression(tokens: list[str], index: int) -> str:
    token = tokens[index]
    if token in _DIRECTIVES:
        field, most = _DIRECTIVES[token]
        neighbours = tokens[max(index - 1, 0) : index] + tokens[index + 1 : index + 2]
        # Leading zeros are optional only where a separator shows where the number ends.
        separated = not any(other in _DIRECTIVES or other[0] in "*{" for other in neighbours)
        least = 1 if field == "fraction" or (separated and field in _CLOCK[1:]) else most
        return rf"(?P<{field}>\d{{{least},{most}}})"
    if token == "{camera}":
        return "(?P<camera>[^/]+?)"
    if token[0] == "*":
        return "[^/]*?"
    if token == "%%":
        return "%"
    if token[0] in "%{}":
        raise UsageError(
            f"a path pattern cannot hold {token}; use {{camera}}, * and {' '.join(_DIRECTIVES)}"
        )
    return re.escape(token)


def _check(pattern: str, fields: list[str], cameras: int) -> None:
    if cameras > 1 or len(set(fields)) < len(fields):
        raise UsageError(f"the path pattern {pattern} names a field twice; put * for one of them")
    if not cameras and not fields:
        raise UsageError(f"the path pattern {pattern} has neither {{camera}} nor a date")
    if fields not in ([], ["epoch"]) and set(fields) != set(_CLOCK[: max(len(fields), 3)]):
        raise UsageError(
            f"the path pattern {pattern} needs a year, a month and a day, "
            "then hours, minutes and seconds without a gap; or %s alone"
        )


def _time(fields: dict[str, str]) -> datetime | None:
    if "epoch" in fields:
        return datetime.fromtimestamp(int(fields["epoch"]), UTC)
    if "year" not in fields:
        return None
    year, month, day, hour, minute, second = (int(fields.get(name, 0)) for name in _CLOCK[:6])
    microsecond = int(fields.get("fraction", "").ljust(6, "0"))
    if len(fields["year"]) == 2:
        year += 1900 if year >= 69 else 2000  # As strptime does.
    if year not in _SOLAR_HIJRI_YEARS and not 1900 <= year < 2200:
        return None
    try:
        calendar = _from_solar_hijri if year in _SOLAR_HIJRI_YEARS else date
        return datetime.combine(calendar(year, month, day), time(hour, minute, second, microsecond))
    except ValueError:
        return None


def _from_solar_hijri(year: int, month: int, day: int) -> date:
    """Iran's calendar: six months of 31 days, five of 30, and one of what the year has left."""
    result = _nowruz(year) + timedelta((month - 1) * 30 + min(month - 1, 6) + day - 1)
    if not (1 <= month <= 12 and 1 <= day <= 30 + (month <= 6) and result < _nowruz(year + 1)):
        raise ValueError("no such day")
    return result


def _nowruz(year: int) -> date:
    """New year's day, by the cycle of 8 leap years in 33."""
    leap_days = (8 * year + 21) // 33 - (8 * 1400 + 21) // 33
    return _NOWRUZ_1400 + timedelta(365 * (year - 1400) + leap_days)
