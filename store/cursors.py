"""Where a walk through the history has got to, as text for a URL."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, func, select

from platebank.store.filters import MAX_ID, ParameterError
from platebank.store.schema import bank, results


class Cursor(NamedTuple):
    """`tick` and `newest` fix the history as it was when the walk began."""

    #: A result that was replaced after this tick still counts as its image's latest.
    tick: int
    #: Results with a higher id are left out.
    newest: int
    #: The last row given: its sort key, its result, and its position among the plates.
    key: int | str | None = None
    result_id: int | None = None
    position: int | None = None

    @classmethod
    def start(cls, connection: Connection) -> "Cursor":
        newest = select(func.max(results.c.id)).scalar_subquery()
        return cls(*connection.execute(select(bank.c.tick, func.coalesce(newest, 0))).one())

    def encode(self) -> str:
        return urlsafe_b64encode(orjson.dumps(tuple(self))).decode().rstrip("=")

    @classmethod
    def decode(cls, text: str, key_type: type[int] | type[str]) -> "Cursor":
        try:
            tick, newest, key, result_id, position = orjson.loads(urlsafe_b64decode(text + "=="))
        except (ValueError, TypeError):
            pass
        else:
            counts = (tick, newest, result_id, 0 if position is None else position)
            if (
                all(type(count) is int and 0 <= count <= MAX_ID for count in counts)
                and type(key) is key_type
                and ("\0" not in key if isinstance(key, str) else abs(key) <= MAX_ID)
            ):
                return cls(tick, newest, key, result_id, position)
        raise ParameterError("cursor", "must come from the previous page of the same query")
