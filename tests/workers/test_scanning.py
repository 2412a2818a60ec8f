"""Scanning from Python: what is done again, and which result is the latest."""

import os
import shutil
import zipfile
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from platebank import detector, workers
from platebank.core.errors import PlatebankError, UsageError
from platebank.core.paths import escape
from platebank.detector import Settings
from platebank.sources import TransientReadError
from platebank.sources.local import FolderSource
from platebank.sources.provenance import Provenance
from platebank.store import ledger, schema
from platebank.store.keys import File
from platebank.workers.producer import into_batches
from tests.workers.cluster import make_bank
from tests.workers.standin import StandIn, text_of

pytestmark = pytest.mark.usefixtures("standin_detector")

LATEST = (
    select(schema.images.c.page, schema.results.c.run_id, schema.detections.c.text)
    .select_from(schema.images.join(schema.results).join(schema.detections))
    .where(schema.results.c.superseded.is_(None))
    .order_by(schema.images.c.page)
)


def test_a_second_scan_does_only_new_and_changed_files(local, bank):
    make_bank(bank, 10)
    assert workers.scan(bank, local.db).files_done == 10
    (bank / "00003.jpg").write_text("333")
    (bank / "new.jpg").write_text("7")
    run = workers.scan(bank, local.db)
    assert (run.state, run.files_done, run.files_unchanged) == ("complete", 2, 9)


def test_a_file_is_the_same_however_it_is_reached(laptop, bank, monkeypatch):
    expected = make_bank(bank / "inner", 3)
    (bank.parent / "link").symlink_to(bank)
    monkeypatch.chdir(bank / "inner")
    routes = [[bank / "inner", bank], ["."], ["../../link"], ["00001.jpg", "../inner/00001.jpg"]]
    assert [workers.scan(route, laptop.db).images_stored for route in routes] == [3, 0, 0, 0]
    assert laptop.stored() == expected


def test_returning_to_earlier_settings_revives_their_results(local, bank, caplog):
    make_bank(bank, 1)
    other = Settings(max_pixels=1000)
    for chosen, detected, latest_run in ((None, 1, 1), (other, 1, 2), (None, 0, 1), (other, 0, 2)):
        assert workers.scan(bank, local.db, settings=chosen).files_done == detected
        assert [row.run_id for row in local.rows(LATEST)] == [latest_run]
    assert len(local.rows(select(schema.results))) == 2
    assert caplog.text.count("last scanned with other settings") == 3


def test_a_file_that_loses_pages_and_is_then_restored(local, bank):
    make_bank(bank, 0, book="pages=3")
    backup = shutil.copy2(bank / "book.jpg", bank.parent / "backup")
    three = [(page, 1, text_of(page)) for page in range(3)]
    assert workers.scan(bank, local.db).images_stored == 3
    assert local.rows(LATEST) == three

    (bank / "book.jpg").write_text("77")
    workers.scan(bank, local.db)
    assert local.rows(LATEST) == [(0, 2, text_of(77))]

    shutil.copy2(backup, bank / "book.jpg")
    assert workers.scan(bank, local.db).files_done == 0
    assert local.rows(LATEST) == three


def test_awkward_names_are_stored_and_recognised(local, bank):
    deep = bank.joinpath(*[os.urandom(120).hex() for _ in range(13)])
    names = ["خودرو", 'a "b" \\ {c},', os.fsdecode(b"\xff\xfe"), "100% [x]\n", "NULL"]
    paths = [folder / f"{name}.jpg" for folder in (bank, deep) for name in names]
    deep.mkdir(parents=True)
    for number, path in enumerate(paths):
        path.write_text(str(number))
    workers.scan(bank, local.db)
    assert local.stored() == {escape(path): text_of(n) for n, path in enumerate(paths)}
    assert workers.scan(bank, local.db).files_unchanged == len(paths)
    assert workers.scan(deep, local.db).files_unchanged == len(names)


def test_archives_are_scanned_in_place(laptop, bank):
    bank.mkdir()
    with zipfile.ZipFile(bank / "old.zip", "w") as archive:
        archive.writestr("a/1.jpg", "1")
    workers.scan(bank / "old.zip", laptop.db)
    assert laptop.stored() == {f"{bank}/old.zip!/a/1.jpg": text_of(1)}


def test_provenance_is_stored_and_belongs_to_the_configuration(laptop, bank):
    make_bank(bank / "north/2024/03/05", 1)
    workers.scan(bank, laptop.db)
    provenance = Provenance.load("{camera}/%Y/%m/%d", timezone="Asia/Tehran")
    workers.scan(bank, laptop.db, provenance=provenance)
    midnight = datetime(2024, 3, 4, 20, 30, tzinfo=UTC).timestamp() * 1000
    query = select(*schema.results.c["camera", "captured_at"]).order_by(schema.results.c.id)
    assert laptop.rows(query) == [(None, None), ("north", midnight)]


def test_a_pattern_that_fits_no_file_is_pointed_out(laptop, bank, caplog):
    make_bank(bank / "north/2024/03/05", 150)
    for pattern, warned in (("{camera}/%Y/%m/%d", False), ("{camera}/%Y-%m-%d", True)):
        assert workers.scan(bank, laptop.db, provenance=Provenance.load(pattern)).files_done == 150
        assert ("fits none" in caplog.text) == warned


def test_a_read_error_is_waited_out_and_a_lasting_one_fails_only_its_file(
    laptop, bank, monkeypatch
):
    expected = make_bank(bank, 5, lasting="1")
    read, tried = FolderSource.read, bank.parent / "tried"

    def flaky(source, entry):
        if entry.path.endswith("00002.jpg") and not tried.exists():
            tried.touch()
        elif not entry.path.endswith("lasting.jpg"):
            return read(source, entry)
        raise TransientReadError("Input/output error")

    monkeypatch.setattr(FolderSource, "read", flaky)
    monkeypatch.setattr(ledger, "_STRIKES_TO_FAIL", 2)
    workers.scan(bank, laptop.db)
    assert laptop.stored() == expected | {str(bank / "lasting.jpg"): "read_error"}


@pytest.mark.parametrize("message", ["bad weights", "keep dying"])
def test_a_detector_that_cannot_start_fails_no_image(laptop, bank, monkeypatch, message):
    class Broken(StandIn):
        def warm_up(self):
            if message == "keep dying":
                os._exit(1)
            raise UsageError(message)

    expected = make_bank(bank, 5)
    monkeypatch.setitem(vars(detector), "Detector", Broken)
    with pytest.raises(PlatebankError, match=message):
        workers.scan(bank, laptop.db, jobs=1)
    monkeypatch.setitem(vars(detector), "Detector", StandIn)
    assert workers.scan(bank, laptop.db).id == 1
    assert laptop.stored() == expected


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 40 << 20), max_size=600), st.integers(1, 64), st.booleans())
def test_batches_hold_every_file_in_order_and_are_bounded(sizes, processes, last):
    files = [File(str(number), f"{size}:v") for number, size in enumerate(sizes)]
    batches = list(into_batches(files, processes, 10_000, last))
    assert [file for batch in batches for file in batch] == files
    for batch in batches:
        assert len(batch) == 1 or sum(sizes[int(file.path)] for file in batch) <= 32 << 20
