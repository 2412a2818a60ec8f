"""What is already stored for some files, and which results are their images' latest.

The latest results of a file are those of the version and configuration that were scanned last.
Going back to an earlier version or configuration revives its results and detects nothing.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select, true

from platebank.store import counts
from platebank.store.keys import File, erasure_key, path_key
from platebank.store.schema import bank, erasures, images, results
from platebank.store.sql import one_of, prefer_indexes

MISSING = "missing"
#: These say nothing about the file's contents, so a scan that meets the file tries it again.
PASSING_CAUSES = (MISSING, "unreadable", "read_error", "lost")

StoredRow = Row[Any]

_ANY_ERASURE = select(erasures.c.key).limit(1)
_IMAGE = images.c.path, images.c.page, images.c.id.label("image_id")
_RESULT = results.c["id", "configuration_id", "version", "superseded", "cause"]
# With OFFSET, PostgreSQL must look each image's results up, however stale its statistics are.
_of_image = select(*_RESULT).where(results.c.image_id == images.c.id).offset(0).lateral()
_STORED = {
    "sqlite": select(*_IMAGE, *_RESULT).select_from(images.outerjoin(results)),
    "postgresql": select(*_IMAGE, _of_image).select_from(images.outerjoin(_of_image, true())),
}


@dataclass(frozen=True)
class Triage:
    """Of some files: those that need detecting, and those whose results only need reviving."""

    new: list[File]
    superseded: list[File]
    #: Whether any of them has a latest result from another configuration, which it will lose.
    displaces: bool


def triage(
    connection: Connection, configuration_id: int, files: Sequence[File], redo_failed: bool = False
) -> Triage:
    stored = stored_rows(connection, [path_key(file.path) for file in files])
    new, superseded, displaces = [], [], False
    for file in files:
        every = stored.get(path_key(file.path), ())
        rows = matching(every, configuration_id, file.version)
        if not rows or rows[0].superseded is not None:
            displaces |= any(
                row.configuration_id != configuration_id for row in every if row.superseded is None
            )
        if not rows or any(
            row.cause and (redo_failed or row.cause in PASSING_CAUSES) for row in rows
        ):
            new.append(file)
        elif rows[0].superseded is not None:
            superseded.append(file)
    gone = erased(connection, new)
    return Triage([file for file in new if file not in gone], superseded, displaces)


def revive(connection: Connection, configuration_id: int, files: Sequence[File]) -> None:
    """Make these files' stored results the latest again."""
    keys = [path_key(file.path) for file in files]
    prefer_indexes(connection)
    in_order = select(images.c.id).order_by(images.c.path, images.c.page).with_for_update()
    connection.execute(in_order.where(one_of(connection, images.c.path, keys))).all()
    stored = stored_rows(connection, keys)
    switch = Switch()
    for key, file in dict(zip(keys, files, strict=True)).items():
        if wanted := matching(stored[key], configuration_id, file.version):
            switch.keep_only(wanted, stored[key])
    counts.adjust(connection, *switch.apply(connection))


def stored_rows(connection: Connection, keys: Collection[str]) -> dict[str, list[StoredRow]]:
    """By `path_key`, a row for every result, and for every image that has none yet."""
    prefer_indexes(connection)
    stored = defaultdict(list)
    query = _STORED[connection.dialect.name].where(one_of(connection, images.c.path, keys))
    for row in connection.execute(query).all():
        stored[row[0]].append(row)
    return stored


def matching(rows: Iterable[StoredRow], configuration_id: int, version: str) -> list[StoredRow]:
    return [
        row for row in rows if row.version == version and row.configuration_id == configuration_id
    ]


def erased(connection: Connection, files: Sequence[File]) -> set[File]:
    if not files or connection.scalar(_ANY_ERASURE) is None:
        return set()
    by_key = {erasure_key(path_key(file.path), file.version): file for file in files}
    found = select(erasures.c.key).where(one_of(connection, erasures.c.key, list(by_key)))
    return {by_key[key] for key in connection.scalars(found)}


class Switch:
    """Collects results to revive and to supersede. Their images must be locked."""

    def __init__(self) -> None:
        self._revived: list[int] = []
        self._superseded: list[int] = []

    def keep_only(self, wanted: Sequence[StoredRow], stored: Sequence[StoredRow]) -> None:
        """Of one file's stored results, leave none but the wanted ones as latest."""
        ids = {row.id for row in wanted}
        self._revived += [row.id for row in wanted if row.superseded is not None]
        self._superseded += [
            row.id for row in stored if row.id and row.superseded is None and row.id not in ids
        ]

    def apply(self, connection: Connection) -> tuple[list[Any], list[Any]]:
        """Return the revived and the superseded rows, as `counts.adjust` takes them."""
        tick = None
        if self._revived or self._superseded:
            advance = bank.update().values(tick=bank.c.tick + 1).returning(bank.c.tick)
            tick = connection.execute(advance).scalar_one()
        return _mark(connection, self._revived, None), _mark(connection, self._superseded, tick)


def _mark(connection: Connection, ids: Sequence[int], superseded: int | None) -> list[Any]:
    if not ids:
        return []
    update = results.update().where(one_of(connection, results.c.id, ids))
    update = update.values(superseded=superseded).returning(*counts.COLUMNS)
    return list(connection.execute(update).mappings())
