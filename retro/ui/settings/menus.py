"""The menu that F12 opens with every setting, and those of keys, tiles and fonts."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from retro.core.keys import key_label
from retro.errors import RetroError
from retro.files.reading import entries, printable
from retro.originals.sources import DAWNLIKE
from retro.ui.context import Context
from retro.ui.dialogs.download import DownloadDialog
from retro.ui.dialogs.file_chooser import FileChooser
from retro.ui.dialogs.going_back import go_back_menu
from retro.ui.dialogs.menu import Item, Menu, on_off
from retro.ui.dialogs.prompts import KeyPrompt
from retro.ui.fonts import GameFont
from retro.ui.launcher import Launcher
from retro.ui.layer import Layer, Scene
from retro.ui.play import Play
from retro.ui.settings.rows import (
    ACTIONS,
    HOTKEYS,
    ROWS,
    Section,
    Settings,
    can_be_hotkey,
    is_game_key,
)
from retro.video.builtin import BUILTIN_NAMES
from retro.video.tiles.view import BUILTIN

FOOTER = "Arrows: change  Esc: back"
TILE_SUFFIXES = (".txt", ".atlas")
DAWNLIKE_CREDIT = (
    "  by DragonDePlatino, DawnBringer",
    f"  and Tommy Ettinger ({DAWNLIKE.licence})",
)


class SettingsMenu(Menu):
    """Lies over `scene`. `perform` does what a hotkey does."""

    def __init__(self, context: Context, scene: Scene, perform: Callable[[str], None]) -> None:
        self._context, self._scene, self._perform = context, scene, perform
        super().__init__("Settings", self._items, footer=FOOTER, width=52)

    def _items(self) -> list[Item]:
        context, scene = self._context, self._scene
        hotkey = partial(hotkey_label, context.settings)
        in_game = not isinstance(scene, Launcher)
        leave = Item("Leave for the launcher", choose=partial(setattr, scene, "done", True))
        fonts = Item("Character set", context.fonts[scene.game].label, choose=self._list_fonts)
        tiles = Item("Tiles...", on_off(context.settings.tiles), hotkey("tiles"), self._list_tiles)
        return [
            Item("Back", hotkey=hotkey("menu"), choose=partial(self.key, "escape")),
            *self._go_back(),
            *[leave] * (in_game and not scene.only_scene),
            Item("Quit", choose=partial(setattr, context, "quitting", True)),
            Item(Section.PICTURE.value),
            *self._section(Section.PICTURE, only_hotkeys=True),
            Item("Monitor and colours...", choose=self._adjust_picture),
            *[fonts] * in_game,  # the preview needs a game behind it
            *[tiles] * (in_game and context.descriptions[scene.game].has_tiles),
            Item("Screenshot", "", hotkey("screenshot"), partial(self._perform, "screenshot")),
            Item(Section.SOUND.value),
            *self._section(Section.SOUND),
            Item(Section.PLAY.value),
            *self._section(Section.PLAY) * (not scene.only_scene),
            *self._comforts(),
            Item("Keys...", choose=lambda: context.dialogs.append(KeysMenu(context, scene.game))),
        ]

    def _section(self, section: Section, *, only_hotkeys: bool = False) -> list[Item]:
        chip = self._scene.screen().display.palette
        return [
            setting_item(self._context.settings, name, chip, self._perform)
            for name in rows_in(section, chip)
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
            if each.listed
        ]

    def _adjust_picture(self) -> None:
        items = partial(self._section, Section.PICTURE)
        self._context.dialogs.append(Menu("Picture", items, footer=FOOTER, aside=True))

    def _list_tiles(self) -> None:

        self._context.dialogs.append(TileMenu(self._context))

    def _list_fonts(self) -> None:
        context = self._context
        font, recent = context.fonts[self._scene.game], context.settings.recent_charsets
        open_dialog = context.dialogs.append
        open_dialog(FontMenu(font, context.home / "charsets", recent, open_dialog))


def rows_in(section: Section, chip: str | None = None) -> list[str]:
    """The names of a section's settings, without those that are another video chip's."""
    return [
        name for name, row in ROWS.items() if row.section is section and row.chip in (None, chip)
    ]


def hotkey_label(settings: Settings, action: str) -> str:
    return next(iter(_hotkey_labels(settings.hotkeys.get(action, ()))), "")


def _hotkey_labels(keys: Sequence[str]) -> list[str]:
    """macOS takes F11 and some keys with Cmd for itself. Option serves for the latter."""
    if sys.platform != "darwin":
        return list(map(key_label, keys))
    return [
        f"Option+{key[-1].upper()}" if key in ("alt+m", "alt+h", "alt+q") else key_label(key)
        for key in keys
        if key != "f11"
    ]


def setting_item(
    settings: Settings, name: str, chip: str = "", toggle: Callable[[str], None] | None = None
) -> Item:
    """`toggle` does what a switch's hotkey does."""
    row, value = ROWS[name], getattr(settings, name)

    def change(new: object) -> None:
        setattr(settings, name, new)
        settings.crt |= row.needs_crt

    if row.choices:
        return _choice_item(row.label, value, row.choices(chip), change)
    flip = partial(toggle, name) if toggle and row.hotkeys else partial(change, not value)
    return Item(row.label, on_off(value), hotkey_label(settings, name), turn=lambda _: flip())


