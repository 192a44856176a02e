"""What the comforts remember besides the charts. Its field names are those of the stored map."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.sight import Sight
from retro.assist.mag.knowledge.unseen import UnseenFoe
from retro.games.mag.creatures.species import FORMS, SPECIES
from retro.games.mag.game import Game
from retro.games.mag.screens.top_line import Message
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import Cell, distance

LOST_FOE_TURNS = 10  # for which one that has left his view is still reckoned with
SAME_CAUSE_TURNS = 100  # within which a recurring message is taken to have the same cause

Form = Annotated[int, range(len(SPECIES))]


@dataclass(slots=True)
class Sighting:
    """An awake foe, as it was last seen."""

    form: Form
    cell: Cell
    turn: int


def sightings(sight: Sight, turn: int) -> list[Sighting]:
    awake = ((cell, seen) for cell, seen in sight.monsters.items() if not seen.asleep)
    return [Sighting(FORMS[seen.species.name], cell, turn) for cell, seen in awake]


@dataclass(slots=True)
class Memory:
    met: dict[Form, int] = field(default_factory=dict)  # the level where each was first seen
    unseen: UnseenFoe = field(default_factory=UnseenFoe)
    lost_foes: list[Sighting] = field(default_factory=list)
    heard: dict[str, int] = field(default_factory=dict)  # the latest turn of a recurring message
    lock_met: Cell | None = None  # the door that has just stopped the hero

    def leave_level(self) -> None:
        self.unseen, self.lost_foes = UnseenFoe(), []
        self.heard.pop(meanings.FOOTSTEPS, None)

    def is_old_news(self, message: Message, turn: int) -> bool:
        """Take in a message, and tell whether its cause is one that he has heard of already."""
        if message.template in meanings.MONSTER_GONE:
            self.heard.pop(meanings.FOOTSTEPS, None)
        recurs = message.topic in (Topic.FOOTSTEPS, Topic.HUNGER)
        is_old = recurs and self.has_heard(message.template, turn)
        if recurs or message.template == meanings.EXPLOSION:
            self.heard[message.template] = turn
        return is_old

    def has_heard(self, template: str, turn: int) -> bool:
        return template in self.heard and turn - self.heard[template] < SAME_CAUSE_TURNS

    def follow_foes(
        self, game: Game, before: Iterable[Sighting], sight: Sight, said: Iterable[Message]
    ) -> None:
        """Note the species in `sight`, and keep those seen `before` that have left it alive."""
        shown = {cell: FORMS[seen.species.name] for cell, seen in sight.monsters.items()}
        for form in shown.values():
            self.met.setdefault(form, game.depth)
        # A deluded hero has them in view still, and they count as strangers.
        foes = [] if game.hero.deluded else [*before, *self.lost_foes]
        foes.sort(key=lambda foe: distance(foe.cell, game.hero.cell))
        for message in said:
            if message.template in meanings.MONSTER_GONE:
                named = [foe for foe in foes if f" {SPECIES[foe.form].name} " in message.gist]
                unnamed = meanings.names_unseen_monster(message) or "polymorpher" in message.gist
                for foe in (foes if unnamed else named)[:1]:
                    foes.remove(foe)
        for cell, form in shown.items():
            kin = [foe for foe in foes if foe.form == form]
            shifted = [foe for foe in foes if foe.cell == cell]
            for foe in (kin or shifted)[:1]:
                foes.remove(foe)
        if self.unseen.cells:  # any of them may be the one that is at him
            foes = [Sighting(foe.form, self.unseen.cells[0], game.turn) for foe in foes]
        self.lost_foes = [foe for foe in foes if game.turn - foe.turn < LOST_FOE_TURNS]
