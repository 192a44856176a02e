"""Gathers what the screens show into one report for each command."""

from collections.abc import Callable, Sequence

from retro.core.keys import key_label
from retro.files.reading import printable
from retro.speech.lists import Wording, wording_of
from retro.speech.reader import Reader
from retro.speech.words import sentence, stopped
from retro.ui.context import Context
from retro.ui.layer import Layer, Scene
from retro.ui.narration.game import GameNarration
from retro.ui.narration.letter_keys import LetterKeys
from retro.ui.narration.replay import ReplayNarration
from retro.ui.play import Play
from retro.ui.viewer import Viewer
from retro.views import View

BACK_IN_GAME = "Back in the game."


class Narration:
    """The host is given a report when its command has run its course."""

    def __init__(self, context: Context, open_menu: Callable[[], object]) -> None:
        self._context = context
        self._reader = Reader()
        self._letters = LetterKeys(self._reader, open_menu)
        self._scene: Scene | None = None
        self._top: Layer | None = None
        self._is_due = True  # whether input has come whose effects have not been told
        self._awaits_answer = False  # whether a key has been pressed since the last report
        self._notices: list[str] = []
        self._unsaid: list[str] = []
        self._was_by_letters: bool | None = None

    def take(self, key: str, scene: Scene) -> str:
        """The key to pass on for one that the player has pressed, or none if it was ours."""
        if self._by_letters:
            top = self._gather(scene)  # what a key means depends on where the last one has led
            key, answer = self._letters.meaning(key, top, self._game)
            self._unsaid += answer
        self._is_due |= bool(key)
        self._awaits_answer = True
        return key

    def tell(self, scene: Scene, *, had_input: bool) -> None:
        """Called in every frame."""
        self._is_due |= had_input
        self._gather(scene)
        if self._is_due:
            return
        said, wording = self._unsaid, self._reader.wording
        if self._awaits_answer and wording and not any(said):
            said = [wording.line]  # in a menu, silence would seem a fault
        self._unsaid, self._awaits_answer = [], False
        if report := [printable(text) for text in said if text]:
            self._letters.last_report = report
            self._context.host.say(report)

    @property
    def _by_letters(self) -> bool:
        return self._context.settings.speech_keys

    @property
    def _game(self) -> GameNarration | None:
        """That of the game in play, unless a dialog lies over it."""
        followed = self._letters.followed
        is_on_top = not self._context.dialogs
        return followed if is_on_top and isinstance(followed, GameNarration) else None

    def _gather(self, scene: Scene) -> Layer:
        """Note what is new on the layer that has the keyboard, and return that layer."""
        top = self._context.dialogs[-1] if self._context.dialogs else scene
        if scene is not self._scene:
            self._enter(scene)
        if top is not self._top:
            self._top, self._is_due = top, True
        if self._by_letters and not self._was_by_letters:
            self._reader.wording, self._is_due = None, True  # so that its keys are told
        followed = self._letters.followed if top is scene else None
        if followed and not followed.settle(by_letters=self._by_letters):
            self._is_due = True
            return top
        self._unsaid += self._new_notices()
        if self._is_due or top.changes_unasked:
            self._is_due = False
            if isinstance(followed, GameNarration):
                self._unsaid += self._game_news(followed)
            else:
                self._unsaid += self._read(self._wording_in(top.views()))
                self._unsaid += followed.news() if followed else []
        if self._was_by_letters is None and not self._by_letters:
            for key in self._context.settings.hotkeys["speech_keys"]:
                self._unsaid.append(f"{key_label(key)} turns on the keys for playing by ear.")
        self._was_by_letters = self._by_letters
        return top

    def _enter(self, scene: Scene) -> None:
        self._scene, self._reader.wording, self._letters.followed = scene, None, None
        if isinstance(scene, Play):
            self._letters.followed = GameNarration(self._context, scene)
        elif isinstance(scene, Viewer):
            self._letters.followed = ReplayNarration(scene)
        if scene.title != Scene.title:
            self._unsaid.append(sentence(scene.title))

    def _new_notices(self) -> list[str]:
        told, self._notices = self._notices, [each.text for each in self._context.notices.current]
        # One may begin with a file's name, so it gets no capital.
        return [stopped(text) for text in self._notices if text not in told]

    def _game_news(self, game: GameNarration) -> list[str]:
        news = game.news()
        was_away = self._reader.wording is not None or not game.was_at_ease
        wording = self._wording_in(game.views) or game.page()
        news += self._read(wording) + game.question()
        news += game.reminder(by_letters=self._by_letters)
        return [BACK_IN_GAME] if was_away and game.is_at_ease and not news else news

    def _read(self, wording: Wording | None) -> list[str]:
        return self._reader.news(wording, by_letters=self._by_letters)

    def _wording_in(self, views: Sequence[View]) -> Wording | None:
        return next(filter(None, (wording_of(view, self._by_letters) for view in views)), None)
