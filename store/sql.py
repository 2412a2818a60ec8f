"""The few operations that SQLite and PostgreSQL spell differently, each in its fastest form."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

import orjson
from sqlalchemy import (
    ARRAY,
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    LargeBinary,
    Table,
    Text,
    any_,
    cast,
    func,
    literal,
    select,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.expression import FunctionElement

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert

Values = dict[str, Any]


class Now(FunctionElement[int]):
    """Milliseconds since 1970 on the database's clock, the only one that all hosts share."""

    type = BigInteger()
    inherit_cache = True


@compiles(Now, "sqlite")
def _sqlite_now(*_: Any, **__: Any) -> str:
    return "CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER)"


@compiles(Now, "postgresql")
def _postgresql_now(*_: Any, **__: Any) -> str:
    return "CAST(date_part('epoch', statement_timestamp()) * 1000 AS BIGINT)"


def is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def one_of(
    connection: Connection, column: ColumnElement[Any], values: Collection[Any]
) -> ColumnElement[bool]:
    """`column IN values`, sent as one parameter. Only of bytes may there be at most 30,000."""
    if isinstance(column.type, LargeBinary):
        if is_sqlite(connection):
            return column.in_(values)
        return column == any_(literal(list(values), ARRAY(LargeBinary)))
    if is_sqlite(connection):
        return column.in_(select(func.json_each(to_json(list(values))).table_valued("value")))
    # An array literal costs a tenth of what the driver's lists do.
    if isinstance(column.type, Integer):
        array = cast(literal("{" + to_json(list(values))[1:-1] + "}"), ARRAY(BigInteger))
        return column == any_(array)
    escaped = (value.replace("\\", "\\\\").replace('"', '\\"') for value in values)
    return column == any_(
        cast(literal('{"' + '","'.join(escaped) + '"}' if values else "{}"), ARRAY(Text))
    )


def prefer_indexes(connection: Connection) -> None:
    """Until the transaction ends, look rows up by index.

    A growing table outruns PostgreSQL's statistics, which then favour reading it whole.
    """
    if not is_sqlite(connection):
        connection.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")


def upsert(connection: Connection, table: Table) -> "Insert":
    """An INSERT that has the `on_conflict_` methods, which are alike in the two dialects."""
    if is_sqlite(connection):
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)  # type: ignore[return-value]
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def reserve_ids(connection: Connection, table: Table, count: int) -> Sequence[int]:
    """Ascending ids that were never used, for rows that this transaction is about to insert."""
    if not count:
        return ()
    if is_sqlite(connection):
        used = "SELECT seq FROM sqlite_sequence WHERE name = ?"
        last = connection.exec_driver_sql(used, (table.name,)).scalar() or 0
        return range(last + 1, last + 1 + count)
    draw = f"SELECT ARRAY(SELECT nextval('{table.name}_id_seq') FROM generate_series(1, {count}))"
    ids: list[int] = connection.exec_driver_sql(draw).scalar_one()
    return ids


def insert_rows(connection: Connection, table: Table, rows: list[Values], tail: str = "") -> int:
    """Insert rows that have the same keys and no bytes, and return how many went in.

    `tail` is an ON CONFLICT clause. PostgreSQL gets one JSON parameter, not COPY: a writer that
    froze during a COPY would hold its locks beyond the reach of the server's timeouts.
    """
    if not rows:
        return 0
    columns = ", ".join(rows[0])
    insert = f"INSERT INTO {table.name} ({columns})"
    if is_sqlite(connection):
        values = ", ".join(f":{name}" for name in rows[0])
        return connection.exec_driver_sql(f"{insert} VALUES ({values}) {tail}", rows).rowcount
    records = f"json_populate_recordset(NULL::{table.name}, %s)"
    statement = f"{insert} SELECT {columns} FROM {records} {tail}"
    return connection.exec_driver_sql(statement, (to_json(rows),)).rowcount


def to_json(value: Any) -> str:
    return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY).decode()
