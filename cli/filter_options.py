"""The options that `search` and `export` share. Each has the name of its field in `Filters`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from platebank.core.errors import UsageError
from platebank.core.paths import escape
from platebank.store.filters import DESCRIPTIONS, Filters, Kind, Outcome, ParameterError


def _option(name: str, metavar: str | None = None) -> Any:
    return typer.Option(_flag(name), metavar=metavar, help=DESCRIPTIONS[name])


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


Plate = Annotated[str | None, _option("plate", "NUMBER")]
Near = Annotated[bool, _option("near")]
Camera = Annotated[str | None, _option("camera", "NAME")]
Since = Annotated[str | None, _option("since", "TIME")]
Until = Annotated[str | None, _option("until", "TIME")]
Timezone = Annotated[str | None, _option("timezone", "ZONE")]
Run = Annotated[int | None, _option("run", "ID")]
PathPrefix = Annotated[str | None, _option("path", "PREFIX")]
MinScore = Annotated[float | None, _option("min_score", "SCORE")]
MaxScore = Annotated[float | None, _option("max_score", "SCORE")]
KindOption = Annotated[Kind | None, _option("kind")]
OutcomeOption = Annotated[Outcome | None, _option("outcome")]
Cause = Annotated[str | None, _option("cause", "WORD")]
AllResults = Annotated[bool, _option("all_results")]


def filters_from(context: typer.Context) -> Filters:
    given = {name: value for name, value in context.params.items() if name in DESCRIPTIONS}
    if (number := context.params.get("number")) is not None:
        if given["plate"] is not None:
            raise UsageError("give the plate as an argument or with --plate, not both")
        given["plate"] = number
    if given["path"]:
        given["path"] = escape(_as_stored(given["path"]))
    if given["camera"]:
        given["camera"] = escape(given["camera"])
    return Filters(**given)


@contextmanager
def naming_options() -> Iterator[None]:
    """Report a bad parameter under the name that it has on the command line."""
    try:
        yield
    except ParameterError as error:
        raise UsageError(f"{_flag(error.parameter)}: {error.reason}") from None


def _as_stored(prefix: str) -> str:
    """Stored paths are absolute, and `photos` means that folder and not also `photos2`."""
    if "://" in prefix or (prefix.startswith("/") and not os.path.isdir(prefix)):  # noqa: PTH112
        return prefix
    path = Path(prefix).resolve()
    return f"{path}/".replace("//", "/") if path.is_dir() or prefix.endswith("/") else str(path)
