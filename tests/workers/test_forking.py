import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from platebank.core.errors import UsageError
from platebank.workers.forking import forked_map


def run(function, items, jobs=2):
    return forked_map(lambda chunk: map(function, chunk), items, jobs, lambda item, how: how)


@pytest.mark.parametrize("jobs", [1, 3])
def test_outputs_keep_their_order(jobs):
    def uneven(item):
        time.sleep(0.01 if item % 50 == 0 else 0)
        return item, os.getpid()

    items, processes = zip(*run(uneven, range(500), jobs), strict=True)
    assert items == tuple(range(500))
    assert len(set(processes)) == jobs and os.getpid() not in processes


def test_only_the_items_that_kill_their_process_are_lost():
    def deadly(item):
        if item in (0, 150, 151, 199):
            os.kill(os.getpid(), signal.SIGKILL)
        return item

    outputs = list(run(deadly, range(200)))
    assert [item for item in range(200) if outputs[item] != item] == [0, 150, 151, 199]
    assert outputs[0].startswith("signal 9")


def test_one_death_is_not_the_items_fault(tmp_path):
    def unlucky(item):
        if item == 70 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        return item

    assert list(run(unlucky, range(100))) == list(range(100))
    assert (tmp_path / "died").exists()


def test_work_in_flight_is_bounded_and_closing_ends_the_processes():
    before = multiprocessing.active_children()
    endless = itertools.count()
    outputs = run(lambda item: time.sleep(0.2 * (item == 999)), endless)
    assert len(list(itertools.islice(outputs, 1000))) == 1000
    outputs.close()
    assert next(endless) < 1200
    assert multiprocessing.active_children() == before


def test_a_users_error_stops_the_run():
    def refuse(item):
        raise UsageError("the disk is full")

    with pytest.raises(UsageError, match="disk is full"):
        list(run(refuse, range(5)))


def test_children_end_when_their_parent_is_killed():
    script = """
import os
from platebank.workers.forking import forked_map
for item in forked_map(list, range(1000), 3, print):
    if item == 500:
        os.kill(os.getpid(), 9)
"""
    # This returns only when every process that holds the pipes has ended.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert (done.returncode, done.stderr) == (-9, b"")
