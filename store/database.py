"""Connections and transactions, with the same guarantees on SQLite and PostgreSQL."""

import fcntl
import os
import re
import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from platebank.core.defaults import DEFAULT_DB
from platebank.core.errors import PlatebankError, UsageError
from platebank.store import revisions

#: `read` and `write` need a database that exists; `create` makes one if there is none.
Mode = Literal["read", "write", "create"]

# Notice within about 15 s that the other end has gone without closing the connection.
_POSTGRESQL_DEFAULTS = {
    "application_name": "platebank",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    "keepalives_idle": "5",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}

# URLs, also mistyped ones and libpq's keywords, which must not become the name of a file.
_NOT_A_FILE = re.compile(r"://|^(postgres(ql)?|sqlite)[:+]|:.*@|\b(password|host|dbname) *=", re.I)


class DatabaseUnavailableError(PlatebankError):
    """The database cannot be used just now: it is down, full or locked. Trying again is safe."""


class Database:
    """A pool of connections that threads may share and forked children may go on using."""

    def __init__(self, url: str | os.PathLike[str], mode: Mode) -> None:
        self.url = parse_url(os.fspath(url))
        #: The file, or None on PostgreSQL.
        self.path = None
        if self.url.drivername == "sqlite":
            self.path = Path(self.url.database or "").resolve()
            _require_file(self.path, create=mode == "create")
        self._read_only = mode == "read"
        self.engine = self._sqlite_engine(self.path) if self.path else self._postgresql_engine()
        _open_databases.add(self)

    def __str__(self) -> str:
        """The location, without credentials."""
        if self.path:
            return str(self.path)
        port = f":{self.url.port}" if self.url.port else ""
        return f"postgresql://{self.url.host or ''}{port}/{self.url.database or ''}"

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the idle connections. Later use opens new ones."""
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one snapshot and never blocks a writer."""
        with self._connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits unless the block raises. Keep it short, and never nest it.

        On SQLite it is the only writer. On PostgreSQL, to stay free of deadlocks, lock rows in
        this order: batches, images (by path and page), bank, histograms, counts, runs.
        """
        with self._connect() as connection, self.writer_lock():
            try:
                if self.path:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                connection.commit()
            finally:
                connection.rollback()

    @contextmanager
    def writer_lock(self) -> Iterator[None]:
        """Exclude SQLite's other writers. Hold this to checkpoint or vacuum outside `write`.

        Before 3.51.3, SQLite can corrupt a file when one connection's write races another's
        checkpoint. Checkpoints run inside commits, so a lock around the transaction rules that
        out. It also wakes waiting writers at once, where SQLite's own lock has them poll.
        """
        if not self.path:
            yield
            return
        try:
            descriptor = os.open(f"{self.path}-lock", os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise DatabaseUnavailableError(f"cannot write to {self}: {error.strerror}") from None
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # A forked child may have the descriptor too.
            os.close(descriptor)

    def upgrade(self) -> str | None:
        """Bring the schema up to date, and return the revision that it was at."""
        if self.path:
            with self._connect() as connection, self.writer_lock():
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        with self.write() as connection:
            return revisions.upgrade(connection, str(self))

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            reason = " ".join(str(error.orig).split())
            if isinstance(error, OperationalError) or error.connection_invalidated:
                raise DatabaseUnavailableError(f"cannot use {self}: {reason}") from error
            code = getattr(error.orig, "sqlstate", None)
            if code == "25006" and not self._read_only:  # A standby, as during a failover.
                raise DatabaseUnavailableError(f"cannot use {self}: {reason}") from error
            if code == "42501" or type(error.orig) is sqlite3.DatabaseError:
                raise UsageError(f"cannot use {self}: {reason}") from error
            raise

    def _sqlite_engine(self, path: Path) -> Engine:
        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(
                f"{path.as_uri()}?mode=rw",
                uri=True,
                timeout=10,
                isolation_level=None,  # `read` and `write` begin the transactions.
                check_same_thread=False,
            )
            # A power cut may lose the last commits, but whole, so their batches are owed again.
            connection.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000;"
                f"PRAGMA journal_size_limit = {64 << 20}; PRAGMA query_only = {self._read_only}"
            )
            return connection

        return create_engine(
            "sqlite://", creator=connect, poolclass=QueuePool, max_overflow=-1, hide_parameters=True
        )

    def _postgresql_engine(self) -> Engine:
        url = self.url.update_query_dict({**_POSTGRESQL_DEFAULTS, **self.url.query})
        # The server ends a frozen writer's transaction, or its row locks would stop the others.
        options = (
            "-c default_transaction_read_only=on"
            if self._read_only
            else "-c idle_in_transaction_session_timeout=10s"
        )
        return create_engine(
            url.update_query_dict({"options": f"{options} {url.query.get('options', '')}"}),
            hide_parameters=True,
            pool_pre_ping=self._read_only,  # Writers try again by themselves.
            max_overflow=35,
            # A plan prepared while the tables were empty would outlive that.
            connect_args={"prepare_threshold": None},
        )


def open_database(url: str | os.PathLike[str] = DEFAULT_DB, mode: Mode = "read") -> Database:
    """Open a SQLite path, `sqlite:///` URL or `postgresql://` URL, and check its schema."""
    database = Database(url, mode)
    try:
        with database.read() as connection:
            revision = revisions.current(connection)
        if revision is None and mode == "create":
            database.upgrade()
        else:
            revisions.require_newest(revision, str(database))
    except BaseException:
        database.close()
        raise
    return database


def parse_url(text: str) -> URL:
    """The URL with its driver filled in. Errors do not repeat it, as it may hold a password."""
    try:
        url = make_url(text) if _NOT_A_FILE.search(text) else URL.create("sqlite", database=text)
    except (ArgumentError, ValueError):
        url = URL.create("")
    # An unescaped @ ends the password early, and its rest would be shown as the host or name.
    if url.password and text.count("@") > 1:
        raise UsageError("in the database's URL, write each @ of the name or password as %40")
    backend = url.drivername.partition("+")[0]
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return url.set(drivername="sqlite")
    raise UsageError(
        "the database must be a file name, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
    )


def _require_file(path: Path, create: bool) -> None:
    if create and not path.exists():
        try:
            # SQLite gives its other files the same mode. Opening and closing an existing file
            # would drop the locks that this process's connections hold on it.
            path.touch(0o600, exist_ok=False)
        except FileExistsError:
            pass
        except OSError as error:
            raise UsageError(f"cannot create the database {path}: {error.strerror}") from None
    if path.is_dir():
        raise UsageError(f"{path} is a folder; the database must be a file")
    if not path.is_file():
        raise UsageError(f"there is no database at {path}; `platebank scan` makes one")


_open_databases: weakref.WeakSet[Database] = weakref.WeakSet()


def _before_fork() -> None:
    # A child would believe that it held the file locks of an inherited SQLite connection.
    for database in list(_open_databases):
        if database.path:
            database.close()


def _after_fork() -> None:
    # A child that shared its parent's PostgreSQL sockets would receive the parent's rows.
    for database in list(_open_databases):
        database.engine.dispose(close=False)


os.register_at_fork(before=_before_fork, after_in_child=_after_fork)
