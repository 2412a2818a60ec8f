"""The `platebank` command."""

import sys

import typer

from platebank.cli import detecting, evaluating, history, learning, scanning
from platebank.core.errors import PlatebankError

app = typer.Typer(
    help="Find licence plates in image archives and keep a history that can be queried.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for commands in (detecting, scanning, history, evaluating, learning):
    app.add_typer(commands.app)


def main() -> None:
    try:
        app()
    except PlatebankError as error:
        print(f"platebank: {error}", file=sys.stderr)
        sys.exit(2)
