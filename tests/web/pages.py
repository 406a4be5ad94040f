"""A page with no browser and no network, at a table of tests.online.world."""

import json
from itertools import chain

import msgspec

from game.online.site import Tables
from game.web.frames import FROM_PAGE, Hello
from game.web.visit import Visit
from game.worker import InlineWorker


class Page:
    def __init__(self, world, name, language="en", **hello):
        self.world, self.name, self.language = world, name, language
        self.sent, self.parts, self.end = [], {}, None
        self.connect(**hello)

    def connect(self, **hello):
        registry, self._inbox = self.world.registry, []
        fragment = self.world.secret if registry.tables else ""
        usual = {"fragment": fragment, "token": self.name.ljust(22, "-"), "name": self.name}
        hello = Hello("", (self.language,), "ws://10.0.0.1:8765", **usual | hello)
        tables = Tables(registry, self.world.at_home, False, lambda changed: InlineWorker())
        self.peer = registry.connect(self)
        self.visit = Visit(self.peer, hello, tables, lambda: None)
        self.listen()

    def cut(self):
        self.world.registry.disconnect(self.peer)

    def listen(self):
        if frame := self.visit.frame(self._inbox, 1):
            self.sent.append(msgspec.json.encode(frame))
            self.parts |= json.loads(self.sent[-1]).get("parts", {})
            self.end = frame.end

    def send_now(self, text):
        self._inbox.append(text)

    def close_now(self):
        pass

    def text(self, part="screen"):
        return " ".join(each for each in _walk(self.parts[part]) if isinstance(each, str))

    def tap(self, label, part):
        nodes = (each for each in _walk(self.parts[part]) if isinstance(each, list))
        [request] = (node[1]["tap"] for node in nodes if node[2:] == [str(label)])
        self.visit.request(FROM_PAGE.decode(json.dumps(request)))
        self.listen()

    def taps(self):
        """The type of each message that a control would send."""
        nodes = (each for each in _walk(chain(*self.parts.values())) if isinstance(each, list))
        return {node[1]["tap"]["type"] for node in nodes if "tap" in node[1]}


def _walk(trees):
    for tree in trees:
        yield tree
        if isinstance(tree, list):
            yield from _walk(tree[2:])
