"""What the game is waiting for, and the text that it shows meanwhile."""

import re

from retro.assist.mag.knowledge import meanings
from retro.games.mag.game import Game
from retro.games.mag.items.naming import describe_slot
from retro.games.mag.items.pack import LETTERS
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.observation.base import Awaiting, Choice, Observation

AWAITING = {
    None: Awaiting.NOTHING,
    Asking.COMMAND: Awaiting.COMMAND,
    Asking.MORE: Awaiting.MORE,
    Asking.LAST_MORE: Awaiting.MORE,
    Asking.LOOK: Awaiting.MORE,
    Asking.PAGE: Awaiting.PAGE,
    Asking.ITEM: Awaiting.ITEM,
    Asking.DIRECTION: Awaiting.DIRECTION,
    Asking.TEXT: Awaiting.TEXT,
    Asking.ANSWER: Awaiting.ANSWER,
}
QUESTIONS = (Awaiting.ITEM, Awaiting.DIRECTION, Awaiting.TEXT, Awaiting.ANSWER)
# The PC's lines and blocks, which frame its pages.
NO_FRAMES = dict.fromkeys(map(ord, "■" + bytes(range(0xB0, 0xE0)).decode("cp437")), " ")


def shows_map(game: Game) -> bool:
    return not game.display.visible and game.bios.codes[status_line.ROW, 0] == ord("L")


def observe_question(game: Game) -> Observation:
    awaiting = AWAITING[game.asking]
    if game.asking is Asking.COMMAND and game.command.following:
        return Observation(awaiting=Awaiting.DIRECTION)
    if shows_map(game):
        if awaiting not in QUESTIONS:
            return Observation(awaiting=awaiting)
        top_line = game.bios.codes[0].tobytes().decode("cp437").strip()
        return Observation(awaiting=awaiting, question=top_line, choices=_choices(game))
    lines = [" ".join(line.translate(NO_FRAMES).split()) for line in game.bios.screen().lines()]
    title, text = game.display.page_text
    cursor, question = game.bios.cursor, ""
    if awaiting in QUESTIONS and cursor:
        question = lines[cursor[0]]
    elif awaiting in QUESTIONS:  # the tombstone and the way out, which any key leaves
        awaiting = Awaiting.PAGE
    page = text or tuple(line for line in lines if any(map(str.isalnum, line)))
    return Observation(awaiting=awaiting, question=question, page_title=title, page=page)


def _choices(game: Game) -> tuple[Choice, ...]:
    if not (question := game.last_said):
        return ()
    if game.asking is Asking.ITEM:
        letters = re.findall(r"\[(.*?)\]", question.gist)[0]  # such as a,c-e
        runs = [(LETTERS.index(run[0]), LETTERS.index(run[-1])) for run in letters.split(",")]
        slots = [slot for first, last in runs for slot in range(first, last + 1)]
        return tuple(Choice(LETTERS[slot], describe_slot(game, slot)) for slot in slots)
    if meanings.asks_yes_or_no(question.template):
        return Choice("y", "yes"), Choice("n", "no")
    if meanings.asks_for_hand(question.template):
        return Choice("l", "left hand"), Choice("r", "right hand")
    return ()
