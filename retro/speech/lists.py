"""Menus, questions and pages, put into words."""

import re
from collections.abc import Mapping, Sequence
from functools import singledispatch
from itertools import groupby, takewhile
from typing import NamedTuple

from retro.speech import keys
from retro.speech.words import (
    key_name,
    listed,
    phrases,
    place_in,
    sentence,
    stopped,
    unshouted,
)
from retro.views.counting import counted
from retro.views.menu import Line, Menu
from retro.views.screens import GameShelf, GlyphChart, Page, Progress, Question, ReplayBar

MOVING = "j and k move."
MOVING_WHILE_TYPING = "Shift+J and Shift+K move."
TURNING = "h and l change a value."
READING = "j and k read line by line, and Shift+V reads all."
READ_AT_ONCE = 8  # lines
_DRAWING = re.compile("[─-▟]|··")  # lines, blocks and floor
_SHARE = re.compile(r"(?<=\d)/(?=\d)")


class Wording(NamedTuple):
    """What there is to say of the view that has the keyboard."""

    title: str  # all is said anew when it changes
    opening: Sequence[str] = ()  # said after the title
    section: str = ""  # said when the cursor enters it
    line: str = ""  # the one chosen, with its place
    description: str = ""  # of that line
    text: Sequence[str] = ()  # lines that cannot be chosen, but are read one by one
    keys: str = ""  # its own, as the screen shows them
    speech_keys: str = ""


def page_wording(title: str, text: Sequence[str], own_keys: str = "") -> Wording:
    """A short page is read at once, and a long one from its first line."""
    text = [phrases(unshouted(line)) for line in text if _is_words(line)]
    if len(text) <= READ_AT_ONCE:
        opening, reading = text, READING if len(text) > 1 else ""
    else:
        opening, reading = [text_line(text, 0)], READING
    length = [f"{counted(len(text), 'line')}."] if len(text) > 1 else []
    opening = [*length, *opening]
    return Wording(sentence(title), opening, text=text, keys=own_keys, speech_keys=reading)


def _is_words(line: str) -> bool:
    """A summary holds a picture of the map."""
    return any(map(str.isalnum, line)) and not _DRAWING.search(line)


def text_line(text: Sequence[str], number: int) -> str:
    return f"{text[number]} {place_in(number, len(text))}"


@singledispatch
def wording_of(view: object, by_letters: bool) -> Wording | None:
    """None for a view that takes no keys. With `by_letters`, the keys for speech are on."""
    return None


@wording_of.register
def _menu(menu: Menu, by_letters: bool) -> Wording:
    choices = [number for number, line in enumerate(menu.lines) if line.selectable]
    if not choices:
        lines = [_words(line) for line in menu.lines]
        return page_wording(menu.title, lines, phrases(menu.footer))
    above = menu.lines[: choices[0]]
    # A heading straight above the first choice is its section's.
    opening = _paragraphs(above[:-1] if above and above[-1].rule else above)
    since_opening = menu.lines[max(len(above) - 1, 0) : menu.selected]
    headings = [each.label for each in since_opening if each.rule]
    place = place_in(choices.index(menu.selected), len(choices))
    moving = MOVING_WHILE_TYPING if menu.takes_text else MOVING
    return Wording(
        title=sentence(_SHARE.sub(" of ", menu.title.removesuffix("_"))),
        opening=opening,
        section=sentence(headings[-1]) if headings else "",
        line=f"{_chosen_line(menu, by_letters)} {place}",
        description=menu.description,
        keys=phrases(menu.footer),
        speech_keys=f"{moving} {TURNING}" if any(each.turns for each in menu.lines) else moving,
    )


