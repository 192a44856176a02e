"""What is worth fetching, and making room for it."""

from collections.abc import Container, Sequence

from retro.assist.mag.actions import steps
from retro.assist.mag.actions.steps import Trip, danger, slots_for_sapphire
from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.items.pack import CAPACITY, LETTERS
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.terrain import Tile
from retro.views.data import Remark


def pack_full() -> Remark:
    leaves = f"{steps.explore_label()} now leaves items lying"
    return Remark(f"Pack full, {CAPACITY}/{CAPACITY}. {leaves}; D drops several.")


def worth_fetching(survey: Survey, skipped: Container[int]) -> set[Cell]:
    """The cells with an item that he wants and may have room for, and the Sapphire's."""
    chart, hero, cells = survey.chart, survey.game.hero, set()
    if not survey.game.pack.full:
        spare = hero.capacity - hero.load
        cells = {cell for cell in chart.items if chart.has_loot(cell)}
        cells |= {cell for cell, grams in chart.no_room.items() if grams <= spare}
        cells = {cell for cell in cells if chart.tiles[cell] != Tile.TRAP}
        cells = {cell for cell in cells if chart.items.get(cell, 0) not in skipped}
    if chart.sapphire and not (chart.sapphire in chart.left and slots_for_sapphire(survey)):
        # The room that he has made for it is for nothing else.
        cells = {chart.sapphire} | (set() if chart.sapphire in chart.left else cells)
    return set() if hero.levitating else cells


def drop_items(survey: Survey, letters: Sequence[str]) -> Trip:
    """Drop whole slots, a turn each. The last goes first, so that the others keep their letters."""
    game, watch = survey.game, steps.watch_for_newcomers(survey)
    for item in [game.pack[slot] for slot in sorted(map(LETTERS.index, letters), reverse=True)]:
        if remark := danger(survey) or watch():
            return remark
        hp = game.hero.hp
        if item in game.pack:  # a thief may have been quicker
            yield from steps.use_item(survey, "d", game.pack.letter(list(game.pack).index(item)))
        if game.asking is not Asking.COMMAND and survey.latest.template == meanings.HOW_MANY:
            yield "return"
        yield from steps.read_on(game)
        if (remark := steps.alarm(survey, hp)) or game.asking is not Asking.COMMAND:
            return remark
    return danger(survey) or Remark(f"Dropped {len(letters)}. Pack {len(game.pack)}/{CAPACITY}.")
