"""The Celery driver: `platebank worker`."""

import logging
import multiprocessing
import re
import threading
import warnings
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from celery import signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from celery.worker.consumer import Consumer
from celery.worker.request import Request
from celery.worker.state import maybe_shutdown

from platebank import detector
from platebank.core.cpus import available_cpus
from platebank.core.defaults import IMAGE_TIMEOUT_S
from platebank.core.errors import UsageError
from platebank.store import ledger
from platebank.store.database import DatabaseUnavailableError, open_database
from platebank.workers.batch import Processor, Turn
from platebank.workers.broker import TASK, Publisher, make_app
from platebank.workers.configuring import RefusalError, queue_name
from platebank.workers.membership import enlisted
from platebank.workers.stopping import Patient, Stop
from platebank.workers.sweeper import Sweeper
from platebank.workers.watchdog import fault_of

log = logging.getLogger(__name__)

# Giving work back is quicker than doing it, so without a pause this worker would get it all.
_PAUSE_AFTER_GIVING_BACK_S = 1.0


def work(
    db: str,
    broker: str,
    jobs: int | None = None,
    models: Path | None = None,
    image_timeout_s: float = IMAGE_TIMEOUT_S,
) -> int:
    """Process batches until Ctrl-C or SIGTERM, in the main thread. Return the exit status."""
    app, stop = make_app(broker), Stop()
    jobs = jobs or available_cpus()
    with open_database(db, "create") as database:
        patient = Patient(database, stop)
        queue = queue_name(database, models)
        with stop.on_signals():
            _check_detector(models)
        if stop.requested:
            return 0
        with enlisted(patient, jobs, image_timeout_s, queue) as worker_id:

            @cache
            def in_child() -> tuple[Processor, Publisher]:
                processor = Processor(patient, worker_id, models, image_timeout_s)
                return processor, Publisher(app, queue, patient)

            def batch(run_id: int, batch_id: int) -> None:
                with suppress(DatabaseUnavailableError):  # Raised only once a stop was requested.
                    _process(*in_child(), stop, run_id, batch_id)

            app.task(batch, name=TASK, Request=_reporting_deaths(patient, worker_id), shared=False)
            sweeper = Sweeper(patient, worker_id, queue, Publisher(app, queue, patient))
            threading.Thread(target=sweeper.run, name="sweeper", daemon=True).start()
            log.info("worker %d is ready, with %d processes on %s", worker_id, jobs, database)
            return _consume(app, queue, jobs, stop)


def _check_detector(models: Path | None) -> None:
    """Report bad models now, and compile the kernels once for all the children.

    It happens in a passing process, or every child would inherit the compiler's memory.
    """
    detector.Detector  # noqa: B018  # Imported here, so that the children share the libraries.
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        pool.submit(_warm_up, models).result()


def _warm_up(models: Path | None) -> None:
    detector.Detector(models=models).warm_up()


def _process(
    processor: Processor, publisher: Publisher, stop: Stop, run_id: int, batch_id: int
) -> None:
    if stop.requested:
        return
    try:
        # Each lease makes room for one more message, so the queue refills as it drains.
        turn = processor.process(run_id, batch_id, on_lease=partial(publisher.offer, run_id))
    except (RefusalError, UsageError) as error:
        processor.report(str(error))
        turn = Turn.BLIND
    if turn is Turn.BLIND:
        stop.sleep(_PAUSE_AFTER_GIVING_BACK_S)


def _reporting_deaths(patient: Patient, worker_id: int) -> type[Request]:
    """A request class that strikes a dead child's batch at once, ahead of its lease's expiry."""

    def strike(process_id: int, signal_number: int) -> None:
        fault = fault_of(signal_number)
        with suppress(DatabaseUnavailableError):
            patient.write(lambda sql: ledger.strike_holder(sql, fault, worker_id, process_id))

    class Reporting(Request):  # type: ignore[misc]
        def on_failure(self, exc_info: Any, *args: Any, **kwargs: Any) -> None:
            if not patient.stop.requested:
                # billiard tells how a child died only in words.
                signalled = re.search(r"signal (\d+)", str(exc_info.exception))
                arguments = self.worker_pid, int(signalled[1]) if signalled else 0
                # This is the event loop, which must not wait for the database.
                threading.Thread(target=strike, args=arguments, daemon=True).start()
            super().on_failure(exc_info, *args, **kwargs)

    return Reporting


class _Consumer(Consumer):  # type: ignore[misc]
    """Tries the broker every second. Celery's own pauses grow to 30 s in a long outage."""

    def ensure_connected(self, conn: Any) -> Any:
        pauses = {"interval_start": 1, "interval_step": 0, "interval_max": 1}
        warned = False

        def warn(error: Exception, _: float) -> None:
            nonlocal warned
            if not warned:
                log.warning("cannot use the broker %s: %s; waiting for it", conn.as_uri(), error)
            warned = True

        return conn.ensure_connection(warn, callback=maybe_shutdown, **pauses)


def _consume(app: Any, queue: str, jobs: int, stop: Stop) -> int:
    def keep_our_logging(**_: Any) -> None:
        """Celery leaves logging alone when this signal has a receiver."""

    def request_stop(**_: Any) -> None:
        stop.request()

    signals.setup_logging.connect(keep_our_logging)
    signals.worker_shutting_down.connect(request_stop)
    warnings.simplefilter("ignore", SecurityWarning)  # About root, and pickle, which is off.
    warnings.simplefilter("ignore", CPendingDeprecationWarning)
    worker = app.Worker(
        queues=[queue],
        concurrency=jobs,
        pool_cls="prefork",
        consumer_cls=_Consumer,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return 0 if stop.requested else int(worker.exitcode or 0)
