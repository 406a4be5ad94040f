"""The page and its browsers, as whoever starts a server hands them to it."""

from functools import cached_property

from websockets.http11 import Request, Response

from game.online.peer import Socket
from game.online.site import Tables
from game.web.browser import Browser
from game.web.files import PageFiles


class PageSite:
    @cached_property
    def files(self) -> PageFiles:
        """Read at the first request, on the network's thread, so that the window does not wait."""
        return PageFiles()

    def respond(self, request: Request) -> Response:
        return self.files.respond(request)

    def browser(self, page: Socket, tables: Tables) -> Browser:
        return Browser(page, tables, self.files.version)
