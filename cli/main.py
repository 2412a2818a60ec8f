"""The `platebank` command."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from platebank.cli import detecting, evaluating, history, learning, scanning
from platebank.core.errors import PlatebankError
from platebank.core.paths import printable

app = typer.Typer(
    help="Find licence plates in image archives and keep a history that can be queried.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (detecting, scanning, history, evaluating, learning):
    app.add_typer(commands.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"platebank {version('platebank')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", is_eager=True, callback=_print_version, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    # The libraries' objects live until exit. Searching them for cycles, while they load and
    # again at exit, would take a third of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Plate numbers are Persian in any locale.
    try:
        app(prog_name="platebank")
    except PlatebankError as error:
        _fail(str(error))
    except OSError as error:  # A full disk, or a folder that cannot be written.
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> None:
    # Messages quote file names, which must not steer the terminal.
    print("platebank:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    sys.exit(2)
