"""The list of things that will happen after some turns."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated

CAPACITY = 10
HUNGER_SLOT = 1


class Event(Enum):
    HEAL = auto()
    HUNGER = auto()
    WANDERER = auto()
    WAKE = auto()
    UNFREEZE = auto()
    STRUGGLE = auto()
    SEE_AGAIN = auto()
    END_CONFUSION = auto()
    END_CONFUSING_TOUCH = auto()
    END_HASTE = auto()
    END_INVISIBILITY = auto()
    END_SEE_INVISIBLE = auto()
    END_HEROISM = auto()
    END_POLYMORPH = auto()
    LAND = auto()
    REGAIN_STRENGTH = auto()
    HALLUCINATE = auto()
    RING_SEARCH = auto()
    RING_TELEPORT = auto()
    OIL_EXPLODES = auto()


@dataclass(slots=True)
class Timers:
    """Slots, like the pack's: an event can shift the list while its own slot is being run."""

    events: list[Event] = field(default_factory=lambda: [Event.HEAL] * CAPACITY)
    due: list[int] = field(default_factory=lambda: [0] * CAPACITY)
    count: Annotated[int, range(CAPACITY + 1)] = 0

    def __post_init__(self) -> None:
        if len(self.events) != CAPACITY or len(self.due) != CAPACITY:
            raise ValueError("a list of events of the wrong size")

    @property
    def hunger_due(self) -> int:
        return self.due[HUNGER_SLOT]

    @hunger_due.setter
    def hunger_due(self, turn: int) -> None:
        self.due[HUNGER_SLOT] = turn

    def slot_of(self, event: Event) -> int | None:
        pending = self.events[: self.count]
        return pending.index(event) if event in pending else None

    def add(self, event: Event, now: int, turns: int) -> bool:
        """Start a timer, or lengthen the running one. False if there is no room."""
        slot = self.slot_of(event)
        if slot is not None:
            self.due[slot] += turns
        elif self.count < CAPACITY:
            self.events[self.count] = event
            self.due[self.count] = now + turns
            self.count += 1
        else:
            return False
        return True

    def cancel(self, event: Event) -> None:
        while (slot := self.slot_of(event)) is not None:
            self.count -= 1
            self.events[slot : self.count] = self.events[slot + 1 : self.count + 1]
            self.due[slot : self.count] = self.due[slot + 1 : self.count + 1]

    def retire(self, slot: int, event: Event) -> None:
        """Fill the slot of an event that has run with the last one.

        If the event has cancelled itself, another is lost instead, in the end even hunger.
        """
        if slot > HUNGER_SLOT and self.count:
            self.count -= 1
            self.events[slot] = self.events[self.count]
            self.due[slot] = self.due[self.count]
        elif event not in (Event.HEAL, Event.HUNGER):
            self.cancel(event)  # it took hunger's slot, where the original runs it for ever
