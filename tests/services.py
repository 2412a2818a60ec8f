"""Real Redis and PostgreSQL servers for tests and benchmarks, on loopback and without root.

Programs come from the system if it has them, and otherwise from conda-forge, installed once
into a cache. A service that cannot be had raises: no test is skipped for want of one.
"""

import asyncio
import fcntl
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import psycopg
import redis
from sqlalchemy import make_url

#: Set these to use servers that are already running. The Redis database is flushed by tests,
#: and the PostgreSQL role must be allowed to create databases.
REDIS_URL_VARIABLE = "TEST_REDIS_URL"
POSTGRES_URL_VARIABLE = "TEST_POSTGRES_URL"

WAIT_SECONDS = 120
IS_ROOT = os.geteuid() == 0


def conda_prefix(*packages):
    """The folder in which these conda-forge packages are installed, installing them if need be."""
    # PostgreSQL runs as `nobody` under root, and `nobody` cannot enter root's home.
    home = "/var/cache" if IS_ROOT else os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")
    prefix = Path(home, "platebank-tests", "+".join(packages))
    prefix.mkdir(parents=True, exist_ok=True)
    with Path(f"{prefix}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "installed").exists():
            asyncio.run(_install(packages, prefix))
            (prefix / "installed").touch()
    return prefix


async def _install(packages, prefix):
    from rattler import VirtualPackage, install, solve

    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, show_progress=False)


@cache
def redis_program():
    return shutil.which("redis-server") or conda_prefix("redis-server") / "bin/redis-server"


@cache
def postgres_programs():
    """The folder that holds `initdb` and `postgres`. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else conda_prefix("postgresql") / "bin"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    """A private server. `with` starts it and removes it; its `url` survives restarts."""

    stop_signal = signal.SIGTERM
    crash_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self.folder = Path(tempfile.mkdtemp(prefix="platebank-service-"))
        self.account = {}
        self.process = None

    def __enter__(self):
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def prepare(self):
        """Create whatever the server needs before its first start."""

    def start(self):
        """Start the server and wait until it answers."""
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                **self.account,
            )
        deadline = time.monotonic() + WAIT_SECONDS
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{type(self).__name__} did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def stop(self):
        """Shut down cleanly, dropping any open connections."""
        self._end(self.stop_signal)

    def crash(self):
        """End at once, with no chance to tidy up."""
        self._end(self.crash_signal)

    def restart(self):
        self.stop()
        self.start()

    def _end(self, how):
        if self.process is not None:
            self.process.send_signal(how)
            self.process.wait(WAIT_SECONDS)
            self.process = None


class RedisServer(Server):
    """Saves nothing to disk, so it always restarts empty."""

    @property
    def url(self):
        return f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def command(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [redis_program(), *address, "--requirepass", self.password, "--save", ""]

    def answers(self):
        return is_listening(self.port)  # The client would retry with long pauses.

    def flush(self):
        flush_redis(self.url)


class PostgresServer(Server):
    """`url` is its empty `postgres` database. Keywords are server settings, as `fsync="off"`."""

    stop_signal = signal.SIGINT
    crash_signal = signal.SIGQUIT

    def __init__(self, **settings):
        super().__init__()
        self.settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            **settings,
        }

    @property
    def url(self):
        return f"postgresql://platebank:{self.password}@127.0.0.1:{self.port}/postgres"

    def prepare(self):
        if IS_ROOT:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        password = self.folder / "password"
        password.write_text(self.password)
        password.chmod(0o644)
        login = ["--username=platebank", f"--pwfile={password}", "--auth=scram-sha-256"]
        layout = ["--pgdata=data", "--encoding=UTF8", "--no-locale", "--no-sync"]
        initdb = subprocess.run(
            [postgres_programs() / "initdb", *login, *layout],
            cwd=self.folder,
            capture_output=True,
            text=True,
            **self.account,
        )
        if initdb.returncode:
            raise RuntimeError(f"initdb failed:\n{initdb.stderr}")

    def command(self):
        settings = [f"--{name}={value}" for name, value in self.settings.items()]
        return [postgres_programs() / "postgres", "-D", "data", *settings]

    def answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def redis_service():
    """The URL of a Redis server: the one given, or a private one."""
    if url := os.environ.get(REDIS_URL_VARIABLE):
        yield url
    else:
        with RedisServer() as server:
            yield server.url


@contextmanager
def postgres_service(**settings):
    """The URL of a PostgreSQL server: the one given, or a private one with these settings."""
    if url := os.environ.get(POSTGRES_URL_VARIABLE):
        yield url
    else:
        with PostgresServer(**settings) as server:
            yield server.url


@contextmanager
def serving(db, *options, log=None, **variables):
    """The URL of a real `platebank serve` on a free port. Its stderr goes to the file `log`."""
    port = free_port()
    command = [sys.executable, "-c", "from platebank.cli.main import main; main()", "serve"]
    with Path(log or os.devnull).open("wb") as errors:
        process = subprocess.Popen(
            [*command, "--port", str(port), *options],
            env={**os.environ, "PLATEBANK_DB": str(db), **variables},
            stderr=errors,
        )
    try:
        deadline = time.monotonic() + WAIT_SECONDS
        while not is_listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("platebank serve did not start")
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait(WAIT_SECONDS)


def flush_redis(url):
    with redis.Redis.from_url(url) as client:
        client.flushdb()


@contextmanager
def fresh_database(server_url):
    """The URL of a new, empty database on a PostgreSQL server, dropped afterwards."""
    server = make_url(server_url).set(drivername="postgresql")
    name = f"platebank_test_{secrets.token_hex(6)}"

    def run(statement):
        with psycopg.connect(server.render_as_string(False), autocommit=True) as connection:
            connection.execute(statement)

    run(f"CREATE DATABASE {name}")
    try:
        yield server.set(database=name).render_as_string(hide_password=False)
    finally:
        run(f"DROP DATABASE {name} WITH (FORCE)")
