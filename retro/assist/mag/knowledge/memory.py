"""What the comforts remember besides the charts. Its field names are those of the stored map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.unseen import UnseenFoe
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.pack import Slot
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


@dataclass(slots=True)
class Memory:
    met: dict[Form, int] = field(default_factory=dict)  # the level where each was first seen
    unseen: UnseenFoe = field(default_factory=UnseenFoe)
    lost_foes: list[Sighting] = field(default_factory=list)
    heard: dict[str, int] = field(default_factory=dict)  # the latest turn of a recurring message
    put_away: Slot | None = None  # the weapon that has made way for a launcher, for one shot
    told_pack_full: bool = False
    searching: bool = False  # he has agreed to a search, which is not over

    def leave_level(self) -> None:
        self.unseen, self.lost_foes, self.searching = UnseenFoe(), [], False
        self.heard.pop(meanings.FOOTSTEPS, None)

    def is_old_news(self, message: Message, turn: int) -> bool:
        """Take in a message, and tell whether its cause is one that he has heard of already."""
        if message.template in meanings.MONSTER_GONE:
            self.heard.pop(meanings.FOOTSTEPS, None)
        if message.topic not in (Topic.FOOTSTEPS, Topic.HUNGER):
            return False
        before, self.heard[message.template] = self.heard.get(message.template), turn
        return before is not None and turn - before < SAME_CAUSE_TURNS

    def follow_foes(
        self,
        before: Iterable[Sighting],
        shown: Mapping[Cell, int],
        said: Iterable[Message],
        here: Cell,
        turn: int,
    ) -> None:
        """Keep those seen `before` that are neither dead nor among the forms `shown` now."""
        foes = sorted([*before, *self.lost_foes], key=lambda foe: distance(foe.cell, here))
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
            foes = [Sighting(foe.form, self.unseen.cells[0], turn) for foe in foes]
        self.lost_foes = [foe for foe in foes if turn - foe.turn < LOST_FOE_TURNS]
