"""The same keys give the same game, whether or not it is stopped and resumed between them."""

import random
import shutil

import pytest

import retro
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from tests.assist.mag import scout


def opened(home, **more):
    session = retro.start("mag", home=home, assist=True, **more)
    session.set_comfort("more", True)
    return session


def new_game(seed, home=None, level=1):
    session = scout.begin(seed, home=home, level=level)
    session.set_comfort("more", True)
    session.settle()
    return session


def next_key(session, dice):
    survey = session._assistant.survey
    if survey.game.asking is not Asking.COMMAND:
        return "escape"
    if survey.monsters or survey.unseen_foe or survey.shots.recent:
        return dice.choice(["tab", "tab", "ctrl+f", "ctrl+f", "Z"])
    return dice.choice(["Z", "Z", "ctrl+z"])


@pytest.mark.parametrize(("seed", "level"), [(1, 1), (2, 2), (3, 3), (249, 12)])
def test_closing_the_game_after_every_key_changes_nothing(tmp_path, seed, level):
    straight, dice = new_game(f"s{seed}", level=level), random.Random(seed)
    new_game(f"s{seed}", tmp_path, level).close()
    for _ in range(40):
        key = next_key(straight, dice)
        straight.press(key)
        if straight.program.game.hero.hp < 1:
            break
        with opened(tmp_path) as resumed:
            resumed.press(key)
            assert resumed.replay().keys == straight.replay().keys


def with_the_bow_left_in_hand(home=None):
    """After a shot at a foe that has then come next to him."""
    for seed in range(10, 99):
        session, dice = new_game(f"s{seed}", home and home / str(seed)), random.Random(0)
        for _ in range(12):
            session.press(next_key(session, dice))
            if "in hand for now" in scout.remark(session) and session.observe().hit_points > 9:
                return session, home and home / str(seed)
        session.close()
    raise AssertionError("no seed leads to that")


def fight_it_out(session):
    for _ in range(40):
        session.press("tab")
    assert session.program.game.pack.kind_at(Place.RIGHT_HAND) is not Kind.LONG_BOW
    return session.replay().keys


def test_the_weapon_is_swapped_back_after_a_kill_and_after_going_back(tmp_path):
    session, home = with_the_bow_left_in_hand(tmp_path)
    with session:
        shot = len(session.replay().keys)
        shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("lock"))
        keys = fight_it_out(session)
        session.rewind(shot)
        assert fight_it_out(session) == keys
    with opened(tmp_path / "killed") as resumed:
        assert fight_it_out(resumed) == keys


def test_a_bow_that_he_takes_up_himself_stays_in_hand():
    session = new_game("s7")
    for key in ("x", "Z"):
        session.press(key)
    assert session.program.game.pack.kind_at(Place.RIGHT_HAND) is Kind.LONG_BOW
