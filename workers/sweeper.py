"""What a Celery worker does every second besides batches, so that no producer need be alive."""

import logging
import time
from functools import partial

from sqlalchemy import Connection

from platebank.core.errors import PlatebankError
from platebank.sources import open_source
from platebank.store import fleet, ledger, runs
from platebank.store.database import DatabaseUnavailableError
from platebank.workers.broker import Publisher
from platebank.workers.producer import Producer, list_sources
from platebank.workers.stopping import Patient

log = logging.getLogger(__name__)

SWEEP_S = 1.0


class Sweeper:
    def __init__(self, patient: Patient, worker_id: int, queue: str, publisher: Publisher) -> None:
        self._patient = patient
        self._worker_id = worker_id
        self._queue = queue
        self._publisher = publisher
        self._producer: Producer | None = None
        self._refused: set[int] = set()

    def run(self) -> None:
        """Sweep until a stop is requested. A listing left half done expires, and is adopted."""
        while not self._patient.stop.requested:
            next_sweep = time.monotonic() + SWEEP_S
            try:
                self._sweep()
                while self._producer and time.monotonic() < next_sweep:
                    self._produce(self._producer)
            except DatabaseUnavailableError:
                return  # Raised only once a stop was requested.
            except Exception:
                log.exception("sweeping failed, and will be tried again")
            self._patient.stop.sleep(next_sweep - time.monotonic())

    def _sweep(self) -> None:
        self._patient.write(self._reap)
        queues = self._patient.read(runs.queued_runs)
        ours = [run_id for run_id, queue in queues.items() if queue == self._queue]
        for run_id in sorted(queues.keys() - ours - self._refused):
            self._refused.add(run_id)
            log.error(
                "refusing run %d: it was started with other models or another detector version "
                "than this worker has; start a worker of the same release with the same --model",
                run_id,
            )
        if ours and self._publisher.repair():
            for run_id in ours:
                self._publisher.offer(run_id)
        for run_id in ours:
            self._patient.write(partial(runs.sample_rate, run_id=run_id))
        if ours and not self._producer:
            self._adopt_a_listing()

    def _reap(self, connection: Connection) -> None:
        fleet.heartbeat(connection, self._worker_id)
        ledger.strike_expired(connection)

    def _adopt_a_listing(self) -> None:
        for run_id, uris in self._patient.read(partial(runs.abandoned_listings, queue=self._queue)):
            try:
                sources = [open_source(uri) for uri in uris]
                for source in sources:
                    source.check()
            except PlatebankError:
                continue  # Leave it to a worker that can see them.
            if listing := self._patient.write(partial(runs.adopt_listing, run_id=run_id)):
                log.warning("the producer of run %d is gone; finishing its listing", run_id)
                self._producer = Producer(self._patient, listing, partial(list_sources, sources))
                return

    def _produce(self, producer: Producer) -> None:
        self._producer = None  # If the step raises, the listing expires and is adopted afresh.
        producer.step()
        if not producer.over:
            self._producer = producer
