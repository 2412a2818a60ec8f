"""The ledger and the queue by themselves, with the detector replaced by a stand-in."""

import argparse
import multiprocessing
import os
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import redis
from sqlalchemy import func, select

from benchmarks.processes import Peak, cpu_seconds, memory_mb
from platebank.store import ledger, runs, schema, status
from platebank.store.database import open_database
from platebank.store.keys import File
from platebank.store.writing import FileResults, store_results
from platebank.workers.producer import into_batches
from tests.services import PostgresServer, RedisServer
from tests.store.test_ledger import start
from tests.workers import standin
from tests.workers.cluster import Cluster, wait_for

PATTERN = ("--path-pattern", "{camera}/%Y/%m/%d")
POSTGRES_BYTES = """SELECT sum(pg_total_relation_size(oid)) FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'"""


def build_bank(root, count):
    """Distinct files, a thousand a day for each of ten cameras. Kept from an earlier call."""
    bank, marker = root / str(count), root / f"{count}.done"
    for number in range(0 if marker.exists() else count):
        camera, day = number // 1000 % 10, number // 10_000
        folder = bank / f"cam{camera}/{2020 + day // 336}/{day // 28 % 12 + 1:02}/{day % 28 + 1:02}"
        if number % 1000 == 0:
            folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(f"{folder}/{number:07}.jpg", os.O_WRONLY | os.O_CREAT)
        os.ftruncate(descriptor, 1000 + number % 9000)  # A hole, which takes no room.
        os.close(descriptor)
    marker.touch()
    return bank


@contextmanager
def services(**options):
    """A cluster on new servers with their default settings, so commits wait for the disk."""
    with (
        tempfile.TemporaryDirectory() as folder,
        PostgresServer() as postgres,
        RedisServer() as broker,
        Cluster(Path(folder), postgres.url, broker.url, **options) as cluster,
    ):
        cluster.servers = postgres.process.pid, broker.process.pid
        yield cluster


def wait_for_the_end(cluster):
    """Return the last run. Looks seldom, so as to take little of the CPU being measured."""
    while not (run := cluster.runs()[-1]).finished_at:
        time.sleep(0.5)
    assert (run.state, run.images_failed) == ("complete", 0), run
    return run


def seconds(run):
    return (run.finished_at - run.started_at).total_seconds()


def timed_scan(cluster, *arguments):
    """The wall time and peak memory of the command's own process."""
    started = time.perf_counter()
    scan = cluster.start("scan", *arguments, *PATTERN)
    with Peak(lambda: memory_mb(scan.pid, "VmHWM")) as memory:
        assert scan.wait() == 0, scan.said
        return time.perf_counter() - started, memory.value


def busy(root, count):
    files = count // 10
    bank = build_bank(root, files)
    for sleep_ms in (5, 10, 20):
        with services(sleep_ms=sleep_ms) as cluster:
            for _ in range(4):
                cluster.worker(8)
            cluster.run("scan", bank, "--detach", *PATTERN)
            took = seconds(wait_for_the_end(cluster))
        share = files * sleep_ms / 1000 / 32 / took
        print(f"32 processes, {sleep_ms} ms an image, {files:,} files: {share:.1%} busy")


