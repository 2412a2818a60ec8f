import errno
import os
import shutil
import subprocess
import sys
import threading
import time

import pytest

from platebank.core.errors import ImageError, UsageError
from platebank.sources import (
    MAX_BYTES,
    Entry,
    FileChangedError,
    ListingReport,
    SourceUnavailableError,
    TransientReadError,
    base,
    open_source,
    resolve_sources,
)
from platebank.sources.local import FolderSource


@pytest.fixture
def bank(tmp_path):
    root = tmp_path.resolve() / "bank"
    (root / "gate").mkdir(parents=True)
    (root / "a.jpg").write_bytes(b"a")
    (root / "gate/b.PNG").write_bytes(b"bb")
    (root / "notes.txt").write_bytes(b"")
    return root


def listing(*arguments, path_list=None):
    """The source as a worker would reopen it, its entries by file name, and the report."""
    (source,) = resolve_sources(arguments, path_list)
    report = ListingReport()
    entries = list(source.entries(report))
    by_name = {os.path.basename(entry.path): entry for entry in entries}  # noqa: PTH119
    assert len(by_name) == len(entries)
    return open_source(source.uri), by_name, report


def test_a_folder_is_listed_recursively_and_other_files_are_counted(bank):
    source, entries, report = listing(bank)
    assert {name: source.read(entry) for name, entry in entries.items()} == {
        "a.jpg": b"a",
        "b.PNG": b"bb",
    }
    assert (report.skipped, report.unreadable) == (1, 0)


def test_a_file_has_one_name_however_it_is_reached(bank, monkeypatch):
    (bank.parent / "alias").symlink_to(bank)
    monkeypatch.chdir(bank.parent)
    expected = listing(bank)[1]["b.PNG"]
    for argument in ("bank/", "alias", "bank/gate/../gate", "alias/gate/b.PNG"):
        assert listing(argument)[1]["b.PNG"] == expected
    assert len(resolve_sources(["bank", "alias/"])) == 1


@pytest.mark.parametrize("name", ["پلاک ۱", "[a]*?{b}", "50% #1", "a\nb", "caf\udce9", "s3:"])
def test_awkward_names_survive_the_uri(tmp_path, name):
    (tmp_path / name).mkdir()
    (tmp_path / name / f"{name}.jpg").write_bytes(b"x")
    source, entries, _ = listing(tmp_path / name)
    assert source.uri.isascii()
    source.check()
    assert source.read(entries[f"{name}.jpg"]) == b"x"


def test_links_are_followed_once_and_never_in_a_loop(bank):
    outside = bank.parent / "outside"
    (outside / "inner").mkdir(parents=True)
    (outside / "inner/c.jpg").write_bytes(b"c")
    (outside / "d.jpg").write_bytes(b"d")
    (bank / "self").symlink_to(bank)
    (bank / "gate/up").symlink_to(bank.parent)
    (bank / "twin").symlink_to(bank / "gate")
    (bank / "inner").symlink_to(outside / "inner")
    (bank / "gate/first").symlink_to(outside)
    (bank / "gate/second").symlink_to(outside)
    (outside / "back").symlink_to(bank)
    assert listing(bank)[1].keys() == {"a.jpg", "b.PNG", "c.jpg", "d.jpg"}


def test_names_that_lead_to_no_file_fail_with_a_cause(bank):
    os.mkfifo(bank / "pipe.jpg")
    (bank / "dangling.jpg").symlink_to("nowhere")
    (bank / "loop.jpg").symlink_to("loop.jpg")
    (bank / "zero.jpg").symlink_to("/dev/zero")
    source, entries, _ = listing(bank)
    for name in ("pipe.jpg", "dangling.jpg", "loop.jpg", "zero.jpg"):
        with pytest.raises(ImageError, match="unreadable"):
            source.read(entries[name])


def test_a_huge_file_is_refused_unread(bank):
    os.truncate(bank / "a.jpg", MAX_BYTES + 1)
    source, entries, _ = listing(bank)
    with pytest.raises(ImageError, match="oversized"):
        source.read(entries["a.jpg"])


