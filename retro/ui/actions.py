"""What the hotkeys do."""

from itertools import takewhile
from pathlib import Path

from retro.descriptions.base import AnyDescription
from retro.errors import RetroError
from retro.ui.context import Context
from retro.ui.dialogs.going_back import take_back
from retro.ui.dialogs.menu import on_off
from retro.ui.host import Ability
from retro.ui.launcher import Launcher
from retro.ui.layer import Scene
from retro.ui.play import Play
from retro.ui.settings.main_menu import SettingsMenu
from retro.ui.settings.rows import ACTIONS, ROWS
from retro.video.panels.overlay import compose
from retro.video.screen import Screen


class Actions:
    """Acts on the host and on the scene that it shows."""

    def __init__(self, context: Context, scene: Scene) -> None:
        self._context, self._scene = context, scene

    def perform(self, action: str) -> None:
        """Do one of the things in `Settings.hotkeys`."""
        context, scene, settings = self._context, self._scene, self._context.settings
        match action:
            case _ if not context.offers(action):
                context.notices.tell(f"{ACTIONS[action].label}: not available here", "hotkey")
            case "menu" if context.dialogs and not context.dialogs[-1].stays_under_menu:
                for dialog in takewhile(
                    lambda each: not each.stays_under_menu, context.dialogs[::-1]
                ):
                    dialog.done = True
            case "menu":
                context.dialogs.append(SettingsMenu(context, scene, self.perform))
            case "take_back":
                is_asking = context.dialogs and not context.dialogs[-1].stays_under_menu
                if isinstance(scene, Play) and not is_asking:
                    take_back(context, scene.session)
            case "screenshot" if context.host.can(Ability.TRANSFERS):
                photograph = context.host.photograph(self._picture(), context.look)
                context.hand_over(context.new_picture(".png").name, photograph)
            case "screenshot":
                context.notices.tell(f"Saved {self._screenshot()}", "hotkey")
            case "fullscreen":
                context.host.set_fullscreen(not settings.fullscreen)
                settings.fullscreen = not settings.fullscreen
            case "tiles" if not self._takes_tiles:
                context.notices.tell(f"{self._game.title} has no tiles", "hotkey")
            case "zoom_in" | "zoom_out" if settings.tiles and self._game.has_tiles:
                zoom = context.tiles.zoom(1 if action == "zoom_in" else -1)
                if not context.dialogs:
                    context.notices.tell(f"Zoom: {zoom}", "hotkey")
            case _ if action in ROWS:
                setattr(settings, action, not getattr(settings, action))
                if settings.mute:
                    context.speaker.hush()
                self._confirm(ROWS[action].label, getattr(settings, action))
            case _ if isinstance(scene, Play) and action in scene.session.comforts:
                before = self._picture().codes.shape
                scene.toggle_comfort(action)
                if self._picture().codes.shape != before:
                    context.host.fit_width()
                comfort = scene.session.comforts[action]
                self._confirm(comfort.label, comfort.on)

    @property
    def _game(self) -> AnyDescription:
        return self._context.descriptions[self._scene.game]

    @property
    def _takes_tiles(self) -> bool:
        return isinstance(self._scene, Launcher) or self._game.has_tiles

    def _confirm(self, label: str, on: bool) -> None:
        if not self._context.dialogs:  # a menu shows the value itself
            self._context.notices.tell(f"{label}: {on_off(on)}", "hotkey")

    def _picture(self) -> Screen:
        """The scene without the window's own menus and notices."""
        screen = self._scene.screen()
        return compose(screen, self._scene.panels(screen))

    def _screenshot(self) -> Path:
        path = self._context.new_picture(".png")
        folder = path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(self._context.host.photograph(self._picture(), self._context.look))
        except OSError as error:
            raise RetroError(f"{folder}: no screenshot was saved ({error.strerror})") from None
        return path
