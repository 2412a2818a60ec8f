"""Runs: starting or resuming one, the lease on its listing, its counters, and its end.

A run is finished once its listing is complete and every file that it queued is done.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, Double, bindparam, case, cast, func, select

from platebank.store.keys import path_key
from platebank.store.schema import bank, configurations, runs, sources
from platebank.store.sql import Now, to_json, upsert

#: How long a batch, a listing or a worker may go unrenewed before it is taken for dead.
LEASE_MS = 10_000
_RATE_SAMPLE_MS = 3_000

is_open = runs.c.finished_at.is_(None)


@dataclass(frozen=True)
class Configuration:
    """Everything besides the image that decides a result. `settings` and `provenance` are JSON."""

    fingerprint: str
    detector_fingerprint: str
    detector_version: str
    settings: str
    provenance: str


@dataclass(frozen=True)
class Request:
    """What a command asks for. The fields are those of `runs`."""

    key: str
    sources: Sequence[str]
    kind: str = "scan"
    relistable: bool = False
    queue: str | None = None


@dataclass(frozen=True)
class Listing:
    """The right to add work to a run. A later `token` on the run ends it."""

    run_id: int
    configuration_id: int
    token: int


@dataclass(frozen=True)
class ListingCounts:
    files_found: int = 0
    files_skipped: int = 0
    folders_unreadable: int = 0


def bank_name(connection: Connection) -> str:
    name: str = connection.execute(select(bank.c.name)).scalar_one()
    return name


def source_id(connection: Connection, uri: str) -> int:
    return _find_or_add(connection, sources.c.key, {"key": path_key(uri), "uri": uri})


def describe(connection: Connection, run_id: int) -> tuple[str, int, Configuration]:
    """The run's kind, and the id and contents of its configuration."""
    columns = [configurations.c[field.name] for field in fields(Configuration)]
    query = select(runs.c.kind, configurations.c.id, *columns).join(configurations)
    kind, configuration_id, *values = connection.execute(query.where(runs.c.id == run_id)).one()
    return kind, configuration_id, Configuration(*values)


def start_run(connection: Connection, configuration: Configuration, request: Request) -> Listing:
    """Resume the unfinished run that had this request and configuration, or start one."""
    # The lock that this takes makes two commands that start together share one run.
    configuration_id = _find_or_add(connection, configurations.c.fingerprint, asdict(configuration))
    same = select(runs.c.id).filter_by(configuration_id=configuration_id, request=request.key)
    if not request.relistable:
        # Another list may hold other paths, so only an interrupted run is taken over.
        same = same.where(
            runs.c.attended_until < Now(), runs.c.queue.is_(None) | runs.c.listed_at.is_(None)
        )
    run_id = connection.scalar(same.where(is_open).limit(1).with_for_update(key_share=True))
    if run_id is None:
        run_id = connection.scalar(
            runs.insert()
            .values(
                configuration_id=configuration_id,
                kind=request.kind,
                sources=to_json(request.sources),
                request=request.key,
                relistable=request.relistable,
                started_at=Now(),
            )
            .returning(runs.c.id)
        )
    listing = _take_listing(
        connection,
        runs.c.id == run_id,
        queue=request.queue or runs.c.queue,
        attended_until=Now() + LEASE_MS,
        rate=None,
        sampled_at=Now(),
        sampled_files=runs.c.files_done,
    )
    assert listing
    return listing


def _abandoned() -> ColumnElement[bool]:
    return is_open & runs.c.relistable & (runs.c.listing_expires_at < Now())


def abandoned_listings(connection: Connection, queue: str) -> list[tuple[int, list[str]]]:
    """The id and sources of each run on this queue whose producer died while listing."""
    query = select(runs.c.id, runs.c.sources).where(_abandoned(), runs.c.queue == queue)
    return [(run_id, orjson.loads(uris)) for run_id, uris in connection.execute(query)]


def adopt_listing(connection: Connection, run_id: int, paused_too: bool = False) -> Listing | None:
    """Take over a listing whose producer died or, with `paused_too`, was told to stop."""
    free = _abandoned()
    if paused_too:
        paused = runs.c.listed_at.is_(None) & runs.c.listing_expires_at.is_(None)
        free |= is_open & runs.c.relistable & paused
    return _take_listing(connection, (runs.c.id == run_id) & free)


