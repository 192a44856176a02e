"""Runs one trip at a time, and remembers what its remark offered."""

import math
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from retro.assist.base import Assistant
from retro.assist.mag.actions.risks import risk_of
from retro.assist.mag.actions.steps import Consent, Offer, Trip, alarm
from retro.assist.mag.knowledge.names import species_at
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import Cell
from retro.views.data import Remark

INTERRUPTED = Remark("Stopped, as you asked.")
READING_SECONDS = 0.6  # longer than any double-click
# Once given, these hold until he is hurt again.
FIGHT_ON = Consent.FIGHT_HURT | Consent.RISK_DEATH


@dataclass
class Standing:
    """An offer that has not been taken up yet."""

    offer: Offer
    situation: str
    turn: int
    # Never stored: one that comes back with a game is on its first picture, and so has been read.
    shown_at: float = field(default=-math.inf, init=False)


@dataclass(frozen=True)
class AcceptedRisk:
    consent: Consent = Consent.NONE
    hit_points: int = 0
    foes: str = ""


@dataclass(frozen=True)
class Dialogue:
    """What stands between the player and the runner. It is stored under these names."""

    key: str | None = None  # the latest request, if that was a key and still matters
    cell: Cell | None = None  # or else if it was a place
    latest: Standing | None = None  # the offer that answered it
    earlier: dict[str, Standing] = field(default_factory=dict)  # by key
    risk: AcceptedRisk | None = None
    hp_mid_turn: int | None = None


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
        self._consent: Consent | None = None  # that it set out with; None if it needs none
        self.request: Hashable = None
        self._standing: dict[Hashable, Standing] = {}  # each key's last, and the latest click's
        self._risk = AcceptedRisk()
        self._hp_mid_turn: int | None = None  # if the trip ended before its last turn had

    @property
    def busy(self) -> bool:
        return self._trip is not None

    @property
    def dialogue(self) -> Dialogue:
        """A trip that is under way is left out, as if it had been interrupted."""
        others = ((key, each) for key, each in self._standing.items() if key != self.request)
        earlier = {key: each for key, each in others if isinstance(key, str)}
        risk = self._risk if self._risk.consent else None
        latest = self._standing.get(self.request)
        if self.busy or (self._survey.game.asking is Asking.COMMAND and not latest):
            return Dialogue(earlier=earlier, risk=risk)
        key = self.request if isinstance(self.request, str) else None
        cell = self.request if isinstance(self.request, int) else None
        return Dialogue(key, cell, latest, earlier, risk, self._hp_mid_turn)

    def resume(self, dialogue: Dialogue) -> None:
        self.request, self._hp_mid_turn = dialogue.key or dialogue.cell, dialogue.hp_mid_turn
        self._standing = dict(dialogue.earlier.items())
        self._risk = dialogue.risk or AcceptedRisk()
        if dialogue.latest:
            self._standing[self.request], self.remark = dialogue.latest, dialogue.latest.offer
        elif isinstance(self.remark, Offer):  # it was made again while the game caught up
            self.remark = None

    def set_out(
        self,
        request: Hashable,
        trip: Callable[[Consent], Trip],
        *,
        unbroken: bool = False,
        warned: bool = True,
    ) -> None:
        """Unless it is to be `warned`, the trip is the player's own command, given another way."""
        if request == self.request and self._is_unread():
            self.tell(self.remark)  # the time starts again, so that mashing never gets through
            self.hurried = True
            return
        if request != self.request:
            self._leave_remark()
        consent = self._consent_for(request)
        self._trip, self._consent, self.hurried = trip(consent), consent if warned else None, False
        self.request, self.remark, self.unbroken = request, None, unbroken

    def has_ended(self) -> bool:
        """Let the trip choose its next key, to learn whether it has one."""
        if self._trip and self._next is None:
            try:
                self._next = next(self._trip)
            except StopIteration as end:
                self._end(end.value)
            else:
                if risk := self._risk_of(self._next):
                    self._end(risk)
        return self._trip is None

    def next_key(self) -> str | None:
        key = None if self.has_ended() else self._next
        self._next = None
        return key

    def tell(self, remark: Remark | None) -> None:
        self.remark, self.hurried = remark, False
        self._standing.pop(self.request, None)
        if isinstance(remark, Offer) and remark.consent:
            standing = Standing(remark, self._situation, self._survey.game.turn)
            standing.shown_at, self._standing[self.request] = self._clock.now, standing

    def review_turn(self) -> None:
        """A trip that stopped at a More prompt had not heard the worst."""
        hp, self._hp_mid_turn = self._hp_mid_turn, None
        if hp is not None and (remark := alarm(self._survey, hp)):
            self.tell(remark)

    def interrupt(self) -> None:
        self._trip = self._next = None
        self.tell(INTERRUPTED)

    def forget_request(self) -> None:
        """The player has given some other command."""
        self._leave_remark()
        self.remark, self.request, self.hurried = None, None, False
        self._risk, self._hp_mid_turn = AcceptedRisk(), None

    def _end(self, remark: Remark | None) -> None:
        game = self._survey.game
        self._trip = self._next = None
        self.tell(remark)
        self._hp_mid_turn = game.hero.hp if remark and game.asking is Asking.MORE else None

    def _risk_of(self, key: str) -> Offer | None:
        if self._consent is None or self._survey.game.asking is not Asking.COMMAND:
            return None
        self._accept(self._risk_accepted)  # so that any loss from here on ends it
        consent = self._consent & ~FIGHT_ON | self._risk.consent
        return risk_of(self._survey, key, self.request, consent)

    def _accept(self, consent: Consent) -> None:
        self._risk = AcceptedRisk(consent & FIGHT_ON, self._survey.game.hero.hp, self._foes)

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
        if not (standing and standing.offer.risky):  # only a warning can be answered so
            consent &= ~FIGHT_ON
        consent |= self._risk_accepted
        self._accept(consent)
        return consent

    @property
    def _risk_accepted(self) -> Consent:
        """It lapses when he is hurt; a risk of death also when a foe comes, or the last goes."""
        risk, foes = self._risk, self._foes
        if self._survey.game.hero.hp < risk.hit_points:
            return Consent.NONE
        same_fight = Counter(foes) <= Counter(risk.foes) and bool(foes) == bool(risk.foes)
        return risk.consent if same_fight else risk.consent & Consent.FIGHT_HURT

    @property
    def _foes(self) -> str:
        """A letter for each, or a question mark for one that he cannot make out."""
        survey = self._survey
        species = (species_at(survey, cell) for cell in survey.monsters)
        letters = [each.letter if each else "?" for each in species]
        return "".join(sorted(letters)) + "?" * (bool(survey.unseen_foe) + survey.shooter_unseen)

    @property
    def _situation(self) -> str:
        survey, hero = self._survey, self._survey.game.hero
        return f"{survey.game.depth} {survey.here} {self._foes} {hero.blind} {hero.confused}"
