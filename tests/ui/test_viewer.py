import pytest
from PIL import Image

import retro
from retro.store.past_runs import past_runs
from retro.ui.viewer import WITHOUT_LEVELS
from retro.views.layout.replay_bar import hint_line

KEYS = ["1", *["down", "space"] * 40, "space", "q"]


@pytest.fixture
def recording(home):
    """A replay's path, and the screen before each of its keys."""
    with retro.start("mindmaster", seed=3, secrets=[[1, 1, 1, 1]], home=home) as game:
        screens = []
        for key in KEYS:
            screens.append(game.codes)
            game.press(key)
    return past_runs(home)[0].replay, screens


@pytest.fixture
def viewer(window, recording):
    rig = window(recording[0])
    rig.player = rig.stack.scene.player
    return rig


def test_it_plays_until_paused(viewer):
    viewer.wait(3, step=0.05)
    viewer.type("space")
    position = viewer.player.position
    viewer.wait(2, step=0.25)
    assert 3 < position == viewer.player.position < 16
    assert "paused" in viewer.text()


def test_steps_show_what_the_player_saw(viewer, recording):
    viewer.type("right right right right left")
    assert (viewer.screen.codes[:25] == recording[1][3]).all()
    assert f"3/{len(KEYS)}" in viewer.text()


def test_it_seeks_by_digit_by_click_and_to_either_end(viewer):
    def after(action, *arguments):
        action(*arguments)
        while viewer.stack.scene.seeking:
            viewer.wait()
        return viewer.player.position

    assert after(viewer.type, "space 5") == len(KEYS) // 2
    assert after(viewer.type, "home") == 0
    assert after(viewer.click, 25, 13) == round(len(KEYS) / 3)
    assert after(viewer.type, "end right pagedown") == len(KEYS)


def test_the_top_speed_reaches_the_end(viewer):
    viewer.type("up " * 9)
    viewer.wait(3, step=0.1)
    assert viewer.player.finished and "end" in viewer.text()


def test_a_damaged_replay_gets_a_line_and_the_game_goes_on(window, recording, tmp_path):
    path = tmp_path / recording[0].name
    path.write_bytes(recording[0].read_bytes()[:40])
    rig = window("mindmaster")
    rig.drop(path)
    assert path.name in rig.errors()[0] and rig.session.running


def test_a_dropped_replay_is_shown_and_escape_leaves(window, recording):
    rig = window()
    rig.drop(recording[0])
    assert f"0/{len(KEYS)}" in rig.text()
    rig.type("escape")
    assert "new game" in rig.text()


def test_g_saves_a_gif_from_here_and_leaves_the_viewer_where_it_was(window, home, tmp_path):
    with retro.start("mag", seed=7) as game:
        for key in ["A", "return", "i", "space"]:
            game.press(key)
        (tmp_path / "short.replay").write_bytes(game.replay().to_bytes())
    rig = window(tmp_path / "short.replay")
    rig.type("right right g")
    while rig.context.dialogs:
        rig.wait()
    [path] = (home / "screenshots").glob("*.gif")
    with Image.open(path) as gif:
        assert gif.n_frames >= 3  # the map, the pack, and the map again
    assert rig.stack.scene.player.position == 2


def settle(rig):
    while rig.stack.scene.seeking:
        rig.wait()


def test_stepping_back_shows_no_earlier_key(viewer, recording, monkeypatch):
    viewer.type("space 9")
    settle(viewer)
    here = viewer.player.position
    monkeypatch.setattr("retro.ui.viewer.WORK_SECONDS", 0)  # a key for each frame
    viewer.type("left")
    frames = 0
    while viewer.stack.scene.seeking:
        assert (viewer.screen.codes[:25] == recording[1][here]).all()
        assert f"{here - 1}/{len(KEYS)}" in viewer.text()
        viewer.wait()
        frames += 1
    assert frames > 10
    assert viewer.player.position == here - 1


def test_the_bar_can_be_dragged_but_the_picture_cannot(viewer):
    viewer.type("space")
    for row, column, position in [(25, 39, len(KEYS)), (3, 0, len(KEYS)), (25, 0, 0)]:
        viewer.click(row, 20)
        viewer.stack.scene.drag((7, column))
        settle(viewer)
        assert viewer.player.position == position


def test_a_click_on_a_word_presses_its_key(viewer):
    line = hint_line(WITHOUT_LEVELS, 40)
    for word in ("pause", "→", "→", "→", "←", "↓"):
        viewer.click(26, line.index(word))
        settle(viewer)
    scene = viewer.stack.scene
    assert (scene.paused, scene.speed, viewer.player.position) == (True, 2, 2)
