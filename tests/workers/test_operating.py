"""The commands, as an operator uses them."""

import json
import os
import pty
import shutil
import signal
import socket
import subprocess

import pytest

from platebank.detector import identity
from tests.workers.cluster import make_bank, wait_for
from tests.workers.standin import SLEEP_VARIABLE, text_of


def test_a_scan_says_what_became_of_every_file(laptop, bank):
    make_bank(bank, 3, broken="bad")
    (bank / "notes.txt").touch()
    said = laptop.run("scan", bank)
    for line in ("4 of 4 files done", "3 plates", "1 not_an_image", "1 file skipped", "accounted"):
        assert line in said
    assert "4 files unchanged" in laptop.run("scan", bank)

    seen = json.loads(laptop.output("status", "--json", "--check"))
    assert [run["failures"] for run in seen["runs"]] == [{}, {"not_an_image": 1}]
    assert seen["totals"] == {"images": 4, "failed": 1, "plates": 3}
    assert (seen["workers"], seen["files_owed"]) == ([], 0)


def test_a_terminal_gets_a_progress_bar(laptop, bank):
    make_bank(bank, 3)
    ours, theirs = pty.openpty()
    subprocess.run(
        [*laptop.program, "scan", bank], env=laptop.environment, stderr=theirs, check=True
    )
    assert f"[{'#' * 24}] 3 of 3 files done" in os.read(ours, 1 << 16).decode()
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_a_scan_cleanly_and_the_same_command_resumes_it(laptop, bank, number):
    expected = make_bank(bank, 2000)
    laptop.environment[SLEEP_VARIABLE] = "5"
    scan = laptop.start("scan", bank, "--jobs", 2)
    wait_for(laptop.done)
    scan.signal_family(number)
    said = scan.finish(128 + number)
    assert "Run 1 stopped" in said and "Traceback" not in said
    assert 0 < laptop.done() < 2000
    laptop.run("status", "--check", expected=3)

    laptop.environment[SLEEP_VARIABLE] = "0"
    assert "2,000 of 2,000 files done" in laptop.run("scan", bank)
    assert laptop.stored() == expected
    assert len(laptop.runs()) == 1


def test_paths_on_stdin_are_worked_on_before_the_list_ends(laptop, bank):
    expected = make_bank(bank, 3)
    scan = laptop.start("scan", "-", stdin=subprocess.PIPE, text=True)
    print(*expected, sep="\n", file=scan.stdin, flush=True)
    wait_for(lambda: laptop.done() == 3)
    scan.terminate()
    assert "Fatal" not in scan.finish(143)
    scan.stdin.close()

    again = laptop.start("scan", "-", stdin=subprocess.PIPE, text=True)
    again.communicate("\n".join(expected))
    assert "Run 1 complete" in again.finish()
    assert laptop.stored() == expected


def test_a_scan_that_could_not_list_everything_exits_incomplete(laptop, bank):
    listed = bank.parent / "list.txt"
    listed.write_text("\n".join([*make_bank(bank, 2), str(bank / "gone")]))
    said = laptop.run("scan", "--from-list", listed, expected=3)
    assert "cannot list" in said and "Run 1 incomplete" in said


def test_a_stopped_worker_keeps_what_it_did_and_gives_the_rest_back(cluster, bank):
    expected = make_bank(bank, 1000)
    cluster.environment[SLEEP_VARIABLE] = "10"
    worker = cluster.worker()
    cluster.run("scan", bank, "--detach")
    wait_for(cluster.done)
    worker.terminate()
    assert "Traceback" not in worker.finish()
    seen = json.loads(cluster.output("status", "--json"))
    assert (seen["runs"][0]["state"], seen["workers"]) == ("waiting", [])
    assert seen["files_owed"] == 1000 - cluster.done() > 0

    cluster.environment[SLEEP_VARIABLE] = "0"
    cluster.worker()
    cluster.wait_until_complete()
    assert cluster.stored() == expected


def test_a_small_scan_passes_a_huge_one_which_can_then_be_cancelled(cluster, bank):
    make_bank(bank / "huge", 10_000)
    small = make_bank(bank / "small", 5)
    cluster.environment[SLEEP_VARIABLE] = "5"
    cluster.worker()
    waiting = cluster.start("scan", bank / "huge")
    wait_for(cluster.done)
    cluster.run("scan", bank / "small")
    assert cluster.runs()[0].files_owed > 1000
    wait_for(lambda: cluster.runs()[0].seconds_left)
    shown = cluster.output("status")
    assert "files/s" in shown and "left" in shown and "1 live worker" in shown

    assert "Run 1 cancelled" in cluster.run("cancel", 1)
    waiting.finish(3)
    stored = cluster.stored()
    assert small.items() < stored.items() and len(stored) < 10_000


def test_a_worker_with_other_models_refuses_the_run(cluster, bank, tmp_path):
    expected = make_bank(bank, 5)
    models = shutil.copytree(identity.SHIPPED_MODELS, tmp_path / "models")
    (models / identity.VERIFIER).write_bytes(b"other weights")
    wrong = cluster.worker(1, "--model", models)
    cluster.run("scan", bank, "--detach")
    wait_for(lambda: "refusing run 1" in wrong.said)
    assert "refuses run 1" in cluster.output("status")
    assert cluster.done() == 0

    cluster.worker(1)
    cluster.wait_until_complete()
    assert cluster.stored() == expected


def test_retry_replaces_a_failure_that_has_passed(laptop, bank):
    make_bank(bank, 0, slow="gate", broken="bad")
    assert "1 timeout" in laptop.run("scan", bank, "--image-timeout", 0.2)
    laptop.open_gate()
    assert "1 of 1 file done" in laptop.run("retry", "--cause", "timeout")
    failure = {str(bank / "broken.jpg"): "not_an_image"}
    assert laptop.stored() == {str(bank / "slow.jpg"): text_of(0), **failure}
    assert "No failed images" in laptop.run("retry", "--cause", "timeout")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("scan", "name something to scan"),
        ("scan {bank}/nowhere", "no such file or folder"),
        ("scan {bank} --detach", "--detach needs --broker"),
        ("scan {bank} --broker http://secret@127.0.0.1:{port}", "the broker must be a URL"),
        ("scan {bank} --broker redis://:secret@127.0.0.1:{port}", "cannot use the broker"),
        ("scan {bank} --db postgresql://me:secret@127.0.0.1:{port}/x", "cannot use postgresql"),
        ("scan {bank} --db {bank}/00000.jpg/db", "cannot create the database"),
        ("worker", "needs --broker"),
        ("status", "there is no database"),
    ],
)
def test_mistakes_get_a_message_without_a_traceback_or_password(laptop, bank, arguments, message):
    make_bank(bank, 1)
    with socket.socket() as deaf:  # Bound but not listening, so connections are refused.
        deaf.bind(("127.0.0.1", 0))
        words = [word.format(bank=bank, port=deaf.getsockname()[1]) for word in arguments.split()]
        said = laptop.run(*words, expected=2)
    assert message in said and "Traceback" not in said and "secret" not in said
