"""Runs one trip at a time, and remembers what its remark offered."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from retro.assist.mag.actions.steps import Consent, Remark, Trip
from retro.assist.mag.knowledge.danger import is_badly_hurt
from retro.assist.mag.knowledge.survey import Survey

INTERRUPTED = Remark("Stopped, as you asked.")
# These lapse with the next turn. Other offers hold while the hero and his foes stay as they are.
RISKS = Consent.CROSS_TRAP | Consent.RISK_CURSE


class _Offer(NamedTuple):
    consent: Consent
    situation: object
    turn: int


class TripRunner:
    """A request is the key or click that begins a trip. Repeating it accepts what was offered."""

    def __init__(self, survey: Survey) -> None:
        self.remark: Remark | None = None
        self.unbroken = False  # whether the trip is one action, which a key must not cut short
        self._survey = survey
        self._trip: Trip | None = None
        self._next: str | None = None
        self.request: Hashable = None
        self._standing: dict[str, _Offer] = {}  # the last for each key
        self._warned_at: int | None = None  # the hit points at which he may fight on

    @property
    def busy(self) -> bool:
        return self._trip is not None

    def set_out(
        self, request: Hashable, trip: Callable[[Consent], Trip], *, unbroken: bool = False
    ) -> None:
        self._trip = trip(self._consent_for(request))
        self.request, self.remark, self.unbroken = request, None, unbroken

    def has_ended(self) -> bool:
        """Let the trip choose its next key, to learn whether it has one."""
        if self._trip and self._next is None:
            try:
                self._next = next(self._trip)
            except StopIteration as end:
                self._trip = None
                self.tell(end.value)
        return self._trip is None

    def next_key(self) -> str | None:
        key = None if self.has_ended() else self._next
        self._next = None
        return key

    def tell(self, remark: Remark | None) -> None:
        self.remark = remark
        offer = remark.offer if remark else Consent.NONE
        if Consent.FIGHT_HURT in offer:
            self._warned_at = self._survey.game.hero.hp
        if isinstance(self.request, str):
            self._standing[self.request] = _Offer(offer, self._situation, self._survey.game.turn)

    def interrupt(self) -> None:
        self._trip, self._next, self.remark = None, None, INTERRUPTED

    def forget_request(self) -> None:
        """The player has given some other command."""
        self.remark = self.request = self._warned_at = None

    def _consent_for(self, request: Hashable) -> Consent:
        game, consent = self._survey.game, Consent.NONE
        standing = self._standing.get(request) if isinstance(request, str) else None
        if self.remark and request == self.request:
            consent = self.remark.offer
        elif standing and standing.situation == self._situation:
            consent = standing.consent if standing.turn == game.turn else standing.consent & ~RISKS
        # Having been warned, he fights on until he is hurt again.
        if not is_badly_hurt(game.hero) or game.hero.hp < (self._warned_at or 0):
            self._warned_at = None
        return consent | Consent.FIGHT_HURT if self._warned_at else consent & ~Consent.FIGHT_HURT

    @property
    def _situation(self) -> object:
        survey, hero = self._survey, self._survey.game.hero
        foes = sorted(survey.codes[cell] for cell in survey.monsters)
        return survey.game.depth, survey.here, foes, hero.blind, hero.confused
