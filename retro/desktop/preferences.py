"""The menu that F12 opens: every setting, with its hotkey."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from retro.core.keys import key_label
from retro.desktop.context import Context
from retro.desktop.fonts import FontMenu
from retro.desktop.labels import on_off
from retro.desktop.launcher import Launcher
from retro.desktop.layer import Scene
from retro.desktop.menu import Item, Menu
from retro.desktop.play import Play
from retro.desktop.prompts import KeyPrompt
from retro.desktop.settings import HOTKEYS, can_be_hotkey, is_game_key
from retro.errors import RetroError
from retro.store.programs import TITLES
from retro.video.palettes import TUBES, palette_names

ACTIONS = {
    "menu": "This menu",
    "crt": "CRT",
    "fullscreen": "Full screen",
    "screenshot": "Screenshot",
    "mute": "Mute",
    "skip_delays": "Skip delays",
    "panels": "Side panels",
    "symbols": "Peg symbols",
}
REPEAT_DELAYS = (150, 200, 250, 300, 400, 500, 750, 1000)
REPEAT_INTERVALS = (20, 33, 50, 67, 100, 150, 250)
FOOTER = "Arrows, Enter: change   Esc: back"


def _cycle(
    context: Context, label: str, name: str, choices: Sequence[Any], form: str = "{}"
) -> Item:
    """An item that steps the setting `name` through `choices`. Numbers stop at their ends."""
    value = getattr(context.settings, name)
    if isinstance(value, int):
        place = min(range(len(choices)), key=lambda number: abs(choices[number] - value))
    else:
        place = choices.index(value) if value in choices else 0
        value = choices[place]

    def go_round(step: int) -> None:
        setattr(context.settings, name, choices[(place + step) % len(choices)])

    def turn(step: int) -> None:
        if not isinstance(value, int) or 0 <= place + step < len(choices):
            go_round(step)

    return Item(label, form.format(value), choose=partial(go_round, 1), turn=turn)


class SettingsMenu(Menu):
    """Lies over `scene`. `perform` does what a hotkey does."""

    def __init__(self, context: Context, scene: Scene, perform: Callable[[str], None]) -> None:
        self._context, self._scene, self._perform = context, scene, perform
        super().__init__("Settings", self._items, footer=FOOTER, width=52)

    def _items(self) -> list[Item]:
        context, scene = self._context, self._scene
        items = [Item("Back", hotkey=self._hotkey("menu"), choose=partial(self.key, "escape"))]
        if not isinstance(scene, Launcher):
            items.append(
                Item("Leave for the launcher", choose=partial(setattr, scene, "done", True))
            )
        return [
            *items,
            Item("Quit", choose=partial(setattr, context, "quitting", True)),
            Item("Picture"),
            *self._picture(),
            Item("Sound"),
            self._switch("mute"),
            _cycle(context, "Volume", "volume", range(0, 101, 10), "{}%"),
            Item("Play"),
            self._switch("skip_delays"),
            *self._comforts(),
            Item("Keys...", choose=lambda: context.dialogs.append(KeysMenu(context, scene.game))),
        ]

    def _picture(self) -> list[Item]:
        context, settings, game = self._context, self._context.settings, self._scene.game
        items = [self._switch("crt"), _cycle(context, "Monitor", "tube", TUBES)]
        if game == "mindmaster":
            items.append(_cycle(context, "C128 palette", "palette", palette_names("vic-ii")))
        items += [
            Item(
                "Border",
                on_off(settings.border),
                turn=lambda _: setattr(settings, "border", not settings.border),
            ),
            self._switch("fullscreen"),
        ]
        if not isinstance(self._scene, Launcher):  # the preview needs a game behind it
            items.append(Item("Character set", context.fonts[game].label, choose=self._list_fonts))
        screenshot = partial(self._perform, "screenshot")
        return [*items, Item("Screenshot", hotkey=self._hotkey("screenshot"), choose=screenshot)]

    def _comforts(self) -> list[Item]:
        scene = self._scene
        if not isinstance(scene, Play):
            return []

        def toggle(name: str, _step: int) -> None:
            scene.toggle_comfort(name)

        return [
            Item(comfort.label, on_off(comfort.on), self._hotkey(name), turn=partial(toggle, name))
            for name, comfort in scene.session.comforts.items()
        ]

    def _switch(self, action: str) -> Item:
        value = on_off(getattr(self._context.settings, action))
        return Item(
            ACTIONS[action], value, self._hotkey(action), turn=lambda _: self._perform(action)
        )

    def _hotkey(self, action: str) -> str:
        keys = self._context.settings.hotkeys.get(action)
        return key_label(keys[0]) if keys else ""

    def _list_fonts(self) -> None:
        context = self._context
        font = context.fonts[self._scene.game]
        context.dialogs.append(
            FontMenu(font, context.home / "charsets", context.settings.recent_charsets)
        )


class KeysMenu(Menu):
    """Rebinds the hotkeys, and the keys of one game."""

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._keys = context.settings.game(game).keys
        super().__init__(
            "Keys", self._items, footer="Enter: change  Del: reset  Esc: back", width=52
        )

    def _items(self) -> list[Item]:
        context, settings = self._context, self._context.settings
        return [
            Item("Hotkeys"),
            *(
                Item(
                    ACTIONS[action],
                    ", ".join(map(key_label, keys)) or "none",
                    choose=partial(self._ask_hotkey, action),
                    clear=partial(settings.bind, action, HOTKEYS[action]),
                )
                for action, keys in settings.hotkeys.items()
            ),
            Item("Held keys"),
            _cycle(context, "Repeat after", "repeat_delay", REPEAT_DELAYS, "{} ms"),
            _cycle(context, "Repeat every", "repeat_interval", REPEAT_INTERVALS, "{} ms"),
            Item(f"In {TITLES[self._game]}"),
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

        self._ask(f"Press the new hotkey for: {ACTIONS[action]}.", accept)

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
