"""What a player of MAG knows. Under blindness or delusion it is as poor as the screen."""

from dataclasses import dataclass
from typing import NamedTuple

from retro.observation.base import Observation


class Position(NamedTuple):
    """A cell of the screen, as `Session.click` takes it."""

    row: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Thing:
    """Something on the map."""

    name: str
    position: Position
    south: int  # steps from the hero; north is negative
    east: int  # likewise
    in_view: bool  # False if it is only remembered, or detected by magic

    @property
    def distance(self) -> int:
        """The steps to it if nothing were in the way, a diagonal step counting as one."""
        return max(abs(self.south), abs(self.east))


@dataclass(frozen=True, kw_only=True)
class Foe(Thing):
    """A monster. Its name has no article: "jackal", or "creature" to a deluded hero."""

    asleep: bool | None  # None if the player cannot tell
    holding: tuple[str, ...]
    at_hand: bool  # near enough for a blow, with no corner in between


@dataclass(frozen=True, kw_only=True)
class Item:
    """An item or a stack. What the player has not found out is None."""

    name: str  # as the game words it: "a +1,+1 mace (in right hand)"
    category: str  # "food", "potion", "scroll", "wand", "ring", "weapon", "armor", "shield", ...
    quantity: int
    kind: str | None  # the true name alone: "mace", "healing"
    nickname: str | None  # what the player has called its kind
    enchantment: int | None  # for a weapon, its bonus to hit
    damage_bonus: int | None
    charges: int | None
    cursed: bool  # whether it is known to be


@dataclass(frozen=True, kw_only=True)
class PackItem(Item):
    """An item that the hero carries."""

    letter: str
    # "right hand", "left hand", "body", "shield arm", "left finger", "right finger" or "secondary"
    place: str | None


@dataclass(frozen=True, kw_only=True)
class Pile(Thing):
    """What lies on one cell. It is named for the uppermost item, or for the sort of its symbol."""

    items: tuple[Item, ...]  # from the top; empty if the player sees no more than the symbol


@dataclass(frozen=True, kw_only=True)
class Stairs(Thing):
    """A staircase."""

    down: bool


@dataclass(frozen=True, kw_only=True)
class Door(Thing):
    """A door. Those in view are the exits of the hero's room."""

    locked: bool  # whether it has been found to be
    explored: bool  # whether the cells on both sides of it have been seen


@dataclass(frozen=True, kw_only=True)
class Area:
    """Where the hero stands."""

    kind: str  # "room", "doorway" or "corridor"
    lit: bool  # whether he sees further than the next cell
    size: tuple[int, int] | None  # a room's floor in rows and columns, if its walls are known
    ways: tuple[str, ...]  # where he knows that he can step: "north", "northeast" and so on


@dataclass(frozen=True, kw_only=True)
class Remark:
    """What the comforts have to say, such as why a walk has stopped."""

    text: str
    warning: bool  # whether it tells of a danger
    offers: frozenset[str]  # what the same key again would agree to, such as "cross trap"


@dataclass(frozen=True, kw_only=True)
class MagObservation(Observation):
    """Things on the map are listed nearest first. Before the dungeon is shown, there are none.

    The comforts remember the level. Without them, only what is on the screen is known.
    """

    # The status line
    depth: int
    hit_points: int
    max_hit_points: int
    strength: int
    max_strength: int
    armor_class: int  # lower is better
    experience_level: int
    score: int

    name: str
    turn: int
    keys: int  # that the game has taken so far, as `Session.rewind` counts them
    conditions: tuple[str, ...]  # such as "hungry", "blind" and "hasted"
    in_labyrinth: bool
    dead: bool
    won: bool  # he has left the dungeon with the Sapphire, and the game has ended
    fate: str | None  # once the game has ended: "killed by a troll on level 14"

    pack: tuple[PackItem, ...]
    load: int  # in grams
    capacity: int  # likewise

    messages: tuple[str, ...]  # since the latest key, click or `type`, oldest first
    remark: Remark | None = None

    position: Position | None = None
    area: Area | None = None  # None while he cannot tell
    underfoot: tuple[str, ...] = ()  # the names of the items, stairs or trap there
    foes: tuple[Foe, ...] = ()  # in view
    detected_foes: tuple[Foe, ...] = ()  # shown elsewhere on the map
    unseen_foe: bool = False  # whether the messages tell of one that is next to him
    under_fire: bool = False  # whether he has been shot at in the last few turns
    items: tuple[Pile, ...] = ()  # in view
    remembered_items: tuple[Pile, ...] = ()
    stairs: tuple[Stairs, ...] = ()
    doors: tuple[Door, ...] = ()
    traps: tuple[Thing, ...] = ()

    @property
    def exits(self) -> tuple[Door, ...]:
        """The doors in view."""
        return tuple(door for door in self.doors if door.in_view)
