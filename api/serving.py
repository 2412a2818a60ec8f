"""Runs the application on a socket, and refuses to expose it without a token."""

import ipaddress
import logging
import socket
from collections.abc import Sequence

import uvicorn

from platebank.api.app import create_app
from platebank.api.guard import LOOPBACK_HOSTS
from platebank.core.errors import UsageError
from platebank.store.database import open_database

MIN_TOKEN_LENGTH = 16

log = logging.getLogger("platebank.api")


def serve(
    db: str, host: str, port: int, token: str | None = None, allowed_hosts: Sequence[str] = ()
) -> None:
    """Serve until SIGINT or SIGTERM. Port 0 takes any free one."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError):
        raise UsageError(f"cannot find the address of {host}") from None
    on_loopback = ipaddress.ip_address(address[0]).is_loopback
    if not token and not on_loopback:
        raise UsageError(
            f"other machines could reach {host}, so it needs a token: "
            "set PLATEBANK_TOKEN to a secret, such as the output of `openssl rand -hex 24`"
        )
    if token and len(token) < MIN_TOKEN_LENGTH:
        raise UsageError(f"PLATEBANK_TOKEN must have at least {MIN_TOKEN_LENGTH} characters")

    name = f"[{host}]" if ":" in host else host
    # Elsewhere the token is the guard, and the server cannot know the names that lead to it.
    hosts = (*LOOPBACK_HOSTS, name, *allowed_hosts) if on_loopback else None
    with open_database(db) as database, _listen(family, address) as listener:
        config = uvicorn.Config(
            create_app(database, token, hosts),
            access_log=False,  # It would record plate numbers; see `monitoring.Observer`.
            log_level="warning",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        log.info("Serving %s at http://%s:%d/", database, name, listener.getsockname()[1])
        uvicorn.Server(config).run([listener])


def _listen(family: socket.AddressFamily, address: tuple[object, ...]) -> socket.socket:
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise UsageError(f"cannot listen on port {address[1]}: {reason}; see --port") from None
    # Connections inherit this. Without it, each response waits 40 ms for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