def _take_listing(
    connection: Connection, condition: ColumnElement[bool], **changes: Any
) -> Listing | None:
    taken = connection.execute(
        runs.update()
        .where(condition)
        .values(
            listing_token=runs.c.listing_token + 1,
            listing_expires_at=Now() + LEASE_MS,
            listed_at=None,
            **changes,
        )
        .returning(runs.c.id, runs.c.configuration_id, runs.c.listing_token)
    ).first()
    return Listing(*taken) if taken else None


def advance_listing(
    connection: Connection, listing: Listing, counts: ListingCounts, queued: int, complete: bool
) -> bool:
    """Renew the listing and record its progress. If it is no longer held, queue nothing."""
    total = runs.c.files_queued + queued
    changes: dict[str, Any] = {"listing_expires_at": Now() + LEASE_MS}
    if complete:
        finished_at = case((runs.c.files_done == total, Now()))
        changes = {"listing_expires_at": None, "listed_at": Now(), "finished_at": finished_at}
    update = runs.update().where(_held(listing))
    update = update.values(files_queued=total, **asdict(counts), **changes)
    return connection.execute(update).rowcount == 1


def pause_listing(connection: Connection, listing: Listing) -> None:
    """Stop on purpose: workers leave the rest of the listing to the next command."""
    connection.execute(runs.update().where(_held(listing)).values(listing_expires_at=None))


def _held(listing: Listing) -> ColumnElement[bool]:
    unlisted = is_open & runs.c.listed_at.is_(None)
    return (runs.c.id == listing.run_id) & (runs.c.listing_token == listing.token) & unlisted


_done = runs.c.files_done + bindparam("files")
_ADD_PROGRESS = (
    runs.update()
    .where(runs.c.id == bindparam("run"))
    .values(
        files_done=_done,
        images_stored=runs.c.images_stored + bindparam("images"),
        plates_found=runs.c.plates_found + bindparam("plates"),
        finished_at=case(
            (is_open & runs.c.listed_at.is_not(None) & (_done == runs.c.files_queued), Now()),
            else_=runs.c.finished_at,
        ),
    )
    .returning(runs.c.failures)
)


def add_progress(
    connection: Connection,
    run_id: int,
    files: int,
    images: int,
    plates: int,
    failures: Mapping[str, int],
) -> None:
    progress = {"run": run_id, "files": files, "images": images, "plates": plates}
    earlier = connection.execute(_ADD_PROGRESS, progress).scalar_one()
    if failures:
        total = Counter(orjson.loads(earlier)) + Counter(failures)
        connection.execute(runs.update().filter_by(id=run_id).values(failures=to_json(total)))


def attend(connection: Connection, run_id: int, attending: bool = True) -> None:
    """Say that a command is waiting on the run, or has stopped doing so."""
    until = Now() + LEASE_MS if attending else 0
    connection.execute(runs.update().filter_by(id=run_id).values(attended_until=until))


def sample_rate(connection: Connection, run_id: int) -> None:
    """Fold the files done since the last sample into the run's rate, every few seconds."""
    elapsed = Now() - runs.c.sampled_at
    recent = cast(runs.c.files_done - runs.c.sampled_files, Double) * 1000 / elapsed
    smooth = 0.7 * func.coalesce(func.nullif(runs.c.rate, 0), recent) + 0.3 * recent
    connection.execute(
        runs.update()
        .where(runs.c.id == run_id, elapsed >= _RATE_SAMPLE_MS)
        .values(
            rate=case((elapsed < LEASE_MS, smooth)),  # After a pause, start measuring afresh.
            sampled_at=Now(),
            sampled_files=runs.c.files_done,
        )
    )


def queued_runs(connection: Connection) -> dict[int, str]:
    """The queue of each unfinished run that has one."""
    query = select(runs.c.id, runs.c.queue).where(is_open, runs.c.queue.is_not(None))
    return {row.id: row.queue for row in connection.execute(query)}


def mark_cancelled(connection: Connection, run_id: int) -> None:
    update = runs.update().where(runs.c.id == run_id, is_open)
    update = update.values(cancelled_at=Now(), finished_at=Now(), listing_expires_at=None)
    connection.execute(update)


def _find_or_add(connection: Connection, key: Any, row: Mapping[str, Any]) -> int:
    """The id of the row with this unique key, which is locked until the transaction ends."""
    find = select(key.table.c.id).where(key == row[key.name]).with_for_update(key_share=True)
    found: int | None = connection.scalar(find)
    if found is None:
        connection.execute(upsert(connection, key.table).on_conflict_do_nothing(), row)
        found = int(connection.execute(find).scalar_one())
    return found
