"""The screens on a host of 24 rows."""

import shutil
from pathlib import Path

import pytest

import retro
from retro.ui.fitting import fit
from retro.ui.host import Ability, Room
from retro.ui.viewer import Viewer
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from tests.ui.conftest import FakeHost

REPLAY = Path(__file__).parents[1] / "games" / "mag" / "samples" / "death.replay"


def small(rows=24, columns=80, has_all_colors=True):
    host = FakeHost(Ability.NONE)
    host.room, host.has_all_colors = Room(rows, columns), has_all_colors
    return host


def written(screen):
    return sorted(line for line in screen.lines() if line.strip())


def test_no_line_of_a_game_or_its_comforts_is_lost_and_mags_rows_keep_their_places():
    with retro.start("mag", seed=7, assist=True) as game:
        for comfort in ("alerts", "reminders"):
            game.set_comfort(comfort, True)
        for key in ["A", "return", *["Z", "tab", "space", "i", "escape", "m", "escape", ">"] * 30]:
            game.press(key)
            bare, panels = game.screen(), game.overlay()
            whole, fitted = compose(bare, panels), fit(bare, panels, 24).screen
            assert (len(fitted.codes), written(fitted)) == (24, written(whole))
            assert fit(bare, (), 24).screen.lines() == bare.lines()[:24]


@pytest.mark.parametrize("keys", ["", "f1", "1", "1 1 2 3 4 h", "1 f1", "2 f1 escape"])
def test_nor_is_one_of_mindmasters_and_they_stay_in_order(window, keys):
    shown = []
    for rows in (25, 24):
        rig = window("mindmaster", host=small(rows), skip_delays=True)
        rig.type(keys)
        rig.wait(0.5, step=0.25)
        shown.append([line for line in rig.screen.lines() if line.strip()])
        rig.close()
        shutil.rmtree(rig.context.home)
    assert shown[0] == shown[1]


def test_on_a_full_screen_a_remark_covers_a_line_of_ours_and_none_of_the_games():
    with retro.start("mag", seed=7) as game:
        game.press("A"), game.press("return")
        bare = compose(game.screen(), [Panel(0, 0, ["map   "] * 22, 7, 0)])
    panels = [Panel(22, 0, ["reminder"], 7, 0), Panel(24, 0, ["remark"], 7, 0)]
    lines = [line[:6].strip() for line in fit(bare, panels, 24).screen.lines()]
    assert lines == [*["map"] * 22, "remark", "Level:"]


def test_a_full_side_panel_keeps_its_latest_message():
    side = ["┌ Pack", *["│ item"] * 20, "├ Messages", "│ old", "│ newer", "│ latest"]
    with retro.start("mag", seed=7) as game:
        fitted = fit(game.screen(), [Panel(0, 80, side, 7, 0)], 24).screen
    assert [line[80:].strip() for line in fitted.lines()] == [*side[:22], *side[23:]]


def test_a_click_reaches_the_line_that_has_moved(window):
    rig = window(REPLAY, host=small())
    rig.type("space")
    row = next(number for number, line in enumerate(rig.screen.lines()) if "Paused" in line)
    rig.click(row, 79)
    while rig.stack.scene.seeking:
        rig.wait()
    assert rig.stack.scene.player.finished


def test_a_long_menu_keeps_its_frame(window):
    rig = window("mag", host=FakeHost())
    rig.host.room = Room(24, 80)
    rig.type("f12")
    lines = rig.screen.lines()
    assert len(lines) == 24 and "Settings" in lines[0] and "Esc: back" in lines[23]


def test_a_replay_of_mindmaster_has_symbols_where_colours_are_lacking(window):
    with retro.start("mindmaster", seed=7, assist=True) as game:
        game.type("11234")
        replay = game.replay()
    rig = window(lambda context: Viewer(context, replay, replay.length), host=small(25, 80, False))
    rig.wait(20, step=0.25)
    assert "abcd" in rig.text() and "●" not in rig.text()
