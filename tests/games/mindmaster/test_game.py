from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.c128.keyboard import KEYS
from retro.errors import RetroError
from retro.games.mindmaster import Guess, Options, Phase, Result, layout
from retro.games.mindmaster.secret import CodeMaker
from retro.video.builtin import builtin_charset


def test_a_whole_normal_game_from_a_seed(play):
    game = play(seed=7).type("1")
    for guess in (1, 1, 2, 2), (2, 3, 4, 4), (3, 2, 1, 5), (4, 2, 5, 1):
        game.guess(*guess)
    assert game.lines == [
        "SOLUTION:●●●●       GUESS:●●●●",
        "",
        *["         ○○○○       ●"] * 6,
        "●●●●     ●●●●",
        "●●●      ●●●●",
        "●●       ●●●●",
        "●●       ●●●●",
        *[""] * 4,
        "                    UP/DOWN TO MOVE",
        "                    SPACE TO SELECT",
        "                    LEFT TO UNDO",
        *[""] * 4,
        "            *** YOU WIN! ***",
        "             (PRESS SPACE)",
    ]
    assert game.view.results == (Result(Options(10, 4, 6), True, 4),)
    assert game.program.rng_state == 2654435776


def test_a_whole_visit_lost_won_and_quit(play):
    game = play(secrets=[[2, 1], [1, 1]]).type("c 2 return 2 return 2 return")
    game.type("space space space down space")
    assert game.lines[:4] == [
        "SOLUTION:●●         GUESS:●●",
        "",
        "●●       ●●         ●",
        "●        ●●         ●",
    ]
    assert game.machine.colors[0, 9:11].tolist() == [2, 1]
    assert game.machine.colors[2:4, 0].tolist() == [1, 11]
    assert game.lines[23:] == ["           *** YOU LOSE!! ***", "             (PRESS SPACE)"]
    assert game.type("q").lines[19] == "    PRESS SPACE FOR PREVIOUS OPTIONS"
    assert game.type("space space space").lines[23] == "            *** YOU WIN! ***"
    assert game.machine.screen().charset is builtin_charset("mindmaster")
    game.type("x q")
    assert (game.running, game.view.phase, game.lines[1]) == (False, Phase.STOPPED, "READY.")
    assert game.machine.screen().charset is builtin_charset("c128")
    assert [(r.kind, r.won, r.guesses) for r in game.program.results] == [
        ("custom", False, 2),
        ("custom", True, 1),
    ]


@pytest.mark.parametrize(
    ("key", "options"), [("1", (10, 4, 6)), ("n", (10, 4, 6)), ("2", (12, 5, 8)), ("e", (12, 5, 8))]
)
def test_modes(play, key, options):
    assert play().type([key]).view.options == options


def test_other_keys_leave_the_title_up(play):
    assert play().type("space C Q N 3 return escape f9").view.phase is Phase.TITLE


def test_the_view_follows_the_board(play):
    game = play(secrets=[[1, 2, 3, 4]])
    assert game.type("c").view.phase is Phase.PROMPT
    view = (
        game.type("9 return 4 return 5 return")
        .guess(1, 3, 5, 5)
        .type("left space space left up")
        .view
    )
    assert (view.phase, view.guesses) == (Phase.GUESSING, (Guess((1, 3, 5, 5), 1, 1),))
    assert (view.entry, view.arrow, view.rows_left, view.row) == ((5,), 4, 8, 9)
    assert game.machine.codes[layout.arrow_cell(4)] == 31
    assert game.machine.codes[layout.peg_cell(view.row, 0)] == 87
    assert game.machine.codes[layout.peg_cell(view.row + 1, 0)] == 81


def test_the_view_is_the_same_whatever_the_secret(play):
    one, other = (play(secrets=[[1, 2, 3, last]]).type("1").guess(1, 1, 2, 2) for last in (4, 5))
    assert one.view == other.view


