"""A monster's shot is on the screen for some frames in each cell that it crosses."""

import pytest

from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.world.geometry import COLUMNS
from tests.games.mag.table import MIDDLE, Table

RANGE = 6
ROW, COLUMN = divmod(MIDDLE, COLUMNS)


def under_fire(item, habit):
    """A sturdy hero, and a foe that is too slow to come nearer."""
    table = Table().empty_hall()
    table.hero.hp = table.hero.max_hp = 500
    foe = table.summon("s", MIDDLE + RANGE)
    foe.asleep, foe.slowed, foe.items = False, True, [item]
    setattr(foe, habit, True)
    return table


@pytest.mark.parametrize(
    ("item", "habit", "symbol"),
    [
        (Item(Kind.ARROW, 20), "shoots", ")"),
        (Item(Kind.WAND_OF_MAGIC_MISSILE, enchantment=20), "zaps", "─"),
    ],
)
def test_a_shot_is_seen_in_every_cell_on_its_way(item, habit, symbol):
    table, seen = under_fire(item, habit), []
    for _ in range(10):
        table.mag.machine.press(".")
        while not table.runner.idle:
            table.runner.tick(1)
            between = table.rows()[ROW][COLUMN + 1 : COLUMN + RANGE]
            seen += [between.index(symbol)] if between.count(symbol) == 1 else []
        if seen:
            break
    assert list(dict.fromkeys(seen)) == list(reversed(range(RANGE - 1)))
