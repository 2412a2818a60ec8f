"""Options about services and processes. Each also comes from a `PLATEBANK_*` variable."""

from typing import Annotated

import typer

from platebank.core.defaults import DEFAULT_DB

__all__ = ["DEFAULT_DB", "Broker", "Db", "ImageTimeout", "Jobs"]

Db = Annotated[
    str,
    typer.Option(
        "--db", envvar="PLATEBANK_DB", metavar="URL", help="A SQLite file or a postgresql:// URL."
    ),
]
Broker = Annotated[
    str | None,
    typer.Option(
        "--broker",
        envvar="PLATEBANK_BROKER",
        metavar="URL",
        help="The redis:// URL through which workers are given work.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        envvar="PLATEBANK_JOBS",
        metavar="N",
        min=1,
        max=1024,
        help="Detector processes. The default is one for each CPU that this process may use.",
    ),
]
ImageTimeout = Annotated[
    float,
    typer.Option(
        "--image-timeout",
        envvar="PLATEBANK_IMAGE_TIMEOUT",
        metavar="SECONDS",
        min=0.1,
        max=86_400,
        help="How long one image may take before its process is replaced.",
    ),
]
