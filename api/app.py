"""The ASGI application."""

from collections.abc import Collection
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from prometheus_client import CollectorRegistry
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from platebank.api import endpoints, monitoring, pages, problems
from platebank.api.guard import LOOPBACK_HOSTS, Guard
from platebank.api.pictures import Pictures
from platebank.core.errors import PlatebankError
from platebank.store.database import Database
from platebank.store.history import History

QUERY_DEADLINE_S = 10

_DESCRIPTION = (
    "The read-only history of a platebank database. Lists are paged: follow `next` until it is "
    "null. If the server has a token, send it as `Authorization: Bearer TOKEN`."
)


def create_app(
    database: Database, token: str | None = None, hosts: Collection[str] | None = LOOPBACK_HOSTS
) -> FastAPI:
    """Answers requests for one of `hosts`, or for any if that is None, that carry the `token`."""
    app = FastAPI(
        title="platebank",
        version=version("platebank"),
        description=_DESCRIPTION,
        # FastAPI's own documentation pages load scripts from the internet.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.history = History(database, QUERY_DEADLINE_S)
    app.state.pictures = Pictures(app.state.history)
    app.state.metrics = CollectorRegistry()
    app.state.metrics.register(monitoring.BankMetrics(database))

    for module in (endpoints, monitoring, pages):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(packages=[("platebank.api", "static")]))
    for kind in (PlatebankError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, problems.respond)
    app.add_middleware(Guard, hosts=hosts, token=token)
    app.add_middleware(monitoring.Observer, registry=app.state.metrics)
    return app
