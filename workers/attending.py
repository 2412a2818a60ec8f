"""Seeing one run through: listing, offering batches, and watching until it ends or is stopped."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from sqlalchemy import Connection

from platebank.store import ledger, runs, status
from platebank.store.database import Database, DatabaseUnavailableError
from platebank.store.status import RunStatus
from platebank.workers.batch import Processor
from platebank.workers.local import LocalPool
from platebank.workers.membership import enlisted
from platebank.workers.producer import Lister, Producer
from platebank.workers.stopping import Patient, Stop

if TYPE_CHECKING:
    from platebank.workers.broker import Publisher

_SWEEP_S = 1.0
_LOOK_S = 0.25


class Interrupted(KeyboardInterrupt):
    """A signal stopped the run cleanly. Asking for the same again resumes it."""

    def __init__(self, signal_number: int, run: RunStatus | None) -> None:
        super().__init__(f"stopped by {signal.Signals(signal_number).name}")
        self.signal = signal_number
        self.run = run


@dataclass(frozen=True)
class Execution:
    """Where and how a run's batches are processed. None of this changes a result."""

    broker: str | None
    jobs: int
    detach: bool
    models: Path | None
    image_timeout_s: float
    progress: Callable[[RunStatus], None] | None


class Driver(Protocol):
    @property
    def gave_up(self) -> bool: ...

    def offer(self) -> None:
        """There may be batches that no process knows about."""

    def sweep(self) -> None: ...

    def wait(self, seconds: float) -> bool:
        """Return true, early, if the run may just have ended."""


def attend(
    database: Database,
    configuration: runs.Configuration,
    request: runs.Request,
    lister: Lister,
    execution: Execution,
) -> RunStatus:
    """Start or resume the run. Raises `Interrupted` after Ctrl-C or SIGTERM."""
    stop = Stop()
    patient = Patient(database, stop)
    publisher = _connect(patient, execution.broker, request.queue)
    with stop.on_signals():
        with database.write() as connection:
            listing = runs.start_run(connection, configuration, request)
        attendant = _Attendant(patient, listing, request, lister, execution)
        try:
            with _driver(patient, listing.run_id, publisher, execution) as driver:
                attendant.follow(driver)
        except DatabaseUnavailableError:
            pass  # Raised only once a stop was requested.
        finally:
            stop.request()
            run = attendant.leave()
    if stop.signal and not (run and run.finished_at):
        raise Interrupted(stop.signal, run)
    if run is None:
        raise DatabaseUnavailableError(f"lost {database} just as the run ended; see `status`")
    return run


class _Attendant:
    def __init__(
        self,
        patient: Patient,
        listing: runs.Listing,
        request: runs.Request,
        lister: Lister,
        execution: Execution,
    ) -> None:
        self._patient = patient
        self._listing = listing
        self._run_id = listing.run_id
        self._execution = execution
        self._produce = partial(
            Producer, patient, lister=lister, redo_failed=request.kind == "retry"
        )
        self._producer: Producer | None = None

    def follow(self, driver: Driver) -> None:
        self._producer = self._produce(self._listing)
        next_sweep = next_look = 0.0
        while not self._patient.stop.requested and not driver.gave_up:
            if time.monotonic() >= next_sweep:
                self._sweep(driver)
                next_sweep = time.monotonic() + _SWEEP_S
            if self._producer.over:
                look = driver.wait(max(next_look - time.monotonic(), 0))
            else:
                if self._producer.step():
                    driver.offer()
                look = driver.wait(0) or self._producer.over
            if look or time.monotonic() >= next_look:
                next_look = time.monotonic() + _LOOK_S
                run = self._patient.read(self._status)
                if self._execution.progress:
                    self._execution.progress(run)
                if run.finished_at or (self._execution.detach and run.listed):
                    return

    def leave(self) -> RunStatus | None:
        def release(connection: Connection) -> RunStatus:
            runs.pause_listing(connection, self._listing)
            runs.attend(connection, self._run_id, attending=False)
            return self._status(connection)

        if self._producer:
            self._producer.close()
        with suppress(DatabaseUnavailableError):
            return self._patient.write(release)
        return None

    def _sweep(self, driver: Driver) -> None:
        self._patient.write(ledger.strike_expired)
        if (listing := self._patient.write(self._renew)) is not None:
            self._listing, self._producer = listing, self._produce(listing)
        driver.sweep()

    def _renew(self, connection: Connection) -> runs.Listing | None:
        runs.attend(connection, self._run_id)
        runs.sample_rate(connection, self._run_id)
        # The same command, run elsewhere, may have taken the listing over and then stopped.
        if self._producer and self._producer.over:
            return runs.adopt_listing(connection, self._run_id, paused_too=True)
        return None

    def _status(self, connection: Connection) -> RunStatus:
        return status.run_statuses(connection, run_id=self._run_id)[0]


@dataclass(frozen=True)
class _Remote:
    """The driver for a run that Celery workers process."""

    publisher: "Publisher"
    run_id: int
    gave_up = False

    def offer(self) -> None:
        self.publisher.offer(self.run_id)

    def sweep(self) -> None:
        if self.publisher.repair():
            self.offer()

    def wait(self, seconds: float) -> bool:
        time.sleep(seconds)
        return False


def _connect(patient: Patient, broker: str | None, queue: str | None) -> "Publisher | None":
    if not (broker and queue):
        return None
    from platebank.workers.broker import Publisher, make_app  # A local scan needs no Celery.

    publisher = Publisher(make_app(broker), queue, patient)
    publisher.length()  # A wrong address is an error now; a later outage is waited out.
    return publisher


@contextmanager
def _driver(
    patient: Patient, run_id: int, publisher: "Publisher | None", execution: Execution
) -> Iterator[Driver]:
    if publisher:
        with closing(publisher):
            yield _Remote(publisher, run_id)
        return
    with enlisted(patient, execution.jobs, execution.image_timeout_s) as worker_id:
        processor = partial(
            Processor, patient, worker_id, execution.models, execution.image_timeout_s
        )
        with closing(LocalPool(patient, run_id, worker_id, execution.jobs, processor)) as pool:
            yield pool
