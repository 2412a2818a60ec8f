"""Zip and tar archives, read in place. A member's path is `/bank/old.zip!/folder/a.jpg`."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import threading
import zipfile
import zlib
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Generic, TypeVar

from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import is_image_name
from platebank.sources.base import (
    Entry,
    FileChangedError,
    ListingReport,
    Source,
    SourceUnavailableError,
    TransientReadError,
)
from platebank.sources.local import local_uri

_TAR_OPENERS: dict[tuple[str, ...], Callable[[str], io.BufferedIOBase]] = {
    (".tar",): lambda path: open(path, "rb"),  # noqa: SIM115
    (".tar.gz", ".tgz"): gzip.GzipFile,
    (".tar.bz2", ".tbz2"): bz2.BZ2File,
    (".tar.xz", ".txz"): lzma.LZMAFile,
}
TAR_SUFFIXES = sum(_TAR_OPENERS, ())

# RuntimeError is how zipfile refuses an encrypted member or an unknown compression method.
_FAULTS = (
    OSError,
    EOFError,
    RuntimeError,
    UnicodeError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
)

_ZIP_UTF8_FLAG = 1 << 11

Handle = TypeVar("Handle")


class _Archive(Source, Generic[Handle]):
    """Keeps the archive open between reads, and opens it again if it is replaced."""

    scheme: str
    concurrent = False

    def __init__(self, archive: str) -> None:
        self.archive = archive
        self.uri = local_uri(self.scheme, archive)
        self.prefix = f"{archive}!/"
        self._lock = threading.Lock()
        self._resources = ExitStack()
        self._opened: tuple[tuple[int, ...], Handle] | None = None

    def __del__(self) -> None:
        self._resources.close()

    @abstractmethod
    def _members(self) -> Iterator[tuple[str, int, str]]:
        """The name, size and version of each member that is a file."""

    @abstractmethod
    def _open(self, resources: ExitStack) -> Handle: ...

    @abstractmethod
    def _extract(self, handle: Handle, entry: Entry) -> bytes: ...

    def entries(self, report: ListingReport) -> Iterator[Entry]:
        path_of = _MemberPaths(self.archive)
        try:
            for name, size, version in self._members():
                if is_image_name(name):
                    yield Entry(path_of(name), size, version)
                else:
                    report.skipped += 1
        except _FAULTS as error:
            report.add_unreadable(self.archive, f"cannot list the whole archive: {error}")

    def check(self) -> None:
        with self._lock:
            self._handle()

    def _handle(self) -> Handle:
        try:
            status = os.stat(self.archive)
            identity = (status.st_ino, status.st_size, status.st_mtime_ns)
            if not self._opened or self._opened[0] != identity:
                self._close()
                self._opened = identity, self._open(self._resources)
        except _FAULTS as error:
            raise SourceUnavailableError(f"cannot open {self.archive}: {error}") from error
        return self._opened[1]

    def _close(self) -> None:
        self._opened = None
        self._resources.close()

    def _read(self, entry: Entry) -> bytes:
        with self._lock:
            handle = self._handle()
            try:
                return self._extract(handle, entry)
            except _FAULTS as error:
                # Decompressors report damage as an OSError too, but without an error number.
                if isinstance(error, OSError) and error.errno:
                    self._close()
                    raise TransientReadError(f"cannot read {entry.path}: {error}") from error
                raise ImageError("unreadable", _describe(error)) from error


def _describe(error: Exception) -> str:
    if "password required" in str(error):
        return "the archive member is encrypted"
    return f"cannot extract it: {error}"


class _MemberPaths:
    """Names members. An archive may hold a name twice; the second is `old.tar!2/a.jpg`."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._counts: dict[int, int] = {}  # By hash, which takes half the memory of the names.

    def __call__(self, name: str) -> str:
        name = name.removeprefix("./")
        count = self._counts[hash(name)] = self._counts.get(hash(name), 0) + 1
        return f"{self._archive}!{count if count > 1 else ''}/{name}"


