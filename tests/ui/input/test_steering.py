import math

from hypothesis import given
from hypothesis import strategies as st

from retro.ui.input.steering import EIGHT_WAYS, FOUR_WAYS, Steering

FRAME = 1 / 60


def steps(positions, diagonals):
    steering, ways = Steering(springs=True), EIGHT_WAYS if diagonals else FOUR_WAYS
    taken = (
        steering.point(ways.aim(x, y, steering.direction), frame * FRAME, diagonals)
        for frame, (x, y) in enumerate(positions)
    )
    return [step for step in taken if step]


@given(
    degrees=st.integers(0, 359),
    tremble=st.lists(st.integers(-4, 4), min_size=1, max_size=40),
    rebound=st.lists(st.floats(-1, 0), max_size=5),
    diagonals=st.booleans(),
)
def test_any_trembling_push_with_any_rebound_is_one_step(degrees, tremble, rebound, diagonals):
    def at(push, angle):
        return push * math.cos(math.radians(angle)), push * math.sin(math.radians(angle))

    positions = [at(1, degrees + off) for off in tremble] + [at(push, degrees) for push in rebound]
    [step] = steps([*positions, *[(0, 0)] * 10], diagonals)
    assert step.degrees_from(*at(1, degrees)) < 50
