"""Stored rows, read back as the detector's own result types."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from orjson import loads
from sqlalchemy import ColumnElement, Connection, Select, select

from platebank.core.records import plate_record
from platebank.core.results import Plate, Reading, Result
from platebank.store import timings
from platebank.store.planning import Condition, unindexed
from platebank.store.routes import ZERO
from platebank.store.schema import detections, image_path, images, results
from platebank.store.sql import one_of

#: A detection's id is its result's id times this, plus its position among that result's plates.
PLATES_PER_RESULT = 10_000


class StoredImage(NamedTuple):
    """One result for one image. `id` is the image's, and is the same for all of its results."""

    id: int
    result_id: int
    #: Escaped as by `platebank.core.paths.escape`.
    path: str
    run: int
    processed_ms: int
    latest: bool
    result: Result
    #: The positions in `result.plates` of those that passed the plate and score filters.
    matches: Sequence[int]

    @property
    def processed_at(self) -> datetime:
        return datetime.fromtimestamp(self.processed_ms / 1000, UTC)

    def origin(self) -> dict[str, Any]:
        """The JSON keys that tell this result from the image's others."""
        return {
            "result_id": self.result_id,
            "run": self.run,
            "processed_at": self.processed_at,
            "latest": self.latest,
        }

    def detections(self) -> list["Detection"]:
        return [Detection(self, position) for position in self.matches]


class Detection(NamedTuple):
    image: StoredImage
    position: int

    @property
    def id(self) -> int:
        return self.image.result_id * PLATES_PER_RESULT + self.position

    @property
    def plate(self) -> Plate:
        return self.image.result.plates[self.position]

    def record(self) -> dict[str, Any]:
        """As `search` and the API give it in JSON."""
        image, result = self.image, self.image.result
        return {
            "id": self.id,
            **plate_record(self.plate),
            "image_id": image.id,
            "path": image.path,
            "page": result.page,
            "camera": result.camera,
            "captured_at": result.captured_at,
            "monochrome": result.monochrome,
            **image.origin(),
        }


_RESULTS = select(
    *results.c["id", "image_id", "run_id", "processed_at", "superseded", "width", "height"],
    *results.c["timings", "monochrome", "pages", "camera", "captured_at", "cause", "error"],
    images.c.page,
    image_path,
).join_from(results, images, images.c.id == results.c.image_id + ZERO)

_PLATES = select(
    *detections.c["result_id", "corners", "score", "text", "text_score", "alternatives"]
).order_by(detections.c.result_id, detections.c.position)


class Rows(NamedTuple):
    """What the database holds on some results."""

    result_ids: Sequence[int]
    results: Sequence[Any]
    plates: Sequence[Any]
    matches: dict[int, list[int]] | None


def load(
    connection: Connection, result_ids: Sequence[int], wanted: Sequence[Condition] = ()
) -> list[StoredImage]:
    """Those of the results that exist, in the order given. `wanted` decides their `matches`."""
    return build(fetch(connection, result_ids, wanted))


def fetch(connection: Connection, result_ids: Sequence[int], wanted: Sequence[Condition]) -> Rows:
    def rows_of(query: Select[Any], key: ColumnElement[int]) -> Sequence[Any]:
        return connection.execute(query.where(one_of(connection, key, result_ids))).all()

    return Rows(
        result_ids,
        rows_of(_RESULTS, results.c.id),
        rows_of(_PLATES, detections.c.result_id),
        _matches(connection, result_ids, wanted) if wanted else None,
    )


def build(rows: Rows) -> list[StoredImage]:
    plates, matches = _plates(rows.plates), rows.matches
    loaded = {}
    for (
        result_id,
        image_id,
        run,
        processed_ms,
        superseded,
        width,
        height,
        packed_timings,
        monochrome,
        pages,
        camera,
        captured_ms,
        cause,
        error,
        page,
        path,
    ) in rows.results:
        found = plates.get(result_id, ())
        result = Result(
            width,
            height,
            tuple(found),
            timings.unpack(packed_timings),
            monochrome,
            page,
            pages,
            camera,
            None if captured_ms is None else datetime.fromtimestamp(captured_ms / 1000, UTC),
            cause,
            error,
        )
        matched = range(len(found)) if matches is None else matches[result_id]
        loaded[result_id] = StoredImage(
            image_id, result_id, path, run, processed_ms, superseded is None, result, matched
        )
    return [loaded[result_id] for result_id in rows.result_ids if result_id in loaded]


def _plates(rows: Sequence[Any]) -> dict[int, list[Plate]]:
    plates = defaultdict(list)
    for result_id, corners, score, text, text_score, alternatives in rows:
        x0, y0, x1, y1, x2, y2, x3, y3 = loads(corners)
        points = (x0, y0), (x1, y1), (x2, y2), (x3, y3)
        others = tuple([Reading(*other) for other in loads(alternatives)]) if alternatives else ()
        plates[result_id].append(Plate(points, score, text, text_score, others))
    return plates


def _matches(
    connection: Connection, result_ids: Sequence[int], wanted: Sequence[Condition]
) -> dict[int, list[int]]:
    key = detections.c["result_id", "position"]
    query = select(*key).where(one_of(connection, key[0], result_ids), unindexed(*wanted))
    matches = defaultdict(list)
    for result_id, position in connection.execute(query.order_by(*key)).all():
        matches[result_id].append(position)
    return matches
