"""Who may ask, and what a browser may do with the answer."""

import re
from base64 import b64decode
from collections.abc import Collection
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from platebank.api.endpoints import json_response
from platebank.api.monitoring import PROBES

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # What was purged must not live on in a browser or a proxy.
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_PORT = re.compile(r":\d+\Z")


class Guard:
    """Checks the Host header against `hosts`, unless that is None, and the token, if there is one.

    A web page can point its own domain at 127.0.0.1 and so read a server on loopback; the Host
    header gives that away.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str] | None, token: str | None) -> None:
        self._app = app
        self._hosts = None if hosts is None else {_host_name(host) for host in hosts}
        self._token = token and token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        await (refusal or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if self._hosts is not None and _host_name(headers.get("host", "")) not in self._hosts:
            reason = "this Host is not allowed; use localhost, or serve with --allow-host"
            return json_response({"error": reason}, 400)
        if not self._token or scope["path"] in PROBES:
            return None
        if compare_digest(_offered_token(headers.get("authorization", "")), self._token):
            return None
        reason = "send the token as `Authorization: Bearer TOKEN`, or as a browser's password"
        response = json_response({"error": reason}, 401)
        response.headers["WWW-Authenticate"] = 'Basic realm="platebank", charset="UTF-8"'
        return response


def _host_name(host: str) -> str:
    return _PORT.sub("", host).lower()


def _offered_token(authorization: str) -> bytes:
    scheme, _, value = authorization.partition(" ")
    if scheme.lower() == "basic":
        try:
            return b64decode(value).partition(b":")[2]
        except ValueError:
            return b""
    return value.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
