"""The one function that processes a batch. The local pool and Celery both call it."""

import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache, partial
from pathlib import Path

from sqlalchemy import Connection

from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import escape, printable, unescape
from platebank.core.results import Result
from platebank.sources import (
    Entry,
    FileChangedError,
    ReadError,
    Source,
    SourceUnavailableError,
    open_source,
)
from platebank.store import fleet, latest, ledger, runs
from platebank.store.keys import File, split_version, version_key
from platebank.store.ledger import Fault, Lease
from platebank.store.writing import FileResults, Origin, store_results
from platebank.workers.configuring import Setup, set_up
from platebank.workers.stopping import Patient
from platebank.workers.watchdog import Watchdog

log = logging.getLogger(__name__)

_UNSEEN_DELAY_MS = 2_000
_BLAME = {
    Fault.HUNG: "the image repeatedly ran past its deadline",
    Fault.CRASHED: "the image repeatedly crashed the detector",
    Fault.LOST: "the worker repeatedly vanished while it had only this image",
    Fault.READ_ERROR: "reading the file failed again and again",
}


class Turn(Enum):
    """How a call of `Processor.process` went."""

    NO_BATCH = auto()
    WORKED = auto()
    #: The source could not be seen, so the batch was given back.
    BLIND = auto()


@dataclass
class _Outcome:
    done: list[FileResults] = field(default_factory=list)
    faulty: list[tuple[File, Fault]] = field(default_factory=list)
    untried: list[File] = field(default_factory=list)
    unseen: str | None = None


def to_file(entry: Entry) -> File:
    return File(escape(entry.path), version_key(entry.size, entry.version))


def to_entry(file: File) -> Entry:
    return Entry(unescape(file.path), *split_version(file.version))


class Processor:
    """The state of one working process."""

    def __init__(
        self, patient: Patient, worker_id: int, models: Path | None, image_timeout_s: float
    ) -> None:
        self._patient = patient
        self._worker_id = worker_id
        self._watchdog = Watchdog(patient.database, image_timeout_s)
        self._problem: str | None = None
        self._setup_of = lru_cache(maxsize=32)(self._load_setup)
        self._build = lru_cache(maxsize=4)(partial(set_up, models=models))

    def process(
        self, run_id: int, batch_id: int | None = None, on_lease: Callable[[], None] | None = None
    ) -> Turn:
        """Lease the batch, or else the run's next, detect its files and store the results.

        Raises `RefusalError`, with nothing leased, if this process's models are not the run's.
        """
        # Before the lease, so that a detector that cannot start is never blamed on an image.
        setup = self._setup_of(run_id)
        leased = self._patient.write(partial(self._lease, setup, run_id, batch_id))
        if leased is None:
            return Turn.NO_BATCH
        lease, files = leased
        with self._watchdog.holding(lease):
            if on_lease:
                on_lease()
            outcome = self._work(setup, lease, files)
            self._watchdog.end_reading()
            self._patient.write(partial(self._commit, setup, lease, outcome))
        if outcome.unseen or outcome.done:
            self.report(outcome.unseen and f"giving work back: {outcome.unseen}")
        return Turn.BLIND if outcome.unseen and not outcome.done else Turn.WORKED

    def report(self, problem: str | None) -> None:
        """Tell the log and `status`, once, why this worker gives work back."""
        problem = problem and printable(problem)
        if problem != self._problem:
            self._problem = problem
            if problem:
                log.error("%s", problem)
            self._patient.write(lambda sql: fleet.report_problem(sql, self._worker_id, problem))

    def _load_setup(self, run_id: int) -> Setup:
        return self._build(*self._patient.read(lambda sql: runs.describe(sql, run_id)))

    def _lease(
        self, setup: Setup, run_id: int, batch_id: int | None, connection: Connection
    ) -> tuple[Lease, list[File]] | None:
        lease = ledger.lease(connection, self._worker_id, run_id, batch_id)
        if lease is None:
            return None
        if not lease.overlapped:
            return lease, lease.files
        needed = latest.triage(connection, setup.configuration_id, lease.files, setup.redo_failed)
        return lease, needed.new

    def _work(self, setup: Setup, lease: Lease, files: list[File]) -> _Outcome:
        outcome = _Outcome()
        try:
            source = open_source(lease.source_uri)
        except UsageError as error:  # Such as S3 without its extra.
            return _Outcome(untried=files, unseen=str(error))
        if fault := lease.blamed:
            for file in files:
                self._finish(setup, source, file, ImageError(fault.value, _BLAME[fault]), outcome)
            return outcome
        with closing(source.read_many(map(to_entry, files))) as reads:
            for position, (file, data) in enumerate(zip(files, reads, strict=True)):
                self._take(setup, source, file, data, outcome)
                blind = isinstance(data, SourceUnavailableError) and not _visible(source)
                if blind or self._patient.stop.requested or self._watchdog.lease_lost:
                    outcome.untried += files[position + 1 :]
                    break
        return outcome

    def _take(
        self,
        setup: Setup,
        source: Source,
        file: File,
        data: bytes | ImageError | ReadError,
        outcome: _Outcome,
    ) -> None:
        if isinstance(data, FileChangedError) and data.current:
            file, [data] = to_file(data.current), source.read_many([data.current])
        if isinstance(data, FileChangedError) and not data.current:
            data = ImageError(latest.MISSING, "the file was removed after it was listed")
        if isinstance(data, SourceUnavailableError):
            outcome.untried.append(file)
            outcome.unseen = str(data)
        elif isinstance(data, ReadError):  # A passing error, or a file that is still being written.
            outcome.faulty.append((file, Fault.READ_ERROR))
        else:
            self._finish(setup, source, file, data, outcome)

    def _finish(
        self, setup: Setup, source: Source, file: File, data: bytes | ImageError, outcome: _Outcome
    ) -> None:
        try:
            pages = self._detect(setup, data) if isinstance(data, bytes) else [Result.failure(data)]
        except Exception:
            log.exception("the detector failed on an image, which will be tried again alone")
            outcome.faulty.append((file, Fault.CRASHED))
            return
        path = unescape(file.path)
        pages = [setup.provenance.apply(page, path, source.prefix) for page in pages]
        outcome.done.append(FileResults(*file, pages))

    def _detect(self, setup: Setup, data: bytes) -> list[Result]:
        pages = []
        try:
            self._watchdog.start_image()
            for page in setup.detector.detect_pages(data):
                pages.append(page)
                self._watchdog.start_image()
        finally:
            self._watchdog.end_image()
        return pages

    def _commit(
        self, setup: Setup, lease: Lease, outcome: _Outcome, connection: Connection
    ) -> None:
        delay_ms = _UNSEEN_DELAY_MS if outcome.unseen else 0
        if ledger.settle(connection, lease, outcome.untried, outcome.faulty, delay_ms):
            origin = Origin(lease.run_id, setup.configuration_id, self._worker_id, lease.source_id)
            settled = len(lease.files) - len(outcome.untried) - len(outcome.faulty)
            store_results(connection, origin, outcome.done, settled)


def _visible(source: Source) -> bool:
    try:
        source.check()
    except SourceUnavailableError:
        return False
    return True
