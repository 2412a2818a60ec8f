"""Real `platebank` processes on one database, for tests and benchmarks."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import func, select

from platebank.core.errors import PlatebankError
from platebank.store import schema, status
from platebank.store.database import open_database
from tests.workers import standin

ROOT = Path(__file__).parents[2]
REAL = (sys.executable, "-c", "from platebank.cli.main import main; main()")
STANDIN = (sys.executable, "-m", "tests.workers.standin")
#: Only there to end a test that would never pass.
PATIENCE_S = 150

_DISK = """
CREATE TABLE disk AS SELECT false AS is_full;
CREATE FUNCTION check_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF (SELECT is_full FROM disk) THEN
        RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER disk AFTER INSERT ON detections EXECUTE FUNCTION check_disk();
"""


def wait_for(condition, seconds=PATIENCE_S):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(0.05)
    return value


def make_bank(folder, count, **special):
    """Files for the stand-in detector, and the text expected of each ordinary one, by path."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, word in special.items():
        (folder / f"{name}.jpg").write_text(word)
    for number in range(count):
        (folder / f"{number:05}.jpg").write_text(str(number))
    return {str(folder / f"{n:05}.jpg"): standin.text_of(n) for n in range(count)}


class Command(subprocess.Popen):
    """A command in a process group of its own, so that a signal can reach its whole family."""

    def __init__(self, arguments, log, **options):
        self.log = log
        with log.open("wb") as output:
            super().__init__(arguments, stderr=output, start_new_session=True, cwd=ROOT, **options)

    @property
    def said(self):
        return self.log.read_text()

    def signal_family(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, number)

    def finish(self, expected=0):
        assert self.wait(PATIENCE_S) == expected, self.said
        return self.said

    def children(self):
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
        rows = [line.split() for line in table.splitlines()]
        return [
            int(pid) for pid, parent, state in rows if int(parent) == self.pid and state[0] != "Z"
        ]


class Cluster:
    def __init__(self, folder, db, broker=None, program=STANDIN, sleep_ms=0):
        self.folder, self.db, self.broker, self.program = folder, db, broker, program
        self.gate = folder / "gate"
        self.gate.mkdir(parents=True)
        self.environment = {
            **os.environ,
            "PLATEBANK_DB": db,
            **({"PLATEBANK_BROKER": broker} if broker else {}),
            standin.GATE_VARIABLE: str(self.gate),
            standin.SLEEP_VARIABLE: str(sleep_ms),
        }
        self.commands = []
        self._database = None

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for command in self.commands:
            command.signal_family(signal.SIGKILL)
            command.wait()
            if failure:
                print(f"--- {command.args[3:]}\n{command.said}", file=sys.stderr)
        if self._database:
            self._database.close()

    def start(self, *arguments, **options):
        log = self.folder / f"{len(self.commands)}-{arguments[0]}.log"
        options = {"env": self.environment, "stdin": subprocess.DEVNULL, **options}
        self.commands.append(Command([*self.program, *map(str, arguments)], log, **options))
        return self.commands[-1]

    def run(self, *arguments, expected=0):
        """Return what the command wrote to stderr."""
        return self.start(*arguments).finish(expected)

    def output(self, *arguments):
        command = self.start(*arguments, stdout=subprocess.PIPE, text=True)
        printed = command.communicate(timeout=PATIENCE_S)[0]
        command.finish()
        return printed

    def worker(self, jobs=2, *arguments, **options):
        worker = self.start("worker", "--jobs", jobs, *arguments, **options)
        wait_for(lambda: "is ready" in worker.said or worker.poll() is not None)
        assert worker.poll() is None, worker.said
        return worker

    def at_gate(self):
        """Wait until a process is held at the gate image, and return its id."""
        [held] = wait_for(lambda: list(self.gate.iterdir()))
        return int(held.name)

    def open_gate(self):
        (self.gate / "open").touch()

    @property
    def database(self):
        self._database = self._database or open_database(self.db, "write")
        return self._database

    def query(self, action):
        """Wait for the database if need be: it may not exist yet, or be restarting."""

        def attempt():
            with suppress(PlatebankError), self.database.read() as connection:
                return [action(connection)]

        return wait_for(attempt)[0]

    def rows(self, statement):
        return self.query(lambda connection: connection.execute(statement).all())

    def runs(self):
        return self.query(status.run_statuses)[::-1]

    def done(self):
        return sum(run.files_done for run in self.runs())

    def wait_until_complete(self):
        wait_for(lambda: {run.state for run in self.runs()} == {"complete"})

    def install_disk(self):
        """Let `fill_disk` make PostgreSQL fail as it does when it cannot extend a table."""
        with self.database.write() as connection:
            connection.exec_driver_sql(_DISK)

    def fill_disk(self, full):
        with self.database.write() as connection:
            connection.exec_driver_sql(f"UPDATE disk SET is_full = {full}")

    def stored(self):
        """The text or failure of each image, which must have one result. Nothing may be owed."""
        results, detections = schema.results, schema.detections
        rows = self.rows(
            select(
                schema.image_path, func.coalesce(results.c.cause, detections.c.text)
            ).select_from(schema.images.outerjoin(results).outerjoin(detections))
        )
        assert len(rows) == len(dict(rows)) == self.query(status.totals).images
        assert self.rows(select(schema.batches.c.id)) == []
        return dict(rows)
