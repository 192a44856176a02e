"""Explosions."""

from retro.games.mag.creatures.health import hurt
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import wound
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens import colors
from retro.games.mag.screens.dungeon_map import draw_cell
from retro.games.mag.world.geometry import AROUND, Cell
from retro.games.mag.world.sight import monster_at
from retro.games.mag.world.terrain import Has

BURST = b"\xec\\\x1e/\x10\\\x1f/\x11"  # for each cell of AROUND


def explode(game: Game, centre: Cell, killer: str | None = None) -> None:
    """Flash nine cells on and off. Every pulse burns whoever is in them."""
    display = game.display
    if killer:
        game.killer = killer
    game.bell()
    for pulse in range(figures.BLAST_PULSES):
        # With no colour to choose, the original draws no number.
        display.color(colors.LIGHT_RED if display.in_color and game.roll(2) else colors.YELLOW)
        for offset, code in zip(AROUND, BURST, strict=True):
            if pulse % 2:
                draw_cell(game, centre + offset)
            else:
                display.put_cell(centre + offset, code)
            _scorch(game, centre + offset)
        game.bios.wait_ticks(1)


def _scorch(game: Game, cell: Cell) -> None:
    if game.level.flags[cell] & Has.MONSTER:
        monster = monster_at(game, cell)
        if not monster.has(Trait.BLASTPROOF):
            wound(game, monster, game.pick(figures.PULSE_DAMAGE))
    elif cell == game.hero.cell:
        resists = game.rings_of(Kind.RING_OF_FIRE_RESISTANCE)
        hurt(game, game.pick(figures.RESISTED_PULSE if resists else figures.PULSE_DAMAGE))
