"""The page's loop: events in, time on, picture and text out."""

import json
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from retro.browser import given_files, keys, links, touch
from retro.browser.bridge import Page, wait_for
from retro.browser.gamepads import Gamepads
from retro.browser.host import PageHost
from retro.core.keys import key_label
from retro.errors import RetroError
from retro.game_view import GameView
from retro.ui.context import Context
from retro.ui.layer import Cell, Scene
from retro.ui.play import Play
from retro.ui.stack import Stack
from retro.ui.viewer import Viewer

STORAGE_TOPIC = "storage"
STILL_AFTER = 4.0  # seconds without a change, after which nothing can be blinking
STILL_FRAME = 1.0


class App:
    def __init__(self, page: Page) -> None:
        self._page, self._host = page, PageHost(page)
        self.context = context = Context(Path(page.home))
        context.notices.unreachable = context.home
        context.settings.fullscreen = False  # a page may ask for it only in answer to a key
        given_files.remove_unused(context)
        self.stack = Stack(context, self._host)
        links.follow(context, page.address)
        self._gamepads = Gamepads(self.stack.controllers)
        self._held: str | None = None  # the place of the key that repeats
        self._active_at = 0.0
        self._scene: Scene | None = None  # these two are what the page has been told
        self._cells: object = None

    def run(self) -> None:
        page = self._page
        page.listen(lambda press: keys.name_of(keys.Press(**json.loads(press))))
        seconds = self._frame()
        page.begin()
        while not self.context.quitting:
            wait_for(page.rest(seconds))
            self.stack.speak()  # by now the browser has shown the last frame
            seconds = self._frame()
        self.stack.close()

    def _frame(self) -> float:
        """Returns the seconds until the next is due."""
        now = time.perf_counter()
        for event in (events := json.loads(self._page.takeEvents())):
            self._handle(event, now)
        seconds = self.stack.frame(now, speak=False)
        self._describe_scene()
        if events or self._host.drew or self.context.notices.current:
            self._active_at = now
        elif self.stack.top.still_for and now - self._active_at > STILL_AFTER:
            seconds = STILL_FRAME  # a frame costs more here than in a window
        return now + seconds - time.perf_counter()

    def _handle(self, event: list[Any], now: float) -> None:
        stack = self.stack
        match event:
            case "press", key, place:
                self._held = place
                stack.held_key.hold(key if place and self._repeats(key) else None, now)
                stack.key(key)
            case "release", None:
                stack.release_all()
            case "release", place if place == self._held:
                stack.held_key.stop()
            case "text", rubbed_out, text:
                for key in ["backspace"] * rubbed_out + keys.names_in(text):
                    stack.key(key)
            case "perform", action:
                stack.perform(action)
            case "hover", point:
                stack.hover(self._cell_at(point))
            case "drag", point:
                stack.drag(self._cell_at(point))
            case "click", point if cell := self._cell_at(point):
                stack.click(cell)
            case "tap", point if cell := self._cell_at(point):
                stack.hover(cell)
                stack.click(cell)
                stack.hover(None)
            case "right_click", point:
                stack.right_click(self._cell_at(point))
            case "scroll", steps, False:
                stack.scroll(steps)
            case "scroll", steps, True:
                stack.perform("zoom_in" if steps > 0 else "zoom_out")
            case "controllers", states:
                self._gamepads.update(states, now)
            case "files", files:
                self._take_files(files)
            case "fullscreen", on:
                self.context.settings.fullscreen = on
            case "storage", fault:
                self._tell_of_storage(fault)
            case ["leave"]:
                self.context.quitting = True

    def _repeats(self, key: str) -> bool:
        is_stand_in = key in keys.STAND_INS.values()
        return not (is_stand_in or self.context.settings.action_of(key))

    def _cell_at(self, point: Sequence[float] | None) -> Cell | None:
        return self._host.monitor.cell_at(*map(int, point)) if point else None

    def _take_files(self, files: Mapping[str, Sequence[int]]) -> None:
        try:
            for path in given_files.copy_in(self._page, self.context.home, files):
                self.stack.drop(path)
        except RetroError as error:
            self.context.notices.warn(str(error))
        self.context.save_settings()
        given_files.remove_unused(self.context)

    def _tell_of_storage(self, fault: str) -> None:
        notices = self.context.notices
        if not fault:
            notices.tell("The browser is storing your games again.", STORAGE_TOPIC)
            return
        cause = "storage is full" if fault == "QuotaExceededError" else "storage is not allowed"
        menu_key = key_label(self.context.settings.hotkeys["menu"][0])
        text = (
            f"The browser's {cause}. You can play on, but to keep a game after this tab is "
            f"closed, press {menu_key} and choose Export this game."
        )
        notices.warn(text, STORAGE_TOPIC)

    def _describe_scene(self) -> None:
        """Keep the title, the address, the buttons and the hidden text up to date."""
        page, scene = self._page, self.stack.scene
        if scene is not self._scene:
            self._scene = scene
            game = (scene.game, scene.session.seed) if isinstance(scene, Play) else ()
            page.setScene(scene.title, links.link_to(page.address, *game))
            for group, buttons in touch.buttons(self.context, scene)._asdict().items():
                page.setButtons(group, json.dumps([each and each._asdict() for each in buttons]))
        self._write_text(scene)

    def _write_text(self, scene: Scene) -> None:
        """A game's own screen, and otherwise the whole picture. Making the text is slow."""
        game: GameView | None = scene.session if isinstance(scene, Play) else None
        game = scene.player if isinstance(scene, Viewer) else game
        shown = self._host.shown
        assert shown is not None
        cells = (game or shown).codes.tobytes(), shown.charset
        if cells != self._cells:
            self._cells = cells
            self._page.setText(game.text() if game else "\n".join(shown.lines()))
