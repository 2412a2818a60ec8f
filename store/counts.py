"""Keeps `daily_counts` equal to the latest results, so that counts over time read few rows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection

from platebank.store.schema import daily_counts, results
from platebank.store.sql import insert_rows

#: The columns of a result that `adjust` reads.
COLUMNS = results.c["captured_at", "camera", "plate_count", "cause"]
UNKNOWN_DAY = -(2**31)
DAY_MS = 86_400_000

_ADD = """ON CONFLICT (day, camera) DO UPDATE SET
    images = daily_counts.images + excluded.images,
    failed = daily_counts.failed + excluded.failed,
    plates = daily_counts.plates + excluded.plates"""


def adjust(
    connection: Connection,
    added: Iterable[Mapping[Any, Any]] = (),
    removed: Iterable[Mapping[Any, Any]] = (),
) -> None:
    """Count results that became their image's latest, and those that ceased to be.

    Call it once in a transaction. Rows that fall to zero images stay; readers leave them out.
    """
    changes: dict[tuple[int, str], list[int]] = defaultdict(lambda: [0, 0, 0])
    for sign, rows in ((1, added), (-1, removed)):
        for row in rows:
            day = UNKNOWN_DAY if row["captured_at"] is None else row["captured_at"] // DAY_MS
            change = changes[day, row["camera"] or ""]
            change[0] += sign
            change[1] += sign * (row["cause"] is not None)
            change[2] += sign * row["plate_count"]
    values = [
        {"day": day, "camera": camera, "images": images, "failed": failed, "plates": plates}
        for (day, camera), (images, failed, plates) in sorted(changes.items())
        if images or failed or plates
    ]
    insert_rows(connection, daily_counts, values, _ADD)
