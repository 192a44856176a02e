"""The same keys give the same game, whether or not it is stopped and resumed between them."""

import random
import shutil

import pytest

import retro
from retro.engine.history import Intent
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.pack import Place
from retro.games.mag.screens.keyboard import Asking
from retro.store.importing import import_game
from retro.store.saves import export_game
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


def after_a_kill(home, copy):
    shutil.copytree(home, copy, ignore=shutil.ignore_patterns("lock"))
    return opened(copy)


@pytest.mark.parametrize(("seed", "level"), [(1, 1), (3, 3), (225, 12), (249, 12)])
def test_a_kill_after_any_key_changes_nothing(tmp_path, seed, level):
    dice = random.Random(seed)
    with new_game(f"s{seed}", tmp_path / "home", level) as straight:
        for number in range(25):
            with after_a_kill(tmp_path / "home", tmp_path / str(number)) as resumed:
                key = next_key(straight, dice)
                straight.press(key)
                resumed.press(key)
                assert resumed.replay().keys == straight.replay().keys
            if straight.observe().dead:
                break


def warned_of_death(home=None):
    session = new_game("s249", home, level=12)
    session.type("Z\t")
    assert "risk death" in session.observe().remark.offers
    return session


def test_each_attempt_keeps_the_warnings_that_stood_in_it():
    session = warned_of_death()
    warning, warned_at = session.observe().remark, len(session.replay().keys)
    session.press("tab")
    first, accepted = session.attempts()[0], session._assistant.intent()
    session.rewind(warned_at)
    assert session.observe().remark == warning
    session.press("ctrl+z")  # it is refused, and no key reaches the game
    session.return_to(first)
    assert session._assistant.intent() == accepted


def test_a_warning_goes_with_an_exported_game(tmp_path):
    with warned_of_death(tmp_path / "here") as session:
        export_game(tmp_path / "here", "mag", tmp_path / "game.save")
        warning = session.observe().remark
    import_game(tmp_path / "there", tmp_path / "game.save")
    with opened(tmp_path / "there") as resumed:
        assert resumed.observe().remark == warning


def test_walking_by_hand_adds_no_intent_to_the_journal():
    session = new_game("s7")
    session.type("hjkl" * 5)
    assert {session._recorded.history.intent(step) for step in range(20)} == {b""}


def test_a_damaged_intent_is_reported_and_the_game_goes_on(tmp_path):
    with warned_of_death(tmp_path) as session:
        history, generator = session._recorded.history, session.rng_state
        history.add(Intent(history.head, b'{"dialogue":7}'))
    with opened(tmp_path) as resumed:
        assert "what the comforts had in mind: damaged" in resumed.take_notices()[-1]
        assert resumed.rng_state == generator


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
        resumed = after_a_kill(home, tmp_path / "killed")
        keys = fight_it_out(session)
        session.rewind(shot)
        assert fight_it_out(session) == keys
    with resumed:
        assert fight_it_out(resumed) == keys


def test_a_bow_that_he_takes_up_himself_stays_in_hand():
    session = new_game("s7")
    for key in ("x", "Z"):
        session.press(key)
    assert session.program.game.pack.kind_at(Place.RIGHT_HAND) is Kind.LONG_BOW
