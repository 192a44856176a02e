"""Going back, the ending and the viewer's jumps, in the window."""

from io import BytesIO

import pytest
from PIL import Image, ImageSequence

import retro
from retro.replay.animation import FIRST_PAUSE_MS, LAST_PAUSE_MS, write_gif
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, unfinished_games
from retro.ui.context import Request
from retro.ui.ending import EndingPage
from retro.ui.launcher import Launcher
from retro.ui.play import Play
from retro.ui.viewer import Viewer
from tests.store.support import NAME, descend, die, explore, only, play, started


def until(rig, condition):
    for _ in range(2000):
        if condition():
            return
        rig.wait()
    raise AssertionError(rig.text())


def agree(rig):
    assert "marks this run" in rig.text()
    rig.choose("Go back")


@pytest.fixture
def dead(window):
    """At the summary of a death."""
    rig = window(Request("mag", "s7"))
    play(rig.session, [*"Mira", "return", "escape"])
    explore(rig.session, 21)
    die(rig.session)
    rig.wait(1, step=0.25)
    assert "summary is" not in rig.text()
    rig.type("space")
    assert isinstance(rig.stack.top, EndingPage)
    return rig


@pytest.mark.parametrize("classic", [False, True])
def test_f12_goes_back_to_a_level_and_can_undo_it(window, classic):
    rig = window(Request("mag", "s7"), classic=classic)
    rig.session.set_comfort("seen:card", True)
    play(rig.session, NAME)
    descend(rig.session, 2)
    keys = rig.session.replay().length
    rig.type("f12")
    rig.choose("Go back")
    rig.choose("Level 2")
    agree(rig)
    assert rig.stack.top is rig.stack.scene and "level:2" in rig.text().replace(" ", "")
    assert "1 second chance" in rig.text()
    rig.type("f12")
    rig.choose("Go back")
    rig.choose("Undo")
    assert (rig.session.replay().length, rig.session.marks) == (keys, ["wizard"])
    rig.type("f12")
    rig.choose("Go back")
    rig.choose("Level 1")  # the cost is told once
    assert rig.session.replay().length == len(NAME)


def go_back_to(rig, label):
    rig.type("f12")
    rig.choose("Go back")
    rig.choose(label)


def test_the_menu_names_places_and_attempts_as_a_player_would(window):
    rig = window(Request("mag", "s7"))
    rig.session.set_comfort("seen:card", True)
    play(rig.session, NAME)
    descend(rig.session, 2)
    deepest = rig.session.replay().length
    for keys in ("Qy", "ss"):
        rig.session.rewind(len(NAME))
        play(rig.session, keys)
    rig.type("f12")
    rig.choose("Go back")
    assert [item.label for item in rig.stack.top.items] == [
        "Before the last command",
        "Level 1, 12 Hp",
        "Other attempts, the deepest first",
        "Level 3, 12 Hp",
        "Quit on level 1",
    ]
    rig.choose("Level 3")
    assert rig.stack.top is rig.stack.scene and rig.session.replay().length == deepest
    assert "as you left it" in rig.text() and rig.session.marks[-1] == "2 second chances"


def test_the_hotkey_takes_back_one_command_after_another(window):
    rig = window(Request("mag", "s7"), classic=True)
    play(rig.session, [*NAME, *"ss"])
    rig.type("alt+z alt+z")
    agree(rig)
    assert rig.session.replay().length == len(NAME) + 1
    rig.type("alt+z alt+z")
    assert rig.session.replay().length == len(NAME) and "no command to take back" in rig.text()


def test_the_hotkey_takes_back_a_death_from_the_summary(dead):
    dead.type("alt+z")
    agree(dead)
    assert dead.stack.top is dead.stack.scene and dead.session.program.at_prompt


