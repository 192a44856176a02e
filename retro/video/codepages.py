"""What each code of the two machines means in Unicode."""

from string import ascii_lowercase, ascii_uppercase

from retro.video.charset import Charset, Order

# Python's codec reads 0-31 and 127 as controls; in video memory they are pictures.
_CP437 = (
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(32, 127)).decode("ascii")
    + "⌂"
    + bytes(range(128, 256)).decode("cp437")
)

# The escapes are Symbols for Legacy Computing, which few editors can show.
_SCREEN_CODES = (
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑←"
    " !\"#$%&'()*+,-./0123456789:;<=>?"
    "─♠\U0001fb72\U0001fb78\U0001fb77\U0001fb76\U0001fb7a\U0001fb71"
    "\U0001fb74╮╰╯\U0001fb7c╲╱\U0001fb7d"
    "\U0001fb7e●\U0001fb7b♥\U0001fb70╭╳○"
    "♣\U0001fb75♦┼\U0001fb8c│π◥"
    "\xa0▌▄▔▁▏▒▕"
    "\U0001fb8f◤\U0001fb87├▗└┐▂"
    "┌┴┬┤▎▍\U0001fb88\U0001fb82"
    "\U0001fb83▃\U0001fb7f▖▝┘▘▚"
)
_IN_LOWER_CASE = {
    **dict(enumerate(ascii_lowercase, 1)),
    **dict(enumerate(ascii_uppercase, 65)),
    94: "\U0001fb96",
    95: "\U0001fb98",
    105: "\U0001fb99",
    122: "✓",
}

LOWER_CASE = "".join(_IN_LOWER_CASE.get(*each) for each in enumerate(_SCREEN_CODES)) * 2
"""The character of each code in Commodore's second set."""

UNICODE: dict[Order, str] = {Order.CP437: _CP437, Order.SCREEN_CODE: _SCREEN_CODES * 2}
"""The character of each of the 256 codes. A reversed screen code gives its plain character."""

CODES: dict[Order, dict[str, int]] = {
    order: {character: characters.index(character) for character in characters} | {" ": 32}
    for order, characters in UNICODE.items()
}
"""The code of each character: the plain one, never the reversed, and 32 for a space."""


def characters_of(charset: Charset) -> str:
    return LOWER_CASE if charset.lower_case else UNICODE[charset.order]
