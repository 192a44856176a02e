"""Mindmaster's comforts, as a session offers them."""

import itertools

import pytest

import retro
from retro.assist.mindmaster.symbols import PEG_SYMBOLS, SHAPES
from retro.games.mindmaster import Phase, layout
from retro.replay.player import ReplayPlayer


def begin(*keys, **more):
    session = retro.start("mindmaster", seed=7, assist=True, **more)
    for key in keys:
        session.press(key)
    return session


def view(session):
    return session.program.view()


def overlay(session):
    return "\n".join(line for panel in session.overlay() for line in panel.lines)


def keys(session):
    return list(session.replay().launches[-1].keys)


def test_the_hint_key_shows_the_count_and_a_guess_and_presses_nothing():
    session = begin("1")
    text = session.text()
    session.press("h")
    assert "1,296" in overlay(session)
    pegs = [panel.ink for panel in session.overlay() if panel.lines == [layout.PEG]]
    assert pegs == [layout.WHITE, layout.WHITE, layout.RED, layout.RED]
    assert keys(session) == ["1"] and session.text() == text
    session.press("?")
    assert "1,296" not in overlay(session)


def test_following_hints_wins_and_the_replay_needs_no_comforts():
    session = begin("1", "space")
    while view(session).phase is Phase.GUESSING:
        session.press("h")
        session.press("return")
        assert "CODES LEFT" not in overlay(session)
    assert view(session).results[-1].won and view(session).results[-1].guesses <= 5
    with ReplayPlayer(session.replay()) as player:
        player.seek(player.length)
        assert player.problem is None and "YOU WIN" in player.text()


def test_the_largest_count_fits_and_no_board_is_covered():
    session = begin("c", *"20", "return", "8", "return", *"13", "return", "h")
    assert "815,730,721" in overlay(session)
    for panel in session.overlay():
        rows, columns = slice(panel.row, panel.row + panel.height), panel.column + panel.width
        assert columns <= 40 and (session.codes[rows, panel.column : columns] == 32).all()


def test_keys_keep_their_meaning_away_from_the_board():
    typed = ["h", "c", "h", "?", "return"]
    session = begin(*typed)
    assert keys(session) == typed and "REDO" in session.text() and not session.overlay()


def test_a_click_picks_a_colour():
    session = begin("1")
    for cell in (layout.picker_cell(5), (22, 3), (-1, 90), layout.picker_cell(2)):
        session.click(*cell)
        session.settle()
    assert view(session).entry == (5, 2)


def test_keys_typed_while_a_click_is_carried_out_wait_their_turn():
    session = begin("1")
    session.click(*layout.picker_cell(4))
    for key in ("down", "space", "h"):
        session.feed(key)
    session.tick(600)
    assert view(session).entry == (4, 5) and "CODES LEFT" in overlay(session)


def test_a_game_can_be_played_out_with_the_mouse():
    session = begin()
    session.click(session.text().split("NORMAL")[0].count("\n"), 20)
    session.settle()
    while view(session).phase is Phase.GUESSING:
        for cell in ((19, 22), (5, 30)):
            session.click(*cell)
            session.settle()
    session.click(0, 0)
    session.settle()
    assert view(session).phase is Phase.TITLE and view(session).results[-1].won


def test_symbols_are_off_at_first_and_then_on_every_peg():
    session = begin("1", "h", "return", secrets=[[1, 2, 3, 4]])
    assert overlay(session) == "H FOR A HINT"
    session.set_comfort("symbols", True)
    assert sorted(overlay(session).split("\n")[1:]) == sorted("ABCDEF" + "AABB" + "+-")


def test_quick_clicks_are_all_kept_in_their_order_among_the_keys():
    session = begin()
    session.feed("1")
    for color in (5, 2, 6):
        session.click(*layout.picker_cell(color))
        session.tick()
    session.feed("left")
    session.click(*layout.picker_cell(3))
    session.settle()
    assert view(session).entry == (5, 2, 3)