def _choice_item(
    label: str, value: Any, labels: Mapping[Any, str], change: Callable[[Any], None]
) -> Item:
    """Left and right step through the choices, and stop at the ends of numbers."""
    choices, is_number = list(labels), isinstance(value, int)
    if is_number:  # the file may hold one between two steps
        place = min(range(len(choices)), key=lambda number: abs(choices[number] - value))
        shown = labels[choices[place]].replace(str(choices[place]), str(value))
    else:
        place = choices.index(value) if value in choices else 0
        shown = labels[choices[place]]

    def go_round(step: int) -> None:
        change(choices[(place + step) % len(choices)])

    def turn(step: int) -> None:
        if not is_number or 0 <= place + step < len(choices):
            go_round(step)

    return Item(label, shown, choose=partial(go_round, 1), turn=turn)


class KeysMenu(Menu):
    """Rebinds the hotkeys, and the keys of one game."""

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._keys = context.settings.game(game).keys
        super().__init__(
            "Keys", self._items, footer="Enter: change  Del: reset  Esc: back", width=52
        )

    def _items(self) -> list[Item]:
        settings = self._context.settings
        return [
            Item("Hotkeys"),
            *(
                Item(
                    ACTIONS[action].label,
                    ", ".join(_hotkey_labels(keys)) or "none",
                    choose=partial(self._ask_hotkey, action),
                    clear=partial(settings.bind, action, HOTKEYS[action]),
                )
                for action, keys in settings.hotkeys.items()
            ),
            Item(Section.HELD_KEYS.value),
            *(setting_item(settings, name) for name in rows_in(Section.HELD_KEYS)),
            Item(f"In {self._context.descriptions[self._game].title}"),
            *(
                Item(
                    f"{key_label(pressed)} acts as",
                    key_label(sent),
                    choose=partial(self._ask_meaning, pressed),
                    clear=partial(self._keys.pop, pressed),
                )
                for pressed, sent in self._keys.items()
            ),
            Item("Rebind another key...", choose=self._ask_game_key),
        ]

    def _ask(self, question: str, accept: Callable[[str], None]) -> None:
        self._context.dialogs.append(KeyPrompt("Keys", question, accept))

    def _ask_hotkey(self, action: str) -> None:
        def accept(key: str) -> None:
            if not can_be_hotkey(key):
                alt = key_label("alt")
                raise RetroError(f"{key_label(key)} is the game's; use {alt} and a key, F11 or F12")
            self._context.settings.bind(action, [key])

        self._ask(f"Press the new hotkey for: {ACTIONS[action].label}.", accept)

    def _ask_game_key(self) -> None:
        self._ask("Press the key that you want to change.", self._ask_meaning)

    def _ask_meaning(self, pressed: str) -> None:
        def accept(key: str) -> None:
            self._keys[pressed] = self._checked(key)

        self._ask(f"Press the key that {key_label(self._checked(pressed))} is to act as.", accept)

    def _checked(self, key: str) -> str:
        if not is_game_key(key) or self._context.settings.action_of(key):
            raise RetroError(f"{key_label(key)} is the window's key, not the game's")
        return key


