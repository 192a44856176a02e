"""What a host shows and gives input to: one scene, and dialogs stacked over it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType

from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views import View
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas

Cell = tuple[int, int]  # row and column of the scene's own screen


class Layer(ABC):
    """Something that takes keys and the mouse while it is on top."""

    done = False  # set by the layer when it wants to be taken down
    takes_hotkeys = False
    last_key_repeats = True  # false if pressing it again would answer its own question
    stays_under_menu = False  # the menu's hotkey closes other dialogs
    changes_unasked = False  # whether its views change as time passes
    aside = False  # it keeps to a corner, so that the picture can be judged

    @property
    def is_waiting(self) -> bool:
        """Whether nothing is under way in it."""
        return not self.changes_unasked

    @property
    def wants_repeat(self) -> bool:
        """Whether a held key would be acted on at once."""
        return True

    @property
    def takes_diagonals(self) -> bool:
        """Whether a controller's two directions at once are one step, as on a map."""
        return False

    @property
    def still_for(self) -> float:
        """Seconds until it changes by itself, or 0 if that is not known."""
        return 0

    @abstractmethod
    def key(self, key: str) -> None: ...

    def button(self, key: str) -> None:
        """A controller's button, named as the key that it stands for."""
        self.key(key)

    def key_at(self, cell: Cell) -> str | None:
        """The key or hotkey that a click there stands for, if it is one."""
        return None

    def click(self, cell: Cell) -> None:
        return

    def right_click(self, cell: Cell | None) -> None:
        """With no cell, the pointer is off the picture."""
        return

    def hover(self, cell: Cell | None) -> None:
        return

    def drag(self, cell: Cell) -> None:
        """The pointer moves with the left button down."""
        self.hover(cell)

    def scroll(self, steps: int) -> None:
        """The mouse wheel; positive is away from the player."""
        return

    def advance(self, seconds: float) -> None:
        """Let time pass. It stands still for all but the top layer."""
        return

    def refresh(self) -> None:
        """Settings may have changed behind this layer's back."""
        return

    def views(self) -> Sequence[View]:
        """What this layer shows, besides a machine's own picture."""
        return ()

    def panels(self, screen: Screen) -> Sequence[Panel]:
        """The views, laid out over the scene's `screen`."""
        return lay_out(self.views(), Canvas.of(screen))

    def close(self) -> None:
        return


class Dialog(Layer):
    """Lies over the scene. The right button goes back, as Esc does."""

    def right_click(self, cell: Cell | None) -> None:
        self.key("escape")


class Scene(Layer):
    """The launcher, a game or a replay. When one is done, the launcher follows."""

    title = "retro"
    game: str  # the one that a dropped character set is meant for
    buttons: Mapping[str, str] = MappingProxyType({})  # those that it takes for other keys
    only_scene = False  # it can be left only by closing the window
    next_dialog: Callable[[], Layer] | None = None  # to open over the launcher that follows

    @abstractmethod
    def screen(self) -> Screen: ...

    def set_down(self, part: Hashable, key: str | None) -> None:
        """A part of a device holds this key down now, or none. It is told even under a dialog."""
        return

    def release_all(self) -> None:
        return

    def resized(self) -> None:
        """The host's `room` has changed."""
        return

    def originals_changed(self) -> None:
        return
