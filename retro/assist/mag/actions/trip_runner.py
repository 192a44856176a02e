"""Runs one trip at a time, and remembers what its remark offered."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from retro.assist.base import Assistant
from retro.assist.mag.actions.steps import Consent, Remark, Trip, alarm
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens.keyboard import Asking

INTERRUPTED = Remark("Stopped, as you asked.")
READING_SECONDS = 0.6  # longer than any double-click
# Once given, these hold until he is hurt again.
FIGHT_ON = Consent.FIGHT_HURT | Consent.RISK_DEATH


class _Offer(NamedTuple):
    remark: Remark
    situation: object
    turn: int
    shown_at: float


class TripRunner:
    """A request is the key or click that begins a trip. Repeating it accepts what was offered."""

    def __init__(self, survey: Survey, assistant: Assistant | None = None) -> None:
        """The `assistant` tells the time."""
        self.remark: Remark | None = None
        self.unbroken = False  # whether the trip is one action, which a key must not cut short
        self.hurried = False  # whether the request came too soon after its warning
        self._survey = survey
        self._clock = assistant or Assistant()
        self._trip: Trip | None = None
        self._next: str | None = None
        self.request: Hashable = None
        self._standing: dict[Hashable, _Offer] = {}  # the last for each key, and the latest click
        self._fight = (Consent.NONE, 0, b"")  # what he has accepted, at what hit points and foes
        self._hp_mid_turn: int | None = None  # if the trip ended before its last turn had

    @property
    def busy(self) -> bool:
        return self._trip is not None

    def set_out(
        self, request: Hashable, trip: Callable[[Consent], Trip], *, unbroken: bool = False
    ) -> None:
        if request == self.request and self._is_unread():
            self.tell(self.remark)  # the time starts again, so that mashing never gets through
            self.hurried = True
            return
        if request != self.request:
            self._leave_remark()
        self._trip, self.hurried = trip(self._consent_for(request)), False
        self.request, self.remark, self.unbroken = request, None, unbroken

    def has_ended(self) -> bool:
        """Let the trip choose its next key, to learn whether it has one."""
        if self._trip and self._next is None:
            try:
                self._next = next(self._trip)
            except StopIteration as end:
                self._trip, game = None, self._survey.game
                self.tell(end.value)
                self._hp_mid_turn = game.hero.hp if game.asking is Asking.MORE else None
        return self._trip is None

    def next_key(self) -> str | None:
        key = None if self.has_ended() else self._next
        self._next = None
        return key

    def tell(self, remark: Remark | None) -> None:
        self.remark, self.hurried = remark, False
        self._standing.pop(self.request, None)
        if remark and remark.offer:
            turn = self._survey.game.turn
            self._standing[self.request] = _Offer(remark, self._situation, turn, self._clock.now)

    def review_turn(self) -> None:
        """A trip that stopped at a More prompt had not heard the worst."""
        hp, self._hp_mid_turn = self._hp_mid_turn, None
        if hp is not None and self.remark and (remark := alarm(self._survey, hp)):
            self.tell(remark)

    def interrupt(self) -> None:
        self._trip = self._next = None
        self.tell(INTERRUPTED)

    def forget_request(self) -> None:
        """The player has given some other command."""
        self._leave_remark()
        self.remark, self.request, self.hurried = None, None, False
        self._fight = (Consent.NONE, 0, b"")

    def _is_unread(self) -> bool:
        """Whether the latest key or click came too soon after a warning to be its answer."""
        offer = self._standing.get(self.request)
        risky = offer and offer.remark.risky
        return bool(offer and risky and self._clock.typed_at < offer.shown_at + READING_SECONDS)

    def _leave_remark(self) -> None:
        if self._is_unread() or not isinstance(self.request, str):
            self._standing.pop(self.request, None)

    def _consent_for(self, request: Hashable) -> Consent:
        game, consent = self._survey.game, Consent.NONE
        offer = self._standing.get(request)
        # An offer holds while the hero and his foes stay as they are, but a risk for one turn.
        if offer and (request == self.request or offer.situation == self._situation):
            consent = offer.remark.offer
            if request != self.request and offer.turn != game.turn:
                consent &= Consent.NONE if offer.remark.risky else ~Consent.CROSS_TRAP
        accepted, hp, foes = self._fight
        if game.hero.hp >= hp:
            consent |= accepted if foes == self._foes else accepted & Consent.FIGHT_HURT
        self._fight = (consent & FIGHT_ON, game.hero.hp, self._foes)
        return consent

    @property
    def _foes(self) -> bytes:
        return bytes(sorted(self._survey.codes[cell] for cell in self._survey.monsters))

    @property
    def _situation(self) -> object:
        survey, hero = self._survey, self._survey.game.hero
        return survey.game.depth, survey.here, self._foes, hero.blind, hero.confused
