"""What a key means to one who plays by ear."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.speech import keys
from retro.speech.reader import Reader
from retro.ui.layer import Layer
from retro.ui.narration.game import GameNarration
from retro.ui.narration.replay import ReplayNarration
from retro.views.menu import Menu

MOVES = {keys.NEXT: 1, keys.PREVIOUS: -1}


class Meaning(NamedTuple):
    key: str = ""  # to pass on
    answer: Sequence[str] = ()  # to say


class LetterKeys:
    def __init__(self, reader: Reader, open_menu: Callable[[], object]) -> None:
        self._reader, self._open_menu = reader, open_menu
        self.last_report: Sequence[str] = ()
        self.followed: GameNarration | ReplayNarration | None = None  # even under a dialog

    def meaning(self, key: str, top: Layer, game: GameNarration | None) -> Meaning:
        """`game` is given while it is on top."""
        menu = next((view for view in top.views() if isinstance(view, Menu)), None)
        wording = self._reader.wording
        if top.takes_hotkeys or (game and not menu and game.wants(key)):
            return Meaning(key)
        if wording and wording.text and key in MOVES:
            return Meaning(answer=[self._reader.read_on(MOVES[key])])
        if game and menu and (meant := _in_game_menu(menu, key)):
            return Meaning(meant)
        if key == keys.MENU:
            self._open_menu()
            return Meaning()
        if key == keys.NEARBY and game and game.is_at_ease:
            return Meaning(answer=game.list_nearby())
        if answer := self._answer(key, game):
            return Meaning(answer=answer)
        return Meaning(game.letter_key(key) if game else keys.ARROWS.get(key, key))

    def _answer(self, key: str, game: GameNarration | None) -> Sequence[str]:
        """For a key that only asks."""
        wording, followed = self._reader.wording, self.followed
        if key == keys.AGAIN:
            return self.last_report
        if key == keys.GUIDE and wording:
            anywhere = "" if keys.ANYWHERE in wording.speech_keys else keys.ANYWHERE
            return [wording.keys, wording.speech_keys, anywhere]
        if key == keys.GUIDE and game:
            return [*game.guide, keys.ANYWHERE]
        if key == keys.SURROUNDINGS and wording and wording.text:
            return wording.text
        if key == keys.SURROUNDINGS and followed:
            return followed.voice.surroundings(followed.now)
        if key == keys.STATUS and followed:
            return followed.voice.status(followed.now)
        return ()


def _in_game_menu(menu: Menu, key: str) -> str | None:
    """Its lines have letters of their own, or letters narrow it down."""
    if key.lower() in MOVES:
        return keys.ARROWS[key.lower()] if key.isupper() == menu.takes_text else key.lower()
    return key if not menu.takes_text and any(line.key == key for line in menu.lines) else None
