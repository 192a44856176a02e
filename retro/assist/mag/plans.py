"""What the comforts have agreed with the player, which the game's keys do not tell."""

from dataclasses import dataclass

from retro.assist.mag.actions.trip_runner import Dialogue
from retro.assist.mag.knowledge.notes import as_json, from_json
from retro.games.mag.items.pack import Slot


@dataclass(frozen=True)
class Plans:
    """The journal has them as JSON, under these names."""

    dialogue: Dialogue
    put_away: Slot | None = None
    told_pack_full: bool = False
    searching: bool = False
    lock_offered: bool = False  # in this turn

    def to_bytes(self) -> bytes:
        return b"" if self == NO_PLANS else as_json(self)

    @staticmethod
    def from_bytes(data: bytes) -> "Plans":
        return from_json(Plans, data, "what the comforts had in mind") if data else NO_PLANS


NO_PLANS = Plans(Dialogue())
