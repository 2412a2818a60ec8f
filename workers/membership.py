"""A worker's presence in the database, for as long as it works."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from platebank.store import fleet, ledger
from platebank.store.database import DatabaseUnavailableError
from platebank.workers.stopping import Patient


@contextmanager
def enlisted(patient: Patient, jobs: int, queue: str | None = None) -> Iterator[int]:
    """Yield the worker's id. Afterwards, give back whatever its processes still held."""
    name = f"{socket.gethostname()}:{os.getpid()}"
    worker_id = patient.write(lambda sql: fleet.register(sql, name, jobs, queue))
    try:
        yield worker_id
    finally:
        patient.stop.request()
        with suppress(DatabaseUnavailableError):  # Then its leases run out by themselves.
            patient.write(partial(ledger.give_back_all, worker_id=worker_id))
            patient.write(partial(fleet.retire, worker_id=worker_id))
