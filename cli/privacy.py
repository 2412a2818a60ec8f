"""The commands that remove personal data: `purge` and `redact`."""

import re
import sys
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

import typer

from platebank.cli import filter_options as by
from platebank.cli.messages import INCOMPLETE, count, tell
from platebank.cli.options import ConfigOption, ModelOption
from platebank.cli.service_options import Db, Jobs
from platebank.core.defaults import DEFAULT_DB
from platebank.core.errors import UsageError
from platebank.core.paths import escape, printable

app = typer.Typer()

_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "y": 365.25 * 24}


@app.command()
def purge(
    db: Db = DEFAULT_DB,
    older_than: Annotated[
        str | None,
        typer.Option(metavar="AGE", help="Captured longer ago than this: 12h, 90d, 6w or 2y."),
    ] = None,
    before: Annotated[
        str | None, typer.Option(metavar="TIME", help="Captured before this ISO date or time.")
    ] = None,
    timezone: by.Timezone = None,
    camera: by.Camera = None,
    plate: by.Plate = None,
    near: by.Near = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Erase without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the count.")] = False,
    no_vacuum: Annotated[
        bool,
        typer.Option("--no-vacuum", help="Skip clearing the erased rows out of the files."),
    ] = False,
) -> None:
    """Erase images from the history by age, camera or plate. Their files are not touched."""
    from platebank.store import purge as erasing
    from platebank.store.database import open_database

    if older_than is not None and before is not None:
        raise UsageError("give --older-than or --before, not both")
    cutoff = before if older_than is None else _cutoff(older_than)
    with by.naming_options(), open_database(db, "write") as database:
        erasure = erasing.plan(
            database,
            before=cutoff,
            camera=camera and escape(camera),
            plate=plate,
            near=near,
            timezone=timezone,
        )
        if erasure.cutoff:
            print(f"Captured before {erasure.cutoff:%Y-%m-%d %H:%M} {erasure.cutoff.tzinfo}:")
        if not erasure.images:
            print("Nothing matches.")
            return
        held = f"{count(erasure.results, 'result')} and {count(erasure.detections, 'detection')}"
        print(f"{count(erasure.images, 'image')} to erase, with {held}.", flush=True)
        if dry_run:
            return
        if not yes and not _confirmed():
            tell("Nothing was erased. Answer y, or give --yes.")
            raise typer.Exit(1)
        with typer.progressbar(
            length=erasure.images, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            erasing.erase(database, erasure, bar.update)
        print(f"Erased {count(erasure.images, 'image')}.", flush=True)
        if not no_vacuum:
            tell("Clearing the erased rows out of the database's files.")
            erasing.vacuum(database)


@app.command()
def redact(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Images, folders, archives or s3:// URLs."),
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="DIR", file_okay=False, help="Where the copies go."),
    ],
    config: ConfigOption = None,
    model: ModelOption = None,
    jobs: Jobs = None,
) -> None:
    """Copy images with every detected plate filled in, and with no thumbnail or location."""
    from platebank.detector import Detector
    from platebank.sources import ListingReport
    from platebank.workers.redacting import UNWRITTEN, redact_paths, redaction_settings

    settings = redaction_settings(config)
    report = ListingReport(on_unreadable=lambda path, why: tell(f"cannot list {path}: {why}"))
    total: Counter[str] = Counter()
    with closing(redact_paths(paths, output, Detector(settings, model), jobs, report)) as pages:
        for page in pages:
            if page.error:
                tell(f"no copy of {page.path}: {page.error}")
                total.update(failed=1, unwritten=int(page.cause == UNWRITTEN))
            else:
                print(f"{page.plates}\t{printable(str(page.copy))}", flush=True)
                total.update(copies=1, plates=page.plates, bare=int(not page.plates))
    summary = f"{count(total['plates'], 'plate')} filled in {count(total['copies'], 'image')}"
    summary += f"; no plate was found in {total['bare']:,} of them" if total["bare"] else ""
    tell(f"{summary}; {total['failed']:,} not copied." if total["failed"] else f"{summary}.")
    if total["unwritten"] or report.unreadable:
        raise typer.Exit(INCOMPLETE)


def _cutoff(age: str) -> datetime:
    # There is no m, which some would mean as minutes and others as months.
    if match := re.fullmatch(r"(\d{1,5}) ?([hdwy])", age.strip().lower()):
        hours = int(match[1]) * _HOURS[match[2]]
        if hours <= 100 * _HOURS["y"]:
            return datetime.now(UTC) - timedelta(hours=hours)
    raise UsageError("--older-than: must be like 12h, 90d, 6w or 2y, and at most 100y")


def _confirmed() -> bool:
    print("Erase them for good? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
