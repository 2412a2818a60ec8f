"""The local driver: forked processes that lease one run's batches straight from the ledger."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection as Pipe
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from platebank.core.errors import PlatebankError, UsageError
from platebank.store import fleet, ledger
from platebank.store.database import DatabaseUnavailableError
from platebank.workers.batch import Processor, Turn
from platebank.workers.configuring import RefusalError
from platebank.workers.stopping import Patient
from platebank.workers.watchdog import fault_of

_GRACE_S = 5.0
#: A mount that blinks is waited for. After this long with nothing else to do, the scan stops.
_BLIND_S = 30.0
_FAILED_STARTS = 5


@dataclass
class _Child:
    process: BaseProcess
    pipe: Pipe
    idle: bool = True
    warm: bool = False


class LocalPool:
    """A child works until it finds no batch, and then sleeps until it is woken.

    It sends the parent None for each lease, and afterwards the `Turn` or an error.
    """

    def __init__(
        self,
        patient: Patient,
        run_id: int,
        worker_id: int,
        jobs: int,
        make_processor: Callable[[], Processor],
    ) -> None:
        self._patient = patient
        self._run_id = run_id
        self._worker_id = worker_id
        self._make_processor = make_processor
        self._failed_starts = 0
        self._blind_since: float | None = None
        self._children: list[_Child] = []
        for _ in range(jobs):
            self._children.append(self._fork())

    @property
    def gave_up(self) -> bool:
        return time.monotonic() - (self._blind_since or float("inf")) > _BLIND_S

    def offer(self) -> None:
        """Wake as many sleeping children as there are batches for. Each loads its own detector."""
        idle = [child for child in self._children if child.idle]
        if idle:
            jobs = len(self._children)
            ready = self._patient.read(lambda sql: ledger.count_ready(sql, self._run_id, jobs))
            starting = sum(not child.idle and not child.warm for child in self._children)
            for child in idle[: max(ready - starting, 0)]:
                child.idle = False
                with suppress(OSError):
                    child.pipe.send(None)

    def sweep(self) -> None:
        self._patient.write(partial(fleet.heartbeat, worker_id=self._worker_id))
        self.offer()

    def wait(self, seconds: float) -> bool:
        """Hear the children, and replace dead ones. Return whether the last has just gone idle."""
        woken = wait([child.pipe for child in self._children], seconds)
        for index, child in enumerate(self._children):
            if child.pipe in woken:
                try:
                    self._hear(child, child.pipe.recv())
                except (EOFError, OSError):
                    self._bury(child)
                    self._children[index] = self._fork()
                    self.offer()
        return bool(woken) and all(child.idle for child in self._children)

    def close(self) -> None:
        """Let each child store what it has done and give the rest back."""
        self._patient.stop.request()
        deadline = time.monotonic() + _GRACE_S
        for child in self._children:
            child.pipe.close()
        for child in self._children:
            child.process.join(max(deadline - time.monotonic(), 0))
            child.process.kill()
            child.process.join()

    def _hear(self, child: _Child, news: Turn | PlatebankError | None) -> None:
        if isinstance(news, PlatebankError):
            raise news
        child.warm = True
        if news is None:
            return
        child.idle = news is not Turn.WORKED
        if news is Turn.WORKED:
            self._blind_since, self._failed_starts = None, 0
        elif news is Turn.BLIND:
            self._blind_since = self._blind_since or time.monotonic()

    def _bury(self, child: _Child) -> None:
        child.pipe.close()
        child.process.join()
        code = child.process.exitcode or 0
        holder = self._worker_id, child.process.pid or 0
        if not self._patient.write(lambda sql: ledger.strike_holder(sql, fault_of(-code), *holder)):
            self._failed_starts += 1
        if self._failed_starts > _FAILED_STARTS * len(self._children):
            how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
            raise PlatebankError(f"the detector's processes keep dying as they start ({how})")

    def _fork(self) -> _Child:
        context = multiprocessing.get_context("fork")
        ours, theirs = context.Pipe()
        inherited = [ours, *(child.pipe for child in self._children)]
        process = context.Process(target=self._serve, args=(theirs, inherited), daemon=True)
        process.start()
        theirs.close()
        return _Child(process, ours)

    def _serve(self, pipe: Pipe, inherited: list[Pipe]) -> None:
        # A terminal or service manager signals the whole group; the parent says when to stop.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for other in inherited:
            other.close()
        if self._children:  # The first child speaks for all.
            logging.getLogger("platebank.detector.compiling").disabled = True
        processor = self._make_processor()
        turn = Turn.NO_BATCH
        with suppress(EOFError, ConnectionError, DatabaseUnavailableError):
            while not self._patient.stop.requested:
                if turn is not Turn.WORKED:
                    pipe.recv()
                try:
                    turn = processor.process(self._run_id, on_lease=lambda: pipe.send(None))
                except (RefusalError, UsageError) as error:
                    pipe.send(error)
                    turn = Turn.NO_BATCH
                else:
                    pipe.send(turn)
