"""The pace of the game against frame counts measured on the original."""

from itertools import pairwise

import pytest


def frames(game, action):
    start = game.machine.clock.now
    action()
    return game.machine.clock.now - start


def changes(game, cell, count):
    """The frames, of the next `count`, at which a cell's colour changes: six times a cycle."""
    colors = []
    for _ in range(count):
        colors.append(game.machine.colors[cell])
        game.tick()
    return [frame for frame, (old, new) in enumerate(pairwise(colors)) if old != new]


def test_the_logo_repeats_every_92_frames(play):
    times = changes(play(), (4, 3), 1000)
    assert (times[60] - times[0]) / 10 == pytest.approx(92, abs=0.5)


def test_the_arrow_repeats_every_18_frames(play):
    times = changes(play().type("1"), (2, 22), 200)
    assert (times[60] - times[0]) / 10 == pytest.approx(17.9, abs=0.2)


@pytest.mark.parametrize(("key", "measured"), [("1", 46), ("2", 52), ("c", 17)])
def test_from_the_title(play, key, measured):
    game = play()
    game.tick(6.5)  # keys are read once a pass, so a key comes half way on average
    assert frames(game, lambda: game.press(key)) == pytest.approx(measured, abs=2)


@pytest.mark.parametrize(
    ("answers", "measured"), [("2 return 2 return 2", 25), ("2 0 return 8 return 1 3", 64)]
)
def test_from_the_last_answer(play, answers, measured):
    game = play().type("c " + answers)
    assert frames(game, lambda: game.press("return")) == pytest.approx(measured, abs=2)


def test_a_held_key_moves_the_arrow_every_five_frames(play):
    game = play().type("1")
    assert frames(game, lambda: game.type(["down"] * 10)) / 10 == pytest.approx(5, abs=0.5)


@pytest.mark.parametrize(("pegs", "measured"), [(4, (56, 58)), (5, (59, 94)), (8, (193, 220))])
def test_measured_scoring_times_lie_between_our_quickest_and_slowest(play, pegs, measured):
    def scoring(secret):
        game = play(secrets=[secret]).custom(10, pegs, 2).type(["space"] * (pegs - 1))
        game.tick(0.01)  # the key just misses a GET
        return frames(game, lambda: game.press("space"))

    quickest, slowest = scoring([1] * (pegs - 1) + [2]), scoring([2] * pegs)
    assert quickest < min(measured) and max(measured) < slowest * 1.02


@pytest.mark.parametrize(("secret", "measured"), [([1, 1, 1, 1], 17), ([2, 2, 2, 2], 71)])
def test_from_the_last_peg_to_the_first_sound(play, secret, measured):
    game = play(secrets=[secret]).custom(2, 4, 6).guess(3, 3, 3, 3).guess(1, 1, 1)
    game.tick(1.3)  # the measured key came at an unknown point of the arrow's 2.6-frame step
    start = game.machine.clock.now
    game.press("space")
    assert game.machine.take_sounds()[0].start - start == pytest.approx(measured, abs=2)


def test_back_to_the_title(play):
    game = play(secrets=[[1, 1, 1, 1]]).type("1").guess(1, 1, 1, 1)
    assert frames(game, lambda: game.press("x")) == pytest.approx(28, abs=1)
