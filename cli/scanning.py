"""The commands that fill the database and look after runs."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from platebank.cli.messages import INCOMPLETE, tell
from platebank.cli.options import (
    ConfigOption,
    Method,
    MethodOption,
    ModelOption,
    NoReadOption,
    detector_settings,
)
from platebank.cli.service_options import Broker, Db, ImageTimeout, Jobs
from platebank.core.defaults import DEFAULT_DB, IMAGE_TIMEOUT_S
from platebank.core.errors import UsageError

app = typer.Typer()
db_app = typer.Typer(help="Look after the database.", no_args_is_help=True)
app.add_typer(db_app, name="db")

Detach = Annotated[
    bool,
    typer.Option("--detach", help="Return once everything is listed, and leave it to the workers."),
]


@app.command()
def scan(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SOURCE...",
            help="Folders, files, zip or tar archives, s3:// URLs, or - for paths on stdin.",
        ),
    ] = None,
    db: Db = DEFAULT_DB,
    broker: Broker = None,
    jobs: Jobs = None,
    detach: Detach = False,
    from_list: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also scan the paths listed in this file.")
    ] = None,
    path_pattern: Annotated[
        str | None,
        typer.Option(
            metavar="PATTERN",
            help="Where paths hold the camera and capture time, as in {camera}/%Y/%m/%d.",
        ),
    ] = None,
    camera: Annotated[
        str | None, typer.Option(metavar="NAME", help="The camera of images whose path names none.")
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option(
            metavar="ZONE",
            help="The zone of capture times, such as Asia/Tehran. The default is this machine's.",
        ),
    ] = None,
    cameras: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A TOML file of cameras' zones and regions to ignore."),
    ] = None,
    method: MethodOption = Method.AUTO,
    config: ConfigOption = None,
    no_read: NoReadOption = False,
    model: ModelOption = None,
    image_timeout: ImageTimeout = IMAGE_TIMEOUT_S,
) -> None:
    """Find the plates in new and changed images, and store the results."""
    from platebank import workers
    from platebank.cli.watching import watching
    from platebank.sources.provenance import Provenance

    settings = detector_settings(method, config, no_read)
    provenance = Provenance.load(path_pattern, camera, timezone, cameras)
    with watching(detach) as watcher:
        watcher.finished = [
            workers.scan(
                sources or (),
                db,
                path_list=from_list,
                settings=settings,
                provenance=provenance,
                models=model,
                broker=broker,
                jobs=jobs,
                detach=detach,
                image_timeout_s=image_timeout,
                progress=watcher.update,
            )
        ]


@app.command()
def retry(
    run: Annotated[int | None, typer.Argument(help="Only the failures of this run.")] = None,
    cause: Annotated[
        str | None, typer.Option(metavar="WORD", help="Only this cause, as `status` names it.")
    ] = None,
    db: Db = DEFAULT_DB,
    broker: Broker = None,
    jobs: Jobs = None,
    detach: Detach = False,
    model: ModelOption = None,
    image_timeout: ImageTimeout = IMAGE_TIMEOUT_S,
) -> None:
    """Try failed images again."""
    from platebank import workers
    from platebank.cli.watching import watching

    with watching(detach) as watcher:
        watcher.finished = workers.retry(
            db,
            run=run,
            cause=cause,
            models=model,
            broker=broker,
            jobs=jobs,
            detach=detach,
            image_timeout_s=image_timeout,
            progress=watcher.update,
        )
        if not watcher.finished:
            tell("No failed images to try again.")


@app.command()
def worker(
    db: Db = DEFAULT_DB,
    broker: Broker = None,
    jobs: Jobs = None,
    model: ModelOption = None,
    image_timeout: ImageTimeout = IMAGE_TIMEOUT_S,
) -> None:
    """Process the scans that were given the same --db and --broker, until stopped."""
    if not broker:
        raise UsageError("a worker needs --broker or PLATEBANK_BROKER, such as redis://localhost")
    import logging

    from platebank.workers.celery_worker import work

    logging.basicConfig(format="%(asctime)s %(levelname)s [%(process)d] %(message)s")
    logging.getLogger("platebank").setLevel(logging.INFO)
    os.dup2(2, 1)  # Celery writes some of its log to stdout.
    raise typer.Exit(work(db, broker, jobs, model, image_timeout))


@app.command()
def status(
    run: Annotated[int | None, typer.Argument(help="Only this run.")] = None,
    db: Db = DEFAULT_DB,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    check: Annotated[
        bool,
        typer.Option("--check", help="Exit 3 unless RUN is complete, or else every run has ended."),
    ] = False,
) -> None:
    """Show progress, rate, time left, live workers and failures by cause."""
    from platebank.cli import reports
    from platebank.store.database import open_database
    from platebank.store.sql import to_json
    from platebank.store.status import overview

    with open_database(db) as database, database.read() as connection:
        seen = overview(connection, run)
    print(to_json(seen) if as_json else reports.describe_overview(seen))
    unwanted = (r.state != "complete" if run else not r.finished_at for r in seen.runs)
    if check and any(unwanted):
        raise typer.Exit(INCOMPLETE)


@app.command()
def cancel(
    run: Annotated[int, typer.Argument(help="The run's number, as `status` shows it.")],
    db: Db = DEFAULT_DB,
) -> None:
    """Drop the work that a run still owes. Its results so far stay."""
    from platebank import workers
    from platebank.cli.reports import describe_run

    ended = workers.cancel(run, db)
    if ended.state != "cancelled":
        tell(f"Run {run} had already ended, so there was nothing to cancel.")
    print(describe_run(ended), file=sys.stderr)


@db_app.command()
def upgrade(db: Db = DEFAULT_DB) -> None:
    """Create the tables, or bring them up to this release."""
    from platebank.store.database import Database
    from platebank.store.schema import REVISION

    with Database(db, "create") as database:
        earlier = database.upgrade()
    change = "was already" if earlier == REVISION else "is now"
    tell(f"{database} {change} at schema {REVISION}.")
