import multiprocessing
import stat
from pathlib import Path

import pytest
from sqlalchemy import select

from platebank.core.errors import PlatebankError, UsageError
from platebank.store.database import open_database, parse_url
from platebank.store.schema import bank


def in_processes(count, action):
    children = [multiprocessing.get_context("fork").Process(target=action) for _ in range(count)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0] * count


def test_many_processes_may_create_one_database_at_once(db_url):
    in_processes(5, lambda: open_database(db_url, "create").close())
    with open_database(db_url) as database, database.read() as connection:
        assert len(connection.execute(select(bank)).all()) == 1


def test_forked_writers_lose_no_update(db_url):
    def count_up():
        for _ in range(40):
            with database.write() as connection:
                tick = connection.scalar(select(bank.c.tick).with_for_update())
                connection.execute(bank.update().values(tick=tick + 1))

    with open_database(db_url, "create") as database:
        in_processes(4, count_up)
        with database.read() as connection:
            assert connection.scalar(select(bank.c.tick)) == 160


def test_a_reader_keeps_its_snapshot_stalls_no_writer_and_cannot_write(db_url):
    with open_database(db_url, "create") as writer, open_database(db_url) as reader:
        with reader.read() as reading:
            assert reading.scalar(select(bank.c.tick)) == 0
            with writer.write() as writing:
                writing.execute(bank.update().values(tick=1))
            assert reading.scalar(select(bank.c.tick)) == 0
        with pytest.raises(Exception, match=r"read-?only"), reader.read() as reading:
            reading.execute(bank.delete())


def test_a_failed_transaction_leaves_nothing(db_url):
    with open_database(db_url, "create") as database:
        with pytest.raises(ZeroDivisionError), database.write() as connection:
            connection.execute(bank.update().values(tick=1))
            raise ZeroDivisionError
        with database.read() as connection:
            assert connection.scalar(select(bank.c.tick)) == 0


def test_sqlite_files_are_private_whatever_their_name(tmp_path):
    with open_database(tmp_path / "پلاک #1 100%?.db", "create"):
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert "پلاک #1 100%?.db-wal" in modes
    assert set(modes.values()) == {0o600}


def test_reading_creates_nothing(tmp_path):
    with pytest.raises(UsageError, match="there is no database"):
        open_database(tmp_path / "none.db")
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    photo = Path(tmp_path, "photo.jpg")
    photo.write_bytes(b"\xff\xd8" * 1000)
    with pytest.raises(PlatebankError, match="not a database"):
        open_database(photo, "create")
    assert photo.read_bytes() == b"\xff\xd8" * 1000


@pytest.mark.parametrize(
    "url",
    [
        *("", "sqlite://", ":memory:", "mysql://me:secret@db/x"),
        *("postgresql://me:secret@db:x/y", "postgresql://me:my@secret@db/x"),
        *("postgresql:/me:secret@db/x", "host=db password=secret", "me:secret@db/x"),
    ],
)
def test_unusable_urls_are_refused_without_being_repeated(url):
    with pytest.raises(UsageError, match="the database") as refusal:
        parse_url(url)
    assert "secret" not in str(refusal.value)
