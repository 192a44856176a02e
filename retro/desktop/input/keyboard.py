"""Turns SDL's key and text events into key names: one for each press.

A character is taken from SDL's text event, since only the system knows the player's layout. Every
other key is taken from its key event, and any text that comes with it is dropped. The system's
repeats are dropped too: the stack makes its own, which can never queue up.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame.event import Event

from retro.core.keys import US_BY_LETTER
from retro.desktop.input import layouts
from retro.desktop.input.layouts import LATIN_BY_SCANCODE
from retro.ui.input.repeat import Repeat

NAMES = {
    pygame.K_RETURN: "return",
    pygame.K_KP_ENTER: "return",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_TAB: "tab",
    pygame.K_INSERT: "insert",
    pygame.K_DELETE: "delete",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
} | {getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)}

KEYPAD = {  # with Num Lock on, and off
    pygame.K_KP_0: ("0", "insert"),
    pygame.K_KP_1: ("1", "end"),
    pygame.K_KP_2: ("2", "down"),
    pygame.K_KP_3: ("3", "pagedown"),
    pygame.K_KP_4: ("4", "left"),
    pygame.K_KP_5: ("5", "."),  # it waits a turn
    pygame.K_KP_6: ("6", "right"),
    pygame.K_KP_7: ("7", "home"),
    pygame.K_KP_8: ("8", "up"),
    pygame.K_KP_9: ("9", "pageup"),
    pygame.K_KP_PERIOD: (".", "delete"),
}

KEYPAD_SIGNS = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"}
ZOOM_PLACES = {pygame.KSCAN_EQUALS: "=", pygame.KSCAN_MINUS: "-"}

MODIFIER_KEYS = frozenset(
    {pygame.K_LSHIFT, pygame.K_LCTRL, pygame.K_LALT, pygame.K_LGUI, pygame.K_MODE}
    | {pygame.K_RSHIFT, pygame.K_RCTRL, pygame.K_RALT, pygame.K_RGUI}
    | {pygame.K_CAPSLOCK, pygame.K_NUMLOCK}
)
SYSTEM_KEYS = frozenset({"alt+f4", "alt+tab", "alt+space", "alt+escape"})
MAC_SYSTEM_KEYS = frozenset({"alt+q", "alt+h"})
# macOS takes F11, and some keys with Cmd, for itself. Option serves for the latter.
MAC_STAND_INS = {"f11": "alt+return"}
MAC_KEY_WORDS = {"alt": "Cmd", "alt+m": "Option+M", "alt+h": "Option+H", "alt+q": "Option+Q"}
PLAIN_NAMES = {
    **NAMES,
    **{key: name for key, (_, name) in KEYPAD.items()},
    pygame.K_SPACE: "space",
    pygame.K_LSHIFT: "shift",
    pygame.K_RSHIFT: "rightshift",
    pygame.K_LCTRL: "ctrl",
    pygame.K_RCTRL: "ctrl",
    pygame.K_LALT: "alt",
    pygame.K_RALT: "alt",
}
MOMENT = 1.0  # seconds


@dataclass
class _Held:
    """The key that was pressed last, for as long as it stays down."""

    scancode: int
    since: float
    name: str | None = None  # what it repeats
    text: str | None = None  # what the system repeats
    silent: bool = False  # whether all of its text is dropped
    press: Event | None = None


class Keyboard:
    """The keyboard's state between one batch of events and the next."""

    def __init__(
        self,
        is_hotkey: Callable[[str], bool],
        repeat: Repeat,
        *,
        mac: bool = sys.platform == "darwin",
    ) -> None:
        self._is_hotkey = is_hotkey
        self._repeat = repeat
        self._mac = mac
        self._held: _Held | None = None
        self._last_hotkey: _Held | None = None
        self._refocused = False
        self._shift_released = False

    def translate(self, event: Event, following: Sequence[Event], now: float) -> list[str]:
        """The keys that `event` stands for. `following` is the rest of its batch."""
        match event.type:
            case pygame.TEXTINPUT:
                return self._text(event.text)
            case pygame.TEXTEDITING if layouts.is_word(event.text):
                return self._take_from_input_method(event.text)
            case pygame.KEYDOWN | pygame.KEYUP if event.key in MODIFIER_KEYS:
                if event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
                    self._shift_released = event.type == pygame.KEYUP
                if self._held and (self._held.name or self._held.silent):
                    self._held.name, self._held.silent = None, True  # it means another key now
                    self._repeat.stop()
            case pygame.KEYDOWN:
                return self._press(event, _text_of(following), now)
            case pygame.KEYUP if self._held and self._held.scancode == event.scancode:
                self._held = None
                self._repeat.stop()
            case pygame.WINDOWFOCUSLOST:
                self._held = None
                self._repeat.stop()
                self._refocused = True
                # Their releases will go to some other window.
                pygame.key.set_mods(pygame.key.get_mods() & (pygame.KMOD_NUM | pygame.KMOD_CAPS))
        return []

    def just_had(self, hotkey: str, now: float) -> bool:
        """Whether `hotkey` was the last key, and only a moment ago."""
        last = self._last_hotkey
        return last is not None and last.name == hotkey and now - last.since < MOMENT

    def _press(self, event: Event, text: str, now: float) -> list[str]:
        held = self._held = _Held(event.scancode, now, press=event)
        self._repeat.stop()
        if self._is_echo(held):
            held.silent = True
            return []
        name = self._name(event, text)
        if name is None:
            held.silent = event.key in KEYPAD or self._is_shortcut(event.mod)
            return []
        held.silent = True
        if self._is_hotkey(name):
            self._last_hotkey, self._refocused = _Held(event.scancode, now, name), False
        elif name in SYSTEM_KEYS or (self._mac and name in MAC_SYSTEM_KEYS):
            return []
        else:
            self._repeat_as(held, name)
        return [name]

    def _repeat_as(self, held: _Held, name: str | None) -> None:
        held.name = name
        self._repeat.hold(name, held.since)

    def _is_echo(self, held: _Held) -> bool:
        """A change of screen mode makes SDL forget a key that is down, then see it as new."""
        hotkey, self._last_hotkey = self._last_hotkey, None
        return (
            hotkey is not None
            and self._refocused
            and hotkey.scancode == held.scancode
            and held.since - hotkey.since < MOMENT
        )

    def _is_shortcut(self, mod: int) -> bool:
        """Whether Ctrl or the system's key is down, and not as a part of AltGr."""
        return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT)

    def _name(self, event: Event, text: str) -> str | None:
        """The name of a key that is not a character. None leaves it to its text, if it has any."""
        mod = event.mod
        shift, ctrl = bool(mod & pygame.KMOD_SHIFT), bool(mod & pygame.KMOD_CTRL)
        alt = bool(mod & (pygame.KMOD_GUI if self._mac else pygame.KMOD_ALT))
        if mod & pygame.KMOD_GUI and not self._mac:
            return None

        base = NAMES.get(event.key)
        if event.key in KEYPAD:
            if mod & pygame.KMOD_ALT:
                return None  # Windows composes a character from Alt and digits
            digit, base = KEYPAD[event.key]
            if self._keypad_types(mod, text) and not ctrl:
                return digit
            shift = False
        elif base is None:
            base = _character_on(event)
            is_hotkey = self._is_hotkey(f"alt+{base}")
            if alt and not (ctrl or is_hotkey) and (zoom := self._zoom_key(event, text)):
                return zoom
            if self._mac and mod & pygame.KMOD_ALT and is_hotkey:
                return f"alt+{base}"  # Option serves too, where Cmd is taken by a system menu
            if not (ctrl or alt):
                is_plain = not mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
                return layouts.substitute(event, text) if is_plain else None
            # The right Alt key is AltGr if it changes the character, or may be a dead key.
            if mod & (pygame.KMOD_RALT | pygame.KMOD_MODE) and (
                text[0].lower() != base if text else not is_hotkey
            ):
                return None
        elif self._mac and mod & pygame.KMOD_ALT:
            alt = True  # Option makes no character of a key that has a name
        if base is None or (ctrl and alt):
            return None
        return ("alt+" if alt else "ctrl+" if ctrl else "shift+" if shift else "") + base

    def _zoom_key(self, event: Event, text: str) -> str | None:
        """Alt with + or -, however the layout types them, or with the keys in their US places."""
        if event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE) and event.key not in KEYPAD_SIGNS:
            return None  # it may be AltGr
        sign = text if text in ("+", "-", "=") else KEYPAD_SIGNS.get(event.key)
        sign = sign or ZOOM_PLACES.get(event.scancode)
        return f"alt+{sign}" if sign and self._is_hotkey(f"alt+{sign}") else None

    def _keypad_types(self, mod: int, text: str) -> bool:
        """Whether the keypad gives digits rather than directions."""
        # A Mac has no Num Lock: its keypad types digits, and SDL takes Clear for the lock.
        locked = bool(mod & pygame.KMOD_NUM) != self._mac
        # Windows reports a release of Shift just before the key, and then gives it no text.
        shift_hidden = locked and self._shift_released and not text
        return locked != (bool(mod & pygame.KMOD_SHIFT) or shift_hidden)

    def _take_from_input_method(self, composed: str) -> list[str]:
        """End the word that an input method has begun, and give the key that began it."""
        pygame.key.stop_text_input()
        pygame.key.start_text_input()
        held = self._held
        if held is None or held.press is None:  # Wayland keeps the key itself back
            return [composed[-1]] if composed[-1].isascii() else []
        if held.silent or held.name:
            return []
        held.silent = True
        self._repeat_as(held, layouts.us_character(held.press))
        return [held.name] if held.name else []

    def _text(self, text: str) -> list[str]:
        held = self._held
        if held and (held.silent or text == held.text):
            return []
        latin = text.translate(US_BY_LETTER)
        names = ["space" if char == " " else char for char in latin if char.isprintable()]
        if held and names:
            held.text = text
            self._repeat_as(held, names[-1])
        return names


def plain_name(press: Event) -> str | None:
    """The name of the key itself, whatever else is down."""
    return PLAIN_NAMES.get(press.key) or layouts.plain_character(press)


def _character_on(event: Event) -> str | None:
    """The key's unshifted character. Where the letters are not Latin, the one in its place."""
    if event.key == pygame.K_SPACE:
        return "space"
    if pygame.K_SPACE < event.key < pygame.K_DELETE:
        return chr(event.key)
    return LATIN_BY_SCANCODE.get(event.scancode)


def _text_of(following: Sequence[Event]) -> str:
    """The text that a key event brought with it."""
    text = ""
    for event in following:
        if event.type == pygame.TEXTINPUT:
            text += event.text
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            break
    return text
