"""`platebank detect` and `platebank explain`."""

import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from platebank.cli.messages import INCOMPLETE, count, tell
from platebank.cli.options import (
    ConfigOption,
    Method,
    MethodOption,
    ModelOption,
    NoReadOption,
    detector_settings,
)
from platebank.cli.service_options import Jobs
from platebank.core.errors import ImageError, UsageError
from platebank.core.paths import printable

if TYPE_CHECKING:
    from platebank.workers.streaming import Detected

app = typer.Typer()

_TABLE_HEADER = "PLATE        SCORE      X     Y  WIDTH HEIGHT  IMAGE"


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


@app.command()
def detect(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="Images, folders, archives or s3:// URLs; - reads a list of paths from stdin.",
        ),
    ],
    output_format: Annotated[
        Format, typer.Option("--format", help="A row for each plate, or a line for each image.")
    ] = Format.TABLE,
    method: MethodOption = Method.AUTO,
    config: ConfigOption = None,
    no_read: NoReadOption = False,
    model: ModelOption = None,
    jobs: Jobs = None,
    annotate: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Save pictures of the results here."),
    ] = None,
) -> None:
    """Find and read plates, and print them. Nothing is stored."""
    started = time.perf_counter()
    settings = detector_settings(method, config, no_read)

    from platebank.core.records import json_line
    from platebank.detector import Detector
    from platebank.sources import ListingReport
    from platebank.workers.streaming import detect_paths

    report = ListingReport(on_unreadable=lambda path, why: tell(f"cannot list {path}: {why}"))
    counts: Counter[str] = Counter()
    with closing(detect_paths(paths, Detector(settings, model), jobs, annotate, report)) as found:
        counted = _counting(found, counts)
        if output_format is Format.JSONL:
            _write(json_line(page.record()) for page in counted)
        else:
            _write(f"{row}\n".encode() for row in _table(counted))

    parts = [f"{count(counts['plates'], 'plate')} in {count(counts['images'], 'image')}"]
    if counts["failed"]:
        parts.append(f"{counts['failed']:,} failed")
    if report.skipped:
        parts.append(f"{count(report.skipped, 'other file')} skipped")
    if report.unreadable:
        parts.append(f"{count(report.unreadable, 'place')} could not be listed")
    tell(f"{', '.join(parts)} ({time.perf_counter() - started:.1f} s)")
    if report.skipped and not counts["images"]:
        tell("Images are known by their extension. Archives are read only when they are named.")
    if report.unreadable:
        raise typer.Exit(INCOMPLETE)


@app.command()
def explain(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="An image file.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .png, .jpg or .webp file. By default, NAME-stages.png in the current folder.",
        ),
    ] = None,
    method: MethodOption = Method.AUTO,
    config: ConfigOption = None,
    no_read: NoReadOption = False,
    model: ModelOption = None,
) -> None:
    """Draw the detector's stages on one image, to show which filter dropped which region."""
    settings = detector_settings(method, config, no_read)
    output = output or Path(f"{image.stem}-stages.png")
    if output.exists() and image.exists() and output.samefile(image):
        raise UsageError(f"{output} is the image itself; give another --output")

    from platebank.detector import Detector
    from platebank.detector.drawing import save_picture
    from platebank.detector.explain import explain as draw_stages

    try:
        picture = draw_stages(Detector(settings, model), image)
    except ImageError as error:
        raise UsageError(f"cannot use {image}: {error}") from error
    save_picture(output, picture)
    print(printable(str(output)))


def _counting(pages: Iterable["Detected"], counts: Counter[str]) -> Iterator["Detected"]:
    # Results that go to a file leave the terminal free for a running count.
    show = sys.stderr.isatty() and sys.stdout.seekable() and not sys.stdout.isatty()
    for page in pages:
        result = page.result
        counts.update(images=1, plates=len(result.plates), failed=int(result.error is not None))
        if show and counts["images"] % 20 == 0:
            print(count(counts["images"], "image"), end="\r", file=sys.stderr, flush=True)
        yield page


def _table(pages: Iterable["Detected"]) -> Iterator[str]:
    """Fixed columns, with the one of unknown width last, so that rows print as they come."""
    from platebank.core.numbers import display

    here = os.path.join(Path.cwd(), "")  # noqa: PTH118
    for index, page in enumerate(pages):
        if index == 0:
            yield _TABLE_HEADER
        result = page.result
        name = printable(page.path.removeprefix(here))
        if result.pages > 1:
            name += f" (page {result.page + 1} of {result.pages})"
        if result.error:
            yield f"{'failed':47}{name}: {printable(result.error)}"
        elif not result.plates:
            yield f"{'no plates':47}{name}"
        for plate in result.plates:
            # Padded by hand, because direction marks take no room.
            text = display(plate.text) + " " * (13 - len(plate.text)) if plate.text else "unread"
            x, y, width, height = map(round, plate.box)
            yield f"{text:13}{plate.score:5.2f} {x:6}{y:6} {width:6} {height:6}  {name}"


def _write(lines: Iterable[bytes]) -> None:
    for line in lines:
        try:
            sys.stdout.buffer.write(line)
            sys.stdout.buffer.flush()
        except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit from None
