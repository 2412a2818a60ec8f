"""Errors as responses: JSON from the API, and a page for a person."""

from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from platebank.api.endpoints import json_response
from platebank.api.pictures import NoPictureError
from platebank.api.rendering import render
from platebank.store.filters import ParameterError
from platebank.store.history import NotFoundError


def parameter_error(error: RequestValidationError | ValidationError) -> ParameterError:
    """The first fault that pydantic found, without the value, which its own report repeats."""
    first = error.errors()[0]
    reason = "there is no such parameter" if first["type"] == "extra_forbidden" else first["msg"]
    return ParameterError(str(first["loc"][-1]), reason)


async def respond(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = parameter_error(error)
    body: dict[str, Any] = {"error": str(error)}
    match error:
        case ParameterError():
            code, body["parameter"] = 422, error.parameter
        case NoPictureError():
            code, body["source"] = 410, error.source
        case NotFoundError():
            code = 404
        case HTTPException():
            code, body["error"] = error.status_code, error.detail
        case _:  # The database is down or refuses us, or a query passed its deadline.
            code = 503
    path = request.scope["path"]
    if "text/html" in request.headers.get("accept", "") and not path.startswith("/v1/"):
        return render(request, "problem.html", code, code=code, message=body["error"])
    response = json_response(body, code)
    response.headers.update(getattr(error, "headers", None) or {})
    return response
