"""The menu that F12 opens, with every setting."""

from collections.abc import Callable
from functools import partial

from retro.ui.context import Context
from retro.ui.dialogs.going_back import go_back_menu
from retro.ui.dialogs.menu import Item, MenuDialog, on_off
from retro.ui.given_files.transfers import transfer_items
from retro.ui.host import Ability
from retro.ui.launcher import Launcher
from retro.ui.layer import Scene
from retro.ui.play import Play
from retro.ui.settings.font_menu import FontMenu
from retro.ui.settings.items import headed, hotkey_label, rows_in, setting_item
from retro.ui.settings.keys_menu import KeysMenu
from retro.ui.settings.rows import (
    ROWS,
    Section,
)
from retro.ui.settings.tile_menu import TileMenu

FOOTER = "Arrows: change  Esc: back"


class SettingsMenu(MenuDialog):
    """Lies over `scene`. `perform` does what a hotkey does."""

    def __init__(self, context: Context, scene: Scene, perform: Callable[[str], None]) -> None:
        self._context, self._scene, self._perform = context, scene, perform
        super().__init__("Settings", self._items, footer=FOOTER, width=52)

    def _items(self) -> list[Item]:
        context, scene = self._context, self._scene
        hotkey = partial(hotkey_label, context.settings)
        in_game = not isinstance(scene, Launcher)
        leave = Item("Leave for the launcher", choose=partial(setattr, scene, "done", True))
        stop = Item("Quit", choose=partial(setattr, context, "quitting", True))
        shot = Item("Screenshot", "", hotkey("screenshot"), partial(self._perform, "screenshot"))
        draws = context.host.can(Ability.PICTURES)
        tiles = Item("Tiles...", on_off(context.settings.tiles), hotkey("tiles"), self._list_tiles)
        return [
            Item("Close this menu", hotkey=hotkey("menu"), choose=partial(self.key, "escape")),
            *self._go_back(),
            *[leave] * (in_game and not scene.only_scene),
            *[stop] * context.host.can(Ability.QUIT),
            *(transfer_items(context, scene) if context.host.can(Ability.TRANSFERS) else []),
            Item(Section.PICTURE.value),
            *self._section(Section.PICTURE, only_hotkeys=True),
            Item("Monitor and colours..." if draws else "Colours...", choose=self._adjust_picture),
            # The preview needs a game behind it.
            *([self._font_item()] if draws and in_game else []),
            *[tiles] * (draws and in_game and context.descriptions[scene.game].has_tiles),
            *[shot] * context.offers("screenshot"),
            *headed(Section.SOUND, self._section(Section.SOUND)),
            Item(Section.PLAY.value),
            *self._section(Section.PLAY) * (not scene.only_scene),
            *self._comforts(),
            Item("Keys...", choose=lambda: context.dialogs.append(KeysMenu(context, scene.game))),
        ]

    def _section(self, section: Section, *, only_hotkeys: bool = False) -> list[Item]:
        chip = self._scene.screen().display.palette
        return [
            setting_item(self._context.settings, name, chip, self._perform)
            for name in rows_in(self._context, section, chip)
            if ROWS[name].hotkeys or not only_hotkeys
        ]

    def _go_back(self) -> list[Item]:
        context, scene = self._context, self._scene
        if not (isinstance(scene, Play) and context.descriptions[scene.game].has_levels):
            return []
        menu = partial(go_back_menu, context, scene.session)
        return [
            Item("Go back...", "a second chance", choose=lambda: context.dialogs.append(menu()))
        ]

    def _comforts(self) -> list[Item]:
        scene, settings = self._scene, self._context.settings
        if not isinstance(scene, Play):
            return []

        def toggle(name: str, _step: int) -> None:
            self._perform(name)

        return [
            Item(
                each.label,
                on_off(each.on),
                hotkey_label(settings, name),
                turn=partial(toggle, name),
            )
            for name, each in scene.session.comforts.items()
            if each.listed and self._context.offers(name)
        ]

    def _adjust_picture(self) -> None:
        items = partial(self._section, Section.PICTURE)
        self._context.dialogs.append(MenuDialog("Picture", items, footer=FOOTER, aside=True))

    def _list_tiles(self) -> None:
        self._context.dialogs.append(TileMenu(self._context))

    def _font_item(self) -> Item:
        context, scene = self._context, self._scene
        name = context.fonts[scene.game].name(context.roms)
        return Item(
            "Character set", name, choose=lambda: context.dialogs.append(FontMenu(context, scene))
        )
