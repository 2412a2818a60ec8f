"""What every handler is given: the request, and the services of the application it came to."""

from contextlib import AbstractContextManager
from typing import Annotated

from fastapi import Depends, Request
from sqlalchemy import Connection

from platebank.api.pictures import Pictures
from platebank.store import status
from platebank.store.filters import MAX_RUN
from platebank.store.history import History, NotFoundError
from platebank.store.reading import StoredImage


class Context:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.history: History = request.app.state.history
        self.pictures: Pictures = request.app.state.pictures

    def read(self) -> AbstractContextManager[Connection]:
        return self.history.database.read()

    def run(self, run_id: int) -> status.RunStatus:
        with self.read() as connection:
            found = status.run_statuses(connection, run_id=run_id) if 0 < run_id <= MAX_RUN else []
        if not found:
            raise NotFoundError("there is no run with this id")
        return found[0]

    def runs(self, limit: int, before: int | None) -> tuple[list[status.RunStatus], int | None]:
        """A page of runs, and the `before` of the next if there is one."""
        with self.read() as connection:
            runs = status.run_statuses(connection, limit + 1, before)
        return runs[:limit], runs[limit - 1].id if len(runs) > limit else None


def chosen_result(results: list[StoredImage], result_id: int | None) -> StoredImage:
    """One of an image's results, as `History.image` lists them; by default the latest."""
    for image in results:
        if result_id in (None, image.result_id):
            return image
    raise NotFoundError("this image has no result with this id")


async def _context(request: Request) -> Context:  # A plain function would be sent to a thread.
    return Context(request)


Here = Annotated[Context, Depends(_context)]
