"""Runs one trip at a time, and remembers what its notice offered."""

from collections.abc import Callable, Hashable

from retro.assist.mag.steps import Leave, Notice, Trip
from retro.assist.mag.survey import Survey

INTERRUPTED = Notice("Stopped, as you asked.")
# These must be taken up at once. The others hold while the hero and his foes stay as they are.
RISKS = Leave.CROSS_TRAP | Leave.RISK_CURSE | Leave.END_GAME | Leave.FIGHT_HURT


class Pilot:
    """A request is the key or click that begins a trip. Repeating it accepts what was offered."""

    def __init__(self, survey: Survey) -> None:
        self.notice: Notice | None = None
        self.unbroken = False  # whether the trip is one action, which a key must not cut short
        self._survey = survey
        self._trip: Trip | None = None
        self._next: str | None = None
        self.request: Hashable = None
        self._standing: dict[str, tuple[object, Leave]] = {}  # each key's last offer, and where
        self._warned_at: int | None = None  # the hit points at which he may fight on

    @property
    def busy(self) -> bool:
        return self._trip is not None

    def set_out(
        self, request: Hashable, trip: Callable[[Leave], Trip], *, unbroken: bool = False
    ) -> None:
        if request != self.request:
            self._warned_at = None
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
            self._standing[self.request] = self._situation, offer & ~RISKS

    def interrupt(self) -> None:
        self._trip, self._next, self.notice = None, None, INTERRUPTED

    def forget_request(self) -> None:
        """The player has given some other command."""
        self.notice = self.request = self._warned_at = None

    def _leave_for(self, request: Hashable) -> Leave:
        leave = Leave.NONE
        if self.notice and request == self.request:
            leave = self.notice.offer
        elif isinstance(request, str) and request in self._standing:
            situation, offer = self._standing[request]
            leave = offer if situation == self._situation else leave
        if self._warned_at is not None and self._survey.game.hero.hp >= self._warned_at:
            leave |= Leave.FIGHT_HURT
        return leave

    @property
    def _situation(self) -> object:
        survey, hero = self._survey, self._survey.game.hero
        foes = sorted(survey.codes[cell] for cell in survey.monsters)
        return survey.game.depth, survey.here, foes, hero.blind, hero.confused
