"""Which schema a database has, and running the migrations on it."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from platebank.core.errors import PlatebankError
from platebank.store.schema import REVISION, metadata

if TYPE_CHECKING:
    from alembic.config import Config

_MIGRATIONS = Path(__file__).resolve().parents[1] / "migrations"
_UPGRADE_LOCK = 0x706C617465


class SchemaError(PlatebankError):
    """The database's tables are not those that this release works with."""


def current(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def require_newest(revision: str | None, name: str) -> None:
    if revision is None:
        raise SchemaError(
            f"{name} has no platebank tables; `platebank scan` or `platebank db upgrade` makes them"
        )
    _refuse_newer(revision, name)
    if revision != REVISION:
        raise SchemaError(f"{name} is from an earlier release; run `platebank db upgrade`")


def upgrade(connection: Connection, name: str) -> str | None:
    """Migrate inside the caller's transaction, and return the revision found."""
    from alembic import command  # Slow to import, and seldom needed.

    if connection.dialect.name == "postgresql":
        if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
            raise SchemaError(f"{name} cannot hold Persian text; create it with ENCODING 'UTF8'")
        # Many workers may start on one empty database at once.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})")
    revision = current(connection)
    if revision is not None:
        _refuse_newer(revision, name)
    elif taken := sorted(set(inspect(connection).get_table_names()) & set(metadata.tables)):
        raise SchemaError(
            f"{name} belongs to another program (it has a table called {taken[0]}); "
            "give platebank an empty database"
        )
    command.upgrade(alembic_config(connection), "head")
    return revision


def alembic_config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def _refuse_newer(revision: str, name: str) -> None:
    # Revisions are numbered, so no migration needs loading to tell older from newer.
    if not (revision.isdigit() and len(revision) == len(REVISION) and revision <= REVISION):
        raise SchemaError(
            f"{name} is from a newer release of platebank, or from another program (its schema "
            f"is {revision!r}, and this release knows up to {REVISION!r}); upgrade platebank"
        )
