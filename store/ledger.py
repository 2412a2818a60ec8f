"""The record of what is owed: batches of files, and the leases on them.

    ready ──lease──▶ leased ──settle──▶ deleted, in the transaction that stores its results
      ▲                │
      └────────────────┘ settled in part, given back, or struck

A batch is leased while `lease_expires_at` is set. `token` goes up whenever a lease begins or is
taken away, so a holder that was presumed dead can change nothing when it wakes.
"""

import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, bindparam, exists, select

from platebank.store.fleet import is_live
from platebank.store.keys import File
from platebank.store.runs import LEASE_MS
from platebank.store.schema import batches, runs, sources, workers
from platebank.store.sql import Now


class Fault(StrEnum):
    """Why an attempt came to nothing. If the image is blamed, this is its failure's cause."""

    HUNG = "timeout"
    CRASHED = "crashed"
    LOST = "lost"  # The lease ran out: the whole worker died, froze or was cut off.
    READ_ERROR = "read_error"


# The likelier a fault is to be the image's own, the sooner the image is blamed for it.
_STRIKES = {Fault.HUNG: 3, Fault.CRASHED: 2, Fault.LOST: 1, Fault.READ_ERROR: 1}
_STRIKES_TO_SPLIT = 2
_STRIKES_TO_FAIL = 6

_UNLEASED = {"worker_id": None, "process_id": None, "lease_expires_at": None}

is_ready = batches.c.lease_expires_at.is_(None) & (batches.c.available_at <= Now())


@dataclass(frozen=True)
class Lease:
    batch_id: int
    token: int
    run_id: int
    source_id: int
    source_uri: str
    strikes: int
    fault: str | None
    files: list[File]
    #: Whether another run with this configuration may have done some of the files meanwhile.
    overlapped: bool

    @property
    def blamed(self) -> Fault | None:
        """The fault that the batch's one file must now fail with, without another try."""
        return Fault(self.fault) if self.fault and self.strikes >= _STRIKES_TO_FAIL else None


def enqueue(
    connection: Connection,
    run_id: int,
    source_id: int,
    groups: Iterable[Sequence[File]],
    **columns: Any,
) -> None:
    """Add a batch for each group. The caller counts new files with `runs.advance_listing`."""
    if rows := [_contents(files) for files in groups]:
        insert = batches.insert().values(run_id=run_id, source_id=source_id, **columns)
        connection.execute(insert, rows)


def _lease_statement(*conditions: ColumnElement[bool]) -> Any:
    first = select(batches.c.id).where(is_ready, batches.c.run_id == bindparam("run"), *conditions)
    first = first.order_by(batches.c.id).limit(1).with_for_update(skip_locked=True)
    return (
        batches.update()
        .where(batches.c.id == first.correlate(None).scalar_subquery())
        .values(
            token=batches.c.token + 1,
            worker_id=bindparam("worker"),
            process_id=bindparam("process"),
            lease_expires_at=Now() + LEASE_MS,
            published_at=None,
        )
        .returning(*batches.c["id", "token", "source_id", "strikes", "fault", "files"])
    )


_LEASE_NEXT = _lease_statement()
_LEASE_ONE = _lease_statement(batches.c.id == bindparam("batch"))
_other = runs.alias()
_CONTEXT = select(
    select(sources.c.uri).where(sources.c.id == bindparam("source")).scalar_subquery(),
    exists().where(
        runs.c.id == bindparam("run"),
        _other.c.id != runs.c.id,
        _other.c.configuration_id == runs.c.configuration_id,
        _other.c.finished_at.is_(None) | (_other.c.finished_at > runs.c.started_at),
    ),
)


def lease(
    connection: Connection, worker_id: int, run_id: int, batch_id: int | None = None
) -> Lease | None:
    """Lease this batch, or else the run's oldest, to the calling process if it is ready."""
    wanted = {"worker": worker_id, "process": os.getpid(), "run": run_id}
    if batch_id is None:
        row = connection.execute(_LEASE_NEXT, wanted).first()
    else:
        row = connection.execute(_LEASE_ONE, {**wanted, "batch": batch_id}).first()
    if row is None:
        return None
    uri, overlapped = connection.execute(_CONTEXT, {"source": row.source_id, "run": run_id}).one()
    held = row.id, row.token, run_id, row.source_id, uri
    return Lease(*held, row.strikes, row.fault, _unpack(row.files), overlapped)


