"""The menu that rebinds keys."""

from collections.abc import Callable
from functools import partial

from retro.core.keys import key_label
from retro.errors import RetroError
from retro.ui.context import Context
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.dialogs.prompts import KeyPrompt
from retro.ui.settings.items import headed, hotkey_labels, rows_in, setting_item
from retro.ui.settings.rows import (
    ACTIONS,
    HOTKEYS,
    Section,
    can_be_hotkey,
    is_game_key,
)


class KeysMenu(MenuDialog):
    """Rebinds the hotkeys, and the keys of one game."""

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._game = context, game
        self._keys = context.settings.game(game).keys
        super().__init__(
            "Keys", self._items, footer="Enter: change  Del: reset  Esc: back", width=52
        )

    def _items(self) -> list[Item]:
        settings, held = self._context.settings, rows_in(self._context, Section.HELD_KEYS)
        return [
            Item("Hotkeys"),
            *(
                Item(
                    ACTIONS[action].label,
                    ", ".join(hotkey_labels(keys)) or "none",
                    choose=partial(self._ask_hotkey, action),
                    clear=partial(settings.bind, action, HOTKEYS[action]),
                )
                for action, keys in settings.hotkeys.items()
                if self._context.offers(action)
            ),
            *headed(Section.HELD_KEYS, [setting_item(settings, name) for name in held]),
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
            raise RetroError(f"{key_label(key)} is retro's key, not the game's")
        return key
