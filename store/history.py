"""The one query layer, under the API, the pages, `search` and `export`."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

import orjson
from sqlalchemy import Connection, select

from platebank.core.errors import PlatebankError
from platebank.store import keys, reading
from platebank.store.cursors import Cursor
from platebank.store.database import Database
from platebank.store.filters import MAX_ID, Filters, Outcome, ParameterError
from platebank.store.planning import indexed_read
from platebank.store.reading import PLATES_PER_RESULT, Detection, StoredImage
from platebank.store.routes import plate_tests
from platebank.store.schema import configurations, results, sources
from platebank.store.selecting import key_type, select_page

DEFAULT_LIMIT = 50
MAX_LIMIT = 1000
EVERYTHING = Filters()
#: About this many images and plates together are in each list of a walk.
_WALK_ROWS = 2500

Item = TypeVar("Item")


class NotFoundError(PlatebankError):
    """Nothing has this id. It may have been purged."""


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    #: Pass this as `cursor`, with the same filters, for the next page. None on the last.
    next: str | None


class StoredFile(NamedTuple):
    """The version of a file that a result was made from, and the source that can read it."""

    source_uri: str
    size: int
    version: str


class History:
    """Read-only queries. Each page is one short transaction, so none holds up the writers.

    A walk through the pages gives each row that matched when it began exactly once, whatever is
    written meanwhile. A query that outlasts `deadline_s` raises `DeadlineError`.
    """

    def __init__(self, database: Database, deadline_s: float | None = None) -> None:
        self.database = database
        self.deadline_s = deadline_s

    def images(
        self, filters: Filters = EVERYTHING, limit: int = DEFAULT_LIMIT, cursor: str | None = None
    ) -> Page[StoredImage]:
        """Images, whatever their outcome, each with all of its plates."""
        found, start, sort_keys = self._page(filters, limit, cursor)
        found = [image for image in found if image.result_id != start.result_id]
        if len(found) <= limit:
            return Page(found, None)
        last = found[limit - 1].result_id
        return Page(found[:limit], start._replace(key=sort_keys[last], result_id=last).encode())

    def detections(
        self, filters: Filters = EVERYTHING, limit: int = DEFAULT_LIMIT, cursor: str | None = None
    ) -> Page[Detection]:
        """Plates, one by one."""
        if filters.outcome is None:
            filters = replace(filters, outcome=Outcome.FOUND)
        if filters.outcome != Outcome.FOUND:
            raise ParameterError("outcome", "only images with the outcome `found` have plates")
        images, start, sort_keys = self._page(filters, limit, cursor)
        found = [
            detection
            for image in images
            for detection in image.detections()
            if image.result_id != start.result_id or detection.position > (start.position or 0)
        ]
        if len(found) <= limit:
            return Page(found, None)
        image, position = found[limit - 1]
        end = start._replace(
            key=sort_keys[image.result_id], result_id=image.result_id, position=position
        )
        return Page(found[:limit], end.encode())

    def walk(self, filters: Filters = EVERYTHING) -> Iterator[list[StoredImage]]:
        """Every matching image, oldest first, a list at a time and in constant memory."""
        with self._read() as connection:  # A bad range is refused now, not mid-stream.
            chunks = self._walk(_localised(connection, filters), Cursor.start(connection))
        return map(reading.build, chunks if self.database.path else _one_ahead(chunks))

    def _walk(self, filters: Filters, cursor: Cursor) -> Iterator[reading.Rows]:
        size = _WALK_ROWS // 10
        while True:
            with self._read() as connection:
                sort_keys = select_page(connection, filters, cursor, size, oldest_first=True)
                ids = [result_id for result_id in sort_keys if result_id != cursor.result_id]
                rows = reading.fetch(connection, ids, plate_tests(filters))
            if ids:
                yield rows
            if len(sort_keys) < size:
                return
            cursor = cursor._replace(key=sort_keys[ids[-1]], result_id=ids[-1])
            size = 2 + _WALK_ROWS * len(ids) // (len(ids) + max(len(rows.plates), len(ids)))

    def image(self, image_id: int) -> list[StoredImage]:
        """Every result of one image: the latest, and then the others from the newest."""
        with self._read() as connection:
            query = select(results.c.id).where(results.c.image_id == _clamp(image_id))
            found = reading.load(connection, connection.scalars(query).all())
        if not found:
            raise NotFoundError("there is no image with this id")
        return sorted(found, key=lambda image: (image.latest, image.result_id), reverse=True)

    def detection(self, detection_id: int) -> Detection:
        result_id, position = divmod(_clamp(detection_id), PLATES_PER_RESULT)
        with self._read() as connection:
            found = reading.load(connection, [result_id])
        if not found or position not in found[0].matches:
            raise NotFoundError("there is no detection with this id")
        return Detection(found[0], position)

    def file(self, image: StoredImage) -> StoredFile:
        query = select(sources.c.uri, results.c.version).where(
            results.c.id == image.result_id, sources.c.id == results.c.source_id
        )
        with self._read() as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NotFoundError("this image has been purged")
        return StoredFile(row.uri, *keys.split_version(row.version))

    def timezone(self) -> ZoneInfo:
        """The zone that scans read capture times in: the last one given, or else assumed."""
        with self.database.read() as connection:
            return ZoneInfo(_timezone(connection))

    def _page(
        self, filters: Filters, limit: int, cursor: str | None
    ) -> tuple[list[StoredImage], Cursor, dict[int, int | str]]:
        if not 1 <= limit <= MAX_LIMIT:
            raise ParameterError("limit", f"must be from 1 to {MAX_LIMIT}")
        with self._read() as connection:
            filters = _localised(connection, filters)
            start = Cursor.decode(cursor, key_type(filters)) if cursor else Cursor.start(connection)
            # Two more than the page: the cursor's own result, and one to show that more follow.
            sort_keys = select_page(connection, filters, start, limit + 2)
            return reading.load(connection, list(sort_keys), plate_tests(filters)), start, sort_keys

    def _read(self) -> AbstractContextManager[Connection]:
        return indexed_read(self.database, self.deadline_s)


def _timezone(connection: Connection) -> str:
    query = select(configurations.c.provenance).order_by(configurations.c.id.desc())
    rules = [orjson.loads(stored) for stored in connection.scalars(query)]
    rules.sort(key=lambda each: each["timezone_assumed"])
    return str(rules[0]["timezone"]) if rules else "UTC"


def _localised(connection: Connection, filters: Filters) -> Filters:
    if filters.has_time_range and filters.timezone is None:
        return replace(filters, timezone=_timezone(connection))
    return filters


def _one_ahead(chunks: Iterator[reading.Rows]) -> Iterator[reading.Rows]:
    """Lets a database server work on the next chunk while this process is busy with the last."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, chunks, None)
        while rows := coming.result():
            coming = reader.submit(next, chunks, None)
            yield rows


def _clamp(row_id: int) -> int:
    """An id that no database can hold becomes one that none has."""
    return row_id if 0 < row_id <= MAX_ID else 0
