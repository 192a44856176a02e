from collections import Counter, defaultdict
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.assist.mindmaster.candidates import Candidates
from retro.assist.mindmaster.hints import hint
from retro.assist.mindmaster.picking import keys_for_click, keys_for_guess
from retro.assist.mindmaster.symbols import PEG_SYMBOLS, marks
from retro.games.mindmaster import Guess, Options, Phase, View, layout

LARGEST = Options(20, 8, 13)


def score(guess, secret):
    exact = sum(a == b for a, b in zip(guess, secret, strict=True))
    return Guess(tuple(guess), exact, (Counter(guess) & Counter(secret)).total() - exact)


def hint_after(options, guesses):
    return hint(View(Phase.GUESSING, options=options, guesses=tuple(guesses)))


def every_code(pegs, colors):
    return list(product(range(1, colors + 1), repeat=pegs))


def test_hints_win_all_1296_normal_games_within_five_guesses():
    def lengths(guesses, secrets):
        remaining, guess = hint_after(Options(10, 4, 6), guesses)
        assert remaining == len(secrets)
        branches = defaultdict(list)
        for secret in secrets:
            branches[score(guess, secret)].append(secret)
        for feedback, rest in branches.items():
            yield from (
                [len(guesses) + 1] if feedback.exact == 4 else lengths([*guesses, feedback], rest)
            )

    games = list(lengths([], every_code(4, 6)))
    assert (len(games), max(games), sum(games)) == (1296, 5, 5801)


@given(st.data())
def test_candidates_are_those_that_trying_every_code_finds(data):
    pegs, colors = data.draw(st.sampled_from([(2, 13), (3, 7), (4, 5), (5, 4), (7, 3), (8, 2)]))
    code = st.tuples(*[st.integers(1, colors)] * pegs)
    secret = data.draw(code)
    guesses = [score(guess, secret) for guess in data.draw(st.lists(code, max_size=4))]
    want = [c for c in every_code(pegs, colors) if all(score(g.pegs, c) == g for g in guesses)]
    found = Candidates(Options(20, pegs, colors), guesses)
    assert list(map(tuple, found.pick(range(len(found))).tolist())) == want


@pytest.mark.parametrize(
    ("guesses", "count"),
    [
        ([], 13**8),
        ([Guess((1,) * 8, 2, 0)], 28 * 12**6),
        ([Guess((1, 2, 3, 4, 5, 6, 7, 8), 0, 8)], 14833),  # the derangements of eight
    ],
)
def test_the_count_is_exact_on_the_largest_board(guesses, count):
    assert hint_after(LARGEST, guesses).remaining == count


def test_hints_on_the_largest_board_fit_all_feedback_and_win(play):
    game = play(seed=11).custom(*LARGEST)
    rng = Random(1)
    for _ in range(2):
        game.guess(*(rng.randint(1, 13) for _ in range(8)))
    state = game.program.rng_state
    while advice := hint(game.view):
        assert all(score(guess.pegs, advice.guess) == guess for guess in game.view.guesses)
        game.type(keys_for_guess(game.view, advice.guess))
    assert game.view.results[-1].won
    assert game.program.rng_state == state


def test_the_same_view_gives_the_same_hint():
    assert hint_after(LARGEST, []) == hint_after(LARGEST, [])


def test_the_last_row_gets_a_guess_that_could_win():
    guesses = [Guess((1, 1, 2, 2), 1, 0)]
    assert score(guesses[0].pegs, hint_after(Options(2, 4, 6), guesses).guess) == guesses[0]
    guesses = [Guess((1, 1, 2, 2), 3, 0)]
    assert score(guesses[0].pegs, hint_after(Options(10, 4, 6), guesses).guess) != guesses[0]
    assert score(guesses[0].pegs, hint_after(Options(2, 4, 6), guesses).guess) == guesses[0]


def test_no_hint_for_feedback_that_no_code_gives():
    assert hint_after(Options(10, 4, 6), [Guess((1, 2, 3, 4), 3, 1)]) is None


@pytest.mark.parametrize("keys", ["", "c", "1 space space space space"])
def test_no_hint_and_no_click_outside_a_guess(play, keys):
    view = play(secrets=[[1, 1, 1, 1]]).type(keys).view
    assert hint(view) is None
    assert keys_for_click(view, *layout.picker_cell(1)) == keys_for_guess(view, [1] * 4) == ()


def test_a_click_picks_any_colour_from_any_other(play):
    game = play().custom(*LARGEST)
    for old, new in product(range(1, 14), repeat=2):
        for color in old, new:
            keys = keys_for_click(game.view, *layout.picker_cell(color))
            assert len(keys) <= 7
            game.type(keys)
        assert game.view.entry == (old, new)
        game.type("left left")


def test_a_click_on_an_old_guess_picks_its_colour_and_elsewhere_nothing(play):
    game = play(secrets=[[1, 2, 3, 4]]).type("1").guess(5, 3, 2, 6)
    assert game.type(keys_for_click(game.view, 11, 10)).view.entry == (3,)
    for cell in (10, 10), (11, 0), (8, 20), (0, 9), (-1, 99):
        assert keys_for_click(game.view, *cell) == ()


def test_a_click_does_nothing_while_a_guess_is_scored(play):
    game = play().type("1 space space space")
    game.machine.press("space")
    game.tick(10)
    assert keys_for_click(game.view, *layout.picker_cell(1)) == ()


def test_a_guess_replaces_the_pegs_picked_so_far(play):
    game = play(secrets=[[1, 2, 3, 4]]).type("1").guess(6, 6)
    assert game.type(keys_for_guess(game.view, (4, 3, 2, 2))).view.guesses[0].pegs == (4, 3, 2, 2)
    with pytest.raises(ValueError, match="4 colours"):
        keys_for_guess(game.view, (1, 2, 3, 7))


def test_every_peg_has_its_symbol(play):
    game = play(secrets=[[1, 2, 3, 4]]).custom(2, 4, 13).guess(1, 3, 13, 13).guess(2)
    found = marks(game.view, game.machine.codes, game.machine.colors)
    symbols = {mark.place: mark.peg.symbol for mark in found}
    assert len(found) == (game.machine.codes == 81).sum()
    assert "".join(symbols[layout.picker_cell(color)] for color in range(1, 14)) == PEG_SYMBOLS
    assert "".join(symbols[3, column] for column in (0, 1, 9, 10, 11, 12)) == "+-ACNN"
    assert symbols[layout.entry_cell(0)] == "B"
    assert len(set(symbols.values())) == 15
    assert all(mark.peg.ink != layout.BLACK for mark in found)
    assert all(game.machine.colors[mark.place] == mark.peg.ink for mark in found)


def test_a_peg_typed_at_a_prompt_has_no_symbol(play):
    game = play().type("c Q")
    assert marks(game.view, game.machine.codes, game.machine.colors) == []
