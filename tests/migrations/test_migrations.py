import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.script import ScriptDirectory

from platebank.store import revisions, runs, schema
from platebank.store.database import Database, open_database
from platebank.store.revisions import SchemaError
from platebank.workers import configuring
from tests.migrations.freeze import FROZEN, read_whole

RELEASED = sorted({path.name.partition("-")[0] for path in FROZEN.iterdir()})

# Read from the catalogues, because Alembic's comparison overlooks collations and index conditions.
_SQLITE = """
SELECT t.name, t.wr, c.name, c.type, c."notnull", c.dflt_value, c.pk
    FROM pragma_table_list t, pragma_table_info(t.name) c WHERE t.schema = 'main';
SELECT t.name, k."table", k."from", k."to"
    FROM pragma_table_list t, pragma_foreign_key_list(t.name) k;
SELECT tbl_name, name, iif(type = 'index', sql, sql LIKE '%AUTOINCREMENT%') FROM sqlite_master
"""
_POSTGRESQL = """
SELECT table_name, column_name, data_type, is_nullable, column_default, collation_name
    FROM information_schema.columns WHERE table_schema = 'public';
SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid)
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace;
SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'
"""


def structure(connection):
    queries = _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL
    rows = [row for query in queries.split(";") for row in connection.exec_driver_sql(query)]
    return {tuple(row) for row in rows if row[0] in schema.metadata.tables}


def assert_structure_is_the_schema(database):
    with database.write() as connection:
        found = structure(connection)
        schema.metadata.drop_all(connection)
        schema.metadata.create_all(connection)
        assert found == structure(connection)
        assert {row[0] for row in found} == set(schema.metadata.tables)


def without_additions(found, frozen):
    """Later releases may report more fields than were frozen."""
    if isinstance(found, dict) and isinstance(frozen, dict):
        return {key: without_additions(found[key], frozen[key]) for key in found.keys() & frozen}
    if isinstance(found, list) and isinstance(frozen, list) and len(found) == len(frozen):
        return list(map(without_additions, found, frozen))
    return found


def test_the_newest_revision_is_named_in_the_schema_and_frozen():
    scripts = ScriptDirectory.from_config(revisions.alembic_config())
    assert scripts.get_heads() == [schema.REVISION] == RELEASED[-1:]


def test_the_migrations_build_exactly_the_schema(db_url):
    with open_database(db_url, "create") as database:
        assert database.upgrade() == schema.REVISION
        assert_structure_is_the_schema(database)


@pytest.mark.parametrize("revision", RELEASED)
def test_a_frozen_database_upgrades_and_reads_whole(db_url, revision):
    with Database(db_url, "create") as database:
        stem = FROZEN / f"{revision}-{database.engine.name}"
        script = stem.with_suffix(".sql").read_text("utf-8")
        frozen = json.loads(stem.with_suffix(".json").read_bytes())
        if database.path:
            with closing(sqlite3.connect(database.path)) as connection:
                connection.executescript(script)
        else:
            with psycopg.connect(db_url) as connection:
                connection.execute(script)
        assert database.upgrade() == revision

    with open_database(db_url, "write") as database:
        whole = read_whole(database, frozen["files"])
        assert without_additions(whole, frozen["whole"]) == frozen["whole"]
        assert whole["results"] and whole["owed"] and not whole["unscanned"]
        with database.read() as connection:
            for run in whole["runs"]:  # `retry` and workers must be able to use what was stored.
                settings, _ = configuring.restore(runs.describe(connection, run["id"])[-1])
                assert settings.method == run["settings"]["method"]
        assert_structure_is_the_schema(database)


@pytest.mark.parametrize(
    ("revision", "message"), [("9999", "from a newer release"), ("0000", "platebank db upgrade")]
)
def test_a_database_of_another_release_is_refused(db_url, revision, message):
    with open_database(db_url, "create") as database, database.write() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    for mode in ("read", "write", "create"):
        with pytest.raises(SchemaError, match=message):
            open_database(db_url, mode)
    if revision > schema.REVISION:
        with Database(db_url, "write") as database, pytest.raises(SchemaError, match=message):
            database.upgrade()


def test_another_programs_tables_are_left_alone(db_url):
    with Database(db_url, "create") as database, database.write() as connection:
        connection.exec_driver_sql("CREATE TABLE images (name TEXT)")
    with pytest.raises(SchemaError, match="belongs to another program"):
        open_database(db_url, "create")
