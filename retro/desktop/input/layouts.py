"""Commands are Latin letters, so in another script a key stands for its place on a US keyboard."""

import ctypes
import os
import string
import sys
import unicodedata

import pygame
from pygame.event import Event

from retro.desktop import sdl

LATIN_BY_SCANCODE = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
# Without Shift and with it.
SIGNS_BY_SCANCODE = {
    **dict(enumerate(zip("1234567890", "!@#$%^&*()", strict=True), pygame.KSCAN_1)),
    **dict(enumerate(zip("-=[]\\\\;'`,./", '_+{}||:"~<>?', strict=True), pygame.KSCAN_MINUS)),
}
FIRST_OTHER_SCRIPT = 0x370  # Unicode has the Latin letters and their accents before Greek
MACHINE_LETTERS = frozenset(
    char
    for char in bytes(range(256)).decode("cp437")
    if char.isalpha() and ord(char) < FIRST_OTHER_SCRIPT  # the PC's few Greek letters are symbols
)


def bypass_input_methods() -> None:
    """Keep an input method from holding keys back. Call this before reaching the display."""
    if sys.platform == "win32":
        ctypes.windll.imm32.ImmDisableIME(0)
    else:
        # Dead keys and Compose still work: Xlib does those itself.
        os.environ.update(XMODIFIERS="@im=none", SDL_IM_MODULE="none")


def is_latin() -> bool:
    """Whether the layout in use has the Latin alphabet."""
    if sys.platform == "win32":  # where key codes are Latin in any layout
        return bool(ctypes.windll.user32.VkKeyScanW(ord("a")) & 0xFFFF != 0xFFFF)
    return sdl.key_at(pygame.KSCAN_A) < FIRST_OTHER_SCRIPT


def substitute(press: Event, text: str) -> str | None:
    """What a key stands for, if its `text` is of no use to the machines."""
    if not MACHINE_LETTERS.isdisjoint(text):
        return None
    if any(ord(char) >= FIRST_OTHER_SCRIPT and char != "€" for char in text):
        return us_character(press)
    # Greek has a semicolon in the place of Q, and Turkish a dotless i in the place of I.
    if is_word(text) or (press.scancode in LATIN_BY_SCANCODE and not is_latin()):
        return _letter(press)
    return None


def us_character(press: Event) -> str | None:
    signs = SIGNS_BY_SCANCODE.get(press.scancode)
    return _letter(press) or (signs and signs[bool(press.mod & pygame.KMOD_SHIFT)]) or None


def plain_character(press: Event) -> str | None:
    """What the key has on it or, if the machines have no such key, what a US keyboard has there."""
    is_letters_place = press.scancode in LATIN_BY_SCANCODE
    if pygame.K_SPACE < press.key < 0x100 and (not is_letters_place or is_latin()):
        return chr(press.key)
    signs = SIGNS_BY_SCANCODE.get(press.scancode)
    return signs[0] if signs else LATIN_BY_SCANCODE.get(press.scancode)


def is_word(text: str) -> bool:
    """Whether `text` ends in a letter. Unicode's modifier letters are the accents of dead keys."""
    return bool(text) and unicodedata.category(text[-1]) in ("Ll", "Lu", "Lo")


def _letter(press: Event) -> str | None:
    has_own = pygame.K_a <= press.key <= pygame.K_z
    letter = chr(press.key) if has_own else LATIN_BY_SCANCODE.get(press.scancode)
    capital = bool(press.mod & pygame.KMOD_SHIFT) != bool(press.mod & pygame.KMOD_CAPS)
    return letter.upper() if letter and capital else letter
