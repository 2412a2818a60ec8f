"""Leases, strikes and results, one transaction at a time."""

import os
import random
import threading
from datetime import UTC, datetime

import numpy as np
import pytest
from sqlalchemy import func, select

from platebank.core.errors import ImageError
from platebank.core.results import STAGES, Result
from platebank.store import fleet, latest, ledger, publishing, runs, schema, status, timings
from platebank.store.database import open_database
from platebank.store.keys import File, erasure_key
from platebank.store.ledger import Fault
from platebank.store.sql import Now
from platebank.store.writing import FileResults, Origin, store_results
from tests.workers.standin import result_of

FILES = [File(f"/bank/{number}.jpg", "1:1") for number in range(3)]


def start(connection, name="a"):
    configuration = runs.Configuration(name, name, "1", "{}", "{}")
    listing = runs.start_run(connection, configuration, runs.Request("key", [], "scan", True, "q"))
    source = runs.source_id(connection, "files:")
    worker = fleet.register(connection, "host:1", 1, "q")
    return listing, Origin(listing.run_id, listing.configuration_id, worker, source)


@pytest.fixture
def database(db_url):
    with open_database(db_url, "create") as database:
        yield database


@pytest.fixture
def sql(database):
    """A transaction in which run 1 owes one batch of FILES."""
    with database.write() as connection:
        listing, origin = start(connection)
        runs.advance_listing(connection, listing, runs.ListingCounts(3), 3, complete=True)
        ledger.enqueue(connection, 1, origin.source_id, [FILES])
        yield connection


def expire(connection):
    leased = schema.batches.c.lease_expires_at.is_not(None)
    connection.execute(schema.batches.update().where(leased).values(lease_expires_at=1))
    return ledger.strike_expired(connection)


def test_only_the_current_holder_can_renew_or_settle(sql):
    first = ledger.lease(sql, 1, 1)
    assert ledger.lease(sql, 1, 1) is ledger.lease(sql, 1, 1, first.batch_id) is None
    assert ledger.strike_expired(sql) == 0
    assert expire(sql) == 1
    assert not ledger.renew(sql, first)
    second = ledger.lease(sql, 1, 1)
    assert second.files == FILES
    assert not ledger.settle(sql, first)
    assert ledger.renew(sql, second) and ledger.settle(sql, second)
    assert not ledger.settle(sql, second)


@pytest.mark.parametrize(("fault", "tries"), [(Fault.HUNG, 2), (Fault.CRASHED, 3), (Fault.LOST, 6)])
def test_a_file_is_blamed_only_after_repeated_faults_alone(sql, fault, tries):
    alone = 0
    while not (lease := ledger.lease(sql, 1, 1)).blamed:
        alone += lease.files == FILES[:1]
        assert ledger.strike_holder(sql, fault, 1, os.getpid()) == 1
    assert (lease.files, lease.blamed, alone) == (FILES[:1], fault, tries)
    assert list(ledger.owed_files(sql, 1)).count(FILES[1]) == 1


def test_a_live_workers_expired_lease_holds_until_its_images_deadline(sql):
    worker = fleet.register(sql, "host:2", 1, grace_ms=60_000)
    ledger.lease(sql, worker, 1)
    sql.execute(schema.batches.update().values(lease_expires_at=Now() - 1000))
    assert ledger.strike_expired(sql) == 0
    sql.execute(schema.workers.update().values(seen_at=1))
    assert ledger.strike_expired(sql) == 1


def test_giving_back_never_counts_against_a_file(sql):
    for _ in range(10):
        assert ledger.settle(sql, ledger.lease(sql, 1, 1), untried=FILES[:1])
        ledger.lease(sql, 1, 1)
        ledger.give_back_all(sql, 1)
    assert ledger.lease(sql, 1, 1).strikes == 0


def test_the_broker_gets_a_window_and_only_lost_messages_are_repeated(sql):
    ledger.enqueue(sql, 1, 1, [FILES] * 9)
    assert publishing.fill_window(sql, "q", 1) == [1, 2, 3, 4]
    assert publishing.fill_window(sql, "q", 1) == []
    ledger.lease(sql, 1, 1, 2)
    assert publishing.fill_window(sql, "q", 1) == [5]
    sent = schema.batches.c.published_at
    sql.execute(schema.batches.update().values(published_at=sent - 60_000))
    publishing.forget_lost(sql, "q", messages=4)
    assert publishing.fill_window(sql, "q", 1) == []
    publishing.forget_lost(sql, "q", messages=0)
    assert publishing.fill_window(sql, "q", 1) == [1, 3, 4, 5]


