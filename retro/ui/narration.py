"""Says what the screens show, and takes the keys for playing by ear."""

from collections.abc import Callable, Sequence

from retro.core.keys import key_label
from retro.files.reading import printable
from retro.speech import keys
from retro.speech.lists import Wording, wording_of
from retro.speech.reader import Reader
from retro.speech.words import sentence
from retro.ui.context import Context
from retro.ui.game_narration import GameNarration
from retro.ui.layer import Layer, Scene
from retro.ui.play import Play
from retro.views import View
from retro.views.menu import Menu

BACK_IN_GAME = "Back in the game."


class Narration:
    """One report for each command, given to the host when the command has run its course."""

    def __init__(self, context: Context, perform: Callable[[str], None]) -> None:
        """`perform` does what a hotkey does."""
        self._context, self._perform = context, perform
        self._reader = Reader()
        self._scene: Scene | None = None
        self._top: Layer | None = None
        self._game: GameNarration | None = None
        self._is_due = True  # whether input has come whose effects have not been told
        self._awaits_answer = False  # whether a key has been pressed since the last report
        self._notices: list[str] = []
        self._unsaid: list[str] = []
        self._last_report: Sequence[str] = ()
        self._was_by_letters: bool | None = None

    @property
    def _by_letters(self) -> bool:
        return self._context.settings.speech_keys

    def take(self, key: str, scene: Scene) -> str:
        """The key to pass on for one that the player has pressed, or none if it was ours."""
        meant = key
        if self._by_letters:
            self._gather(scene)  # what a key means depends on where the last one has led
            meant = self._meaning(key)
        if meant and self._game and not self._context.dialogs:
            self._game.note_key(meant)
        self._is_due |= bool(meant)
        self._awaits_answer = True
        return meant

    def tell(self, scene: Scene, *, had_input: bool) -> None:
        """Called in every frame."""
        self._is_due |= had_input
        self._gather(scene)
        if self._is_due and not self._unsaid:
            return
        report = [printable(text) for text in self._unsaid if text]
        if self._awaits_answer and not report and (wording := self._reader.wording):
            report = [printable(wording.line)] if wording.line else []  # silence would seem a fault
        self._unsaid, self._awaits_answer = [], False
        if report:
            self._last_report = report
            self._context.host.say(report)

    def _gather(self, scene: Scene) -> None:
        top = self._context.dialogs[-1] if self._context.dialogs else scene
        if scene is not self._scene:
            self._enter(scene)
        if top is not self._top:
            self._top, self._is_due = top, True
        if self._by_letters and not self._was_by_letters:
            self._reader.wording, self._is_due = None, True  # so that its keys are told
        game = self._game if top is scene else None
        if game and not game.settle(by_letters=self._by_letters):
            self._is_due = True
            return
        told, self._notices = self._notices, [each.text for each in self._context.notices.current]
        self._unsaid += [sentence(text) for text in self._notices if text not in told]
        if self._is_due or top.changes_unasked:
            self._is_due = False
            self._unsaid += self._game_news(game) if game else self._screen_news(top.views())
        if self._was_by_letters is None and not self._by_letters:
            hotkeys = self._context.settings.hotkeys["speech_keys"]
            self._unsaid += [
                f"{key_label(key)} turns on the keys for playing by ear." for key in hotkeys
            ]
        self._was_by_letters = self._by_letters

    def _enter(self, scene: Scene) -> None:
        self._scene = scene
        self._game = GameNarration(self._context, scene) if isinstance(scene, Play) else None
        self._reader.wording = None
        if scene.title != Scene.title:
            self._unsaid.append(sentence(scene.title))

    def _screen_news(self, views: Sequence[View]) -> list[str]:
        return self._reader.news(self._wording_in(views), by_letters=self._by_letters)

    def _game_news(self, game: GameNarration) -> list[str]:
        was_reading = self._reader.wording is not None
        news = game.news()
        wording = self._wording_in(game.views) or game.page()
        news += self._reader.news(wording, by_letters=self._by_letters) + game.question()
        if self._by_letters:
            news += game.reminder()
        return [BACK_IN_GAME] if was_reading and not (news or wording) else news

    def _wording_in(self, views: Sequence[View]) -> Wording | None:
        return next(filter(None, (wording_of(view, self._by_letters) for view in views)), None)

    # The keys

    def _meaning(self, key: str) -> str:
        assert self._top
        game = self._game if self._top is self._scene else None
        menu = next((view for view in self._top.views() if isinstance(view, Menu)), None)
        if self._top.takes_hotkeys or (game and not menu and game.wants(key)):
            return key
        wording = self._reader.wording
        if wording and wording.text and key in (keys.NEXT, keys.PREVIOUS):
            self._unsaid.append(self._reader.read_on(1 if key == keys.NEXT else -1))
        elif menu and game and (meant := _in_game_menu(menu, key)):
            return meant
        elif not game and key in keys.ARROWS:
            return keys.ARROWS[key]
        elif key == keys.MENU:
            self._perform("menu")
        elif key == keys.NEARBY and game and game.is_at_ease:
            self._unsaid += game.list_nearby()
        elif (answer := self._answer(key, game)) is not None:
            self._unsaid += answer
        else:
            return game.letter_key(key) if game else key
        return ""

    def _answer(self, key: str, game: GameNarration | None) -> Sequence[str] | None:
        """For a key that only asks."""
        wording = self._reader.wording
        if key == keys.AGAIN:
            return self._last_report
        if key == keys.GUIDE and wording:
            anywhere = "" if keys.ANYWHERE in wording.speech_keys else keys.ANYWHERE
            return [wording.keys, wording.speech_keys, anywhere]
        if key == keys.GUIDE and game:
            return [*game.voice.guide, keys.ANYWHERE]
        if key == keys.SURROUNDINGS and wording and wording.text:
            return wording.text
        if key == keys.SURROUNDINGS and self._game:
            return self._game.surroundings() or None
        if key == keys.STATUS and self._game:
            return self._game.status() or None
        return None


def _in_game_menu(menu: Menu, key: str) -> str | None:
    """Its lines have letters of their own, or letters narrow it down."""
    moves = (keys.NEXT, keys.PREVIOUS)
    if len(key) == 1 and key.lower() in moves:
        return keys.ARROWS[key.lower()] if key.isupper() == menu.takes_text else key.lower()
    return key if not menu.takes_text and any(line.key == key for line in menu.lines) else None
