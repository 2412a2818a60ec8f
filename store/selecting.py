"""Chooses the results on a page, by walking one index from a cursor.

The filters fix the order: by capture time if they give a range of it, else by path if they give
a prefix, else by id. The data decides only how to get there. If some filter matches few results,
those are collected and sorted. Otherwise an index in the right order is read until the page is
full, and the other filters are tested on the way.
"""

from math import isqrt
from operator import ge, le
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Text,
    exists,
    func,
    literal,
    or_,
    select,
    tuple_,
)

from platebank.store.cursors import Cursor
from platebank.store.filters import Filters, Outcome
from platebank.store.planning import Condition, among_rows, unindexed
from platebank.store.routes import (
    DETECTIONS_FIRST,
    EVERY_DETECTION,
    EVERY_RESULT,
    LATEST_RESULTS,
    ZERO,
    Route,
    plate_tests,
    routes,
)
from platebank.store.schema import bank, detections, images, results


def key_type(filters: Filters) -> type[int] | type[str]:
    """The type of `Cursor.key` under these filters."""
    return str if _sort_key(filters) is images.c.path else int


def select_page(
    connection: Connection, filters: Filters, cursor: Cursor, limit: int, oldest_first: bool = False
) -> dict[int, int | str]:
    """Up to `limit` result ids, in order from the cursor's own, each with its sort key."""
    candidates = list(routes(connection, filters))
    if candidates:
        route = _choose(connection, filters, candidates, few(limit, cursor.newest), cursor.newest)
    else:
        route = _unfiltered(connection, filters, cursor)
    tests = _visible(filters, cursor, route)
    tests += [test for other in candidates if other is not route for test in other.test]

    key = route.result_id if route.key is None else route.key
    query = select(route.result_id, key).select_from(route.tables)
    wanted = plate_tests(filters)
    if route.tables is DETECTIONS_FIRST:
        query = query.distinct().where(unindexed(*wanted))
    elif wanted:
        tests.append(exists().where(detections.c.result_id == results.c.id, unindexed(*wanted)))

    descending = not oldest_first and key_type(filters) is int
    order = (column for column in (route.constant, route.key) if column is not None)
    query = (
        query.where(*route.seek, *_remaining(route, cursor, descending), unindexed(*tests))
        .order_by(*(c.desc() if descending else c for c in (*order, route.result_id)))
        .limit(limit)
    )
    return {result_id: key for result_id, key in connection.execute(query).all()}  # noqa: C416


def few(limit: int, total: int) -> int:
    """Sorting this many results costs about as much as finding a page of ones so sparse."""
    return isqrt(limit * total)


def _sort_key(filters: Filters) -> ColumnElement[Any] | None:
    if filters.has_time_range:
        return results.c.captured_at
    return images.c.path if filters.path else None


def _unfiltered(connection: Connection, filters: Filters, cursor: Cursor) -> Route:
    # The index of latest results will do only if none has been replaced since the walk began.
    if not filters.all_results and connection.scalar(select(bank.c.tick)) == cursor.tick:
        return LATEST_RESULTS
    return EVERY_DETECTION if filters.outcome == Outcome.FOUND else EVERY_RESULT


def _choose(
    connection: Connection, filters: Filters, candidates: list[Route], most: int, total: int
) -> Route:
    key = _sort_key(filters)
    in_order = [route for route in candidates if route.key is key]
    if len(candidates) == 1 and candidates[0].lookup is None:
        return candidates[0]

    def size(route: Route) -> float:
        if route.share * total < most / 4:
            return route.share * total
        sample = route.result_ids().limit(most).subquery()
        return connection.execute(select(func.count()).select_from(sample)).scalar_one()

    sizes = {route: size(route) for route in candidates}
    narrowest = min(candidates, key=sizes.__getitem__)
    if sizes[narrowest] >= most:
        # Numbers and scores are spread evenly, so they are soon found along any other route.
        return min(in_order, key=lambda route: route.lookup is not None)
    if narrowest in in_order and narrowest.lookup is None:
        return narrowest
    return _shortlist(connection, narrowest, key)


def _shortlist(connection: Connection, narrow: Route, key: ColumnElement[Any] | None) -> Route:
    seek = (among_rows(connection, results.c.id, narrow.result_ids()),)
    if key is None:
        return Route(seek)
    with_paths = results.join(images, images.c.id == results.c.image_id + ZERO)
    # An expression, so that the key's own index is not walked to save the sort.
    sort_key = func.coalesce(key, key)
    return Route(seek, tables=with_paths if key is images.c.path else results, key=sort_key)


def _visible(filters: Filters, cursor: Cursor, route: Route) -> list[Condition]:
    tests = [results.c.id <= literal(cursor.newest, BigInteger)]
    if not filters.all_results and filters.run is None and route is not LATEST_RESULTS:
        tests.append(or_(results.c.superseded.is_(None), results.c.superseded > cursor.tick))
    if filters.outcome == Outcome.FOUND:
        tests.append(results.c.plate_count > ZERO)
    return tests


def _remaining(route: Route, cursor: Cursor, descending: bool) -> list[Condition]:
    """The part of the route's index that is still to be walked."""
    if cursor.result_id is None:
        return [*route.low, *route.high]
    onwards = le if descending else ge
    result_id = literal(cursor.result_id, BigInteger)
    if route.key is None:
        return [onwards(route.result_id, result_id)]
    key = literal(cursor.key, Text if isinstance(cursor.key, str) else BigInteger)
    start, end = (route.high, route.low) if descending else (route.low, route.high)
    return [
        onwards(route.key, key),
        onwards(tuple_(route.key, route.result_id), tuple_(key, result_id)),
        *end,
        unindexed(*start),
    ]
