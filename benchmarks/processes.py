"""CPU time and memory of process families, from Linux's /proc."""

import os
import threading
from contextlib import suppress
from pathlib import Path

_TICKS = os.sysconf("SC_CLK_TCK")


def cpu_seconds(*roots):
    """Of these processes and their children, living and dead."""
    total = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            if int(stat.parent.name) in roots or int(fields[1]) in roots:
                total += sum(map(int, fields[11:15]))
    return total / _TICKS


def memory_mb(process, field="VmRSS"):
    """`VmRSS` is the resident memory now, and `VmHWM` its peak. Zero once the process is gone."""
    with suppress(OSError):
        for line in Path(f"/proc/{process}/status").read_text().splitlines():
            if line.startswith(field):
                return int(line.split()[1]) * 1024 / 1e6
    return 0.0


class Peak(threading.Thread):
    """The largest value that `measure` returns inside the `with` block."""

    def __init__(self, measure):
        super().__init__(daemon=True)
        self.measure, self.value, self.over = measure, 0, threading.Event()

    def run(self):
        while not self.over.wait(0.1):
            self.value = max(self.value, self.measure())

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.over.set()
        self.join()
