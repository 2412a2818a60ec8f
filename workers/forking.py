"""An ordered, bounded map over forked processes that outlives any item which kills its process.

The standard pools cannot say which item a dead process held, and fail or lose all the others.
"""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from platebank.core.errors import PlatebankError

Item = TypeVar("Item")
Output = TypeVar("Output")

_LARGEST_CHUNK = 16
_CHUNKS_A_PROCESS = 4


def forked_map(
    work: Callable[[list[Item]], Iterable[Output]],
    items: Iterable[Item],
    jobs: int,
    crashed: Callable[[Item, str], Output],
) -> Generator[Output, None, None]:
    """Yield one output for each item, in order, as soon as it and those before it are done.

    `work` runs in a child and yields one output for each item of its list. An item that ends
    two processes gets `crashed(item, how)`. A `PlatebankError` in `work` is raised here.
    """
    pool = _Pool(work, crashed)
    chunks = _chunks(iter(items), jobs)
    window: deque[_Chunk[Item, Output]] = deque()
    try:
        while True:
            while len(pool.busy) < jobs and len(window) < jobs * _CHUNKS_A_PROCESS:
                if not (chunk := next(chunks, None)):
                    break
                window.append(_Chunk(deque(chunk)))
                pool.start(window[-1])
            if not window:
                return
            if window[0].outputs:
                yield window[0].outputs.popleft()
            elif window[0].waiting:
                pool.collect()
            else:
                window.popleft()
    finally:
        pool.close()


def _chunks(items: Iterator[Item], jobs: int) -> Iterator[list[Item]]:
    """Single items at first, so that a short job still uses every process."""
    count = 0
    while chunk := list(islice(items, min(_LARGEST_CHUNK, 1 + count // (8 * jobs)))):
        count += len(chunk)
        yield chunk


@dataclass
class _Chunk(Generic[Item, Output]):
    waiting: deque[Item]
    outputs: deque[Output] = field(default_factory=deque)
    #: Whether the first waiting item has already ended a process.
    suspect: bool = False


class _Pool(Generic[Item, Output]):
    """A process holds one chunk at a time, so neither end of its pipe can block the other."""

    def __init__(
        self, work: Callable[[list[Item]], Iterable[Output]], crashed: Callable[[Item, str], Output]
    ) -> None:
        self._work = work
        self._crashed = crashed
        self._processes: dict[Connection, BaseProcess] = {}
        self.busy: dict[Connection, _Chunk[Item, Output]] = {}

    def start(self, chunk: _Chunk[Item, Output]) -> None:
        idle = None if chunk.suspect else next(iter(self._processes.keys() - self.busy), None)
        pipe = idle or self._fork()
        self.busy[pipe] = chunk
        with suppress(OSError):  # `collect` will find it dead.
            pipe.send(list(chunk.waiting))

    def collect(self) -> None:
        """Wait until some process finishes an item, or dies."""
        ready = wait(self.busy)
        for pipe in [pipe for pipe in self.busy if pipe in ready]:
            chunk = self.busy.pop(pipe)
            try:
                output = pipe.recv()
            except (EOFError, OSError):
                self._recover(chunk, self._bury(pipe))
                continue
            if isinstance(output, PlatebankError):
                raise output
            _finish_one(chunk, output)
            if chunk.waiting:
                self.busy[pipe] = chunk

    def close(self) -> None:
        for pipe, process in list(self._processes.items()):
            process.kill()
            self._bury(pipe)

    def _recover(self, chunk: _Chunk[Item, Output], how: str) -> None:
        # One death may be the machine's doing, so the item gets a second, fresh process.
        if chunk.suspect:
            _finish_one(chunk, self._crashed(chunk.waiting[0], how))
        else:
            chunk.suspect = True
        if chunk.waiting:
            self.start(chunk)

    def _bury(self, pipe: Connection) -> str:
        process = self._processes.pop(pipe)
        pipe.close()
        process.join()
        code = process.exitcode or 0
        return f"signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exit status {code}"

    def _fork(self) -> Connection:
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        process = context.Process(target=self._serve, args=(theirs, ours), daemon=True)
        process.start()
        theirs.close()
        self._processes[ours] = process
        return ours

    def _serve(self, pipe: Connection, parents_end: Connection) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
        # With these closed, the parent's death ends the pipe, and so this process.
        for inherited in (parents_end, *self._processes):
            inherited.close()
        with suppress(EOFError, ConnectionError):
            try:
                while True:
                    for output in self._work(pipe.recv()):
                        pipe.send(output)
            except PlatebankError as error:
                pipe.send(error)


def _finish_one(chunk: _Chunk[Item, Output], output: Output) -> None:
    chunk.waiting.popleft()
    chunk.outputs.append(output)
    chunk.suspect = False
