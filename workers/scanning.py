"""Scanning, retrying and cancelling from Python. The commands only wrap these."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from platebank.core.cpus import available_cpus
from platebank.core.defaults import DEFAULT_DB, IMAGE_TIMEOUT_S
from platebank.core.errors import UsageError
from platebank.core.paths import printable, unescape
from platebank.detector import Settings
from platebank.sources import ListingReport, open_source, resolve_sources
from platebank.sources.local import FilesSource
from platebank.sources.patterns import PathFacts, PathPattern
from platebank.sources.provenance import Provenance
from platebank.store import ledger, runs, status
from platebank.store.database import Database, open_database
from platebank.store.failures import FailedGroup, Failures
from platebank.store.keys import File
from platebank.store.status import RunStatus
from platebank.workers import configuring
from platebank.workers.attending import Execution, attend
from platebank.workers.producer import Lister, list_sources
from platebank.workers.stopping import fork_guard

log = logging.getLogger(__name__)

_PATTERN_SAMPLE = 100

Location = str | os.PathLike[str]


def scan(
    sources: Location | Iterable[Location] = (),
    db: Location = DEFAULT_DB,
    *,
    path_list: Location | None = None,
    settings: Settings | None = None,
    provenance: Provenance | None = None,
    models: Path | None = None,
    broker: str | None = None,
    jobs: int | None = None,
    detach: bool = False,
    image_timeout_s: float = IMAGE_TIMEOUT_S,
    progress: Callable[[RunStatus], None] | None = None,
) -> RunStatus:
    """Detect and store every file of the sources that has no result for this configuration.

    Sources are folders, files, archives and `s3://` URLs; `path_list` is a file of paths. The
    work is done by `jobs` local processes or, with `broker`, by Celery workers. This returns
    when the run ends or, with `detach`, once it is listed. `progress` is called a few times a
    second. After Ctrl-C or SIGTERM it stops cleanly and raises a `KeyboardInterrupt`.
    """
    execution = _execution(broker, jobs, detach, models, image_timeout_s, progress)
    given = [sources] if isinstance(sources, str | os.PathLike) else sources
    arguments = [os.fspath(each) for each in given]
    resolved = resolve_sources(arguments, path_list)
    if not resolved:
        raise UsageError("name something to scan: a folder, a file, an archive or an s3:// URL")
    provenance = provenance or Provenance.load()
    configuration = configuring.describe(settings or Settings(), provenance, models)
    uris = sorted(source.uri for source in resolved)
    relistable = FilesSource.uri not in uris
    # Loose files and lists all share one URI, so only their names tell two requests apart.
    names = [] if relistable else [os.path.realpath(n) for n in (*arguments, path_list or "")]
    with open_database(db, "create") as database:
        queue = configuring.queue_name(database, models) if broker else None
        request = runs.Request(configuring.digest([uris, names]), uris, "scan", relistable, queue)
        lister: Lister = partial(list_sources, resolved)
        if provenance.pattern:
            lister = partial(_checking_pattern, lister, PathPattern(provenance.pattern))
        return attend(database, configuration, request, lister, execution)


def retry(
    db: Location = DEFAULT_DB,
    *,
    run: int | None = None,
    cause: str | None = None,
    models: Path | None = None,
    broker: str | None = None,
    jobs: int | None = None,
    detach: bool = False,
    image_timeout_s: float = IMAGE_TIMEOUT_S,
    progress: Callable[[RunStatus], None] | None = None,
) -> list[RunStatus]:
    """Try failed images again, with the settings that they failed under: one run for each.

    `run` and `cause` narrow the choice. The other arguments are those of `scan`.
    """
    execution = _execution(broker, jobs, detach, models, image_timeout_s, progress)
    failures = Failures(run, cause)
    with open_database(db, "write") as database:
        with database.read() as connection:
            if run is not None:
                status.require_run(connection, run)
            groups = failures.groups(connection)
            stored = [runs.describe(connection, group.run_id)[-1] for group in groups]
        queue = configuring.queue_name(database, models) if broker else None
        request = runs.Request(configuring.digest([run, cause]), [], "retry", queue=queue)
        return [
            attend(
                database,
                configuring.describe(*configuring.restore(configuration), models),
                request,
                partial(_list_failures, database, failures, group),
                execution,
            )
            for group, configuration in zip(groups, stored, strict=True)
        ]


def cancel(run: int, db: Location = DEFAULT_DB) -> RunStatus:
    """Drop what the run still owes. Its results stay, and a later scan does only the rest."""
    with open_database(db, "write") as database:
        with database.write() as connection:
            status.require_run(connection, run)
            runs.mark_cancelled(connection, run)
        dropped = True
        while dropped:  # A worker may have split a batch while the last ones were being dropped.
            with database.write() as connection:
                dropped = ledger.drop_cancelled(connection) > 0
        with database.read() as connection:
            return status.require_run(connection, run)


def _execution(
    broker: str | None,
    jobs: int | None,
    detach: bool,
    models: Path | None,
    image_timeout_s: float,
    progress: Callable[[RunStatus], None] | None,
) -> Execution:
    if detach and not broker:
        raise UsageError("--detach needs --broker: without workers, nothing would do the work")
    if (jobs is not None and jobs < 1) or not 0 < image_timeout_s <= 86_400:
        raise UsageError("jobs must be at least 1, and the image timeout between 0 and 86,400 s")
    return Execution(broker, jobs or available_cpus(), detach, models, image_timeout_s, progress)


def _checking_pattern(
    lister: Lister, pattern: PathPattern, report: ListingReport
) -> Iterator[tuple[str, File]]:
    """Warn at once if the pattern fits none of the first files: it is probably mistyped."""
    listed, example = iter(lister(report)), None
    for uri, file in islice(listed, _PATTERN_SAMPLE):
        yield uri, file
        example = file.path
        if pattern.match(unescape(file.path), open_source(uri).prefix) != PathFacts():
            break
    else:
        if example:
            log.warning(
                "--path-pattern fits none of the first files, such as %s", printable(example)
            )
    yield from listed


def _list_failures(
    database: Database, failures: Failures, group: FailedGroup, _: ListingReport
) -> Iterator[tuple[str, File]]:
    after_id = 0
    while True:
        with fork_guard, database.read() as connection:
            page = failures.page(connection, group, after_id)
        if not page:
            return
        after_id = page[-1][0]
        yield from ((uri, file) for _, uri, file in page)
