"""What every source offers: a streaming listing, and reads that say why they failed."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from platebank.core.errors import ImageError, PlatebankError

#: Larger files are refused unread. A 48-megapixel 16-bit colour TIFF is 275 MiB.
MAX_BYTES = 512 << 20

_RETRY_DELAYS_S = (0.1, 0.5)
_SLOW_READ_S = 0.003
_READS_AHEAD = 8
_BYTES_AHEAD = 32 << 20


class Entry(NamedTuple):
    """One version of one file.

    `path` is the file's full name, the same whichever folder or list led to it:
    `/bank/a.jpg`, `/bank/old.zip!/a.jpg` or `s3://bucket/a.jpg`. Bytes that are not UTF-8
    appear as `os.fsdecode` gives them. `version` is short, opaque ASCII.
    """

    path: str
    size: int
    version: str


class ReadError(PlatebankError):
    """A read failed, and the image is not to blame. A bad image raises `ImageError`."""


class FileChangedError(ReadError):
    """The listed version is gone. `current` has replaced it, or is None if nothing has."""

    def __init__(self, path: str, current: Entry | None) -> None:
        super().__init__(path, current)
        self.path = path
        self.current = current

    def __str__(self) -> str:
        return f"{self.path} was {'changed' if self.current else 'removed'} after it was listed"


class TransientReadError(ReadError):
    """Reading this file failed in a way that may pass, such as a timeout."""


class SourceUnavailableError(ReadError):
    """This process cannot see the source at all, such as when a mount is missing."""


@dataclass(slots=True)
class ListingReport:
    """What a listing left out. It fills in while the listing runs."""

    #: Files without an image extension.
    skipped: int = 0
    #: Folders, or ends of archives, that could not be listed, so that images may be missing.
    unreadable: int = 0
    on_unreadable: Callable[[str, str], None] | None = None

    def add_unreadable(self, path: str, reason: str) -> None:
        self.unreadable += 1
        if self.on_unreadable:
            self.on_unreadable(path, reason)


Outcome = bytes | ImageError | ReadError


class Source(ABC):
    """A place that holds images. Reading is thread-safe."""

    #: Canonical ASCII, free of credentials. `open_source(uri)` can read what this one listed.
    uri: str
    #: What every path in this source starts with, up to and including a slash; or empty.
    prefix = ""
    #: Whether concurrent reads hide latency, as they do on disks and networks.
    concurrent = True

    @abstractmethod
    def entries(self, report: ListingReport) -> Iterator[Entry]:
        """Stream the files with an image extension, in no particular order."""

    @abstractmethod
    def check(self) -> None:
        """Raise `SourceUnavailableError` unless this process can see the source."""

    @abstractmethod
    def _read(self, entry: Entry) -> bytes:
        """Try once to read exactly this version."""

    def read(self, entry: Entry) -> bytes:
        """Read exactly this version, or raise `ImageError` or a kind of `ReadError`."""
        if entry.size > MAX_BYTES:
            raise ImageError("oversized", f"{entry.size:,} bytes; the limit is {MAX_BYTES:,}")
        for delay in _RETRY_DELAYS_S:
            try:
                return self._read(entry)
            except TransientReadError:
                time.sleep(delay)
        return self._read(entry)

    def read_many(self, entries: Iterable[Entry]) -> Generator[Outcome, None, None]:
        """Yield, in order, each entry's bytes or the error that `read` raised for it.

        Threads cost more than a cached file does, so they start reading ahead only once
        reads turn out to wait, as on S3, a network mount or a cold disk.
        """
        remaining = iter(entries)
        slow_reads = 0
        for entry in remaining:
            started = time.perf_counter()
            outcome = self._outcome(entry)
            slow_reads = slow_reads + 1 if time.perf_counter() - started > _SLOW_READ_S else 0
            yield outcome
            if self.concurrent and slow_reads == 2:
                yield from self._read_ahead(remaining)

    def _read_ahead(self, entries: Iterator[Entry]) -> Iterator[Outcome]:
        pool = ThreadPoolExecutor(_READS_AHEAD, thread_name_prefix="read-ahead")
        ahead: deque[tuple[Future[Outcome], int]] = deque()
        try:
            for entry in entries:
                while ahead and (
                    len(ahead) == _READS_AHEAD
                    or entry.size + sum(size for _, size in ahead) > _BYTES_AHEAD
                ):
                    yield ahead.popleft()[0].result()
                ahead.append((pool.submit(self._outcome, entry), entry.size))
            while ahead:
                yield ahead.popleft()[0].result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _outcome(self, entry: Entry) -> Outcome:
        try:
            return self.read(entry)
        except (ImageError, ReadError) as error:
            return error
