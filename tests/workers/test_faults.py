"""Every fault, dealt to real processes with default settings while a batch is in progress."""

import os
import resource
import signal
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import func, select

from platebank.store import schema
from platebank.workers.broker import TASK, make_app
from tests.workers.cluster import Cluster, make_bank, wait_for
from tests.workers.standin import text_of

RECOVERY_S = 30


@pytest.fixture
def expected(bank):
    """A bank in which one image holds its process until the test opens the gate."""
    # Named so as to come first in its batch, which leaves more files behind it.
    return {**make_bank(bank, 300, **{"0": "gate"}), str(bank / "0.jpg"): text_of(0)}


def recovers(cluster, expected):
    """With no operator, work moves again in time, and ends with exactly one result an image."""
    before = cluster.done()
    assert before < len(expected), "the fault came too late to matter"
    cluster.open_gate()
    wait_for(lambda: cluster.done() > before, RECOVERY_S)
    cluster.wait_until_complete()
    assert cluster.stored() == expected


def test_a_killed_child_of_a_worker(cluster, bank, expected):
    cluster.worker()
    scan = cluster.start("scan", bank)
    os.kill(cluster.at_gate(), signal.SIGKILL)
    recovers(cluster, expected)
    scan.finish()


def test_a_killed_child_of_a_local_scan(local, bank, expected):
    scan = local.start("scan", bank, "--jobs", 2)
    os.kill(local.at_gate(), signal.SIGKILL)
    recovers(local, expected)
    scan.finish()


def test_a_killed_worker_with_no_producer_left(cluster, bank, expected):
    doomed = cluster.worker()
    cluster.run("scan", bank, "--detach")
    cluster.at_gate()
    doomed.signal_family(signal.SIGKILL)
    cluster.worker()
    recovers(cluster, expected)


def test_a_producer_killed_while_it_lists(cluster, bank):
    expected = make_bank(bank, 300)
    cluster.worker()
    # With the table locked, the producer starts its run but can queue nothing.
    with cluster.database.engine.connect() as blocker:
        blocker.exec_driver_sql("SET idle_in_transaction_session_timeout = 0")
        blocker.exec_driver_sql("LOCK TABLE sources")
        scan = cluster.start("scan", bank)
        wait_for(cluster.runs)
        scan.signal_family(signal.SIGKILL)
        scan.wait()
    assert not cluster.runs()[0].listed
    recovers(cluster, expected)


def test_a_killed_local_scan_leaves_no_process_and_resumes(laptop, bank, expected):
    scan = laptop.start("scan", bank, "--jobs", 2, stdout=subprocess.PIPE)
    laptop.at_gate()
    scan.kill()
    scan.wait()
    laptop.open_gate()
    scan.communicate(timeout=RECOVERY_S)  # The pipe ends only when the children have.
    laptop.run("scan", bank)
    assert laptop.stored() == expected
    assert len(laptop.runs()) == 1


def test_a_worker_frozen_past_its_lease_changes_nothing_when_woken(cluster, bank, expected):
    frozen = cluster.worker()
    cluster.run("scan", bank, "--detach")
    cluster.at_gate()
    frozen.signal_family(signal.SIGSTOP)
    other = cluster.worker()
    recovers(cluster, expected)
    other.terminate()
    other.finish()
    finished = cluster.runs()

    frozen.signal_family(signal.SIGCONT)
    expected |= make_bank(bank / "later", 20)
    cluster.run("scan", bank / "later")
    frozen.terminate()
    frozen.finish()
    assert cluster.stored() == expected
    assert cluster.runs()[0] == finished[0]


@pytest.mark.parametrize("fault", ["flush", "restart"])
def test_redis_losing_every_message(tmp_path, sqlite_url, redis_server, bank, expected, fault):
    with Cluster(tmp_path, sqlite_url, redis_server.url) as cluster:
        worker = cluster.worker(1)
        cluster.run("scan", bank, "--detach")
        cluster.at_gate()
        # More to do behind the gate, so that messages are surely waiting.
        expected |= make_bank(bank / "later", 50)
        cluster.run("scan", bank / "later", "--detach")
        if fault == "restart":
            redis_server.crash()
            cluster.open_gate()
            wait_for(lambda: worker.said.count("cannot use the broker") >= 2)
            redis_server.start()
        else:
            redis_server.flush()
        cluster.open_gate()
        wait_for(lambda: cluster.runs()[1].files_done, RECOVERY_S)
        cluster.wait_until_complete()
        assert cluster.stored() == expected


