"""The options that every command which runs the detector shares."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from platebank.detector import Settings


class Method(StrEnum):
    AUTO = "auto"
    PAPER = "paper"
    HAAR = "haar"


MethodOption = Annotated[
    Method,
    typer.Option(
        "--method",
        help="auto: mean shift with learned filters. paper: the published thresholds. "
        "haar: the cascade alone, over sliding windows.",
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="A TOML file that overrides detector settings."),
]
NoReadOption = Annotated[
    bool, typer.Option("--no-read", help="Find plates without reading their numbers.")
]
ModelOption = Annotated[
    Path | None,
    typer.Option(
        "--model",
        envvar="PLATEBANK_MODEL",
        metavar="DIR",
        help="Use the models that `platebank train` wrote here.",
    ),
]


def detector_settings(method: Method, config: Path | None, no_read: bool) -> "Settings":
    from platebank.detector import Settings

    return Settings.load(method.value, config, read=not no_read)