def test_a_folder_that_cannot_be_listed_is_reported(bank):
    seen = []
    report = ListingReport(on_unreadable=lambda *problem: seen.append(problem))
    (bank / "zone").mkdir()
    (bank / "zone/c.jpg").touch()
    for entry in FolderSource(str(bank)).entries(report):
        if entry.path.endswith("b.PNG"):
            shutil.rmtree(bank / "zone")
    assert seen == [(str(bank / "zone"), "No such file or directory")]
    assert report.unreadable == 1


def test_changed_and_removed_files_are_told_apart(bank):
    source, entries, _ = listing(bank)
    (bank / "a.jpg").write_bytes(b"longer")
    shutil.rmtree(bank / "gate")
    changed, removed = source.read_many([entries["a.jpg"], entries["b.PNG"]])
    assert source.read(changed.current) == b"longer"
    assert isinstance(removed, FileChangedError)
    assert removed.current is None


@pytest.mark.parametrize("argument", ["", "a.jpg"])
@pytest.mark.parametrize("mount_point_remains", [False, True])
def test_a_missing_mount_blames_no_image(bank, argument, mount_point_remains):
    source, entries, _ = listing(bank / argument)
    shutil.rmtree(bank)
    if mount_point_remains:
        bank.mkdir()
    with pytest.raises(SourceUnavailableError, match="mounted"):
        source.read(entries["a.jpg"])


@pytest.mark.parametrize(
    ("faults", "outcome"),
    [
        ([errno.ESTALE, errno.EIO], bytes),
        ([errno.EIO] * 3, TransientReadError),
        ([errno.EACCES], ImageError),
    ],
)
def test_only_passing_errors_are_retried(bank, monkeypatch, faults, outcome):
    source, entries, _ = listing(bank)
    faults, real_open = list(faults), os.open

    def flaky_open(*arguments):
        if faults:
            raise OSError(faults.pop(), "fault")
        return real_open(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", flaky_open)
        patch.setattr(base, "_RETRY_DELAYS_S", (0, 0))
        (result,) = source.read_many([entries["a.jpg"]])
    assert isinstance(result, outcome)
    assert not faults


def test_slow_reads_overlap_and_keep_their_order():
    both_reading = threading.Barrier(2, timeout=30)

    class SlowSource(FolderSource):
        def _read(self, entry):
            time.sleep(0.005)
            if entry.path in ("5", "6"):
                both_reading.wait()
            return entry.path.encode()

    entries = [Entry(str(number), 1, "") for number in range(30)]
    assert list(SlowSource("/").read_many(entries)) == [entry.path.encode() for entry in entries]


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_list_accounts_for_every_line(bank, monkeypatch, encoding, line_end):
    monkeypatch.chdir(bank)
    lines = ["a.jpg ", "", str(bank / "gate"), "notes.txt", "lost/gone.jpg", "typo"]
    (bank / "list").write_bytes(line_end.join(lines).encode(encoding))
    source, entries, report = listing(path_list="list")
    assert entries.keys() == {"a.jpg", "b.PNG", "gone.jpg"}
    assert (report.skipped, report.unreadable) == (1, 1)
    assert source.read(entries["a.jpg"]) == b"a"
    with pytest.raises(ImageError, match="No such file"):
        source.read(entries["gone.jpg"])


def test_a_dash_reads_the_list_from_standard_input(bank):
    script = (
        "from platebank.sources import *\n"
        "print(*next(resolve_sources('-')[0].entries(ListingReport()))[:2])"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], input=b"a.jpg\n", cwd=bank)
    assert printed.decode() == f"{bank}/a.jpg 1\n"


def test_a_utf16_list_is_refused(bank):
    (bank / "list").write_text("a.jpg\n", encoding="utf-16")
    with pytest.raises(UsageError, match="UTF-8"):
        listing(path_list=bank / "list")


@pytest.mark.parametrize("argument", ["nowhere", "ftp://user:secret@localhost/a.jpg"])
def test_what_cannot_be_a_source_is_refused_at_once(argument):
    with pytest.raises(UsageError) as refusal:
        resolve_sources([argument])
    assert "secret" not in str(refusal.value)
