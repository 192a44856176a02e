"""A game's screen as the host is to show it, whether the game is played or replayed."""

from dataclasses import replace

from retro.descriptions.base import AnyDescription
from retro.game_view import GameView
from retro.ui.context import Context
from retro.ui.host import Ability
from retro.video.panels.overlay import compose
from retro.video.screen import MACHINE_CELL, Cursor, Screen
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas


def game_screen(
    context: Context, description: AnyDescription, game: GameView, *, has_comforts: bool = False
) -> Screen:
    """A host without pictures blinks its own cursor. Where colours are lacking and the comforts
    are not there to stand in for them, symbols do."""
    screen = game.screen()
    host = context.host
    if not host.can(Ability.PICTURES) and (cell := game.cursor):
        screen = replace(screen, cursor=Cursor(*cell, 0, MACHINE_CELL - 1, int(screen.ink[cell])))
    if not (host.has_all_colors or has_comforts):
        screen = compose(screen, lay_out(game.color_marks(), Canvas.of(screen)))
    if description.has_tiles:
        screen = context.tiles.shown_on(screen, game.tile_map)
    return screen
