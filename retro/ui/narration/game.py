"""The part of the narration that follows a game in play."""

from collections.abc import Sequence

from retro.observation.base import Awaiting
from retro.speech.lists import Wording, page_wording
from retro.speech.voice import Nearby, question_in
from retro.speech.voices import voice_for
from retro.ui.context import Context
from retro.ui.narration.nearby_list import NearbyList
from retro.ui.play import Play
from retro.views import View
from retro.views.data import KeyCard, ThingDescription
from retro.views.menu import Menu
from retro.views.screens import Suggestion

AT_EASE = (Awaiting.COMMAND, Awaiting.GUESS)
NO_TRAVEL = "Travelling is one of the comforts, which are off."


class GameNarration:
    """All but `settle` and `news` go by the observation that `news` has last made."""

    def __init__(self, context: Context, play: Play) -> None:
        self._context, self._play, self._session = context, play, play.session
        self.views: Sequence[View] = ()
        self.now = self._before = self._session.observe()
        self.voice = voice_for(self.now)
        self._last_key: str | None = None  # which the latest news follow
        self._is_first = True
        self._reminder = [] if context.classic else [self.voice.reminder]
        self._goal: Nearby | None = None

    def settle(self, *, by_letters: bool) -> bool:
        """Whether the game has come to rest. One who plays by ear does not wait for pictures."""
        session = self._session
        while by_letters and session.running and not session.idle:
            session.skip_delays = True
            session.tick()
        return session.idle or not session.running

    def news(self) -> list[str]:
        self._last_key, self._play.untold_key = self._play.untold_key, None
        self._before, self.now = self.now, self._session.observe()
        self.views = self._play.views()
        return self.voice.news(self.now, self.views, self._last_key)

    def page(self) -> Wording | None:
        """The game's own page of text, if one is up."""
        now = self.now
        if not now.page:
            return None
        prompt = "Space goes on." if now.awaiting is Awaiting.PAGE else ""
        lines = [line for line in now.page if line != now.question]
        return page_wording(now.page_title, lines, prompt)

    def question(self) -> list[str]:
        """Unless a menu stands for it. Typed letters are the screen reader's to echo."""
        now, before, key = self.now, self._before, self._last_key
        is_first, self._is_first = self._is_first, False
        if self._has(Menu) or not (is_first or key or now != before):
            return []
        if now.awaiting is before.awaiting is Awaiting.TEXT and key not in (None, "return"):
            return []
        offered = [view.text for view in self.views if isinstance(view, Suggestion)]
        return question_in(now) + [f"Enter alone gives {text}." for text in offered]

    def reminder(self, *, by_letters: bool) -> list[str]:
        """The main keys, once they can be used. A newcomer's card gives way to all of them."""
        card = next((view for view in self.views if isinstance(view, KeyCard)), None)
        if not by_letters:
            is_new = card and self._before.awaiting is not self.now.awaiting
            return [" ".join(card.goal), "Press any key to begin."] if card and is_new else []
        if not self.is_at_ease:
            return []
        reminder, self._reminder = self._reminder, []
        if card:
            self._session.feed("escape")
        return self.guide if card else reminder

    # The keys

    @property
    def guide(self) -> list[str]:
        return [*self.voice.guide, *(() if self._context.classic else self.voice.comforts_guide)]

    @property
    def is_at_ease(self) -> bool:
        return self.now.awaiting in AT_EASE and not self._has(Menu)

    @property
    def was_at_ease(self) -> bool:
        return self._before.awaiting in AT_EASE

    def wants(self, key: str) -> bool:
        """Whether `key` may be the answer to the game's question."""
        now = self.now
        if now.awaiting is Awaiting.ANSWER and not (now.choices or now.page):
            return True
        return now.awaiting is Awaiting.TEXT or any(choice.key == key for choice in now.choices)

    def letter_key(self, key: str) -> str:
        return self.voice.letter_keys(self.now).get(key, key)

    def list_nearby(self) -> list[str]:
        """Open the list. With nothing to list, say so."""
        things = self.voice.nearby(self.now)
        if not things:
            return ["Nothing to list."]
        dialog = NearbyList(self.voice.nearby_title, things, self._describe, self._travel)
        dialog.select_like(self._goal)
        self._context.dialogs.append(dialog)
        return []

    def _describe(self, thing: Nearby) -> str:
        """As the pointer would show it."""
        self._session.hover(thing.place)
        known = [view.text for view in self._session.views() if isinstance(view, ThingDescription)]
        self._session.hover(None)
        return " ".join([*known, thing.details]).strip() or "Nothing more is known of it."

    def _travel(self, thing: Nearby) -> None:
        if self._context.classic:
            self._context.notices.tell(NO_TRAVEL)
        elif thing.place:
            self._goal, self._play.untold_key = thing, "return"
            self._session.click(*thing.place)

    def _has(self, kind: type) -> bool:
        return any(isinstance(view, kind) for view in self.views)
