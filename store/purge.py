"""Erases images from the history, so that scanning their unchanged files does not restore them.

The unit is one version of one image, with its results under every configuration. Erasing only
a detection would leave the plate in the picture that the API shows, and often in the file's name.
"""

import time
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, exists, func, select, tuple_

from platebank.core.errors import PlatebankError, UsageError
from platebank.store import counts, keys, plate_search
from platebank.store.database import Database
from platebank.store.filters import Filters, Moment, ParameterError, parse_moment
from platebank.store.history import History
from platebank.store.planning import Condition
from platebank.store.schema import daily_counts, detections, erasures, images, results
from platebank.store.sql import is_sqlite, one_of, upsert

_IMAGES_IN_A_TRANSACTION = 500
_DAY_S = 86_400
_VERSION = results.c["image_id", "version"]


@dataclass(frozen=True)
class Erasure:
    """What `erase` would remove."""

    #: One result of each image version.
    result_ids: Sequence[int]
    results: int
    detections: int
    #: `before`, as it was understood.
    cutoff: datetime | None

    @property
    def images(self) -> int:
        return len(self.result_ids)


def plan(
    database: Database,
    *,
    before: Moment | None = None,
    camera: str | None = None,
    plate: str | None = None,
    near: bool = False,
    timezone: str | None = None,
) -> Erasure:
    """Find the images for which any result, latest or not, meets all of the conditions.

    An image with no capture time is at least as old as its result, so `before` goes by that.
    """
    timezone = History(database).timezone().key if timezone is None else timezone
    filters = Filters(camera=camera, plate=plate, near=near, timezone=timezone)
    cutoff = None
    with database.read() as connection:
        conditions: list[Condition] = []
        if before is not None:
            known_by = func.coalesce(results.c.captured_at, results.c.processed_at)
            cutoff_ms = parse_moment("before", before, ZoneInfo(timezone))
            if cutoff_ms > (time.time() + _DAY_S) * 1000:
                raise ParameterError("before", "must not be in the future")
            cutoff = datetime.fromtimestamp(cutoff_ms / 1000, ZoneInfo(timezone))
            conditions.append(known_by < cutoff_ms)
        if camera is not None:
            conditions.append(results.c.camera == camera)
        if filters.masks:
            conditions.append(results.c.id.in_(plate_search.result_ids(connection, filters.masks)))
        if not conditions:
            raise UsageError("say what to erase: an age, a camera or a plate")

        matching = select(*_VERSION).where(*conditions).correlate(None)
        versions = (
            select(func.min(results.c.id), func.count(), func.sum(results.c.plate_count))
            .where(tuple_(*_VERSION).in_(matching))
            .group_by(*_VERSION)
        )
        result_ids, result_count, plate_count = array("q"), 0, 0
        for result_id, stored, plates in connection.execute(
            versions.execution_options(yield_per=10_000)
        ):
            result_ids.append(result_id)
            result_count += stored
            plate_count += plates
    return Erasure(result_ids, result_count, plate_count, cutoff)


def erase(
    database: Database, erasure: Erasure, progress: Callable[[int], object] | None = None
) -> None:
    """Erase what was planned, in short transactions. After an interruption, plan again."""
    for start in range(0, erasure.images, _IMAGES_IN_A_TRANSACTION):
        result_ids = list(erasure.result_ids[start : start + _IMAGES_IN_A_TRANSACTION])
        with database.write() as connection:
            _erase_versions(connection, result_ids)
        if progress:
            progress(len(result_ids))
    with database.write() as connection:
        connection.execute(daily_counts.delete().where(daily_counts.c.images == 0))


def vacuum(database: Database) -> None:
    """Clear the deleted rows out of the database's own files and statistics."""
    with database.read() as connection, database.writer_lock():
        connection.rollback()
        if is_sqlite(connection):
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise PlatebankError(
                    f"the rows are erased, but a program that is reading {database} keeps old "
                    "copies of them in its files; they go once every program has closed it"
                )
        else:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql("VACUUM ANALYZE detections, results, images, daily_counts")


def _erase_versions(connection: Connection, result_ids: list[int]) -> None:
    if is_sqlite(connection):
        connection.exec_driver_sql("PRAGMA secure_delete = ON")
    chosen = select(*_VERSION).where(one_of(connection, results.c.id, result_ids))
    versions = {(image_id, version) for image_id, version in connection.execute(chosen)}
    image_ids = [image_id for image_id, _ in versions]

    # Writers lock images in this order too. Results are read after it, so that none is missed.
    locked = select(images.c.id, images.c.path).where(one_of(connection, images.c.id, image_ids))
    locked = locked.order_by(images.c.path, images.c.page).with_for_update()
    paths = {row.id: row.path for row in connection.execute(locked)}
    stored = select(results.c.id, results.c.superseded, *_VERSION, *counts.COLUMNS).where(
        one_of(connection, results.c.image_id, image_ids)
    )
    doomed = [
        row
        for row in connection.execute(stored).mappings()
        if (row["image_id"], row["version"]) in versions
    ]
    if not doomed:
        return

    markers = {keys.erasure_key(paths[row["image_id"]], row["version"]) for row in doomed}
    connection.execute(
        upsert(connection, erasures).on_conflict_do_nothing(),
        [{"key": marker} for marker in sorted(markers)],
    )
    doomed_ids = [row["id"] for row in doomed]
    connection.execute(
        detections.delete().where(one_of(connection, detections.c.result_id, doomed_ids))
    )
    connection.execute(results.delete().where(one_of(connection, results.c.id, doomed_ids)))
    has_result = exists().where(results.c.image_id == images.c.id)
    connection.execute(
        images.delete().where(one_of(connection, images.c.id, image_ids), ~has_result)
    )
    counts.adjust(connection, removed=[row for row in doomed if row["superseded"] is None])