def test_looking_for_lost_messages_keeps_no_batch_from_its_process(postgres_url):
    with open_database(postgres_url, "create") as database:
        with database.write() as sql:
            start(sql)
            ledger.enqueue(sql, 1, 1, [FILES], published_at=0)
        with database.write() as sweeper, database.write() as process:
            publishing.forget_lost(sweeper, "q", messages=1)
            assert ledger.lease(process, 1, 1, 1).files == FILES


def test_a_listing_that_was_taken_over_can_add_nothing(database):
    with database.write() as sql:
        (old, _), (new, _) = start(sql), start(sql)
        assert old.run_id == new.run_id
        assert runs.adopt_listing(sql, new.run_id) is None
        assert not runs.advance_listing(sql, old, runs.ListingCounts(), 5, complete=True)
        assert runs.advance_listing(sql, new, runs.ListingCounts(), 0, complete=True)
        assert status.require_run(sql, new.run_id).state == "complete"


def test_a_file_erased_while_its_batch_was_in_flight_is_dropped(sql):
    sql.execute(schema.erasures.insert(), {"key": erasure_key(*FILES[0])})
    done = [FileResults(*file, [result_of(1)]) for file in FILES]
    store_results(sql, Origin(1, 1, 1, 1), done, files_done=3)
    assert sorted(sql.scalars(select(schema.images.c.path))) == ["/bank/1.jpg", "/bank/2.jpg"]
    assert latest.triage(sql, 2, FILES).new == FILES[1:]
    assert status.require_run(sql, 1).state == "complete"


def test_racing_writers_leave_one_latest_result_a_page_and_exact_counts(database):
    with database.write() as sql:
        origins = [start(sql, name)[1] for name in "ab"]
    errors = []

    def pages(chance, number, version):
        if chance.random() < 0.2:
            return [Result.failure(ImageError("crashed", "by chance"))]
        when = datetime(2024, 1, 1 + number % 3, tzinfo=UTC)
        made = (result_of(number, page, version) for page in range(version))
        return [result._replace(camera=f"c{version}", captured_at=when) for result in made]

    def write(seed):
        chance = random.Random(seed)
        try:
            for _ in range(25):
                origin, version = chance.choice(origins), chance.randint(1, 3)
                numbers = chance.sample(range(12), 5)
                files = [
                    FileResults(f"/{n}", f"1:{version}", pages(chance, n, version)) for n in numbers
                ]
                with database.write() as sql:
                    if chance.random() < 0.3:
                        latest.revive(sql, origin.configuration_id, [File(*f[:2]) for f in files])
                    else:
                        store_results(sql, origin, files)
        except Exception as error:
            errors.append(error)

    threads = [threading.Thread(target=write, args=(seed,)) for seed in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert errors == []
    with database.read() as sql:
        joined = select(schema.images.c.path, schema.results).join(schema.results)
        rows = sql.execute(joined.where(schema.results.c.superseded.is_(None))).all()
        assert len({(row.path, row.configuration_id, row.version) for row in rows}) == 12
        assert len({row.path for row in rows}) == 12
        assert status.totals(sql) == status.Totals(
            len(rows), sum(bool(row.cause) for row in rows), sum(row.plate_count for row in rows)
        )
        assert sql.scalar(select(func.min(schema.daily_counts.c.images))) >= 0


def test_every_stage_has_a_place_in_storage():
    assert set(STAGES) <= set(timings.STORED_STAGES)
    some = {"decode": 12.345, "merge": 0.0, "read": 0.001}
    assert timings.unpack(timings.pack(some)) == some


def test_merged_histograms_give_percentiles_within_five_percent():
    times = np.random.default_rng(1).lognormal(0, 2, 5000)
    merged = timings.Histograms()
    for part in np.array_split(times, 7):
        histograms = timings.Histograms()
        histograms.add([{"decode": time, "verify": 1.0} for time in part])
        merged.merge(histograms.to_bytes())
    for percent in (50, 95, 99):
        exact = np.percentile(times, percent)
        assert merged.percentile_ms("decode", percent) == pytest.approx(exact, rel=0.05)
        assert merged.percentile_ms("total", percent) == pytest.approx(exact + 1, rel=0.05)
    assert merged.sum_ms("decode") == pytest.approx(times.sum())
    assert (merged.count("verify"), merged.percentile_ms("read", 50)) == (5000, None)