def test_digits_pick_colours_and_backspace_and_the_right_button_take_one_back():
    session = begin("1", "6", "7", "0", "2", "3", "backspace")
    assert view(session).entry == (6, 2)
    session.set_comfort("numbers", True)
    assert overlay(session).split()[:7] == [*"123456", "H"]
    session.click(0, 0, right=True)
    session.settle()
    assert view(session).entry == (6,)
    assert set(keys(session)[1:]) == {"up", "down", "space", "left"}


def test_digits_and_backspace_are_still_typed_at_a_question():
    session = begin("c", "1", "9", "backspace", "2")
    session.click(0, 0, right=True)
    for key in ["return", "3", "return", "1", "0", "return", "0"]:
        session.press(key)
    assert (view(session).options, view(session).entry) == ((12, 3, 10), (10,))


def test_the_shapes_stand_apart_and_differ_by_many_dots():
    shapes = [SHAPES.glyphs[ord(symbol)] for symbol in PEG_SYMBOLS + "+-"]
    assert not any(shape[-1].any() or shape[:, -1].any() for shape in shapes)
    assert min((a != b).sum() for a, b in itertools.combinations(shapes, 2)) >= 8


def test_the_legend_and_the_count_suggest_nothing_and_cover_no_board():
    session = begin("c", *"20", "return", "8", "return", *"13", "return")
    for name in ("legend", "count"):
        session.set_comfort(name, True)
    assert "815,730,721 CODES LEFT" in overlay(session) and "RIGHT PLACE" in overlay(session)
    for panel in session.overlay():
        rows, columns = slice(panel.row, panel.row + panel.height), panel.column + panel.width
        assert columns <= 40 and (session.codes[rows, panel.column : columns] == 32).all()
    assert "TRY" not in overlay(session) and session._assistant.hinted_round is None


def test_the_count_follows_the_feedback():
    session = begin("1", secrets=[[1, 2, 3, 4]])
    session.set_comfort("count", True)
    assert "1,296 CODES LEFT" in overlay(session)
    for key in "5566":
        session.press(key)
    assert "256 CODES LEFT" in overlay(session)


def test_f1_explains_the_feedback_until_the_next_key():
    session = begin("1", "f1")
    assert "RIGHT COLOUR, WRONG PLACE" in overlay(session) and keys(session) == ["1"]
    session.press("2")
    assert "WRONG PLACE" not in overlay(session) and view(session).entry == (2,)


@pytest.mark.parametrize("key", ["C", "shift+c"])
def test_the_title_takes_the_capitals_that_it_shows(key):
    assert view(begin(key)).phase is Phase.PROMPT
    assert not begin("Q").running


@pytest.mark.parametrize("secret", [[1, 1, 1, 1], [2, 2, 2, 2], [3, 1, 4, 1]])
@pytest.mark.parametrize("before", [[], ["5"], ["5"] * 4 + ["6", "6"], ["5"] * 36])
def test_giving_up_is_always_a_loss(secret, before):
    session = begin("1", *before, "escape", "g", secrets=[secret])
    assert [result.won for result in view(session).results] == [False]
    assert "YOU LOSE" in session.text()


def test_a_restart_is_a_new_round_of_the_same_size_within_seconds():
    session = begin("2", "1", "escape")
    session.feed("r")
    session.tick(6 * session.frame_rate)
    now = view(session)
    assert (now.phase, now.options.pegs, now.guesses, len(now.results)) == (
        Phase.GUESSING,
        5,
        (),
        1,
    )


@pytest.mark.parametrize("answer", ["n", "escape", "return", "space"])
def test_ctrl_c_asks_before_it_ends_a_round(answer):
    session = begin("1", "2", "ctrl+c", "ctrl+c")
    assert "Stop the program?" in overlay(session)
    session.press(answer)
    assert (session.running, view(session).entry) == (True, (2,))
    assert "Stop" not in overlay(session)
    for key in "ctrl+c", "y":
        session.press(key)
    assert not session.running and "BREAK" in session.text()


def test_the_mouse_alone_gives_up():
    session = begin("1")
    session.set_comfort("reminders", True)
    for words in "GIVE UP", "see the secret":
        panel = next(each for each in session.overlay() if words in each.lines[0])
        session.click(panel.row, panel.column + 1)
        session.settle()
    assert view(session).phase is Phase.ENDED