_OpenZip = tuple[zipfile.ZipFile, dict[str, zipfile.ZipInfo]]


class ZipSource(_Archive[_OpenZip]):
    """A member's version is its checksum, so adding to the archive leaves the others done."""

    scheme = "zip"

    def _members(self) -> Iterator[tuple[str, int, str]]:
        with zipfile.ZipFile(self.archive) as archive:
            for member in archive.infolist():
                if not member.is_dir():
                    yield _zip_name(member), member.file_size, f"{member.CRC:08x}"

    def _open(self, resources: ExitStack) -> _OpenZip:
        archive = resources.enter_context(zipfile.ZipFile(self.archive))
        path_of = _MemberPaths(self.archive)
        return archive, {path_of(_zip_name(member)): member for member in archive.infolist()}

    def _extract(self, handle: _OpenZip, entry: Entry) -> bytes:
        archive, members = handle
        member = members.get(entry.path)
        if member is None:
            raise FileChangedError(entry.path, None)
        current = Entry(entry.path, member.file_size, f"{member.CRC:08x}")
        if current != entry:
            raise FileChangedError(entry.path, current)
        # Only deflate takes a bound on its output; a bzip2 bomb would be inflated whole.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ImageError("unsupported", "only stored and deflated zip members can be read")
        with archive.open(member) as file:
            return file.read(entry.size)


def _zip_name(member: zipfile.ZipInfo) -> str:
    # macOS writes UTF-8 without setting its flag, and PowerShell writes backslashes.
    name = member.filename
    if not member.flag_bits & _ZIP_UTF8_FLAG:
        name = os.fsdecode(member.orig_filename.encode("cp437"))
    return name.replace("\\", "/")


class TarSource(_Archive[io.BufferedIOBase]):
    """A member's version is its mtime and offset, so a reader needs no index of the archive.

    A compressed tar can only be read forwards. The stream stays open between reads and
    members are listed in order, so each process decompresses the archive once.
    """

    scheme = "tar"

    def _open(self, resources: ExitStack) -> io.BufferedIOBase:
        for suffixes, opener in _TAR_OPENERS.items():
            if self.archive.lower().endswith(suffixes):
                return resources.enter_context(opener(self.archive))
        raise UsageError(f"{self.archive} does not end in one of {', '.join(TAR_SUFFIXES)}")

    def _members(self) -> Iterator[tuple[str, int, str]]:
        with ExitStack() as resources:
            stream = self._open(resources)
            archive = tarfile.TarFile(fileobj=stream, tarinfo=_StrictHeader, encoding="utf-8")
            while member := archive.next():
                archive.members.clear()  # type: ignore[attr-defined]  # It would keep them all.
                if not member.isdir():
                    yield member.name, member.size, _tar_version(member)

    def _extract(self, handle: io.BufferedIOBase, entry: Entry) -> bytes:
        offset = int(entry.version.rpartition("@")[2])
        handle.seek(offset)
        try:
            archive = tarfile.TarFile(fileobj=handle, encoding="utf-8")
            member = archive.next()
        except tarfile.ReadError:
            member = None
        if (
            member is None
            or (member.size, _tar_version(member)) != (entry.size, entry.version)
            or not entry.path.endswith("/" + member.name.removeprefix("./"))
        ):
            raise FileChangedError(entry.path, None)
        file = archive.extractfile(member) if member.isfile() else None
        if file is None:
            raise ImageError("unreadable", "the archive member is a link or a device")
        return file.read()


def _tar_version(member: tarfile.TarInfo) -> str:
    return f"{member.mtime:.0f}@{member.offset}"


class _StrictHeader(tarfile.TarInfo):
    """`tarfile` takes a damaged or missing header for the end, and silently drops the rest."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> "_StrictHeader":
        try:
            return super().fromtarfile(archive)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
            raise
        except tarfile.HeaderError as error:
            raise tarfile.ReadError(f"{error} at byte {archive.offset:,}") from error
