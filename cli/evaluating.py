"""`platebank eval`."""

import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from platebank.cli.messages import tell
from platebank.cli.options import (
    ConfigOption,
    Method,
    MethodOption,
    ModelOption,
    NoReadOption,
    detector_settings,
)

app = typer.Typer()

_MOST_WARNINGS_SHOWN = 10


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"


@app.command("eval")
def evaluate_command(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="FOLDER", help="Images with COCO, YOLO or VOC labels; or a COCO file."
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            file_okay=False,
            help="Where the report, the plot and the contact sheet go.",
        ),
    ] = Path("platebank-eval"),
    output_format: Annotated[
        Format, typer.Option("--format", help="A summary, or the whole report.")
    ] = Format.TABLE,
    iou: Annotated[float, typer.Option(help="The overlap at which a box matches a label.")] = 0.5,
    min_width: Annotated[
        float,
        typer.Option(
            min=0, metavar="PX", help="Ignore narrower labels, and boxes that match them."
        ),
    ] = 0,
    category: Annotated[
        str | None,
        typer.Option("--class", metavar="NAME", help="The plates' class, if there are several."),
    ] = None,
    method: MethodOption = Method.AUTO,
    config: ConfigOption = None,
    no_read: NoReadOption = False,
    model: ModelOption = None,
) -> None:
    """Measure the detector on your own labelled images, and show its errors."""
    settings = detector_settings(method, config, no_read)

    from rich.console import Console
    from rich.progress import track

    from platebank.core.records import json_line
    from platebank.detector import Detector
    from platebank.detector.drawing import save_picture
    from platebank.training.evaluation import evaluate
    from platebank.training.evaluation_pictures import contact_sheet, precision_recall_plot
    from platebank.training.labels import load_labels

    # An earlier run's pictures would pass for YOLO's unlabelled background images.
    images = [x for x in load_labels(folder, category) if not _is_picture_of_a_run(x.path, output)]
    output.mkdir(parents=True, exist_ok=True)
    console = Console(stderr=True)
    shown = track(
        images, "Evaluating", console=console, transient=True, disable=not console.is_terminal
    )
    evaluation = evaluate(Detector(settings, model), shown, iou, min_width)

    report = evaluation.report()
    (output / "report.json").write_bytes(json_line(report))
    save_picture(output / "precision-recall.png", precision_recall_plot(evaluation))
    save_picture(output / "errors.jpg", contact_sheet(evaluation))
    if output_format is Format.JSON:
        sys.stdout.buffer.write(json_line(report))
    else:
        for name, value in _summary(report):
            print(f"{name:15}{value}")
    for warning in report["warnings"][:_MOST_WARNINGS_SHOWN]:
        tell(f"warning: {warning}")
    if (more := len(report["warnings"]) - _MOST_WARNINGS_SHOWN) > 0:
        tell(f"warning: {more:,} more are in report.json")
    tell(f"Wrote report.json, precision-recall.png and errors.jpg in {output}")


def _is_picture_of_a_run(path: Path, output: Path) -> bool:
    return path.name in ("precision-recall.png", "errors.jpg") and (
        path.parent.resolve() == output.resolve()
    )


def _summary(report: dict[str, Any]) -> Iterator[tuple[str, str]]:
    finding, reading, time = report["detection"], report["reading"], report["time_ms"]
    yield "Images", f"{report['images']:,} ({report['failed']:,} failed)"
    yield "Recall", _share(finding["found"], finding["labels"], "labels")
    yield "Precision", _share(finding["found"], finding["found"] + finding["false"], "boxes")
    if finding["labels"]:
        yield "AP", f"{finding['average_precision']:.1%} at IoU {report['iou']:g}"
    if reading and reading["labels"]:
        yield "Read exactly", _share(reading["exact"], reading["labels"], "labelled texts")
        given = reading["exact"] + reading["wrong"]
        yield "Read wrongly", _share(reading["wrong"], given, "texts given for those")
        yield "Not read", f"{reading['abstained']:,} abstained, {reading['missed']:,} not found"
    if reading:
        boxes = finding["found"] + finding["false"]
        yield "Texts given", _share(reading["texts_given"], boxes, "boxes")
    if time["image"] is not None:
        yield "Time", f"{time['image']:.2f} ms an image, on one core"
    if time["read_per_plate"] is not None:
        yield "Reading time", f"{time['read_per_plate']:.2f} ms a plate"


def _share(part: int, whole: int, noun: str) -> str:
    return f"{part / whole:.1%} ({part:,} of {whole:,} {noun})" if whole else f"no {noun}"
