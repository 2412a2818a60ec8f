import io
import os
import random
import tarfile
import zipfile

import pytest

from platebank.core.errors import ImageError
from platebank.sources import (
    FileChangedError,
    ListingReport,
    SourceUnavailableError,
    base,
    open_source,
    resolve_sources,
)

SUFFIXES = [".zip", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz"]
pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")


def pack(path, members):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in members:
                archive.writestr(name, data)
        return path
    with tarfile.open(path, "w" if path.suffix == ".tar" else f"w:{path.suffix[1:]}") as archive:
        for name, data in members:
            header = tarfile.TarInfo(name)
            header.size = len(data)
            archive.addfile(header, io.BytesIO(data))
    return path


def listing(path):
    (source,) = resolve_sources([path])
    report = ListingReport()
    return open_source(source.uri), list(source.entries(report)), report


def noise(count, size):
    generator = random.Random(0)
    return [(f"{number}.jpg", generator.randbytes(size)) for number in range(count)]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_members_are_read_in_any_order(tmp_path, suffix):
    long_name = "پوشه/" * 30 + "b.JPG"
    members = [("./a.jpg", b"a"), ("read.me", b""), (long_name, b"b"), ("a.jpg", b"again")]
    archive = pack(tmp_path.resolve() / f"[old]{suffix}", members)
    source, entries, report = listing(archive)
    assert {entry.path: source.read(entry) for entry in reversed(entries)} == {
        f"{archive}!/a.jpg": b"a",
        f"{archive}!/{long_name}": b"b",
        f"{archive}!2/a.jpg": b"again",
    }
    assert (report.skipped, report.unreadable) == (1, 0)


def test_zip_names_from_macos_and_windows(tmp_path):
    archive = pack(tmp_path / "old.zip", [("XXXXXX\\a.jpg", b"a")])
    archive.write_bytes(archive.read_bytes().replace(b"XXXXXX", "گیت".encode()))
    source, (entry,), _ = listing(archive)
    assert entry.path.endswith("!/گیت/a.jpg")
    assert source.read(entry) == b"a"


def test_a_compressed_tar_is_read_once_across_batches(tmp_path, monkeypatch):
    members = noise(60, 20_001)
    source, entries, _ = listing(pack(tmp_path / "old.tar.gz", members))
    rewinds = []
    monkeypatch.setattr("gzip._GzipReader._rewind", lambda reader: rewinds.append(reader))
    for start in (0, 10, 40):
        batch = open_source(source.uri).read_many(entries[start : start + 10])
        assert list(batch) == [data for _, data in members[start : start + 10]]
    assert not rewinds


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_truncated_archive_is_reported(tmp_path, suffix):
    archive = pack(tmp_path / f"old{suffix}", noise(4, 20_000))
    os.truncate(archive, 50_000)
    assert listing(archive)[2].unreadable == 1


@pytest.mark.parametrize("rest", [b"", b"damage" * 200])
def test_a_tar_that_stops_between_members_is_reported(tmp_path, rest):
    archive = pack(tmp_path / "old.tar", noise(3, 512))
    archive.write_bytes(archive.read_bytes()[:2048] + rest)
    _, entries, report = listing(archive)
    assert (len(entries), report.unreadable) == (2, 1)


@pytest.mark.parametrize("suffix", [".zip", ".tar.gz"])
def test_a_replaced_or_missing_archive_blames_no_image(tmp_path, suffix):
    archive = pack(tmp_path / f"old{suffix}", [("a.jpg", b"a"), ("b.jpg", b"b"), ("c.jpg", b"c")])
    source, entries, _ = listing(archive)
    assert source.read(entries[1]) == b"b"
    pack(archive, [("a.jpg", b"a"), ("b.jpg", b"new")])
    same, changed, removed = source.read_many(entries)
    assert (same, type(changed), type(removed)) == (b"a", FileChangedError, FileChangedError)
    archive.unlink()
    with pytest.raises(SourceUnavailableError):
        source.read(entries[0])


def test_a_damaged_zip_member_fails_alone(tmp_path):
    members = noise(2, 1000)
    archive = pack(tmp_path / "old.zip", members)
    data = bytearray(archive.read_bytes())
    data[500] ^= 1
    archive.write_bytes(data)
    source, entries, _ = listing(archive)
    damaged, intact = source.read_many(entries)
    assert isinstance(damaged, ImageError)
    assert intact == members[1][1]


def test_a_zip_bomb_is_refused_whether_or_not_it_admits_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(base, "MAX_BYTES", 1000)
    archive = tmp_path / "bomb.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as bomb:
        bomb.writestr("honest.jpg", bytes(1 << 20))
        bomb.writestr("lying.jpg", bytes(1 << 20))
        bomb.writestr("bzip2.jpg", bytes(1 << 20), zipfile.ZIP_BZIP2)
        for member in bomb.infolist()[1:]:
            member.file_size = 10
    source, entries, _ = listing(archive)
    causes = [error.cause for error in source.read_many(entries)]
    assert causes == ["oversized", "unreadable", "unsupported"]


def test_a_link_in_a_tar_is_never_followed(tmp_path):
    (tmp_path / "private").write_bytes(b"private")
    (tmp_path / "link.jpg").symlink_to(tmp_path / "private")
    with tarfile.open(tmp_path / "old.tar", "w") as archive:
        archive.add(tmp_path / "link.jpg", "link.jpg")
    source, (entry,), _ = listing(tmp_path / "old.tar")
    with pytest.raises(ImageError, match="link"):
        source.read(entry)
