"""Fixtures for every test: real services, and a database of each kind."""

import os
from contextlib import ExitStack

import pytest

from platebank.store.database import open_database
from tests import histories, services


@pytest.fixture(scope="session", autouse=True)
def _no_ambient_settings():
    """Keep a developer's own PLATEBANK_DB and the like away from the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("PLATEBANK_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def shared_redis():
    with services.redis_service() as url:
        yield url


@pytest.fixture(scope="session")
def shared_postgres():
    with services.postgres_service(fsync="off") as url:
        yield url


@pytest.fixture
def redis_url(shared_redis):
    """An empty Redis database."""
    services.flush_redis(shared_redis)
    return shared_redis


@pytest.fixture
def postgres_url(shared_postgres):
    """A new PostgreSQL database with no tables."""
    with services.fresh_database(shared_postgres) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    """A SQLite file that does not exist yet."""
    return f"sqlite:///{tmp_path / 'platebank.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def db_url(request):
    """A new database. The test runs once on SQLite and once on PostgreSQL."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def recorder(db_url):
    """Stores made-up results in a new database of each kind."""
    with open_database(db_url, "create") as database:
        yield histories.Recorder(database)


@pytest.fixture
def sqlite_recorder(sqlite_url):
    with open_database(sqlite_url, "create") as database:
        yield histories.Recorder(database)


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def filled(request, tmp_path_factory):
    """A recorder of each kind that holds a varied history. Tests must only read it."""
    with ExitStack() as stack:
        url = tmp_path_factory.mktemp("filled") / "platebank.db"
        if request.param == "postgres":
            server = request.getfixturevalue("shared_postgres")
            url = stack.enter_context(services.fresh_database(server))
        recorder = histories.Recorder(stack.enter_context(open_database(url, "create")))
        histories.fill(recorder)
        yield recorder


@pytest.fixture
def redis_server():
    """A Redis server of this test's own, to stop, crash, restart or flush."""
    with services.RedisServer() as server:
        yield server


@pytest.fixture
def postgres_server():
    """A PostgreSQL server of this test's own, to stop, crash or restart."""
    with services.PostgresServer(fsync="off") as server:
        yield server
