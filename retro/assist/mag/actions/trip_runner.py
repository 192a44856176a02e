"""Runs one trip at a time, and remembers what its remark offered."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from retro.assist.base import Assistant
from retro.assist.mag.actions.steps import Consent, Offer, Trip, alarm
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens.keyboard import Asking
from retro.views.data import Remark

INTERRUPTED = Remark("Stopped, as you asked.")
READING_SECONDS = 0.6  # longer than any double-click
# Once given, these hold until he is hurt again.
FIGHT_ON = Consent.FIGHT_HURT | Consent.RISK_DEATH


class _Standing(NamedTuple):
    offer: Offer
    situation: object
    turn: int
    shown_at: float


class _AcceptedFight(NamedTuple):
    consent: Consent = Consent.NONE
    hit_points: int = 0
    foes: bytes = b""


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
        self._standing: dict[Hashable, _Standing] = {}  # each key's last, and the latest click's
        self._fight = _AcceptedFight()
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
        if isinstance(remark, Offer) and remark.consent:
            turn = self._survey.game.turn
            self._standing[self.request] = _Standing(remark, self._situation, turn, self._clock.now)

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
        self._fight = _AcceptedFight()

    def _is_unread(self) -> bool:
        """Whether the latest key or click came too soon after a warning to be its answer."""
        standing = self._standing.get(self.request)
        if not (standing and standing.offer.risky):
            return False
        return self._clock.typed_at < standing.shown_at + READING_SECONDS

    def _leave_remark(self) -> None:
        if self._is_unread() or not isinstance(self.request, str):
            self._standing.pop(self.request, None)

    def _consent_for(self, request: Hashable) -> Consent:
        game, consent = self._survey.game, Consent.NONE
        standing = self._standing.get(request)
        # An offer holds while the hero and his foes stay as they are, but a risk for one turn.
        if standing and (request == self.request or standing.situation == self._situation):
            consent = standing.offer.consent
            if request != self.request and standing.turn != game.turn:
                consent &= Consent.NONE if standing.offer.risky else ~Consent.CROSS_TRAP
        accepted, hp, foes = self._fight
        if game.hero.hp >= hp:
            consent |= accepted if foes == self._foes else accepted & Consent.FIGHT_HURT
        self._fight = _AcceptedFight(consent & FIGHT_ON, game.hero.hp, self._foes)
        return consent

    @property
    def _foes(self) -> bytes:
        return bytes(sorted(self._survey.codes[cell] for cell in self._survey.monsters))

    @property
    def _situation(self) -> object:
        survey, hero = self._survey, self._survey.game.hero
        return survey.game.depth, survey.here, self._foes, hero.blind, hero.confused
