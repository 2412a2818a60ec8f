"""Storing results, so that an image has exactly one for each version and configuration."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists

from platebank.core.paths import escape
from platebank.core.results import Plate, Result
from platebank.store import counts, latest, runs, timings
from platebank.store.keys import CAMERA_LENGTH, File, path_key
from platebank.store.schema import detections, images, results
from platebank.store.sql import Values, insert_rows, one_of, reserve_ids, to_json

# On PostgreSQL this locks a row that exists without rewriting it.
_OR_LOCK = "ON CONFLICT (path, page) DO UPDATE SET page = excluded.page WHERE false"
_TAIL_DIGITS = 5


@dataclass(frozen=True)
class Origin:
    run_id: int
    configuration_id: int
    worker_id: int
    source_id: int


class FileResults(NamedTuple):
    """A `keys.File`'s two fields, and a result for each of its pages."""

    path: str
    version: str
    pages: Sequence[Result]


def store_results(
    connection: Connection, origin: Origin, files: Sequence[FileResults], files_done: int = 0
) -> None:
    """Store these results as their images' latest, and add `files_done` to the run's progress.

    A result that is there already stays, unless it is a failure. Erased files are dropped.
    """
    by_key = dict(sorted({path_key(file.path): file for file in files}.items()))
    image_ids = _add_or_lock_images(connection, by_key)
    # Only now that the images are locked can no purge slip in.
    erased = latest.erased(connection, [File(file.path, file.version) for file in by_key.values()])
    if erased or image_ids is None:
        new, revived, superseded = _make_room(connection, origin, by_key, erased)
    else:
        pages = [(file.version, result) for file in by_key.values() for result in file.pages]
        new = [(image_id, *page) for image_id, page in zip(image_ids, pages, strict=True)]
        revived, superseded = [], []
    rows = _insert(connection, origin, new)
    for monochrome in (False, True):
        if timed := [r.timings_ms for _, _, r in new if r.monochrome == monochrome and not r.cause]:
            timings.record(connection, origin.run_id, origin.worker_id, monochrome, timed)
    counts.adjust(connection, rows + revived, superseded)
    runs.add_progress(
        connection,
        origin.run_id,
        files=files_done,
        images=len(new),
        plates=sum(len(result.plates) for _, _, result in new),
        failures=Counter(result.cause for _, _, result in new if result.cause),
    )


def _add_or_lock_images(
    connection: Connection, by_key: dict[str, FileResults]
) -> Sequence[int] | None:
    """Return the ids of the images if all are new, which spares looking anything up."""
    ids = reserve_ids(connection, images, sum(len(file.pages) for file in by_key.values()))
    unused = iter(ids)
    rows = [
        {
            "id": next(unused),
            "path": key,
            "page": result.page,
            "full_path": None if key == file.path else file.path,
        }
        for key, file in by_key.items()
        for result in file.pages
    ]
    return ids if insert_rows(connection, images, rows, _OR_LOCK) == len(rows) else None


def _make_room(
    connection: Connection, origin: Origin, by_key: dict[str, FileResults], erased: set[File]
) -> tuple[list[tuple[int, str, Result]], list[Any], list[Any]]:
    """Return what to insert, with image id and version, and the revived and superseded rows."""
    stored = latest.stored_rows(connection, list(by_key))
    new = []
    failures: list[int] = []
    unwanted: list[int] = []
    switch = latest.Switch()
    for key, (path, version, pages) in by_key.items():
        rows = stored[key]
        if (path, version) in erased:
            unwanted += [row.image_id for row in rows]
            continue
        image_ids = {row.page: row.image_id for row in rows}
        same = {row.page: row for row in latest.matching(rows, origin.configuration_id, version)}
        for result in pages:
            earlier = same.get(result.page)
            if earlier and earlier.cause:
                failures.append(same.pop(result.page).id)
            if result.page not in same:
                new.append((image_ids[result.page], version, result))
        switch.keep_only(list(same.values()), rows)
    revived, superseded = switch.apply(connection)
    if failures:
        connection.execute(results.delete().where(one_of(connection, results.c.id, failures)))
    if unwanted:
        empty = ~exists().where(results.c.image_id == images.c.id)
        connection.execute(images.delete().where(one_of(connection, images.c.id, unwanted), empty))
    return new, revived, superseded


def _insert(
    connection: Connection, origin: Origin, new: Sequence[tuple[int, str, Result]]
) -> list[Values]:
    ids = reserve_ids(connection, results, len(new))
    shared = {**vars(origin), "processed_at": time.time_ns() // 1_000_000}
    rows, plates = [], []
    for result_id, (image_id, version, result) in zip(ids, new, strict=True):
        row = _result_row(result)
        row.update(shared, id=result_id, image_id=image_id, version=version)
        rows.append(row)
        plates += [_plate_row(result_id, *numbered) for numbered in enumerate(result.plates)]
    insert_rows(connection, results, rows)
    insert_rows(connection, detections, plates)
    return rows


def _result_row(result: Result) -> Values:
    return {
        "captured_at": round(result.captured_at.timestamp() * 1000) if result.captured_at else None,
        "width": result.width,
        "height": result.height,
        "pages": result.pages,
        "plate_count": len(result.plates),
        "monochrome": result.monochrome,
        "camera": escape(result.camera)[:CAMERA_LENGTH] if result.camera else None,
        "cause": result.cause,
        "error": result.error and escape(result.error),
        "timings": timings.pack(result.timings_ms),
    }


def _plate_row(result_id: int, position: int, plate: Plate) -> Values:
    alternatives = [(reading.text, reading.score) for reading in plate.alternatives]
    return {
        "result_id": result_id,
        "position": position,
        "score": plate.score,
        "corners": to_json([value for corner in plate.corners for value in corner]),
        "text": plate.text,
        "text_head": plate.text[:-_TAIL_DIGITS] if plate.text else None,
        "text_tail": int(plate.text[-_TAIL_DIGITS:]) if plate.text else None,
        "text_score": plate.text_score,
        "alternatives": to_json(alternatives) if alternatives else None,
    }
