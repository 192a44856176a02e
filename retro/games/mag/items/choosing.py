"""Asking which item of the pack to use, and seeing the use through."""

from collections.abc import Callable
from dataclasses import dataclass

from retro.games.mag.game import Game
from retro.games.mag.items.carrying import use_up_one
from retro.games.mag.items.kinds import SYMBOLS, Use
from retro.games.mag.items.naming import pack_line
from retro.games.mag.items.outcome import Outcome, Turn
from retro.games.mag.items.pack import LETTERS, Slot
from retro.games.mag.screens.dungeon_map import redraw
from retro.games.mag.screens.inventory import list_over_map, slots_of_category
from retro.games.mag.screens.keyboard import ESCAPE, SPACE, Asking, read_key_at_cursor, unrecord_key
from retro.games.mag.screens.top_line import erase
from retro.games.mag.topics import Topic


@dataclass(frozen=True)
class Action:
    """Something done with one item of the pack. Calling it asks for the item."""

    key: str  # it stands as the last key typed, so that a count goes on to repeat that key
    verb: str
    needs: Use
    perform: Callable[[Game, Slot], Outcome | None]

    def __call__(self, game: Game) -> Turn:
        game.command.key = ord(self.key)
        slots = [slot for slot, item in enumerate(game.pack) if item.allows(self.needs)]
        if not slots:
            game.say("You carry nothing to {verb}.", verb=self.verb)
            return Turn.FREE

        slot, listed = self._ask_for_slot(game, slots)
        if listed:
            redraw(game)
        if slot is None:
            return Turn.FREE
        game.pack.chosen = slot
        outcome = self.perform(game, slot)
        if outcome is Outcome.SHOW:
            game.show(pack_line(game, slot))
        elif outcome is Outcome.USED_UP:
            use_up_one(game, slot)
        elif outcome is Outcome.CANCELLED and listed:
            redraw(game)
        return Turn.FREE if outcome is Outcome.CANCELLED else Turn.TAKEN

    def _ask_for_slot(self, game: Game, slots: list[Slot]) -> tuple[Slot | None, bool]:
        """Gives the choice, and whether a list was drawn over the map."""
        listed, last_list_key = False, None
        while True:
            game.say(
                "Pick an item to {verb} [{letters}] or Space: ",
                overprint=True,
                topic=Topic.QUESTION,
                verb=self.verb,
                letters=_letter_ranges(slots),
            )
            game.display.place_cursor(0, len(game.top_line.shown))
            key = read_key_at_cursor(game, Asking.ITEM)
            # As a C string, the symbols end in a NUL that Alt+9 matches.
            category = (SYMBOLS + "\0").find(chr(key % 256))
            if key == SPACE or category >= 0:
                unrecord_key(game)
                if key != last_list_key:
                    last_list_key = key
                    if listed:
                        redraw(game)
                    shown = slots if key == SPACE else slots_of_category(game, category)
                    list_over_map(game, shown)
                    listed |= bool(shown)
            elif (slot := game.pack.slot_for(chr(key))) in slots:
                return slot, listed
            elif key == ESCAPE:
                game.command.count = 0
                erase(game)
                return None, listed
            else:
                game.refuse("That is nothing you could {verb}!", verb=self.verb)


def _letter_ranges(slots: list[Slot]) -> str:
    """Such as `a,b,d-f`."""
    firsts = [LETTERS[slot] for slot in slots if slot - 1 not in slots]
    lasts = [LETTERS[slot] for slot in slots if slot + 1 not in slots]
    return ",".join(
        first if first == last else first + ("," if ord(last) == ord(first) + 1 else "-") + last
        for first, last in zip(firsts, lasts, strict=True)
    )
