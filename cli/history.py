"""The commands that read the history: `search`, `export` and `serve`."""

import gc
import logging
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

import typer

from platebank.cli import filter_options as by
from platebank.cli import privacy
from platebank.cli.messages import tell
from platebank.cli.service_options import Db
from platebank.core.defaults import DEFAULT_DB
from platebank.core.errors import UsageError
from platebank.core.numbers import display
from platebank.core.paths import is_image_name, printable
from platebank.store.filters import DESCRIPTIONS, Filters, Format

if TYPE_CHECKING:
    from platebank.store.history import History
    from platebank.store.reading import Detection

app = typer.Typer()
app.add_typer(privacy.app)

_TABLE_HEADER = "PLATE        SCORE  {:24}CAMERA            IMAGE\n"


class SearchFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


@app.command()
def search(
    context: typer.Context,
    number: Annotated[
        str | None, typer.Argument(metavar="[PLATE]", help=DESCRIPTIONS["plate"])
    ] = None,
    db: Db = DEFAULT_DB,
    plate: by.Plate = None,
    near: by.Near = False,
    camera: by.Camera = None,
    since: by.Since = None,
    until: by.Until = None,
    timezone: by.Timezone = None,
    run: by.Run = None,
    path: by.PathPrefix = None,
    min_score: by.MinScore = None,
    max_score: by.MaxScore = None,
    kind: by.KindOption = None,
    all_results: by.AllResults = False,
    limit: Annotated[
        int, typer.Option(min=0, max=10**12, metavar="N", help="The most to print; 0 for all.")
    ] = 100,
    output_format: Annotated[
        SearchFormat, typer.Option("--format", help="A row or a JSON line for each plate.")
    ] = SearchFormat.TABLE,
) -> None:
    """Find stored plates by number, camera, time and more."""
    from platebank.core.records import json_line
    from platebank.store.database import open_database
    from platebank.store.history import History

    with by.naming_options(), open_database(db) as database:
        history, filters = History(database), by.filters_from(context)
        zone = ZoneInfo(timezone) if timezone else history.timezone()
        found = _detections(history, filters, limit)
        shown = 0
        for shown, detection in enumerate(islice(found, limit or None), 1):
            if output_format is SearchFormat.JSONL:
                sys.stdout.buffer.write(json_line(detection.record()))
            else:
                header = _TABLE_HEADER.format(f"CAPTURED ({zone.key})") if shown == 1 else ""
                sys.stdout.buffer.write(f"{header}{_row(detection, zone)}\n".encode())
        sys.stdout.buffer.flush()
        if next(found, None):
            tell(f"These are the first {shown:,}; --limit 0 prints all.")
        elif (
            not (shown or all_results)
            and history.detections(replace(filters, all_results=True), 1).items
        ):
            tell("Only results that a later scan replaced match; --all-results prints them.")
        elif not shown:
            whole = len(filters.masks) == 1 and None not in filters.masks[0]
            hint = " --near allows one wrong character." if whole else ""
            tell(f"No plates match.{hint}")


@app.command()
def export(
    context: typer.Context,
    db: Db = DEFAULT_DB,
    output_format: Annotated[
        Format | None,
        typer.Option("--format", help="By default, what the output's extension says, or jsonl."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="Instead of stdout."),
    ] = None,
    plate: by.Plate = None,
    near: by.Near = False,
    camera: by.Camera = None,
    since: by.Since = None,
    until: by.Until = None,
    timezone: by.Timezone = None,
    run: by.Run = None,
    path: by.PathPrefix = None,
    min_score: by.MinScore = None,
    max_score: by.MaxScore = None,
    kind: by.KindOption = None,
    outcome: by.OutcomeOption = None,
    cause: by.Cause = None,
    all_results: by.AllResults = False,
) -> None:
    """Write each image's latest result, or those that match, as JSONL, CSV, COCO or Parquet."""
    from platebank.store.database import open_database
    from platebank.store.export import export as export_history
    from platebank.store.history import History

    extensions = {".json" if each is Format.COCO else f".{each}": each for each in Format}
    chosen = output_format or extensions.get(output.suffix.lower() if output else "", Format.JSONL)
    if chosen is Format.PARQUET and not output and sys.stdout.isatty():
        raise UsageError("Parquet is binary; give --output FILE")
    if output and is_image_name(output.name):
        raise UsageError(f"{output} is an image's name; give another --output")
    # Rows hold no cycles, and looking for some costs a fifth of the time.
    gc.set_threshold(100_000)
    sys.setswitchinterval(0.0002)  # The thread that reads ahead must not wait long for its turn.
    with by.naming_options(), open_database(db) as database:
        pieces = export_history(History(database), chosen, by.filters_from(context))
        if output is None:
            sys.stdout.buffer.writelines(pieces)
            sys.stdout.buffer.flush()
        elif str(output.resolve()) in [f"{database.path}{end}" for end in ("", "-wal", "-shm")]:
            raise UsageError(f"{output} belongs to the database; give another --output")
        elif output.is_file() and not output_format and output.suffix.lower() not in extensions:
            raise UsageError(f"{output} does not look like an export; give --format to replace it")
        else:
            _save(output, pieces)


@app.command()
def serve(
    db: Db = DEFAULT_DB,
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Any address but loopback needs a secret in PLATEBANK_TOKEN.",
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="On loopback, also accept this Host header, as from a proxy."
        ),
    ] = None,
) -> None:
    """Serve the read-only API and the web pages."""
    from platebank.api import serving

    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("platebank.api").setLevel(logging.INFO)
    # Not an option, because other users can read a command line.
    token = os.environ.get("PLATEBANK_TOKEN", "").strip() or None
    serving.serve(db, host, port, token, allow_host or ())


def _detections(history: "History", filters: Filters, limit: int) -> Iterator["Detection"]:
    from platebank.store.history import MAX_LIMIT

    size = min(limit + 1, MAX_LIMIT) if limit else MAX_LIMIT
    page = history.detections(filters, size)
    yield from page.items
    while page.next:
        page = history.detections(filters, size, page.next)
        yield from page.items


def _row(detection: "Detection", zone: ZoneInfo) -> str:
    plate, result = detection.plate, detection.image.result
    # Padded by hand, because direction marks take no room.
    text = display(plate.text) + " " * (13 - len(plate.text)) if plate.text else "unread"
    captured = (
        f"{result.captured_at.astimezone(zone):%Y-%m-%d %H:%M:%S}" if result.captured_at else "-"
    )
    page = f" (page {result.page + 1} of {result.pages})" if result.pages > 1 else ""
    camera, path = printable(result.camera or "-"), printable(detection.image.path)
    return f"{text:13}{plate.score:5.2f}  {captured:24}{camera:16}  {path}{page}"


def _save(output: Path, pieces: Iterable[bytes]) -> None:
    """The file appears whole or not at all, and is private to its owner like the database."""
    if output.exists() and not output.is_file():  # A pipe or a device must not be replaced.
        with output.open("wb") as stream:
            stream.writelines(pieces)
        return
    output = output.resolve()
    if not output.parent.is_dir():
        raise UsageError(f"cannot write {output}: there is no such folder")
    descriptor, unfinished = tempfile.mkstemp(prefix=".platebank-", dir=output.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.writelines(pieces)
        Path(unfinished).replace(output)
    finally:
        Path(unfinished).unlink(missing_ok=True)
