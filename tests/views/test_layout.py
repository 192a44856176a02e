from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.video.panels.theme import theme_for
from retro.views.data import Alert, Alerts, Emphasis, Remark, Reminders
from retro.views.kinds import View
from retro.views.layout import lay_out
from retro.views.layout.canvas import Canvas, panels_of
from retro.views.layout.round_map import ALERT_ROW, key_at
from retro.views.menu import Area, Fit, Line, Menu

CANVAS = Canvas(theme_for("cga"), 25, 80)
MOVES = st.sampled_from(["up", "down", "pageup", "pagedown", "home", "end"])


@pytest.mark.parametrize("kind", get_args(View))
def test_every_kind_of_view_has_a_layout(kind):
    lay_out([Remark("This loads the layouts.")], CANVAS)
    assert panels_of.dispatch(kind) is not panels_of.dispatch(object)


def test_a_long_remark_is_clipped_to_its_row():
    [panel] = lay_out([Remark("word " * 40, urgent=True)], CANVAS)
    assert (panel.row, panel.height, panel.paper) == (24, 1, CANVAS.theme.alarm)
    assert panel.width <= 80


def test_reminders_make_way_for_alerts_and_are_clicked_where_they_are_drawn():
    alerts = Alerts([Alert("a" * 60, Emphasis.WARNING)])
    reminders = Reminders({"Z": "explore the level", "tab": "fight"}, alerts, None)
    shown = lay_out([reminders], CANVAS)[0]
    assert (shown.lines, shown.column) == (["Tab fight"], 71)
    assert [key_at(reminders, (ALERT_ROW, column), CANVAS) for column in (65, 71)] == [None, "tab"]


@given(st.integers(1, 60), st.booleans(), st.sampled_from([40, 80]), st.lists(MOVES, max_size=12))
def test_a_menu_stays_on_the_screen_with_its_chosen_line_in_sight(count, aside, columns, moves):
    canvas = CANVAS._replace(columns=columns)
    menu = Menu("Title", [Line(f"line {number}.") for number in range(count)], "", Area(0, 0, 0, 1))
    menu.fit = Fit(48, aside)
    for key in ("down", *moves):
        menu.move(key)
        panels = lay_out([menu], canvas)
        assert all(
            0 <= p.row <= 25 - p.height and 0 <= p.column <= columns - p.width for p in panels
        )
        lit = [
            panel.lines[0].strip() for panel in panels if panel.paper == canvas.theme.chosen_paper
        ]
        assert lit == [f"line {menu.selected}."]
