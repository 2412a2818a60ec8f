"""Each filter as SQL, with the index that leads to the results which pass it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    FromClause,
    Select,
    exists,
    func,
    literal_column,
    select,
)

from platebank.store import plate_search
from platebank.store.filters import Filters, Kind, Outcome
from platebank.store.keys import INDEXED_PATH_LENGTH
from platebank.store.planning import Condition, leading_equal, unindexed
from platebank.store.schema import detections, image_path, images, results

#: Written out, since a partial index serves only a condition that is spelled like its own.
#: Adding it to one side of a join also fixes which table is read first.
ZERO = literal_column("0", BigInteger)
_LAST_CHARACTER = chr(0x10FFFF)


@dataclass(frozen=True, eq=False)
class Route:
    """A way to read results in the order of `key`, if there is one, and then of `result_id`."""

    #: Conditions that the index serves.
    seek: tuple[Condition, ...] = ()
    #: The same filter for a row of `results` that was reached by another route.
    test: tuple[Condition, ...] = ()
    tables: FromClause = results
    result_id: ColumnElement[int] = results.c.id
    key: ColumnElement[Any] | None = None
    #: The range of `key`. A cursor takes the place of the end that the walk starts from.
    low: tuple[Condition, ...] = ()
    high: tuple[Condition, ...] = ()
    #: The index's first column, if the filter holds it constant. Ordering by it forces the index.
    constant: ColumnElement[Any] | None = None
    #: The matching ids in no order, where another index finds them sooner than this route does.
    lookup: Select[Any] | None = None
    #: The share of all results that should match, where that is known beforehand.
    share: float = 1

    def result_ids(self) -> Select[Any]:
        if self.lookup is not None:
            return self.lookup
        ids = select(self.result_id).select_from(self.tables).correlate(None)
        return ids.where(*self.seek, *self.low, *self.high)


DETECTIONS_FIRST = detections.join(results, results.c.id == detections.c.result_id + ZERO)
EVERY_RESULT = Route()
LATEST_RESULTS = Route(seek=(results.c.superseded.is_(None),))
EVERY_DETECTION = Route(tables=DETECTIONS_FIRST, result_id=detections.c.result_id)


def routes(connection: Connection, filters: Filters) -> Iterator[Route]:
    """A route for each filter, starting with those that usually match fewest results."""
    if filters.masks:
        lookup = plate_search.result_ids(connection, filters.masks)
        yield _through_detections(lookup, plate_search.expected_share(filters.masks))
    for column, value in (
        (results.c.cause, filters.cause),
        (results.c.camera, filters.camera),
        (results.c.run_id, filters.run),
    ):
        if value is not None:
            yield _equal(connection, column, value)
    if filters.has_time_range:
        yield _between(filters.start_ms, filters.end_ms)
    if filters.path:
        yield _under(filters.path)
    if filters.outcome == Outcome.FAILED:
        failed = (results.c.cause.is_not(None),)
        yield Route(failed, failed)
    if filters.outcome == Outcome.NONE:
        empty = results.c.plate_count == ZERO, results.c.cause.is_(None)
        yield Route((empty[0], unindexed(empty[1])), empty)
    if in_range := _score_tests(filters):
        yield _through_detections(select(detections.c.result_id).where(*in_range).correlate(None))
    if filters.kind:
        yield _equal(connection, results.c.monochrome, filters.kind == Kind.INFRARED)


def plate_tests(filters: Filters) -> tuple[Condition, ...]:
    """The filters that one and the same detection must pass."""
    by_number = (plate_search.matching(filters.masks),) if filters.masks else ()
    return *by_number, *_score_tests(filters)


def _through_detections(lookup: Select[Any], share: float = 1) -> Route:
    return Route(
        tables=DETECTIONS_FIRST, result_id=detections.c.result_id, lookup=lookup, share=share
    )


def _equal(connection: Connection, column: ColumnElement[Any], value: object) -> Route:
    seek = column.is_not(None), leading_equal(connection, column, value)
    return Route(seek, (column == value,), constant=column)


def _between(start_ms: int | None, end_ms: int | None) -> Route:
    time = results.c.captured_at
    low = () if start_ms is None else (time >= start_ms,)
    high = () if end_ms is None else (time < end_ms,)
    return Route((time.is_not(None),), low + high, key=time, low=low, high=high)


def _under(prefix: str) -> Route:
    indexed = prefix[:INDEXED_PATH_LENGTH]
    low, high = images.c.path >= indexed, images.c.path < indexed + _LAST_CHARACTER
    rest = () if indexed == prefix else (func.substr(image_path, 1, len(prefix)) == prefix,)
    test = exists().where(images.c.id == results.c.image_id, unindexed(low, high, *rest))
    tables = images.join(results, results.c.image_id == images.c.id + ZERO)
    return Route(
        rest, (test.correlate(results),), tables, key=images.c.path, low=(low,), high=(high,)
    )


def _score_tests(filters: Filters) -> tuple[Condition, ...]:
    score = detections.c.score
    return (
        *([] if filters.min_score is None else [score >= filters.min_score]),
        *([] if filters.max_score is None else [score <= filters.max_score]),
    )
