"""`python -m tests.migrations.freeze` dumps a small database at the newest revision.

Run it once when a revision is released. The dumps of released revisions are never changed: they
stand for what users have stored.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from unittest import mock

from PIL import Image

from platebank import workers
from platebank.detector import Settings
from platebank.sources import ListingReport
from platebank.sources.local import FolderSource
from platebank.sources.provenance import Provenance
from platebank.store import latest, ledger, purge, statistics, status
from platebank.store.database import open_database
from platebank.store.export import Format, export
from platebank.store.filters import Filters
from platebank.store.history import History
from platebank.store.keys import File
from platebank.store.schema import REVISION
from platebank.store.sql import to_json
from platebank.workers.batch import to_file
from platebank.workers.local import LocalPool
from tests import services

FROZEN = Path(__file__).parent / "frozen"
EXAMPLES = Path(__file__).parents[2] / "examples"


def read_whole(database, files):
    """Everything that a user can get out, and which of the bank's files a scan would redo."""
    lines = b"".join(export(History(database), Format.JSONL, Filters(all_results=True)))
    with database.read() as connection:
        runs = status.run_statuses(connection)
        whole = {
            "results": [json.loads(line) for line in lines.splitlines()],
            "runs": runs,
            "owed": [tuple(file) for file in ledger.owed_files(connection, runs[0].id)],
            "totals": status.totals(connection),
            "timings": statistics.stage_timings(connection),
            "counts": statistics.counts(connection, Filters()),
            "unscanned": latest.triage(connection, 1, [File(*file) for file in files]).new,
        }
    whole["unscanned"] = [tuple(file) for file in whole["unscanned"]]
    return json.loads(to_json(whole))


def make_bank(bank):
    north, south = bank / "north/2024-03-05", bank / "دروازه/2024-03-06"
    deep = south.joinpath(*["long" * 50] * 3)
    for folder in (north, deep):
        folder.mkdir(parents=True)
    for name, copy in {
        "traffic.jpg": north / "traffic.jpg",
        "day.jpg": north / "erased.jpg",
        "infrared.jpg": south / os.fsdecode(b"night\xff.jpg"),
        "no-plate.jpg": deep / "empty.jpg",
    }.items():
        shutil.copy(EXAMPLES / name, copy)
    (north / "cut.jpg").write_bytes((EXAMPLES / "day.jpg").read_bytes()[:9000])
    first, second = (Image.open(EXAMPLES / name) for name in ("rolled.jpg", "coloured-plates.jpg"))
    first.save(south / "pages.tif", save_all=True, append_images=[second])


def fill(url, bank):
    """Two configurations, a purge, and a run that stopped with its work still owed."""
    provenance = Provenance.load("{camera}/%Y-%m-%d", timezone="Asia/Tehran")
    workers.scan(bank, url, provenance=provenance, jobs=1)
    workers.scan(bank / "north", url, settings=Settings(read=False), jobs=1)
    with open_database(url, "write") as database:
        erasure = purge.plan(database, plate="12ب34567")
        assert erasure.images == 1
        purge.erase(database, erasure)
    with mock.patch.object(LocalPool, "offer"), suppress(KeyboardInterrupt):
        paper = Settings.load("paper")
        workers.scan(bank, url, settings=paper, jobs=1, progress=_stop_once_listed)


def _stop_once_listed(run):
    if run.listed:
        raise KeyboardInterrupt


def dump(database, url):
    if database.path:
        with closing(sqlite3.connect(database.path)) as connection:
            return "\n".join(connection.iterdump())
    options = ["--inserts", "--no-owner", "--no-privileges"]
    text = subprocess.check_output([services.postgres_programs() / "pg_dump", *options, url])
    # Comments, psql's own commands and session settings depend on the server's version.
    unwanted = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    lines = text.decode().split("\n")
    return "\n".join(line for line in lines if line and not line.startswith(unwanted))


def main():
    with (
        tempfile.TemporaryDirectory(prefix="samples-", dir="/tmp") as folder,
        services.PostgresServer() as postgres,
        mock.patch("socket.gethostname", return_value="sample"),
    ):
        bank = Path(folder, "bank").resolve()
        make_bank(bank)
        files = [
            tuple(to_file(entry)) for entry in FolderSource(str(bank)).entries(ListingReport())
        ]
        for dialect, url in {"sqlite": f"{folder}/db", "postgresql": postgres.url}.items():
            fill(url, bank)
            with open_database(url) as database:
                expected = {"files": files, "whole": read_whole(database, files)}
                stem = FROZEN / f"{REVISION}-{dialect}"
                stem.with_suffix(".sql").write_text(dump(database, url) + "\n")
                stem.with_suffix(".json").write_text(to_json(expected) + "\n")


if __name__ == "__main__":
    main()
