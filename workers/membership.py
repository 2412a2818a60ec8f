"""A worker's presence in the database, for as long as it works."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from platebank.store import fleet, ledger
from platebank.store.database import DatabaseUnavailableError
from platebank.store.runs import LEASE_MS
from platebank.workers.stopping import Patient

# From a lease's last renewal to a hang's start, and from its deadline to the parent's report.
_REPORTING_S = 7


@contextmanager
def enlisted(
    patient: Patient, jobs: int, image_timeout_s: float, queue: str | None = None
) -> Iterator[int]:
    """Yield the worker's id. Afterwards, give back whatever its processes still held."""
    name = f"{socket.gethostname()}:{os.getpid()}"
    grace_ms = max(round((image_timeout_s + _REPORTING_S) * 1000) - LEASE_MS, 0)
    worker_id = patient.write(lambda sql: fleet.register(sql, name, jobs, queue, grace_ms))
    try:
        yield worker_id
    finally:
        patient.stop.request()
        with suppress(DatabaseUnavailableError):  # Then its leases run out by themselves.
            patient.write(partial(ledger.give_back_all, worker_id=worker_id))
            patient.write(partial(fleet.retire, worker_id=worker_id))
