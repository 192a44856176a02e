"""`Session.observe` for Mindmaster."""

import pytest

import retro


@pytest.fixture(params=[False, True])
def game(request):
    with retro.start("mindmaster", secrets=[[1, 2, 2, 1]], assist=request.param) as game:
        yield game


def press(game, keys):
    for key in keys.split():
        game.press(key)
    return game.observe()


def test_a_round_from_the_title_to_the_solution(game):
    assert [key for key, _ in game.observe().choices] == ["1", "2", "c", "q"]
    seen = press(game, "1 space space down")
    assert (seen.awaiting, seen.entry, seen.colors[seen.arrow - 1]) == ("guess", (1, 1), "red")
    seen = press(game, "space space")
    assert seen.board == (((1, 1, 2, 2), 2, 2),)
    assert (seen.feedback, seen.rows_left, seen.won, seen.solution) == ((2, 2), 9, None, ())
    seen = press(game, "up space down space space up space")
    assert (seen.awaiting, seen.won, seen.solution) == ("page", True, (1, 2, 2, 1))
    assert press(game, "space").choices[-1].key == "space"


def test_the_questions_of_a_custom_game(game):
    game.type("c5\n3")
    seen = game.observe()
    assert (seen.awaiting, seen.question) == ("text", "HOW MANY PEGS PER ROW (2-8)? 3")


def test_after_quitting_nothing_is_awaited(game):
    assert press(game, "q").awaiting == "nothing"
