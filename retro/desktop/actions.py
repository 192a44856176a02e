"""What the hotkeys do, and what happens to a file that is dropped on the window."""

from pathlib import Path

from retro.descriptions.base import AnyDescription
from retro.desktop.context import Context
from retro.desktop.dialogs.menu import on_off
from retro.desktop.launcher import Launcher
from retro.desktop.layer import Scene
from retro.desktop.play import Play
from retro.desktop.settings.menus import SettingsMenu
from retro.desktop.settings.rows import ROWS
from retro.desktop.window import Window
from retro.errors import RetroError
from retro.video.panels.overlay import compose
from retro.video.screen import Screen

REPLAY_SUFFIX = ".replay"


class Actions:
    """Acts on the window and on the scene that it shows."""

    def __init__(self, context: Context, window: Window, scene: Scene) -> None:
        self._context, self._window, self._scene = context, window, scene

    def perform(self, action: str) -> None:
        """Do one of the things in `Settings.hotkeys`."""
        context, scene, settings = self._context, self._scene, self._context.settings
        match action:
            case "menu" if context.dialogs:
                for dialog in context.dialogs:
                    dialog.done = True
            case "menu":
                context.dialogs.append(SettingsMenu(context, scene, self.perform))
            case "screenshot":
                context.notices.tell(f"Saved {self._screenshot()}", "hotkey")
            case "fullscreen":
                self._window.set_fullscreen(not settings.fullscreen)
                settings.fullscreen = not settings.fullscreen
            case "tiles" if not (isinstance(scene, Launcher) or self._game.has_tiles):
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
                    self._window.fit_width()
                comfort = scene.session.comforts[action]
                self._confirm(comfort.label, comfort.on)

    def drop(self, path: Path) -> None:
        """Take a replay, an original, a set of tiles or a character set."""
        from retro.originals.importing import import_originals, is_original
        from retro.tilesets.loading import is_tile_set

        context, game = self._context, self._scene.game
        if path.suffix.lower() == REPLAY_SUFFIX:
            if self._scene.only_scene:
                raise RetroError(f"{path}: this window shows no replays; use `retro replay`")
            context.next = path
        elif is_tile_set(path):
            context.tiles.choose(str(path))
            context.notices.tell(f"The tiles are now {path.name}")
        elif is_original(path):
            report = import_originals([path], context.home / "roms")
            context.reread_roms()
            self._scene.originals_changed()
            context.notices.tell(report.summary)
            for problem in report.problems:
                context.notices.warn(problem)
        else:
            context.fonts[game].choose(str(path))
            context.notices.tell(f"{self._game.title} is now in {path.name}")

    @property
    def _game(self) -> AnyDescription:
        return self._context.descriptions[self._scene.game]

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
            self._window.photograph(self._picture(), self._context.look, path)
        except OSError as error:
            raise RetroError(f"{folder}: no screenshot was saved ({error.strerror})") from None
        return path
