"""`platebank train`."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def train(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="FOLDER...", help="Images with COCO, YOLO or VOC labels."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where to write the models.")
    ] = Path("models"),
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same models.")] = 0,
    effort: Annotated[
        float, typer.Option(help="Scales the length of training. 1 takes under an hour.")
    ] = 1.0,
    category: Annotated[
        str | None,
        typer.Option(
            "--class", metavar="NAME", help="The plates' class, if the labels have several."
        ),
    ] = None,
) -> None:
    """Rebuild every model from labelled folders, for use with --model."""
    from platebank.training.run import train as train_models

    logging.getLogger("platebank").setLevel(logging.INFO)
    train_models(folders, output, seed, effort, category)
    print(f"Done. Use the models with --model {output}", file=sys.stderr)
