"""Plays the part of a person at the window, through real input events."""

from itertools import combinations

import pygame

from game.match.worker import InlineWorker
from game.ui.app import App
from game.ui.autopilot import Autopilot
from game.ui.launch import begin


class Driver(Autopilot):
    def __init__(self, size=(960, 600), request=None, paints=False, **settings):
        """Opens the game at the menu. Unless it `paints`, frames are composed but not painted."""
        super().__init__(App())
        self.app.worker = InlineWorker()
        self.app.display.window.size = size
        defaults = {"lesson_offered": True, "pace": "instant", "muted": True}
        self.app.change_settings(**defaults | settings)
        if not paints:
            self.app.compositor.paint = lambda target, strokes: []
        pygame.event.clear()
        begin(self.app, request)
        self.tick()

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.tick(0.05)

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.tick()

    def drag(self, source, target):
        start, end = self.pixel(source), self.pixel(target)
        self.app.clock += 0.4
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.tick()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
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
