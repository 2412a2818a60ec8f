"""Options that name the services. Each also comes from a `PLATEBANK_*` variable."""

from typing import Annotated

import typer

from platebank.core.defaults import DEFAULT_DB

__all__ = ["DEFAULT_DB", "Db"]

Db = Annotated[
    str,
    typer.Option(
        "--db", envvar="PLATEBANK_DB", metavar="URL", help="A SQLite file or a postgresql:// URL."
    ),
]
