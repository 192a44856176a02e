"""The scene of `retro.run`: a function of your own on one of the machines."""

from collections.abc import Hashable

from retro.core.clock import Pause
from retro.descriptions.looks import Looks
from retro.descriptions.own_program import OwnDescription
from retro.engine.live_game import LiveGame
from retro.session import Session
from retro.ui.context import Context
from retro.ui.layer import Scene
from retro.ui.pace import AWAKE
from retro.video.screen import Screen


class OwnScene(Scene):
    """Runs the function at its machine's pace. The window has nothing else to show."""

    only_scene = True

    def __init__(self, context: Context, description: OwnDescription) -> None:
        self.game, self.title = description.name, description.title
        self.exception: Exception | None = None
        self._context = context
        font = context.fonts[self.game]
        self.session = Session(LiveGame.of(description, Looks(context.roms, font.charset)))
        font.listeners.append(self.session.set_charset)
        self._machine = self.session.program.machine
        self._held: dict[Hashable, str] = {}  # by the part of a device that holds it
        self._down_until: dict[str, float] = {}  # the briefest tap lasts a frame, to be seen

    @property
    def wants_repeat(self) -> bool:
        return self.session.idle

    @property
    def still_for(self) -> float:
        """A doze would make the sounds of a running program late."""
        return 0 if self._machine.clock.pause is Pause.KEY else AWAKE

    def set_down(self, part: Hashable, key: str | None) -> None:
        self._held.pop(part, None)
        if key and not self._context.dialogs:
            self._held[part], self._down_until[key] = key, self.session.now + 1

    def release_all(self) -> None:
        self._held.clear()

    def key(self, key: str) -> None:
        self.session.feed(self._context.settings.game(self.game).keys.get(key, key))

    def originals_changed(self) -> None:
        self.session.set_roms(self._context.roms)

    def advance(self, seconds: float) -> None:
        session, context = self.session, self._context
        tapped = (key for key, frame in self._down_until.items() if frame > session.now)
        rebound = context.settings.game(self.game).keys
        self._machine.held.down = [rebound.get(key, key) for key in (*tapped, *self._held.values())]
        try:
            session.tick(seconds * session.frame_rate)
        except Exception as exception:  # kept from the window, which would show some and go on
            self.exception = exception
        context.sound(session.take_sounds(), session.now, session.frame_rate)
        if not session.running:
            context.quitting = True

    def screen(self) -> Screen:
        return self.session.screen()

    def close(self) -> None:
        self.session.close()