def test_postgresql_crashing_and_coming_back(tmp_path, postgres_server, redis_url, bank, expected):
    with Cluster(tmp_path, postgres_server.url, redis_url) as cluster:
        worker = cluster.worker()
        scan = cluster.start("scan", bank)
        cluster.at_gate()
        postgres_server.crash()
        cluster.open_gate()
        wait_for(lambda: "waiting for it" in worker.said and "waiting for it" in scan.said)
        postgres_server.start()
        wait_for(lambda: cluster.done() == len(expected), RECOVERY_S)
        scan.finish()
        assert cluster.stored() == expected
        assert postgres_server.password not in worker.said + scan.said


def test_duplicate_messages(cluster, bank, expected):
    cluster.run("scan", bank, "--detach")
    [run] = cluster.runs()
    with closing(make_app(cluster.broker)) as app:
        for (batch_id,) in 3 * cluster.rows(select(schema.batches.c.id)):
            app.send_task(TASK, (run.id, batch_id), queue=run.queue)
    cluster.worker()
    cluster.at_gate()
    recovers(cluster, expected)
    assert cluster.runs()[0].files_done == len(expected)


def test_scans_of_one_folder_at_once(local, bank):
    expected = make_bank(bank / "inner", 300)
    local.environment["STANDIN_SLEEP_MS"] = "20"
    scans = [local.start("scan", folder, "--jobs", 2) for folder in (bank, bank, bank / "inner")]
    for scan in scans:
        scan.finish()
    assert local.stored() == expected


def test_images_that_crash_fail_alone_in_a_local_pool(laptop, bank):
    expected = make_bank(bank, 100, crash="crash", bug="raise")
    assert "2 crashed" in laptop.run("scan", bank, "--jobs", 2)
    failures = {str(bank / "crash.jpg"): "crashed", str(bank / "bug.jpg"): "crashed"}
    assert laptop.stored() == expected | failures


def test_an_image_that_hangs_fails_alone_in_a_local_pool(laptop, bank):
    expected = make_bank(bank, 20, hang="hang")
    laptop.run("scan", bank, "--jobs", 1, "--image-timeout", 1)
    assert laptop.stored() == expected | {str(bank / "hang.jpg"): "timeout"}


def test_images_that_crash_or_hang_fail_alone_under_celery(cluster, bank):
    expected = make_bank(bank, 100, crash="crash", hang="hang")
    workers = cluster.worker(1), cluster.worker(1)
    scan = cluster.start("scan", bank)
    wait_for(lambda: cluster.done() >= len(expected))
    failures = {str(bank / "crash.jpg"): "crashed", str(bank / "hang.jpg"): "timeout"}
    scan.finish()
    assert cluster.stored() == expected | failures
    assert all(worker.poll() is None for worker in workers)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_under_sqlite(laptop, bank, expected):
    scan = laptop.start("scan", bank, "--jobs", 2)
    laptop.at_gate()
    family = [scan.pid, *scan.children()]
    # The kernel refuses every write past this offset, as it does when a disk has no room.
    for process in family:
        resource.prlimit(process, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    laptop.open_gate()
    wait_for(lambda: "waiting for it" in scan.said)
    assert laptop.done() < len(expected)
    for process in family:
        resource.prlimit(process, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    wait_for(lambda: laptop.done() == len(expected), RECOVERY_S)
    scan.finish()
    assert laptop.stored() == expected


def test_a_full_disk_under_postgresql(cluster, bank, expected):
    worker = cluster.worker()
    cluster.install_disk()
    cluster.fill_disk(True)
    cluster.run("scan", bank, "--detach")
    wait_for(lambda: "No space left on device" in worker.said)
    assert cluster.rows(select(func.count()).select_from(schema.images)) == [(0,)]
    cluster.fill_disk(False)
    recovers(cluster, expected)


def test_files_changed_and_removed_after_they_were_listed(cluster, bank):
    expected = make_bank(bank, 50)
    cluster.run("scan", bank, "--detach")
    changed, removed, away = bank / "00001.jpg", bank / "00002.jpg", bank.parent / "away"
    changed.write_text("4242")
    removed.rename(away)
    cluster.worker()
    cluster.wait_until_complete()
    expected[str(changed)] = text_of(4242)
    assert cluster.stored() == expected | {str(removed): "missing"}

    away.rename(removed)
    assert "1 of 1 file done" in cluster.run("scan", bank)
    assert cluster.stored() == expected


def test_a_worker_that_cannot_see_the_source_says_so_and_fails_nothing(cluster, bank):
    expected = make_bank(bank, 50)
    cluster.run("scan", bank, "--detach")
    unmounted = bank.rename(bank.parent / "unmounted")
    bank.mkdir()
    worker = cluster.worker()
    wait_for(lambda: "is it mounted here?" in cluster.output("status"))
    assert "giving work back" in worker.said
    unmounted.replace(bank)
    recovers(cluster, expected)