class TileMenu(Menu):
    """It stays open after a choice, so that sets can be compared on the game behind it."""

    def __init__(self, context: Context) -> None:
        from retro.tilesets.loading import is_tile_set  # which loads Pillow

        self._context = context
        self._dawnlike = str(DAWNLIKE.place(context.home.absolute(), "Dawnlike.atlas"))
        shelf = entries(context.home.absolute() / "tiles")
        self._files = [
            str(p) for p in shelf if p.suffix.lower() in TILE_SUFFIXES and is_tile_set(p)
        ]
        super().__init__("Tiles", self._items, footer="Or drop a set here", width=42, aside=True)
        self.selected = next((n for n, item in enumerate(self.items) if item.value == "*"), 0)

    def _items(self) -> list[Item]:
        settings = self._context.settings
        shown = settings.tile_set if settings.tiles else None
        if settings.tile_set not in (BUILTIN, self._dawnlike, *self._files):
            self._files.append(settings.tile_set)

        def entry(label: str, source: str) -> Item:
            choose = partial(self._context.tiles.choose, source)
            return Item(label, "*" * (source == shown), choose=choose)

        text = partial(setattr, settings, "tiles", False)
        return [
            Item("Text", "*" * (shown is None), hotkey_label(settings, "tiles"), text),
            entry("retro's tiles", BUILTIN),
            Item(
                "DawnLike" if os.path.exists(self._dawnlike) else "Download DawnLike...",  # noqa: PTH110
                "*" * (shown == self._dawnlike),
                choose=self._take_dawnlike,
            ),
            *map(Item, DAWNLIKE_CREDIT),
            *(entry(printable(Path(source).name), source) for source in self._files),
            Item("Open a file...", choose=self._browse),
            setting_item(settings, "tile_zoom"),
        ]

    def _take_dawnlike(self) -> None:
        context = self._context
        choose = partial(context.tiles.choose, self._dawnlike)
        if DAWNLIKE.missing(context.home, context.roms):
            context.dialogs.append(DownloadDialog(context, "Get DawnLike", [DAWNLIKE], choose))
        else:
            choose()

    def _browse(self) -> None:
        context = self._context
        start = Path(self._files[-1]).parent if self._files else Path.home()
        context.dialogs.append(
            FileChooser(start, TILE_SUFFIXES, lambda path: context.tiles.choose(str(path)))
        )


class FontMenu(Menu):
    """The sets at hand. The game behind the list is shown in the highlighted one."""

    def __init__(
        self,
        font: GameFont,
        folder: Path,
        recent: list[str],
        open_dialog: Callable[[Layer], object] | None = None,  # for the file chooser
    ) -> None:
        from retro.fonts.loading import FONT_SUFFIXES

        self._font, self._suffixes, self._open_dialog = font, FONT_SUFFIXES, open_dialog
        self._recent = [path for path in recent if os.path.isfile(path)]  # noqa: PTH113
        shelf = [path for path in entries(folder) if path.suffix.lower() in FONT_SUFFIXES]
        files = self._recent + sorted((str(path.absolute()) for path in shelf), key=str.lower)
        self._sources = list(dict.fromkeys([None, *BUILTIN_NAMES, *files, font.source]))
        super().__init__(
            "Character set", self._items, footer="Or drop a file here", width=32, aside=True
        )
        self.selected = self._sources.index(font.source)

    def close(self) -> None:
        self._font.end_preview()

    def _items(self) -> list[Item]:
        font = self._font
        items = [
            Item(
                Path(source).name if source else "The game's own",
                "*" if source == font.source else "",
                choose=partial(self._choose, source),
                visit=partial(font.preview, source),
            )
            for source in self._sources
        ]
        if self._open_dialog:
            browse = partial(self._browse, self._open_dialog)
            items.append(Item("Open a file...", choose=browse, visit=font.end_preview))
        if font.source is not None:
            square = font.charset is not None and font.charset.square_pixels
            items += [
                Item(),
                self._switch("Letters only", "letters_only", font.options.letters_only),
                self._switch("Square pixels", "square_pixels", square),
            ]
        return items

    def _switch(self, label: str, option: str, on: bool) -> Item:
        font = self._font
        change: dict[str, Any] = {option: not on}
        return Item(
            label,
            on_off(on),
            turn=lambda _: font.choose(font.source, replace(font.options, **change)),
            visit=font.end_preview,
        )

    def _browse(self, open_dialog: Callable[[Layer], object]) -> None:
        font = self._font
        start = Path(self._recent[0]).parent if self._recent else Path.home()
        open_dialog(
            FileChooser(
                start,
                self._suffixes,
                lambda path: self._choose(str(path)),
                lambda path: font.preview(str(path)) if path else font.end_preview(),
            )
        )

    def _choose(self, source: str | None) -> None:
        if source != self._font.source:
            self._font.choose(source)
        self.done = True
