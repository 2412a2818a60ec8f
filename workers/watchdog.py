"""Keeps a working process's lease alive, and ends a process that has stopped working."""

import math
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from platebank.store import ledger
from platebank.store.database import Database, DatabaseUnavailableError
from platebank.store.ledger import Fault, Lease

_RENEW_S = 2.0
# Generous, because reaching a member of a compressed tar means reading all that precedes it.
_STUCK_READ_S = 1800.0
_STUCK_READ_SIGNAL = signal.SIGVTALRM


def fault_of(signal_number: int) -> Fault:
    """What it means that this signal ended a process."""
    faults = {signal.SIGALRM.value: Fault.HUNG, _STUCK_READ_SIGNAL.value: Fault.READ_ERROR}
    return faults.get(signal_number, Fault.CRASHED)


class Watchdog:
    """One for each working process, made in its main thread."""

    def __init__(self, database: Database, image_timeout_s: float) -> None:
        self._database = database
        self._image_timeout_s = image_timeout_s
        self._held: Lease | None = None
        self._lost: Lease | None = None
        self._progress_at = math.inf
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        threading.Thread(target=self._keep_renewing, name="lease", daemon=True).start()

    @property
    def lease_lost(self) -> bool:
        """Whether the batch was cancelled, or went to another process."""
        return self._lost is self._held

    @contextmanager
    def holding(self, lease: Lease) -> Iterator[None]:
        self._progress_at = time.monotonic()
        self._held = lease
        try:
            yield
        finally:
            self._held = None

    def start_image(self) -> None:
        """Have the kernel kill this process at the deadline. That works inside native code too."""
        signal.setitimer(signal.ITIMER_REAL, self._image_timeout_s)
        self._progress_at = time.monotonic()

    def end_image(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)

    def end_reading(self) -> None:
        """From here on, a long wait is the database's doing and not a file's."""
        self._progress_at = math.inf

    def _keep_renewing(self) -> None:
        while True:
            lease = self._held
            time.sleep(_RENEW_S)
            if lease is None or lease is not self._held:
                continue  # Most batches are over before their first renewal is due.
            with suppress(DatabaseUnavailableError):
                with self._database.write() as connection:
                    renewed = ledger.renew(connection, lease)
                if not renewed:
                    self._lost = lease
                elif time.monotonic() - self._progress_at > max(
                    _STUCK_READ_S, self._image_timeout_s
                ):
                    os.kill(os.getpid(), _STUCK_READ_SIGNAL)
