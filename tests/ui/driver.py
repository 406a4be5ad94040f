"""Plays the part of a person at the window, through real input events."""

from itertools import combinations

import pygame

from game.match.worker import InlineWorker
from game.ui.app import App
from game.ui.launch import begin

FRAME = 1 / 60


class Driver:
    def __init__(self, size=(960, 600), request=None, paints=False, **settings):
        """Opens the game at the menu. Unless it `paints`, frames are composed but not painted."""
        self.app = App()
        self.app.worker = InlineWorker()
        self.app.display.window.size = size
        defaults = {"lesson_offered": True, "pace": "instant", "muted": True}
        self.app.change_settings(**defaults | settings)
        if not paints:
            self.app.compositor.paint = lambda target, strokes: []
        pygame.event.clear()
        begin(self.app, request)
        self.tick()

    @property
    def scene(self):
        return self.app.scene

    @property
    def spots(self):
        return self.scene.controls.spots

    @property
    def words(self):
        """Everything that can be read on the screen, as one string."""
        return " ".join([*(text for text, _ in self.app.canvas.texts), *self.app.toasts.shown])

    def tick(self, seconds=FRAME):
        self.app.step(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.tick(0.05)

    def until(self, condition, ticks=5000):
        for _ in range(ticks):
            if condition():
                return
            self.tick(0.05)
        raise AssertionError(f"Stuck on {type(self.scene).__name__}: {self.words}")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def pixel(self, target):
        """Where to click for a point, or for a spot, which is scrolled into sight first."""
        if isinstance(target, str):
            spot = self.spots[target]
            if spot.scroller and not spot.scroller.rect.contains(spot.rect):
                self.post(pygame.MOUSEMOTION, pos=self.pixel(spot.scroller.rect.center))
                notches = (spot.scroller.rect.centery - spot.rect.centery) / 64
                self.post(pygame.MOUSEWHEEL, precise_y=notches)
                self.tick()
            spot, controls = self.spots[target], self.scene.controls
            rect = spot.rect
            tries = [(rect.x + rect.w * share, rect.centery) for share in (0.5, 0.25, 0.08, 0.9)]
            target = next(point for point in tries if controls.spot_at(point) is spot)
        return round(target[0] * self.app.scale), round(target[1] * self.app.scale)

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.tick()

    def click(self, target, times=1):
        position = self.pixel(target)
        self.app.clock += 0.4  # a new click, not the second half of the last one
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
            self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        self.tick()

    def drag(self, source, target):
        start, end = self.pixel(source), self.pixel(target)
        self.app.clock += 0.4
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.tick()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.tick()

    def press(self, *keys, mod=0):
        for key in keys:
            code = pygame.key.key_code(key)
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            self.post(pygame.KEYUP, key=code, mod=mod)
            self.tick()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.tick()

    def resize(self, size):
        self.app.display.window.size = size
        self.tick()

    def screenshot(self, path):
        """Lets small animations finish, then paints the whole frame to a file."""
        for _ in range(20):
            self.tick()
        app = self.app
        type(app.compositor)().paint(app.display.surface, app.canvas.strokes)
        pygame.image.save(app.display.surface, path)

    def layout_faults(self):
        """Texts that overlap or leave the window, and spots that leave it."""
        canvas = self.app.canvas
        window = canvas.rect.inflate(2, 2)
        # A line's box is taller than its letters.
        texts = [(text, rect.inflate(-1, -rect.h * 0.25)) for text, rect in canvas.texts if text]
        spots = [(key, spot.rect) for key, spot in self.spots.items() if not spot.scroller]
        outside = [name for name, rect in texts + spots if not window.contains(rect)]
        pairs = combinations(texts, 2)
        return outside + [(a, b) for (a, one), (b, other) in pairs if one.colliderect(other)]

    def close(self):
        if self.app.scenes:
            self.app.close()
