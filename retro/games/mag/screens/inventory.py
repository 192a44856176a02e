"""Lists of what the hero carries, and of what he has discovered."""

from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import KINDS, SYMBOLS, Category
from retro.games.mag.items.lore import shuffled
from retro.games.mag.items.naming import capitalized, describe, pack_line
from retro.games.mag.items.pack import Slot
from retro.games.mag.screens import colors
from retro.games.mag.screens.pages import PROMPT_ROW, open_spare_page, return_to_map
from retro.games.mag.screens.top_line import clear_screen, erase, pause

LIST_ROWS = 20
COLUMN_WIDTH = 38
NO_DISCOVERIES = {
    Category.POTION: "No potion has given up its secret yet.",
    Category.SCROLL: "No scroll has given up its secret yet.",
    Category.WAND: "No wand, staff or rod has given up its secret yet.",
    Category.RING: "No ring has given up its secret yet.",
}


def slots_of_category(game: Game, category: int) -> list[Slot]:
    return [slot for slot, item in enumerate(game.pack) if item.category == category]


def list_everything(game: Game) -> None:
    if game.pack:
        _list_on_spare_page(game, list(range(len(game.pack))), game.options.color_inventory)
    else:
        game.say("Your pack is empty.")


def list_category(game: Game) -> None:
    """List the items whose symbol was typed."""
    if slots := slots_of_category(game, SYMBOLS.index(chr(game.command.key))):
        _list_on_spare_page(game, slots, colored=False)
    else:
        game.say("You carry none of those.")


def _list_on_spare_page(game: Game, slots: list[Slot], colored: bool) -> None:
    if len(slots) == 1:
        game.display.color(colors.GRAY)
        game.show(pack_line(game, slots[0]))
        return
    erase(game)
    open_spare_page(game)
    game.display.note_page("Pack", *(pack_line(game, slot) for slot in slots))
    for slot, (row, column, text) in zip(slots, _lay_out(game, slots), strict=True):
        category = game.pack[slot].category
        # The colours go by category, and skip dark grey.
        game.display.color(category + 1 + (category > Category.ARMOR) if colored else colors.GRAY)
        game.display.write_at(row, column, text)
    pause(game, min(len(slots), LIST_ROWS) + 1, 0)
    return_to_map(game)


def list_over_map(game: Game, slots: list[Slot]) -> None:
    for row, column, text in _lay_out(game, slots):
        game.display.color(colors.GRAY)
        game.display.mark_dirty(row, 0, column + len(text))
        game.display.write_at(row, column, text + " ")


def _lay_out(game: Game, slots: list[Slot]) -> list[tuple[int, int, str]]:
    """Row, column and text, in two columns if need be."""
    lines = []
    for number, slot in enumerate(slots):
        side, row = divmod(number, LIST_ROWS)
        shares_row = row + LIST_ROWS < len(slots)
        text = pack_line(game, slot)[: COLUMN_WIDTH - 1 if shares_row else 77]
        lines.append((row + 1, side * COLUMN_WIDTH, text))
    return lines


def list_discoveries(game: Game) -> None:
    """In random order, so that a place in the list gives nothing away."""
    row = 0

    def write(text: str) -> None:
        nonlocal row
        if row > LIST_ROWS:
            pause(game, PROMPT_ROW, 1)
            clear_screen(game)
            row = 0
        game.display.color(colors.LIGHT_CYAN)
        game.display.write_at(row, 0, text)
        row += 1

    open_spare_page(game)
    game.display.note_page("Discoveries")
    for category, nothing in NO_DISCOVERIES.items():
        kinds = KINDS[category]
        for number in shuffled(len(kinds), game.roll):
            if not game.lore.is_new(kinds[number]):
                write(capitalized(describe(game, Item(kinds[number]))))
        if all(map(game.lore.is_new, kinds)):
            write(game.words(nothing))
        row += 1
    pause(game, PROMPT_ROW, 1)
    return_to_map(game)