def ledger_alone(_, count):
    """Lease, settle and store, with no files and no broker."""
    count //= 5
    pages = []
    for number in range(10_000):
        when = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
        result = standin.result_of(number)
        pages.append([result._replace(camera=f"cam{number // 1000}", captured_at=when)])

    def drain():
        while True:
            with database.write() as connection:
                lease = ledger.lease(connection, origin.worker_id, origin.run_id)
            if lease is None:
                return
            done = [FileResults(*file, pages[int(file.path[-8:-4])]) for file in lease.files]
            with database.write() as connection:
                assert ledger.settle(connection, lease)
                store_results(connection, origin, done, len(done))

    files = [File(f"/mnt/archive/cameras/{n:09}.jpg", f"51234:{n:019}") for n in range(count)]
    with PostgresServer() as server, open_database(server.url, "create") as database:
        with database.write() as connection:
            listing, origin = start(connection)
            runs.advance_listing(connection, listing, runs.ListingCounts(count), count, True)
            batches = into_batches(files, 4, 0, last=False)
            ledger.enqueue(connection, origin.run_id, origin.source_id, batches)
        writers = [multiprocessing.get_context("fork").Process(target=drain) for _ in range(4)]
        started = time.perf_counter()
        for writer in writers:
            writer.start()
        for writer in writers:
            writer.join()
        took = time.perf_counter() - started
        with database.read() as connection:
            assert status.totals(connection).plates == count
    print(f"the ledger alone, {count:,} results from 4 processes: {count / took:,.0f} results/s")


def postgres(root, count):
    bank = build_bank(root, count)
    with services() as cluster, redis.Redis.from_url(cluster.broker) as client:
        took, memory = timed_scan(cluster, bank, "--detach")
        print(f"listing {count:,} new files: {count / took:,.0f}/s, producer {memory:.0f} MB")
        _, memory = timed_scan(cluster, bank, "--detach")
        print(f"resuming with all of them owed: producer {memory:.0f} MB")
        worker = cluster.worker(3)
        started, before = time.time(), cpu_seconds(cluster.servers[0])
        run = wait_for_the_end(cluster)
        took = run.finished_at.timestamp() - started
        database_us = (cpu_seconds(cluster.servers[0]) - before) / count * 1e6
        worker_us = cpu_seconds(worker.pid) / count * 1e6
        print(f"storing through Celery: {count / took:,.0f} results/s")
        print(f"CPU a result: PostgreSQL {database_us:.0f} µs, worker {worker_us:.0f} µs")
        used, resident = client.info()["used_memory_peak"], memory_mb(cluster.servers[1], "VmHWM")
        print(f"Redis at its peak: {used / 1e6:.1f} MB used, {resident:.0f} MB resident")
        with cluster.database.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql("VACUUM batches")  # As autovacuum does within a minute.
            size = connection.exec_driver_sql(POSTGRES_BYTES).scalar()
        [(length,)] = cluster.rows(select(func.avg(func.length(schema.images.c.path))))
        print(f"PostgreSQL: {size / count:.0f} bytes an image, with {length:.0f}-character paths")
        rescan(cluster, bank, count)


def sqlite(root, count):
    bank = build_bank(root, count)
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder), f"{folder}/db") as cluster:
        took, memory = timed_scan(cluster, bank)
        print(f"local scan into SQLite: {count / took:,.0f} results/s, producer {memory:.0f} MB")
        size = sum(file.stat().st_size for file in Path(folder).glob("db*"))
        print(f"SQLite: {size / count:.0f} bytes an image")
        rescan(cluster, bank, count)


def rescan(cluster, bank, count):
    took, memory = timed_scan(cluster, bank)
    assert cluster.runs()[-1].files_unchanged == count
    print(f"unchanged rescan: {count / took:,.0f} files/s, producer {memory:.0f} MB")
    started = time.perf_counter()
    cluster.output("status")
    print(f"status: {time.perf_counter() - started:.2f} s")


def first_result(root, count):
    bank = build_bank(root, count)
    with services() as cluster:
        cluster.worker(1)
        started = time.perf_counter()
        cluster.start("scan", bank)
        wait_for(cluster.done)
        print(f"first results of {count:,} files: {time.perf_counter() - started:.2f} s")


def main():
    parts = {part.__name__: part for part in (ledger_alone, postgres, sqlite, busy, first_result)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to generate the files, or find them again")
    parser.add_argument("--files", type=int, default=1_000_000)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    for name in arguments.only:
        parts[name](arguments.folder.resolve(), arguments.files)


if __name__ == "__main__":
    main()