def test_the_first_going_back_in_an_import_shows_progress_and_can_be_cancelled(
    window, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("retro.ui.dialogs.going_back.KEYS_WITHOUT_A_BAR", 100)
    monkeypatch.setattr("retro.ui.dialogs.prompts.WORK_SECONDS", 0)
    with started(tmp_path / "other") as game:
        descend(game, 3)
    export_game(tmp_path / "other", "mag", tmp_path / "game.save")
    import_game(home, tmp_path / "game.save")
    rig = window(Request("mag"))
    go_back_to(rig, "Level 3")
    agree(rig)
    assert "%" in rig.text()
    rig.type("escape")
    rig.wait(1)
    assert (rig.session.program.game.depth, rig.session.marks) == (4, ["wizard"])
    rig.choose("Level 3")
    until(rig, lambda: rig.stack.top is rig.stack.scene)
    assert rig.session.program.game.depth == 3


@pytest.mark.parametrize("from_past_runs", [False, True])
def test_f_goes_back_to_the_fatal_fight(dead, from_past_runs):
    fight = only(each for each in dead.session.milestones() if not each.depth)
    if from_past_runs:
        dead.type("escape")
        dead.choose("Past runs")
        dead.type("return")
    dead.type("f")
    until(dead, lambda: "marks this run" in dead.text())
    agree(dead)
    until(dead, lambda: isinstance(dead.stack.top, Play))
    assert dead.session.replay().length == fight.key and only(dead.session.attempts()).ended


def test_the_summary_scrolls_and_leads_to_the_launcher(dead):
    assert "fate: killed by" in dead.text() and " hp)" in dead.text()
    dead.type("end")
    assert "pack:" in dead.text() and "fate:" not in dead.text()
    dead.type("return")
    assert isinstance(dead.stack.top, Launcher)


def test_r_retries_from_the_start_of_the_level(dead, home):
    start = [each.key for each in dead.session.milestones() if each.depth][-1]
    dead.type("r")
    agree(dead)
    assert dead.session.running and dead.session.replay().length == start
    assert dead.stack.top is dead.stack.scene and len(past_runs(home)) == 1


def test_w_shows_the_last_moments_and_comes_back(dead):
    dead.type("w")
    viewer = dead.stack.scene
    until(dead, lambda: not viewer.seeking)
    assert 0 < viewer.player.length - viewer.player.position <= 200
    dead.type("escape")
    assert isinstance(dead.stack.top, EndingPage)


@pytest.mark.parametrize("key", "sn")
def test_another_game_offers_the_last_name(dead, key):
    dead.type(key)
    seed = dead.session.seed
    assert seed.startswith("s") and (key == "n" or seed == "s7")
    assert "mira" in dead.text()
    dead.type("return")
    dead.wait(0.2)
    assert dead.session.program.game.hero.name == "Mira"


def test_a_typed_name_replaces_the_offer(dead):
    dead.type("n b o return")
    dead.wait(0.2)
    assert dead.session.program.game.hero.name == "bo"


def test_a_past_run_opens_the_same_page_and_can_be_retried(dead, home):
    page = dead.text()
    dead.type("escape")
    dead.choose("Past runs")
    dead.type("return")
    assert dead.text() == page
    dead.type("r")
    until(dead, lambda: "marks this run" in dead.text())
    agree(dead)
    until(dead, lambda: isinstance(dead.stack.scene, Play))
    assert dead.session.marks == ["1 second chance"]
    dead.type("f12")
    dead.choose("Leave")
    assert "[1 second chance]" in dead.text()


def test_long_marks_are_shown_whole(window, home):
    with started(home, level=25) as game:
        descend(game, 0)
        game.rewind(game.replay().length - 1)
        play(game, ["space", "Q", "y"])
    rig = window()
    rig.type("right")
    rig.choose("Past runs")
    assert all(word in rig.text() for word in ("[wizard,", "25,", "chance]"))


def test_a_blank_name_leaves_no_comma(home):
    with retro.start("mag", home=home) as game:
        play(game, ["space", "return"])
    assert only(unfinished_games(home)).progress == "Level 1"


@pytest.fixture
def viewer(window, tmp_path):
    with started() as game:
        descend(game, 8)
        arrivals = [each.key for each in game.milestones() if each.depth]
        play(game, "s" * 100)
        (path := tmp_path / "a.replay").write_bytes(game.replay().to_bytes())
    rig = window(path)
    rig.type("space")
    return rig, rig.stack.scene, arrivals


def test_the_viewer_marks_levels_and_jumps_by_them(viewer):
    rig, scene, arrivals = viewer
    for key, place in [("tab", 0), ("]", 1), ("tab", 2), ("[", 1)]:
        rig.type(key)
        until(rig, lambda: not scene.seeking)
        assert scene.player.position == arrivals[place]
    until(rig, lambda: "└9" in rig.text())


def test_a_second_seek_to_the_end_uses_the_bookmarks(viewer, monkeypatch):
    rig, scene, _ = viewer
    steps, step = [], scene.player.step
    monkeypatch.setattr(scene.player, "step", lambda: (steps.append(1), step()))
    for key in ("end", "home", "end"):
        steps.clear()
        rig.type(key)
        until(rig, lambda: not scene.seeking)
    assert scene.player.finished and len(steps) <= scene.player.length - 500


def test_the_viewer_and_a_gif_hurry_through_a_search(window, tmp_path):
    with started(seed=8) as game:
        play(game, "s" * 40)
        (path := tmp_path / "a.replay").write_bytes(game.replay().to_bytes())
    rig = window(path)
    rig.wait(2)
    assert rig.stack.scene.player.finished
    with retro.ReplayPlayer(retro.load_replay(path)) as player:
        list(write_gif(player, file := BytesIO(), player.length))
    gif = Image.open(file)
    shown = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert shown < FIRST_PAUSE_MS + LAST_PAUSE_MS + 1500


def test_play_from_here_sets_the_game_under_way_aside(viewer, home):
    rig, scene, arrivals = viewer
    started(home, seed=5).close()
    rig.type("tab")
    until(rig, lambda: not scene.seeking)
    rig.type("p")
    agree(rig)
    until(rig, lambda: not isinstance(rig.stack.scene, Viewer))
    assert rig.session.replay().length == arrivals[0]
    assert {each.seed: each.current for each in unfinished_games(home)} == {"s7": True, 5: False}


def test_the_launcher_shows_a_game_won_and_says_how(window):
    rig = window()
    rig.type("right")
    rig.choose("Watch a game won")
    assert rig.stack.scene.title.endswith("second chances]")


def test_the_launcher_takes_a_dos_seed(window):
    rig = window()
    rig.type("right")
    rig.choose("New game from")
    rig.type("s 7 0 0 0 0 x return")  # a fifth nought would be out of range
    assert rig.stack.scene.title == "MAG (seed s7000)"


def test_dark_blue_is_brightened_unless_classic(window):
    assert window().look.bright_blue and not window(classic=True).look.bright_blue
