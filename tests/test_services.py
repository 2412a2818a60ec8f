"""The fault tests rely on these servers losing and keeping exactly what they claim to."""

import psycopg
import pytest
import redis


def test_redis_restarts_empty_at_the_same_address(redis_server):
    with redis.Redis.from_url(redis_server.url) as client:
        client.set("key", 1)
        redis_server.restart()
        assert client.get("key") is None


def test_postgres_keeps_its_rows_through_a_crash(postgres_server):
    with psycopg.connect(postgres_server.url) as connection:
        connection.execute("CREATE TABLE kept AS SELECT 7")
    postgres_server.crash()
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(postgres_server.url)
    postgres_server.start()
    with psycopg.connect(postgres_server.url) as connection:
        assert connection.execute("SELECT * FROM kept").fetchall() == [(7,)]
