"""The producer: turns a streaming listing into batches of the files that need detecting."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

import numpy as np
from sqlalchemy import Connection

from platebank.core.paths import printable
from platebank.sources import ListingReport, Source
from platebank.store import fleet, latest, ledger, runs
from platebank.store.keys import File, erasure_key, split_version
from platebank.workers.batch import to_file
from platebank.workers.stopping import Patient

log = logging.getLogger(__name__)

#: Streams the source URI and the version of each file, and counts what it leaves out.
Lister = Callable[[ListingReport], Iterable[tuple[str, File]]]

_ANY_ORDER = "file://"
_CHUNK = 2000
_FIRST_CHUNK = 250
_MOST_KEPT = 16_000
_FLUSH_S = 0.5
_LARGEST_BATCH = 256
_SMALLEST_BATCH = 4
_BATCH_BYTES = 32 << 20
_PROCESSES_TO_COME = 8
_DISPLACING = (
    "some of these files were last scanned with other settings, camera options or models; this "
    "run's results take their place in search and export. The earlier ones are kept, and "
    "scanning as before brings them back at once"
)


def list_sources(sources: Sequence[Source], report: ListingReport) -> Iterator[tuple[str, File]]:
    for source in sources:
        uri = source.uri
        for entry in source.entries(report):
            yield uri, to_file(entry)


class Producer:
    """Lists in a thread, as a listing may block for long, and queues in the caller of `step`."""

    def __init__(
        self, patient: Patient, listing: runs.Listing, lister: Lister, redo_failed: bool = False
    ) -> None:
        self.listing = listing
        #: Set once the listing is complete, or was cancelled or taken over.
        self.over = False
        self._patient = patient
        self._redo_failed = redo_failed
        self._report = ListingReport(on_unreadable=_warn_unreadable)
        self._found = self._queued = 0
        self._processes = _PROCESSES_TO_COME
        self._displacing = False
        self._flushed_at = time.monotonic()
        self._owed = patient.read(lambda sql: _FileSet(ledger.owed_files(sql, listing.run_id)))
        self._feed = _Feed(lister(self._report))

    def step(self) -> bool:
        """Wait briefly for the listing, and return whether any batch was added."""
        if not self._feed.wait(0.05) and time.monotonic() - self._flushed_at < _FLUSH_S:
            return False
        self._flushed_at = time.monotonic()
        # A batch for each process is kept back, so that the run can end with smaller ones.
        keep = min(self._processes * _LARGEST_BATCH, self._found, _MOST_KEPT)
        chunk, last = self._feed.take(keep)
        self._found += len(chunk)
        self._report.unreadable += last and self._feed.error is not None
        work = self._patient.read(partial(self._triage, chunk))
        if not self._displacing and any(triage.displaces for _, triage in work):
            self._displacing = True
            log.warning(_DISPLACING)
        queued = self._patient.write(partial(self._enqueue, work, last))
        self._queued += queued or 0
        self.over = last or queued is None
        if self.over:
            self._feed.close()
        else:
            self._feed.resume()
        if last and self._feed.error:
            raise self._feed.error
        return bool(queued)

    def close(self) -> None:
        self._feed.close()

    def _triage(
        self, chunk: list[tuple[str, File]], connection: Connection
    ) -> list[tuple[str, latest.Triage]]:
        configuration_id = self.listing.configuration_id
        work = []
        for uri, group in groupby(chunk, itemgetter(0)):
            files = self._owed.absent(list(dict.fromkeys(file for _, file in group)))
            if uri.startswith(_ANY_ORDER):
                files.sort()  # Paths inserted in order make a smaller index.
            work.append(
                (uri, latest.triage(connection, configuration_id, files, self._redo_failed))
            )
        return work

    def _enqueue(
        self, work: list[tuple[str, latest.Triage]], last: bool, connection: Connection
    ) -> int | None:
        if superseded := [file for _, triage in work for file in triage.superseded]:
            latest.revive(connection, self.listing.configuration_id, superseded)
        new = [(runs.source_id(connection, uri), triage.new) for uri, triage in work if triage.new]
        queued = sum(len(files) for _, files in new)
        counts = runs.ListingCounts(self._found, self._report.skipped, self._report.unreadable)
        if not runs.advance_listing(connection, self.listing, counts, queued, complete=last):
            return None
        if new:
            self._processes = fleet.live_processes(connection) or _PROCESSES_TO_COME
        for source_id, files in new:
            groups = into_batches(files, self._processes, self._queued, last)
            ledger.enqueue(connection, self.listing.run_id, source_id, groups)
        return queued


def into_batches(
    files: Sequence[File], processes: int, earlier: int, last: bool
) -> Iterator[Sequence[File]]:
    """Cut files, in order, into batches that are small at a run's start and at its end.

    Every process then has work in a small scan, and they all finish a large one together.
    """
    start = 0
    while start < len(files):
        size = min(_LARGEST_BATCH, (earlier + len(files)) // processes)
        if last:
            size = min(size, (len(files) - start) // (processes + 1))
        group = files[start : start + max(size, _SMALLEST_BATCH)]
        total = 0
        for position, file in enumerate(group):
            total += split_version(file.version)[0]
            if position and total > _BATCH_BYTES:
                group = group[:position]
                break
        yield group
        start += len(group)


class _Feed:
    """Fills a chunk in a thread, then pauses, so that the two threads do not fight for the GIL."""

    def __init__(self, items: Iterable[tuple[str, File]]) -> None:
        self.error: Exception | None = None
        self._chunk: deque[tuple[str, File]] = deque()
        self._ready = threading.Event()
        self._room = threading.Semaphore(0)
        self._paused = self._ended = self._closed = False
        threading.Thread(target=self._fill, args=(items,), name="listing", daemon=True).start()

    def wait(self, seconds: float) -> bool:
        return self._ready.wait(seconds)

    def take(self, keep: int) -> tuple[list[tuple[str, File]], bool]:
        """What has been listed, and whether that is the end. A quick listing leaves `keep`."""
        self._paused, ended = self._ready.is_set(), self._ended
        count = len(self._chunk)
        if self._paused and not ended:
            count = max(count - keep, 0)
        return [self._chunk.popleft() for _ in range(count)], ended

    def resume(self) -> None:
        if self._paused:
            self._ready.clear()
            self._room.release()

    def close(self) -> None:
        self._closed = True
        self._room.release()

    def _fill(self, items: Iterable[tuple[str, File]]) -> None:
        try:
            for number, item in enumerate(items, 1):
                self._chunk.append(item)
                if number % _CHUNK == _FIRST_CHUNK:
                    self._ready.set()
                    self._room.acquire()
                if self._closed:
                    return
        except Exception as error:
            self.error = error
        self._ended = True
        self._ready.set()


class _FileSet:
    """The files that a resumed run owes already, at 16 bytes each."""

    def __init__(self, files: Iterable[File]) -> None:
        self._keys = self._hash(files)
        self._keys.sort()

    def absent(self, files: list[File]) -> list[File]:
        if not len(self._keys):
            return files
        keys = self._hash(files)
        nearest = self._keys.take(self._keys.searchsorted(keys), mode="clip")
        return [file for file, absent in zip(files, nearest != keys, strict=True) if absent]

    @staticmethod
    def _hash(files: Iterable[File]) -> "np.typing.NDArray[np.bytes_]":
        return np.fromiter((erasure_key(*file) for file in files), dtype="S16")


def _warn_unreadable(path: str, reason: str) -> None:
    log.warning("cannot list %s: %s", printable(path), printable(reason))
