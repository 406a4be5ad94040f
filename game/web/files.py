"""The page's files, read once. A request is looked up in this list, and never reaches the disk."""

import gzip
from hashlib import sha256
from http import HTTPStatus
from typing import NamedTuple

from websockets.http11 import Request, Response

from game.online.gate import header, response
from game.resources import resource

_TEXT = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
_COMPRESSED = {".png": "image/png", ".webp": "image/webp", ".woff2": "font/woff2"}

_POLICY = (
    "default-src 'self'; object-src 'none'; frame-src 'none'; worker-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _File(NamedTuple):
    media_type: str
    body: bytes
    gzipped: bytes | None


class PageFiles:
    """All but the front page lie in a folder named by their hash, so a browser asks only once."""

    def __init__(self) -> None:
        folder, types = resource("assets/page"), _TEXT | _COMPRESSED
        paths = sorted(path for path in folder.rglob("*") if path.suffix in types)
        bodies = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        everything = b"".join(name.encode() + body for name, body in bodies.items())
        self.version = sha256(everything).hexdigest()[:12]
        self._files = {
            f"/{self.version}/{name}": _File(
                types[path.suffix], body, _gzipped(body) if path.suffix in _TEXT else None
            )
            for path, (name, body) in zip(paths, bodies.items(), strict=True)
        }
        index = (folder / "index.html").read_text("utf-8")
        index = index.replace("<!-- files -->", _links(list(bodies)))
        page = index.replace("VERSION/", f"{self.version}/").encode()
        self._files["/"] = _File("text/html; charset=utf-8", page, _gzipped(page))

    @property
    def paths(self) -> list[str]:
        return list(self._files)

    def respond(self, request: Request) -> Response:
        path = request.path.partition("?")[0]  # some chats add a query to every link
        if (file := self._files.get(path)) is None:
            return response(HTTPStatus.NOT_FOUND)
        body, headers = file.body, {}
        if file.gzipped and "gzip" in header(request, "Accept-Encoding"):
            body, headers = file.gzipped, {"content_encoding": "gzip"}
        return response(
            HTTPStatus.OK,
            body,
            content_type=file.media_type,
            cache_control="no-cache" if path == "/" else "max-age=31536000, immutable",
            vary="Accept-Encoding",
            content_security_policy=_POLICY,
            referrer_policy="no-referrer",
            **headers,
        )


def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


def _links(names: list[str]) -> str:
    """Names every style sheet and module, so that the browser fetches them all at once."""
    styles = sorted((name for name in names if name.endswith(".css")), key="base.css".__ne__)
    modules = (name for name in names if name.endswith(".js"))
    return "".join(
        [f'<link rel="stylesheet" href="VERSION/{name}">' for name in styles]
        + [f'<link rel="modulepreload" href="VERSION/{name}">' for name in modules]
    )
