"""The Celery application, and telling Redis which batches are ready.

A message holds only a run's id and a batch's. Losing or repeating one costs time, never a result.
"""

import logging
from functools import partial
from urllib.parse import urlsplit

from celery import Celery
from kombu.exceptions import KombuError
from redis import RedisError

from platebank.core.errors import PlatebankError, UsageError
from platebank.store import publishing
from platebank.workers.stopping import Patient

log = logging.getLogger(__name__)

TASK = "platebank.batch"

_FAULTS = (KombuError, RedisError, OSError)


class BrokerUnavailableError(PlatebankError):
    """Redis does not answer, or refuses the password."""


def make_app(url: str) -> Celery:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("redis", "rediss", "redis+socket") and parts.port != 0
        usable &= "@" not in parts.path + parts.query + parts.fragment
    except ValueError:
        usable = False
    if not usable:
        raise UsageError(
            "the broker must be a URL such as redis://:PASSWORD@HOST:6379/0, "
            "with any / ? # in the password percent-encoded"
        )
    app = Celery("platebank", set_as_current=False, fixups=[])
    app.conf.update(
        # These two outrank a CELERY_BROKER_URL that is meant for some other program.
        broker_read_url=url,
        broker_write_url=url,
        broker_transport_options={
            "socket_timeout": 5,
            "socket_connect_timeout": 2,
            "socket_keepalive": True,
            "max_retries": 0,
            # The ledger sends lost messages again. With kombu's own record of them in Redis, an
            # acknowledgement that fails in an outage takes up a process's one slot for ever.
            "ack_emulation": False,
        },
        broker_channel_error_retry=True,
        broker_connection_retry_on_startup=True,
        task_ignore_result=True,
        # Together these keep a worker from hoarding messages that an idle one could take.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_remote_control=False,
        worker_enable_prefetch_count_reduction=False,
        worker_lost_wait=0.5,
        worker_proc_alive_timeout=60,
        worker_redirect_stdouts=False,
    )
    return app


class Publisher:
    """Sends a queue's messages over one connection of its own, in one thread of one process."""

    def __init__(self, app: Celery, queue: str, patient: Patient) -> None:
        self._app = app
        self._queue = queue
        self._patient = patient
        self._connection = app.connection_for_write()
        self._down = False

    def length(self) -> int:
        """How many messages wait in the queue. Raises `BrokerUnavailableError`."""
        try:
            return int(self._connection.default_channel.queue_declare(self._queue).message_count)
        except _FAULTS as error:
            raise self._unavailable(error) from error

    def offer(self, run_id: int) -> None:
        """Top up the run's messages. If Redis is down, `repair` sends them once it is back."""
        fill = partial(publishing.fill_window, queue=self._queue, run_id=run_id)
        try:
            for batch_id in self._patient.write(fill):
                self._app.send_task(
                    TASK,
                    (run_id, batch_id),
                    queue=self._queue,
                    connection=self._connection,
                    retry=False,
                    ignore_result=True,
                )
        except _FAULTS as error:
            self._warn(self._unavailable(error))

    def repair(self) -> bool:
        """Notice lost messages, so that `offer` repeats them. Return whether Redis answers."""
        try:
            messages = self.length()
        except BrokerUnavailableError as error:
            self._warn(error)
            return False
        self._down = False
        self._patient.write(lambda sql: publishing.forget_lost(sql, self._queue, messages))
        return True

    def close(self) -> None:
        self._connection.collect()

    def _unavailable(self, error: Exception) -> BrokerUnavailableError:
        self.close()
        self._connection = self._app.connection_for_write()
        return BrokerUnavailableError(f"cannot use the broker {self._connection.as_uri()}: {error}")

    def _warn(self, error: BrokerUnavailableError) -> None:
        if not self._down:
            log.warning("%s; waiting for it", error)
        self._down = True
