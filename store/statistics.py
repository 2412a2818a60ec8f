"""Timing percentiles and counts over time, from the summaries that writers keep up to date."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from itertools import groupby

from sqlalchemy import Connection, func, select

from platebank.store.counts import DAY_MS, UNKNOWN_DAY
from platebank.store.filters import EPOCH, Filters, Kind
from platebank.store.schema import daily_counts, timing_histograms, workers
from platebank.store.timings import SERIES, Histograms


class Grouping(StrEnum):
    ALL = "all"
    RUN = "run"
    WORKER = "worker"
    KIND = "kind"


class Period(StrEnum):
    DAY = "day"
    MONTH = "month"
    YEAR = "year"


@dataclass(frozen=True)
class StageTiming:
    """Milliseconds an image, over the images that reached this stage. `total` is all stages."""

    stage: str
    images: int
    sum_ms: float
    mean_ms: float
    p50_ms: float
    p95_ms: float
    p99_ms: float


@dataclass(frozen=True)
class TimingGroup:
    """`group` is a run's id, a worker's name, a kind of image, or `all`."""

    group: str
    stages: list[StageTiming]


@dataclass(frozen=True)
class Count:
    """`start` is the period's first day in UTC, or None for images with no capture time."""

    start: date | None
    images: int
    failed: int
    plates: int


def stage_timings(
    connection: Connection,
    by: Grouping = Grouping.ALL,
    run: int | None = None,
    kind: Kind | None = None,
    worker: str | None = None,
) -> list[TimingGroup]:
    """Percentiles, to within 4%, over every image that was processed and did not fail."""
    table = timing_histograms
    query = select(table.c.run_id, workers.c.name, table.c.monochrome, table.c.histograms)
    query = query.join_from(table, workers).order_by(table.c.run_id.desc(), table.c.monochrome)
    for column, value in (
        (table.c.run_id, run),
        (table.c.monochrome, kind and kind == Kind.INFRARED),
        (workers.c.name, worker),
    ):
        if value is not None:
            query = query.where(column == value)

    groups: dict[str, Histograms] = defaultdict(Histograms)
    for run_id, name, monochrome, stored in connection.execute(query):
        names = {
            Grouping.ALL: Grouping.ALL,
            Grouping.RUN: run_id,
            Grouping.WORKER: name,
            Grouping.KIND: Kind.INFRARED if monochrome else Kind.OPTICAL,
        }
        groups[str(names[by])].merge(stored)
    return [TimingGroup(group, _stages(histograms)) for group, histograms in groups.items()]


def counts(connection: Connection, filters: Filters, period: Period = Period.DAY) -> list[Count]:
    """Latest results by capture date. Only camera and time filter, and time by whole days."""
    day = daily_counts.c.day
    sums = (func.sum(column) for column in daily_counts.c["images", "failed", "plates"])
    query = select(day, *sums).where(daily_counts.c.images > 0).group_by(day).order_by(day)
    if filters.camera is not None:
        query = query.where(daily_counts.c.camera == filters.camera)
    if filters.start_ms is not None:
        query = query.where(day >= filters.start_ms // DAY_MS)
    if filters.end_ms is not None:
        query = query.where(day != UNKNOWN_DAY, day <= (filters.end_ms - 1) // DAY_MS)

    rows = connection.execute(query).all()
    days = (Count(_date(number), *map(int, values)) for number, *values in rows)
    return total_by(period, days)


def total_by(period: Period, days: Iterable[Count]) -> list[Count]:
    """Add up the counts of days, which are in order, into longer periods."""
    totals = []
    for start, group in groupby(days, lambda day: day.start and _period_start(day.start, period)):
        columns = zip(*((day.images, day.failed, day.plates) for day in group), strict=True)
        totals.append(Count(start, *map(sum, columns)))
    return totals


def cameras(connection: Connection, limit: int = 1000) -> list[str]:
    """The names of the cameras that have images."""
    name = daily_counts.c.camera
    query = select(name).where(name != "", daily_counts.c.images > 0).distinct().order_by(name)
    return list(connection.scalars(query.limit(limit)))


def _stages(histograms: Histograms) -> list[StageTiming]:
    return [
        StageTiming(
            stage,
            images,
            histograms.sum_ms(stage),
            round(histograms.sum_ms(stage) / images, 3),
            *(round(histograms.percentile_ms(stage, percent) or 0, 3) for percent in (50, 95, 99)),
        )
        for stage in SERIES
        if (images := histograms.count(stage))
    ]


def _date(day: int) -> date | None:
    return None if day == UNKNOWN_DAY else EPOCH.date() + timedelta(days=day)


def _period_start(day: date, period: Period) -> date:
    if period == Period.DAY:
        return day
    return day.replace(month=1 if period == Period.YEAR else day.month, day=1)
