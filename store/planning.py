"""Keeps each database's query planner to the index that a query names, and within a deadline.

Left alone, a planner looks for a camera that was retired years ago by reading every newer row,
because it assumes that rows are spread evenly. So `store.selecting` chooses the index itself.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    Select,
    and_,
    any_,
    func,
    literal,
    true,
)
from sqlalchemy.exc import OperationalError

from platebank.core.errors import PlatebankError
from platebank.store.database import Database
from platebank.store.sql import is_sqlite

Condition = ColumnElement[bool]

_FOLLOW_INDEXES = {
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "enable_sort": "off",
    "enable_hashagg": "off",
    "enable_hashjoin": "off",
    "enable_mergejoin": "off",
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
}
_SET_LOCALLY = "SELECT set_config('statement_timeout', %s, true), " + ", ".join(
    f"set_config('{name}', '{value}', true)" for name, value in _FOLLOW_INDEXES.items()
)
_SQLITE_STEPS_BETWEEN_CHECKS = 100_000


class DeadlineError(PlatebankError):
    """A query was stopped because it took too long."""


@contextmanager
def indexed_read(database: Database, deadline_s: float | None) -> Iterator[Connection]:
    """A snapshot to run hand-planned queries in."""
    with database.read() as connection:
        driver: Any = connection.connection.driver_connection
        end = time.monotonic() + (deadline_s or float("inf"))
        if not is_sqlite(connection):
            connection.exec_driver_sql(_SET_LOCALLY, (f"{(deadline_s or 0) * 1000:.0f}",))
        elif deadline_s:
            driver.set_progress_handler(
                lambda: time.monotonic() > end, _SQLITE_STEPS_BETWEEN_CHECKS
            )
        try:
            yield connection
        except OperationalError:
            if time.monotonic() < end:
                raise
            raise DeadlineError(
                f"the query was stopped after {deadline_s:g} s; add a filter to narrow it"
            ) from None
        finally:
            if is_sqlite(connection):
                driver.set_progress_handler(None, 0)


def unindexed(*conditions: Condition) -> Condition:
    """The same conditions, in a form for which neither database will pick an index."""
    return func.coalesce(and_(*conditions), False, type_=true().type) if conditions else true()


def leading_equal(connection: Connection, column: ColumnElement[Any], value: object) -> Condition:
    """`column = value`, for a query that is ordered by the column to force the index on it.

    Given a plain `=`, PostgreSQL would drop the column from the order and use any index it liked.
    """
    if is_sqlite(connection):
        return column == value
    return column == any_(literal([value], ARRAY(column.type)))


def among_rows(connection: Connection, column: ColumnElement[Any], rows: Select[Any]) -> Condition:
    """`column IN (rows)`, with the rows collected first and then looked up in order."""
    if is_sqlite(connection):
        return column.in_(rows)
    return column == any_(func.array(rows.scalar_subquery()))
