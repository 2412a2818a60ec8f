"""Showing a run's progress on stderr while a command waits, and its outcome afterwards."""

import logging
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from platebank.cli import reports
from platebank.store.status import RunStatus
from platebank.workers.attending import Interrupted

_BAR_WIDTH = 24
_LOG_EVERY_S = 10.0
_CLEAR_LINE = "\r\x1b[K"


class Watcher:
    """A bar on a terminal, and a line now and then in a log. It uses no thread, as pools fork."""

    def __init__(self) -> None:
        self.finished: list[RunStatus] = []
        self.clear = _CLEAR_LINE if sys.stderr.isatty() else ""
        self._next_line = time.monotonic() + 2
        self._seen: set[int] = set()

    def update(self, run: RunStatus) -> None:
        if run.id not in self._seen:
            self._seen.add(run.id)
            self._mention_zone(run)
        line = reports.progress(run)
        if run.state == "waiting":
            line += "; waiting for a `platebank worker` with the same models"
        if self.clear:
            filled = _BAR_WIDTH * run.files_done // max(run.files_queued, 1)
            line = f"[{'#' * filled:-<{_BAR_WIDTH}}] {line}"
            width = shutil.get_terminal_size().columns - 1
            print(self.clear + line[:width], end="", file=sys.stderr, flush=True)
        elif time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _LOG_EVERY_S
            self.say(f"Run {run.id}: {line}")

    def say(self, text: str) -> None:
        print(self.clear + text, file=sys.stderr)

    def _mention_zone(self, run: RunStatus) -> None:
        if run.kind == "scan" and run.provenance["timezone_assumed"]:
            zone = run.provenance["timezone"]
            self.say(f"Capture times without an offset are read as {zone}; see --timezone.")


@contextmanager
def watching(detach: bool) -> Iterator[Watcher]:
    """Put the runs in `finished`. This describes them, and exits with the fitting status."""
    watcher = Watcher()
    logging.basicConfig(format=f"{watcher.clear}platebank: %(message)s")
    try:
        yield watcher
    except Interrupted as stopped:
        watcher.say(reports.describe_run(stopped.run) if stopped.run else "Stopped.")
        if stopped.run and stopped.run.state == "running" and stopped.run.queue:
            watcher.say("Workers carry on with what is queued. The same command resumes the rest.")
        raise typer.Exit(128 + stopped.signal) from None
    finally:
        print(watcher.clear, end="", file=sys.stderr)
    for run in watcher.finished:
        watcher.say(reports.describe_run(run))
        if run.state == "complete" and run.images_failed:
            watcher.say(f"Every file is accounted for. {reports.ABOUT_FAILURES}")
    raise typer.Exit(max((reports.exit_status(run, detach) for run in watcher.finished), default=0))
