"""Messages on the top line, and the More prompt between them."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from retro.games.mag.creatures.hero import Hero
from retro.games.mag.screens.colors import GRAY, WHITE
from retro.games.mag.screens.keyboard import (
    ESCAPE,
    RETURN,
    SPACE,
    Asking,
    KeyReader,
    ctrl,
    read_key,
)
from retro.games.mag.state import RECALLED_MESSAGES, Command, Posted, TopLine
from retro.games.mag.topics import PROMPTS, Topic

LONGEST_MESSAGE = 70
MORE = " =-More-= "
CONTINUE = " =-Press space to continue-= "
HUNGRY_SIGN, FAINTING_SIGN = "* ", "! "


class Message(NamedTuple):
    template: str  # ours, whatever is shown; empty for a bare name or label
    gist: str  # the template filled in
    text: str  # as it is shown, before it is cut to fit
    overprint: bool
    topic: Topic | None = None


class Narrator(KeyReader, Protocol):
    """What the top line needs of a game."""

    top_line: TopLine
    hero: Hero
    command: Command
    last_said: Message | None
    on_message: Callable[[Message], None] | None

    def interrupt(self) -> None: ...


def post(game: Narrator, message: Message, fitted: str | None = None) -> None:
    """Show a message, or the `fitted` form of it. What is still too long is cut off."""
    line, display = game.top_line, game.display
    game.last_said = message
    line.age = 0
    if message.gist == line.gist:
        return
    if line.shown:
        if not line.expendable:
            more(game, len(line.shown))
        _keep_for_recall(game)

    # With its sign a message never equals the next, so a hungry hero reads repeats.
    # A fainting hero is always hungry too, so the second sign never shows, as in the original.
    sign = HUNGRY_SIGN if game.hero.hungry else FAINTING_SIGN if game.hero.fainting else ""
    line.gist = sign + message.gist
    line.shown = sign + (fitted or message.text)[: LONGEST_MESSAGE - message.overprint]
    line.expendable = message.overprint
    display.color(GRAY)
    display.write_at(0, 0, line.shown)
    display.clear_to_line_end()
    display.move(0, len(line.shown))
    if message.topic not in PROMPTS:
        line.posted.append(Posted(game.keys_read, message.text))
    if game.on_message:
        game.on_message(message)


def erase(game: Narrator) -> None:
    line, display = game.top_line, game.display
    if display.active or display.visible or not (line.shown or line.recalled):
        return
    display.move(0, 0)
    display.clear_to_line_end()
    if not line.recalled:
        _keep_for_recall(game)
    line.recalled = False
    line.shown = line.gist = ""


def clear_screen(game: Narrator) -> None:
    game.display.clear()
    erase(game)


def recall(game: Narrator) -> None:
    """Show the message before, round and round."""
    line, display = game.top_line, game.display
    line.next_earlier = (line.next_earlier - 1) % RECALLED_MESSAGES
    text = line.earlier[line.next_earlier]
    display.color(GRAY)
    display.write_at(0, 0, text[2:] if text.startswith((HUNGRY_SIGN, FAINTING_SIGN)) else text)
    display.clear_to_line_end()
    line.age = 0
    line.recalled = True


def more(game: Narrator, column: int, asking: Asking = Asking.MORE) -> None:
    """Wait until the top line has been read."""
    if game.top_line.skip_more:
        return
    game.display.color(WHITE)
    game.display.write_at(0, column, MORE)
    wait_to_go_on(game, asking)
    game.display.color(GRAY)
    game.display.write_at(0, column + 1, " " * len(MORE.strip()))


def pause(game: Narrator, row: int, column: int) -> None:
    """Wait until a page has been read."""
    if game.top_line.skip_more:
        return
    game.display.color(WHITE)
    game.display.write_at(row, column, CONTINUE)
    if not game.display.active:
        game.display.mark_dirty(row, column, column + 35)
    wait_to_go_on(game, Asking.PAGE)


def wait_to_go_on(game: Narrator, asking: Asking) -> None:
    while (key := read_key(game, asking)) not in (SPACE, RETURN):
        if key == ESCAPE:
            game.command.count = 0
            return
        if key == ctrl("c"):
            erase(game)
            game.interrupt()
            return
        if key in (ord("p"), ord("P")):
            game.top_line.skip_more |= asking is not Asking.PAGE
            return


def _keep_for_recall(game: Narrator) -> None:
    line = game.top_line
    line.earlier[line.next_earlier] = line.shown
    line.next_earlier = (line.next_earlier + 1) % RECALLED_MESSAGES
