"""Finding the files whose latest result is a failure, to try them again."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from platebank.store.keys import File
from platebank.store.schema import image_path, images, results, sources


class FailedGroup(NamedTuple):
    """The failures of one configuration: a run that had it, and the last of their ids."""

    configuration_id: int
    run_id: int
    last_id: int


@dataclass(frozen=True)
class Failures:
    """Optionally only those that one run stored, or those with one cause."""

    run_id: int | None = None
    cause: str | None = None

    def groups(self, connection: Connection) -> list[FailedGroup]:
        key = results.c.configuration_id
        query = select(key, func.max(results.c.run_id), func.max(results.c.id))
        query = query.where(*self._conditions()).group_by(key).order_by(key)
        return [FailedGroup(*row) for row in connection.execute(query)]

    def page(
        self, connection: Connection, group: FailedGroup, after_id: int
    ) -> list[tuple[int, str, File]]:
        """The result id, source URI and file of the group's next thousand failures."""
        query = (
            select(results.c.id, sources.c.uri, image_path, results.c.version)
            .join_from(results, images)
            .join(sources, sources.c.id == results.c.source_id)
            .where(*self._conditions(), results.c.configuration_id == group.configuration_id)
            .where(results.c.id > after_id, results.c.id <= group.last_id)
            .order_by(results.c.id)
            .limit(1000)
        )
        return [(id_, uri, File(*file)) for id_, uri, *file in connection.execute(query)]

    def _conditions(self) -> list[ColumnElement[bool]]:
        conditions: list[ColumnElement[bool]] = [
            results.c.cause.is_not(None),
            results.c.superseded.is_(None),
        ]
        if self.run_id is not None:
            conditions.append(results.c.run_id == self.run_id)
        if self.cause is not None:
            conditions.append(results.c.cause == self.cause)
        return conditions
