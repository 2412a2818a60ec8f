"""Which batches the broker should be told about.

Each run has only a small window of messages in the broker at a time. That keeps the broker's
memory flat, and lets a small scan through after two rounds of a huge one's batches.
"""

from sqlalchemy import Connection, bindparam, func, select

from platebank.store.fleet import is_live
from platebank.store.ledger import is_ready
from platebank.store.schema import batches, runs, workers
from platebank.store.sql import Now, one_of

_MESSAGES_PER_PROCESS = 2
_SMALLEST_WINDOW = 4
# Older than this, a message that is not in the broker is not merely on its way to a worker.
_IN_FLIGHT_MS = 3_000

_of_run = batches.c.run_id == bindparam("run")
_DEMAND = select(
    select(func.sum(workers.c.jobs))
    .where(is_live, workers.c.queue == bindparam("queue"))
    .scalar_subquery(),
    # Filtered, because with the run in its WHERE clause SQLite walks all the run's batches.
    select(func.count().filter(_of_run))
    .where(batches.c.published_at.is_not(None))
    .scalar_subquery(),
)
_next = select(batches.c.id).where(_of_run, is_ready, batches.c.published_at.is_(None))
_next = _next.order_by(batches.c.id).limit(bindparam("room")).with_for_update(skip_locked=True)
_chosen = _next.cte("chosen").prefix_with("MATERIALIZED", dialect="postgresql")
_MARK = (
    batches.update()
    .where(batches.c.id.in_(select(_chosen.c.id)))
    .values(published_at=Now())
    .returning(batches.c.id)
)


def fill_window(connection: Connection, queue: str, run_id: int) -> list[int]:
    """Mark the run's next batches as published. The caller sends their ids after committing."""
    processes, published = connection.execute(_DEMAND, {"queue": queue, "run": run_id}).one()
    room = max(_SMALLEST_WINDOW, _MESSAGES_PER_PROCESS * (processes or 0)) - published
    if room <= 0:
        return []
    return sorted(connection.scalars(_MARK, {"run": run_id, "room": room}))


def forget_lost(connection: Connection, queue: str, messages: int) -> None:
    """If the broker's queue, of this length, cannot hold all that was sent, send it again."""
    on_queue = select(runs.c.queue).where(runs.c.id == batches.c.run_id).scalar_subquery() == queue
    overdue = select(batches.c.id).where(batches.c.published_at < Now() - _IN_FLIGHT_MS, on_queue)
    # Counted without locks, because a process drops the message of a batch that is locked.
    if len(connection.scalars(overdue).all()) > messages:
        ids = connection.scalars(overdue.with_for_update(skip_locked=True)).all()
        update = batches.update().where(one_of(connection, batches.c.id, ids))
        connection.execute(update.values(published_at=None))
