"""What can be seen and heard of a game, whether it is being played or replayed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retro.assist.base import Assistant
from retro.core.program import Sound
from retro.descriptions.looks import CharsetSource
from retro.engine.instance import Instance
from retro.video import blitter
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen
from retro.video.tiles.view import USUAL_ZOOM, TileMap, TileSource, TileView
from retro.views import View

if TYPE_CHECKING:
    from retro.observation.base import Observation
    from retro.video.monitor import Monitor


class GameView(ABC):
    @property
    @abstractmethod
    def _instance(self) -> Instance: ...

    def overlay(self) -> Sequence[Panel]:
        """The menus and panels to draw over `screen()`."""
        return ()

    @property
    def codes(self) -> NDArray[np.uint8]:
        """The displayed page, or screen RAM: (25, 80) or (25, 40)."""
        return self._instance.machine.codes

    @property
    def colors(self) -> NDArray[np.uint8]:
        """CGA attribute bytes, or colour RAM, in the same shape."""
        return self._instance.machine.colors

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The cursor's row and column, or None while it is hidden."""
        return self._instance.machine.cursor

    @property
    def rng_state(self) -> int:
        """The state of the game's random number generator."""
        return self._instance.program.rng_state

    @property
    def beeps(self) -> int:
        """Beeps since the program was launched."""
        return self._instance.machine.beeps

    @property
    def frame_rate(self) -> float:
        """The machine's frames in a second."""
        return self._instance.machine.frame_rate

    @property
    def now(self) -> float:
        """Emulated time in frames, as a sound's `start` counts it."""
        return self._instance.machine.clock.now

    def observe(self) -> "Observation":
        """What the player knows, as a `MagObservation` or a `MindmasterObservation`.

        Asking changes nothing.
        """
        return self._instance.description.observe(self._instance.program, self._assistant)

    def text(self) -> str:
        """The screen in Unicode: a line of full width for each row."""
        return self._instance.text()

    def screen(self) -> Screen:
        """What the video chip shows at this instant."""
        return self._instance.machine.screen()

    def tile_map(self) -> TileMap | None:
        """The map on the screen as the names of sprites; None where there is none."""
        return self._instance.tile_map(self._instance.assistant)

    def color_marks(self) -> Sequence[View]:
        """Symbols to lay over `screen()` where colour alone tells things apart."""
        return self._instance.description.color_marks(self._instance.program)

    def pixels(self) -> NDArray[np.uint8]:
        """Palette numbers for every dot, without the border or the overlay."""
        return blitter.pixels(self.screen())

    def frame(
        self,
        size: tuple[int, int] = (1440, 1080),
        crt: bool = False,
        *,
        tiles: TileSource | None = None,
        zoom: int = USUAL_ZOOM,
        monitor: str | None = None,
        curved: bool = False,
    ) -> NDArray[np.uint8]:
        """RGB (height, width, 3), as a window of `size` (width, height) shows the game.

        A `monitor` or a `curved` tube turns the CRT on.
        """
        look = PictureOptions(crt or curved or bool(monitor), monitor or "color", curved=curved)
        screen = self.screen()
        if tiles is not None and self._instance.description.has_tiles:
            from retro.tilesets.loading import load_tiles  # it loads Pillow

            screen = replace(screen, tiles=TileView(load_tiles(tiles), self.tile_map(), zoom))
        self._monitor.draw(compose(screen, self.overlay()), size, look)
        return self._monitor.rgb()

    def take_sounds(self) -> list[Sound]:
        """The notes started since the last call."""
        return self._instance.machine.take_sounds()

    def set_charset(self, charset: CharsetSource) -> None:
        """Draw the game in another character set; None is its usual one."""
        self._instance.set_charset(charset)

    @property
    def _assistant(self) -> Assistant:
        return self._instance.assistant

    @cached_property
    def _monitor(self) -> "Monitor":
        from retro.video.monitor import Monitor  # which a program that only plays never needs

        return Monitor()