def _chosen_line(menu: Menu, by_letters: bool) -> str:
    """With its key, and the lines that it goes on in."""
    line = menu.lines[menu.selected]
    continued = takewhile(_is_plain_text, menu.lines[menu.selected + 1 :])
    label = " ".join(map(_words, (line, *continued)))
    tick = "" if line.ticked is None else "ticked" if line.ticked else "not ticked"
    words = stopped(listed([label.removesuffix("..."), line.value, tick, line.hotkey]))
    key = _choosing_key(line.key, by_letters and not menu.takes_text)
    return f"{key}: {words}" if key else words


def _words(line: Line) -> str:
    return line.label if line.spoken is None else line.spoken


def _is_plain_text(line: Line) -> bool:
    return not (line.selectable or line.rule)


def _paragraphs(lines: Sequence[Line]) -> list[str]:
    """Wrapped lines are joined again."""
    texts = (" ".join(_words(each) for each in run) for _, run in groupby(lines, _is_plain_text))
    return [sentence(text) for text in texts if text.strip()]


def _choosing_key(key: str, letters_move: bool) -> str:
    """Where j and k move, their capitals choose the lines that have those keys."""
    if letters_move and key.lower() in (keys.NEXT, keys.PREVIOUS):
        return key_name(key.upper()) if key.islower() else ""
    return key_name(key) if len(key) == 1 else key


def _keys_and_uses(uses: Mapping[str, str]) -> str:
    """A letter is shown as on its key, but typed small. Arrows are left out."""
    named = {key.lower() if len(key) == 1 else key: use for key, use in uses.items()}
    return " ".join(f"{key}: {use}." for key, use in named.items() if key.isascii())


@wording_of.register
def _shelf(shelf: GameShelf, by_letters: bool) -> Wording:
    card = shelf.cards[shelf.chosen]
    menu = _menu(card.menu, by_letters)
    offer = f"{shelf.offer_key.lower()}: {stopped(shelf.offer)} " if shelf.offer_key else ""
    return Wording(
        title=f"Launcher. {card.title}, game {place_in(shelf.chosen, len(shelf.cards))}",
        opening=[sentence(card.about)],
        line=menu.line,
        keys=offer + _keys_and_uses(shelf.keys),
        speech_keys=f"h and l pick the game. {MOVING} {keys.ANYWHERE}",
    )


@wording_of.register
def _page(page: Page, by_letters: bool) -> Wording:
    labels = list(page.buttons.values())
    chosen = f"Enter: {labels[page.chosen]}. Button {place_in(page.chosen, len(labels))}"
    return page_wording(page.title, page.lines, _keys_and_uses(page.buttons))._replace(line=chosen)


@wording_of.register
def _question(question: Question, by_letters: bool) -> Wording:
    typed = f"Typed: {question.typed}." if question.typed else ""
    return Wording(
        sentence(question.title), [question.text], line=typed, keys=stopped(question.note)
    )


@wording_of.register
def _progress(work: Progress, by_letters: bool) -> Wording:
    quarters = min(4 * work.done // max(work.total, 1), 4)
    line = f"{25 * quarters} percent." if quarters else ""
    return Wording(
        sentence(work.title), section=sentence(work.text), line=line, keys="Esc: cancel."
    )


@wording_of.register
def _glyph_chart(chart: GlyphChart, by_letters: bool) -> Wording:
    counts = f"{len(chart.filled)} of the 256 glyphs are filled in."
    return Wording(sentence(chart.title), [counts], line=chart.about_chosen, keys="Esc: back.")


@wording_of.register
def _replay(bar: ReplayBar, by_letters: bool) -> Wording:
    """While it plays, its place would be said without end."""
    place = "" if bar.playing else f" Key {bar.position:,} of {bar.length:,}."
    hints = (
        f"{key_name(hint.key)}: {hint.text.partition(' ')[2] or hint.key}."
        for hint in bar.hints
        if hint.text.isascii()
    )
    return Wording(
        title="Replay.",
        line=sentence(bar.state.replace("keys/s", "keys a second")) + place,
        keys=" ".join(hints),
        speech_keys="h and l step. j and k change the speed.",
    )