def count_ready(connection: Connection, run_id: int, at_most: int) -> int:
    ready = select(batches.c.id).where(is_ready, batches.c.run_id == run_id).limit(at_most)
    return len(connection.execute(ready).all())


def renew(connection: Connection, lease: Lease) -> bool:
    update = batches.update().where(_held(lease)).values(lease_expires_at=Now() + LEASE_MS)
    return connection.execute(update).rowcount == 1


def settle(
    connection: Connection,
    lease: Lease,
    untried: Sequence[File] = (),
    faulty: Sequence[tuple[File, Fault]] = (),
    delay_ms: int = 0,
) -> bool:
    """End the lease. Only if this returns true may the same transaction store results.

    `untried` files stay in the batch, blameless, and are ready again after `delay_ms`. Each
    `faulty` file gets a strike and a batch of its own.
    """
    if untried:
        kept = {**_contents(untried), **_UNLEASED, "available_at": Now() + delay_ms}
        change: Any = batches.update().values(token=batches.c.token + 1, **kept)
    else:
        change = batches.delete()
    if connection.execute(change.where(_held(lease))).rowcount != 1:
        return False
    for file, fault in faulty:
        strikes = (lease.strikes if len(lease.files) == 1 else 0) + _STRIKES[fault]
        waits = fault is Fault.READ_ERROR and strikes < _STRIKES_TO_FAIL
        enqueue(
            connection,
            lease.run_id,
            lease.source_id,
            [[file]],
            strikes=strikes,
            fault=fault.value,
            available_at=Now() + waits * (1000 << strikes),
        )
    return True


def strike_expired(connection: Connection) -> int:
    """Take back expired leases, though from a live worker only after its grace.

    A process that hangs in native code cannot renew. Its deadline must come first, or the hang
    would pass for a lost worker and spread to one process after another.
    """
    expiry = batches.c.lease_expires_at
    excused = exists().where(
        workers.c.id == batches.c.worker_id, is_live, expiry + workers.c.grace_ms >= Now()
    )
    return _strike(connection, Fault.LOST, expiry < Now(), ~excused)


def strike_holder(connection: Connection, fault: Fault, worker_id: int, process_id: int) -> int:
    """Take back what a dead process held."""
    holder = batches.c.worker_id == worker_id, batches.c.process_id == process_id
    return _strike(connection, fault, batches.c.lease_expires_at.is_not(None), *holder)


def _strike(connection: Connection, fault: Fault, *conditions: ColumnElement[bool]) -> int:
    query = select(batches).where(*conditions).with_for_update(skip_locked=True)
    struck = connection.execute(query).all()
    for batch in struck:
        strikes = batch.strikes + _STRIKES[fault]
        if batch.size > 1 and strikes >= _STRIKES_TO_SPLIT:
            # Nobody knows which file it was, so each starts afresh and alone.
            connection.execute(batches.delete().filter_by(id=batch.id))
            alone = [[file] for file in _unpack(batch.files)]
            enqueue(connection, batch.run_id, batch.source_id, alone)
        else:
            worst = max(fault, Fault(batch.fault or fault), key=_STRIKES.__getitem__)
            connection.execute(
                batches.update().filter_by(id=batch.id),
                {"token": batch.token + 1, "strikes": strikes, "fault": worst.value, **_UNLEASED},
            )
    return len(struck)


def give_back_all(connection: Connection, worker_id: int) -> None:
    """End the leases of a worker that is stopping, with no strike."""
    held = batches.c.lease_expires_at.is_not(None) & (batches.c.worker_id == worker_id)
    connection.execute(batches.update().where(held).values(token=batches.c.token + 1, **_UNLEASED))


def drop_cancelled(connection: Connection) -> int:
    cancelled = select(runs.c.id).where(runs.c.cancelled_at.is_not(None))
    return connection.execute(batches.delete().where(batches.c.run_id.in_(cancelled))).rowcount


def owed_files(connection: Connection, run_id: int) -> Iterator[File]:
    query = select(batches.c.files).filter_by(run_id=run_id).execution_options(yield_per=256)
    for files in connection.scalars(query):
        yield from _unpack(files)


def _held(lease: Lease) -> ColumnElement[bool]:
    return (batches.c.id == lease.batch_id) & (batches.c.token == lease.token)


def _contents(files: Sequence[File]) -> dict[str, Any]:
    pairs = orjson.dumps([tuple(file) for file in files])
    return {"size": len(files), "files": zlib.compress(pairs, 1)}


def _unpack(files: bytes) -> list[File]:
    return [File(*pair) for pair in orjson.loads(zlib.decompress(files))]
