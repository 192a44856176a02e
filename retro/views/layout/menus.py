"""Menus, and the frames round them."""

from collections.abc import Sequence
from dataclasses import replace

from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme
from retro.views.layout.canvas import BLACK, Canvas, clipped, panels_of
from retro.views.layout.round_map import description_panels
from retro.views.menu import Area, Fit, Line, Menu

GAP = 2
BOXES = {None: "", False: "[ ] ", True: "[x] "}


def width_for(title: str, lines: Sequence[Line], footer: str) -> int:
    """The width of the narrowest `Area` that clips nothing."""
    widest = max((len(_label(line)) + _column([line.value]) for line in lines), default=0)
    keys, hotkeys = [line.key for line in lines], [line.hotkey for line in lines]
    widest += _column(keys) + _column([line.symbol for line in lines]) + _column(hotkeys)
    return max(widest, len(title), len(footer)) + 2


@panels_of.register
def _menu(menu: Menu, canvas: Canvas) -> list[Panel]:
    if menu.fit:
        menu.place(_fitted(menu, menu.fit, canvas))
    family = [menu]
    while parent := family[-1].parent:
        family.append(parent)
    bottom = max(each.area.top + each.area.height + 1 for each in family)
    row = bottom if menu.description_row is None else menu.description_row
    return [
        *(panels_of(menu.beside, canvas) if menu.beside else ()),
        *_over_parents(menu, canvas.theme),
        *description_panels(menu.description, row, canvas, family[-1].area.left - 1),
    ]


def _fitted(menu: Menu, fit: Fit, canvas: Canvas) -> Area:
    _, rows, columns = canvas
    width = min(fit.most_width, columns) - 2
    if fit.aside:
        width = min(width, width_for(menu.title, menu.lines, menu.footer))
        height = min(len(menu.lines), rows // 2 - 2)
        return Area(rows - height - 1, columns - width - 1, width, height)
    height = min(len(menu.lines), rows - 2)
    return Area((rows - height) // 2, (columns - width) // 2, width, height)


def _over_parents(menu: Menu, theme: Theme) -> list[Panel]:
    panels = []
    if menu.parent:
        faint = theme.faint
        panels = _over_parents(menu.parent, theme._replace(frame=faint, text=faint, value=faint))
        theme = theme._replace(paper=BLACK)
    top, left, width, height = menu.area
    panels += [*framed(menu.area, menu.title, menu.footer, theme), *line_panels(menu, theme)]
    if menu.first:
        panels.append(Panel(top, left + width, ["▲"], theme.value, theme.paper))
    if menu.first + height < len(menu.lines):
        panels.append(Panel(top + height - 1, left + width, ["▼"], theme.value, theme.paper))
    return panels


def line_panels(menu: Menu, theme: Theme, *, lit: bool = True) -> list[Panel]:
    """The lines alone. Unless `lit`, the cursor is not shown."""
    top, left, width, height = menu.area
    symbol_at = 1 + _column([line.key for line in menu.lines])
    indent = symbol_at + _column([line.symbol for line in menu.lines])
    value_end = width - 1 - _column([line.hotkey for line in menu.lines])
    panels = []
    for row, number in enumerate(range(menu.first, len(menu.lines))[:height], top):
        line = menu.lines[number]
        if line.rule:
            rule = (f"─ {line.label} " if line.label else "").ljust(width - 2, "─")
            panels.append(Panel(row, left + 1, [rule[: width - 2]], theme.frame, theme.paper))
            continue
        room = value_end - indent
        value = clipped(line.value, max(room // 2, room - len(_label(line)) - GAP))
        label_end = value_end - _column([value]) if value or line.hotkey else width - 1
        parts = (
            (0, (" " * indent + clipped(_label(line), label_end - indent)).ljust(width), "text"),
            (1, line.key, "value"),
            (value_end - len(value), value, "value"),
            (width - 1 - len(line.hotkey), line.hotkey, "frame"),
        )
        chosen = lit and number == menu.selected and line.selectable
        for offset, text, use in parts:
            ink = theme.chosen_ink if chosen else getattr(theme, use)
            paper = theme.chosen_paper if chosen else theme.paper
            if text:
                panels.append(Panel(row, left + offset, [text], ink, paper))
        if line.symbol:
            symbol = [line.symbol.ljust(2)]
            panels.append(Panel(row, left + symbol_at, symbol, ink, paper, icon=line.icon))
    return panels


def framed(area: Area, title: str, footer: str, theme: Theme) -> list[Panel]:
    """An empty box round `area`, with a title in its top edge and a footer in its bottom one."""
    top, left, width, height = area
    box = boxed(
        [], theme.frame, theme.paper, row=top - 1, column=left - 1, width=width + 2,
        height=height + 2,
    )  # fmt: skip
    captions = ((top - 1, title, theme.value), (top + height, footer, theme.frame))
    return [replace(box, modal=True)] + [
        Panel(row, left, [f" {clipped(text, width - 2)} "], ink, theme.paper)
        for row, text, ink in captions
        if text
    ]


def _column(texts: Sequence[str]) -> int:
    """The cells that a column of `texts` takes, with its gap."""
    return max((len(text) + GAP for text in texts if text), default=0)


def _label(line: Line) -> str:
    return BOXES[line.ticked] + line.label
