"""Jinja, set up to escape everything, with the filters that the templates use."""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from platebank.core import numbers
from platebank.core.paths import printable
from platebank.store.status import source_name


def render(request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    """A page that shows times must be given their `zone`."""
    given = {name: value for name, value in request.query_params.items() if value}

    def keep(path: str, **changes: object) -> str:
        """A link that keeps this page's filters, and starts from the first page."""
        return link(path, **{**given, "cursor": None, **changes})

    page = _environment.get_template(template)
    return HTMLResponse(
        page.render(here=request.url.path, given=given, keep=keep, **values), status
    )


def link(path: str, /, **query: object) -> str:
    encoded = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{encoded}" if encoded else path


@pass_context
def _moment(context: Context, time: datetime) -> str:
    return time.astimezone(context["zone"]).strftime("%Y-%m-%d %H:%M:%S %Z")


def _milliseconds(value: float) -> str:
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def _amount(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


_environment = Environment(
    loader=PackageLoader("platebank.api"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals["link"] = link
_environment.filters.update(
    amount=_amount,
    duration=lambda seconds: timedelta(seconds=round(seconds)),
    file_name=lambda path: path.rpartition("/")[2],
    in_plate_order=numbers.display,
    latin=numbers.latin,
    moment=_moment,
    ms=_milliseconds,
    number="{:,.0f}".format,
    percent="{:.0%}".format,
    plate_class=numbers.plate_class,
    printable=printable,
    source_name=source_name,
    words=lambda name: name.replace("_", " "),
)
