"""Runs one trip at a time, and remembers what its notice offered."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from retro.assist.mag.danger import is_badly_hurt
from retro.assist.mag.steps import Leave, Notice, Trip
from retro.assist.mag.survey import Survey

INTERRUPTED = Notice("Stopped, as you asked.")
# These lapse with the next turn. Other offers hold while the hero and his foes stay as they are.
RISKS = Leave.CROSS_TRAP | Leave.RISK_CURSE


class _Offer(NamedTuple):
    leave: Leave
    situation: object
    turn: int


class Pilot:
    """A request is the key or click that begins a trip. Repeating it accepts what was offered."""

    def __init__(self, survey: Survey) -> None:
        self.notice: Notice | None = None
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
        self, request: Hashable, trip: Callable[[Leave], Trip], *, unbroken: bool = False
    ) -> None:
        self._trip = trip(self._leave_for(request))
        self.request, self.notice, self.unbroken = request, None, unbroken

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

    def tell(self, notice: Notice | None) -> None:
        self.notice = notice
        offer = notice.offer if notice else Leave.NONE
        if Leave.FIGHT_HURT in offer:
            self._warned_at = self._survey.game.hero.hp
        if isinstance(self.request, str):
            self._standing[self.request] = _Offer(offer, self._situation, self._survey.game.turn)

    def interrupt(self) -> None:
        self._trip, self._next, self.notice = None, None, INTERRUPTED

    def forget_request(self) -> None:
        """The player has given some other command."""
        self.notice = self.request = self._warned_at = None

    def _leave_for(self, request: Hashable) -> Leave:
        game, leave = self._survey.game, Leave.NONE
        standing = self._standing.get(request) if isinstance(request, str) else None
        if self.notice and request == self.request:
            leave = self.notice.offer
        elif standing and standing.situation == self._situation:
            leave = standing.leave if standing.turn == game.turn else standing.leave & ~RISKS
        # Having been warned, he fights on until he is hurt again.
        if not is_badly_hurt(game.hero) or game.hero.hp < (self._warned_at or 0):
            self._warned_at = None
        return leave | Leave.FIGHT_HURT if self._warned_at else leave & ~Leave.FIGHT_HURT

    @property
    def _situation(self) -> object:
        survey, hero = self._survey, self._survey.game.hero
        foes = sorted(survey.codes[cell] for cell in survey.monsters)
        return survey.game.depth, survey.here, foes, hero.blind, hero.confused
