"""Keeps other web sites' pages away from a server.

Any page that a player opens could try a socket to a table on their network. A browser names that
page's site in Origin, which must be the Host that it asked for. A proxy may hide the Host, so our
page also fetches a permit for its own origin, which a browser lets no other site read.

A site could also point its own name at a home table's address, and so pass both checks. That is
why a home table answers only to its own names.
"""

import hmac
import secrets
from collections.abc import Iterable
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PERMIT_PATH = "/permit"
PAGE_SOCKET = "/socket/"  # and then the permit

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def response(status: HTTPStatus, body: bytes | None = None, **headers: str) -> Response:
    """The library closes the connection after each one."""
    body = status.phrase.encode() if body is None else body
    fields = {
        "content_type": "text/plain; charset=utf-8",
        "content_length": str(len(body)),
        "cache_control": "no-store",
        "x_content_type_options": "nosniff",
        "cross_origin_resource_policy": "same-origin",
        "connection": "close",
    } | headers
    named = Headers((name.replace("_", "-").title(), value) for name, value in fields.items())
    return Response(status.value, status.phrase, named, body)


def asks_for(request: Request, addresses: Iterable[str]) -> bool:
    """Whether the request names this computer, or the host in one of these URLs."""
    with suppress(ValueError):
        name = (urlsplit("//" + header(request, "host")).hostname or "").removesuffix(".")
        return name in _THIS_COMPUTER or any(name == urlsplit(url).hostname for url in addresses)
    return False


class Permits:
    def __init__(self) -> None:
        self._key = secrets.token_bytes()

    def give(self, request: Request) -> Response:
        return response(HTTPStatus.OK, self._for(header(request, "X-Page-Origin")).encode())

    def may_open_socket(self, request: Request) -> bool:
        """An app sends no Origin."""
        if "origin" not in request.headers:
            return True
        origin = header(request, "origin")
        if origin.partition("://")[2].lower() == header(request, "host").lower() != "":
            return True
        return hmac.compare_digest(request.path, PAGE_SOCKET + self._for(origin))

    def _for(self, origin: str) -> str:
        return hmac.new(self._key, origin.encode(errors="replace"), "sha256").hexdigest()[:32]