@given(st.data())
def test_feedback_is_masterminds(play, data):
    pegs, colors = data.draw(st.integers(2, 8)), data.draw(st.integers(2, 13))
    code = st.lists(st.integers(1, colors), min_size=pegs, max_size=pegs)
    secret, guess = data.draw(code), data.draw(code)
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    misplaced = (Counter(secret) & Counter(guess)).total() - exact
    game = play(secrets=[secret]).custom(2, pegs, colors).guess(*guess)
    assert game.view.guesses == (Guess(tuple(guess), exact, misplaced),)
    shown = game.machine.colors[3, :9][game.machine.codes[3, :9] == 81]
    assert shown.tolist() == [11] * exact + [1] * misplaced


@pytest.mark.parametrize(
    ("answer", "rows"), [("2.5", 2), ("1e1", 10), ("20.5", None), ("1.9", None)]
)
def test_the_range_is_checked_before_the_fraction_is_dropped(play, answer, rows):
    options = play().custom(answer, 4, 6).view.options
    assert (options and options.rows) == rows


def test_return_alone_gives_the_rows_left_by_the_last_game(play):
    game = play(secrets=[[1, 2]]).custom(9, 2, 3).guess(1, 1).guess(3, 3).guess(1, 2)
    assert game.type("x c return return return").view.options == (7, 2, 3)


@pytest.mark.parametrize(
    ("keys", "line"), [("", 200), ("1", 550), ("1 space space space space", 880)]
)
def test_run_stop_breaks_and_keeps_the_games_font(play, keys, line):
    game = play(secrets=[[1, 1, 1, 1]]).type(keys + " ctrl+c")
    assert not game.running
    assert any(text.startswith(f"BREAK IN {line}") for text in game.lines)
    assert game.machine.screen().charset is builtin_charset("mindmaster")
    assert game.program.snapshot() is None


def test_fonts_can_change_in_mid_game(play):
    game = play().type("1 space")
    game.program.set_charsets(builtin_charset("mindmaster"), builtin_charset("c128"))
    assert game.machine.screen().charset is builtin_charset("c128")


USUAL = ["space"] * 6 + ["up", "down", "left", "return", "return", "c", "1", "2", "3", "backspace"]


@given(
    st.lists(
        st.tuples(st.sampled_from(USUAL) | st.sampled_from(sorted(KEYS)), st.floats(0, 25)),
        min_size=30,
        max_size=150,
    )
)
def test_timing_never_changes_play(play, timed_keys):
    hurried, taken = play(), []
    hurried.machine.keys.on_take = taken.append
    for key, frames in timed_keys:
        hurried.machine.press(key)
        hurried.tick(frames)
    hurried.settle()
    patient = play().type(taken)
    assert (hurried.view, hurried.running) == (patient.view, patient.running)
    assert hurried.program.rng_state == patient.program.rng_state
    assert hurried.machine.beeps == patient.machine.beeps
    if hurried.running:
        assert np.array_equal(hurried.machine.codes & 127, patient.machine.codes & 127)


@pytest.mark.parametrize("across_seeds", [False, True])
def test_secrets_are_uniform(across_seeds):
    maker, draws = CodeMaker(1), 1296 * 20
    counts = Counter(
        (CodeMaker(seed) if across_seeds else maker).make(Options(10, 4, 6))
        for seed in range(draws)
    )
    chi_square = sum((count - 20) ** 2 / 20 for count in counts.values())
    assert len(counts) == 1296
    assert 1100 < chi_square < 1500  # 1,295 degrees of freedom, give or take four deviations


def test_a_secret_that_does_not_fit_the_board_gives_way_to_a_drawn_one():
    maker, plain = CodeMaker(3, [[1, 2], [7, 1, 1, 1], [6, 5, 4, 3]]), CodeMaker(3)
    options = Options(10, 4, 6)
    drawn = [plain.make(options) for _ in range(4)]
    assert [maker.make(options) for _ in range(4)] == [*drawn[:2], (6, 5, 4, 3), drawn[3]]


@pytest.mark.parametrize("secrets", [[[1]], [[1] * 9], [[0, 1]], [[1, 14]], [1, 2], ["12"]])
def test_a_malformed_secret_is_refused(play, secrets):
    with pytest.raises(RetroError, match="secrets"):
        play(secrets=secrets)
