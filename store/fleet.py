"""Which workers exist, and whether they are alive."""

from sqlalchemy import Connection, func, select

from platebank.store.runs import LEASE_MS
from platebank.store.schema import workers
from platebank.store.sql import Now

is_live = workers.c.stopped_at.is_(None) & (workers.c.seen_at > Now() - LEASE_MS)


def register(
    connection: Connection, name: str, jobs: int, queue: str | None = None, grace_ms: int = 0
) -> int:
    insert = workers.insert().values(
        name=name, jobs=jobs, queue=queue, grace_ms=grace_ms, started_at=Now(), seen_at=Now()
    )
    worker_id: int = connection.execute(insert.returning(workers.c.id)).scalar_one()
    return worker_id


def live_processes(connection: Connection) -> int:
    return int(connection.scalar(select(func.sum(workers.c.jobs)).where(is_live)) or 0)


def heartbeat(connection: Connection, worker_id: int) -> None:
    connection.execute(workers.update().filter_by(id=worker_id).values(seen_at=Now()))


def report_problem(connection: Connection, worker_id: int, problem: str | None) -> None:
    """Show in `status` why the worker gives work back, or with None that it no longer does."""
    connection.execute(workers.update().filter_by(id=worker_id).values(problem=problem))


def retire(connection: Connection, worker_id: int) -> None:
    connection.execute(workers.update().filter_by(id=worker_id).values(stopped_at=Now()))
