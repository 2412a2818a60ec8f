"""Asking a family of processes to stop, and waiting out an outage until then."""

import logging
import mmap
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import Connection

from platebank.store.database import Database, DatabaseUnavailableError

T = TypeVar("T")

log = logging.getLogger(__name__)

#: A thread holds this while it uses the database in a process that may fork meanwhile, because
#: a child must not inherit an open SQLite connection.
fork_guard = threading.RLock()
os.register_at_fork(
    before=fork_guard.acquire,
    after_in_parent=fork_guard.release,
    after_in_child=fork_guard._at_fork_reinit,  # type: ignore[attr-defined]
)

_RETRY_S = 1.0


class Stop:
    """A request to stop, which forked children see. It has no lock for a killed one to keep."""

    def __init__(self) -> None:
        self._flag = mmap.mmap(-1, 1)
        self._owner = os.getpid()
        self.signal: int | None = None

    def request(self) -> None:
        self._flag[0] = 1

    @property
    def requested(self) -> bool:
        """Also true in a child whose parent has died."""
        return bool(self._flag[0]) or self._owner not in (os.getpid(), os.getppid())

    def sleep(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while not self.requested and (left := until - time.monotonic()) > 0:
            time.sleep(min(left, 0.1))

    @contextmanager
    def on_signals(self) -> Iterator[None]:
        """Turn Ctrl-C and SIGTERM into a request. A second signal acts as it would have."""
        numbers = [signal.SIGINT, signal.SIGTERM]
        if threading.current_thread() is not threading.main_thread():
            numbers = []

        def restore() -> None:
            for number, handler in earlier.items():
                signal.signal(number, handler)

        def handle(number: int, _: object) -> None:
            self.signal = number
            self.request()
            restore()

        earlier = {number: signal.signal(number, handle) for number in numbers}
        try:
            yield
        finally:
            restore()


class Patient:
    """Runs transactions again until the database takes them or a stop is requested."""

    def __init__(self, database: Database, stop: Stop) -> None:
        self.database = database
        self.stop = stop

    def read(self, action: Callable[[Connection], T]) -> T:
        return self._persist(action, writing=False)

    def write(self, action: Callable[[Connection], T]) -> T:
        """`action` may even run again after a commit whose acknowledgement was lost."""
        return self._persist(action, writing=True)

    def _persist(self, action: Callable[[Connection], T], writing: bool) -> T:
        transaction = self.database.write if writing else self.database.read
        failures = 0
        while True:
            try:
                with fork_guard, transaction() as connection:
                    return action(connection)
            except DatabaseUnavailableError as error:
                # The first failure is often just a connection that outlived a restart.
                if failures and self.stop.requested:
                    raise
                if failures % 60 == 1:
                    log.warning("%s; waiting for it", error)
            self.stop.sleep(_RETRY_S if failures else 0)
            failures += 1
