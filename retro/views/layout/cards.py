"""The card that greets a newcomer."""

from retro.video.panels.panel import Panel
from retro.views.data import KeyCard
from retro.views.layout.canvas import Canvas, panels_of
from retro.views.layout.menus import framed
from retro.views.menu import Area

TOP, WIDTH = 4, 33
KEY_WIDTH = 7


@panels_of.register
def _key_card(card: KeyCard, canvas: Canvas) -> list[Panel]:
    theme, goal = canvas.theme, (*card.goal, "")
    left = 1 if card.on_left else canvas.columns - WIDTH - 1
    row, indent = TOP + len(goal), max(KEY_WIDTH, *(len(key) + 1 for key in card.keys))
    return [
        *framed(Area(TOP, left, WIDTH, len(goal) + len(card.keys)), card.title, card.footer, theme),
        Panel(TOP, left + 1, goal, theme.text, theme.paper),
        Panel(row, left + 1, [*card.keys], theme.value, theme.paper),
        Panel(row, left + 1 + indent, [*card.keys.values()], theme.text, theme.paper),
    ]
