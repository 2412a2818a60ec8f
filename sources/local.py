"""Files on a mounted file system: a folder, or files named one by one.

Paths are strings and calls go straight to `os`, because `pathlib` would halve the listing rate.
"""

import errno
import os
import stat
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import quote

from platebank.core.errors import ImageError
from platebank.core.paths import is_image_name
from platebank.sources.base import (
    Entry,
    FileChangedError,
    ListingReport,
    Source,
    SourceUnavailableError,
    TransientReadError,
)

#: The version of a name that led to no regular file when it was listed. It is listed all the
#: same, so that it fails with its cause and does not vanish.
_NO_FILE = "none"
_MISSING = (errno.ENOENT, errno.ENOTDIR)
_PERMANENT = (errno.EACCES, errno.EPERM, errno.ELOOP, errno.ENAMETOOLONG, errno.ENXIO, *_MISSING)


def local_uri(scheme: str, path: str) -> str:
    return f"{scheme}://{quote(os.fsencode(path))}"


def _check_folder(folder: str) -> None:
    """Raise unless the folder has something in it: an empty one is how a missing mount looks."""
    try:
        with os.scandir(folder) as children:
            if next(children, None):
                return
        reason = "the folder is empty"
    except OSError as error:
        reason = str(error.strerror)
    raise SourceUnavailableError(f"cannot see {folder} ({reason}); is it mounted here?")


class _LocalSource(Source):
    @abstractmethod
    def _check_around(self, entry: Entry) -> None:
        """Raise `SourceUnavailableError` if more than this one file is out of reach."""

    def _read(self, entry: Entry) -> bytes:
        try:
            return _read_version(entry)
        except OSError as error:
            self._check_around(entry)
            if error.errno in _MISSING and entry.version != _NO_FILE:
                raise FileChangedError(entry.path, None) from error
            if error.errno in _PERMANENT:
                raise ImageError("unreadable", str(error.strerror)) from error
            raise TransientReadError(f"cannot read {entry.path}: {error.strerror}") from error


class FolderSource(_LocalSource):
    """Everything under one folder."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.uri = local_uri("file", root)
        self.prefix = os.path.join(root, "")

    def entries(self, report: ListingReport) -> Iterator[Entry]:
        return _walk(self.root, report)

    def check(self) -> None:
        _check_folder(self.root)

    def _check_around(self, entry: Entry) -> None:
        self.check()


class FilesSource(_LocalSource):
    """Files and folders named one by one. They share no root, so one URI reads them all."""

    uri = "files:"

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._names = names

    def entries(self, report: ListingReport) -> Iterator[Entry]:
        resolve = lru_cache(maxsize=1024)(os.path.realpath)
        for name in self._names:
            if is_image_name(name):
                folder, file = os.path.split(name)
                entry = _examine(os.path.join(resolve(folder), file))
                if entry.version != _NO_FILE or not os.path.isdir(name):
                    yield entry
                    continue
            if os.path.isdir(name):
                yield from _walk(os.path.realpath(name), report)
            elif os.path.lexists(name):
                report.skipped += 1
            else:
                report.add_unreadable(name, os.strerror(errno.ENOENT))

    def check(self) -> None:
        """There is no root to look at; each read checks its own folder."""

    def _check_around(self, entry: Entry) -> None:
        if entry.version != _NO_FILE:  # Otherwise the list itself is wrong.
            _check_folder(os.path.dirname(entry.path))


def _walk(root: str, report: ListingReport) -> Iterator[Entry]:
    """Hold one open folder and the names of the folders still to visit, never a list of files.

    Links to folders are followed, but each real folder is listed only once.
    """
    trees = {root}  # The real names of the root and of the links followed so far.
    pending = [(root, root)]
    while pending:
        folder, real_folder = pending.pop()
        subfolders = []
        try:
            with os.scandir(folder) as children:
                for child in children:
                    if child.is_dir(follow_symlinks=False) or (
                        child.is_symlink() and os.path.isdir(child.path)
                    ):
                        subfolders.append(child)
                    elif is_image_name(child.name):
                        yield _examine(child.path)
                    else:
                        report.skipped += 1
        except OSError as error:
            report.add_unreadable(folder, str(error.strerror))
        for child in sorted(subfolders, key=lambda child: child.name, reverse=True):
            if child.is_symlink():
                real = os.path.realpath(child.path)
                if trees.isdisjoint(_lineage(real)) and real not in _lineage(root):
                    trees.add(real)
                    pending.append((child.path, real))
            elif (real := os.path.join(real_folder, child.name)) not in trees:
                pending.append((child.path, real))


def _lineage(path: str) -> list[str]:
    parent = os.path.dirname(path)
    return [path] if parent == path else [path, *_lineage(parent)]


def _examine(path: str) -> Entry:
    try:
        return _entry(path, os.stat(path))
    except OSError:
        return Entry(path, 0, _NO_FILE)


def _entry(path: str, status: os.stat_result) -> Entry:
    if not stat.S_ISREG(status.st_mode):
        return Entry(path, 0, _NO_FILE)
    return Entry(path, status.st_size, str(status.st_mtime_ns))


def _read_version(entry: Entry) -> bytes:
    # Without O_NONBLOCK, opening a FIFO waits for a writer.
    descriptor = os.open(entry.path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        current = _entry(entry.path, os.fstat(descriptor))
        if current == entry:
            if entry.version == _NO_FILE:
                raise ImageError("unreadable", "not a regular file")
            with open(descriptor, "rb", closefd=False) as file:
                data = file.read(entry.size)
            current = _entry(entry.path, os.fstat(descriptor))
            if current == entry:
                return data
        raise FileChangedError(entry.path, current)
    finally:
        os.close(descriptor)
