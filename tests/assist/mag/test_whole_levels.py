"""The comforts in dungeons of the game's own making."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.assist.mag.knowledge import survey
from retro.assist.mag.knowledge.chart import UNSEEN, WALKABLE
from retro.assist.mag.knowledge.sight import Sight
from retro.assist.mag.panels import sidebar
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import CELLS, STEP, STRAIGHT
from retro.games.mag.world.level import Level, Trap, TrapKind
from retro.games.mag.world.terrain import Has, Tile
from retro.replay.player import ReplayPlayer
from tests.assist.mag import scout
from tests.assist.mag.rig import Rig


def assert_replays_without_comforts(session):
    with ReplayPlayer(session.replay()) as player:
        player.seek(player.length)
        assert player.problem is None
        assert (player.text(), player.rng_state) == (session.text(), session.rng_state)


def open_ground(game):
    """Every cell that the hero could walk to, in truth, with no key and no more searching."""
    level, found, queue = game.level, {game.hero.cell}, [game.hero.cell]
    barred = {door.cell for door in level.doors if door.lock}
    for cell in queue:
        for onward in {cell + STEP[direction] for direction in STRAIGHT} - found - barred:
            if not level.flags[onward] & Has.STONE:
                found.add(onward)
                queue.append(onward)
    return found


def assert_uncovered(rig):
    assert all(rig.survey.chart.tiles[cell] in WALKABLE for cell in open_ground(rig.game))


@pytest.mark.parametrize("seed", range(30))
def test_a_script_uncovers_level_1_and_reaches_level_2_unless_it_dies(seed):
    rig = Rig(seed=seed)
    checked = []

    def check_uncovered():
        assert_uncovered(rig)
        checked.append(True)

    outcome = scout.play_level(rig.session, check_uncovered)
    assert outcome != "stuck"
    assert rig.hero.hp < 1 if outcome == "died" else checked and rig.game.depth == 2
    assert_replays_without_comforts(rig.session)


@pytest.mark.parametrize("level", [3, 9, 14, 19])
def test_a_hero_too_strong_to_die_uncovers_the_dark_levels_too(level):
    rig = Rig(seed=level, level=level)
    rig.hero.hp = rig.hero.max_hp = 9000
    rig.hero.strength = rig.hero.rank = 20
    rig.game.timers.hunger_due = 30000
    assert scout.play_level(rig.session, lambda: assert_uncovered(rig)) == "descended"


def scramble_the_unseen(rig, dice):
    game, chart = rig.game, rig.survey.chart
    level = game.level
    unseen = [cell for cell in range(160, CELLS - 160) if chart.tiles[cell] == UNSEEN]
    for cell in unseen:
        level.tiles[cell] = dice.choice([Tile.ROCK, Tile.CORRIDOR, Tile.DOWN_STAIRS])
        level.flags[cell] = Has.STONE if level.tiles[cell] == Tile.ROCK else 0
    level.items = [lying for lying in level.items if lying.cell not in unseen]
    level.monsters = [monster for monster in level.monsters if monster.cell not in unseen]
    for cell in dice.sample(unseen, 10):
        lay_down(game, cell, Item(Kind.GOLD))
    for door in level.doors:
        door.stuck = dice.randrange(3)
    for cell in chart.cells_of(Tile.FLOOR):
        level.traps.append(Trap(cell, TrapKind.GAS))
        level.flags[cell] |= Has.TRAP


@pytest.mark.parametrize("seed", range(12))
def test_what_has_not_been_seen_does_not_change_the_next_step(seed):
    answers = []
    for scrambled in (False, True):
        rig = Rig(seed=seed, level=1 + seed)
        rig.hero.hp = rig.hero.max_hp = 900
        for _ in range(seed * 25):
            if rig.session.idle:
                more = rig.game.asking is not Asking.COMMAND
                rig.session.feed("space" if more else scout.foe_key(rig.session) or "Z")
            rig.session.tick()
        rig.press("escape")
        while rig.game.asking is not Asking.COMMAND:
            rig.press("escape")
        if scrambled:
            scramble_the_unseen(rig, random.Random(seed))
        assistant = rig.session._assistant
        assistant.after_key()
        answers.append((assistant.key("Z") or assistant.key("Z"), rig.remark))
    assert answers[0] == answers[1] and any(answers[0])


def test_the_comforts_look_at_the_level_only_as_v_does(monkeypatch):
    class Forbidden(Level):
        def __getattribute__(self, name):
            raise AssertionError(f"read level.{name}")

    rig = Rig(seed=3)
    assistant, game = rig.session._assistant, rig.game

    def blindfolded(method):
        def call(*arguments):
            level, state, game.level = game.level, game.rng.state, object.__new__(Forbidden)
            result = method(*arguments)
            game.level = level
            assert game.rng.state == state
            return result

        return call

    for name in ("key", "click", "right_click", "step", "after_key", "overlay"):
        setattr(assistant, name, blindfolded(getattr(assistant, name)))
    monkeypatch.setattr(survey, "look", lambda game: Sight())
    monkeypatch.setattr(sidebar, "sprite_at", lambda game, cell: "")
    rig.switch_on("panels", "alerts", "lists", "reminders")
    rig.hero.hp = rig.hero.max_hp = 900
    rig.hero.deluded = True
    assert rig.hover(rig.hero.cell + 1)
    rig.press("i", "a", "escape", "escape", "return", "escape")
    assert scout.play_level(rig.session) == "descended"


KEYS = [*"ZZZZZZ>>ihjklLJfsdtqrvabcg3{}", "return", "escape", "space", "down", "ctrl+p", "f9"]
KEYS += ["tab", "tab", "ctrl+f", "ctrl+z", "f1", "ctrl+k"]
CELL = st.tuples(st.integers(-2, 34), st.integers(-2, 122))


@settings(max_examples=20)
@given(
    st.integers(0, 999),
    st.sampled_from([1, 6, 25]),
    st.booleans(),
    st.lists(st.sampled_from(KEYS) | CELL, min_size=40, max_size=80),
)
def test_any_keys_and_clicks_leave_a_true_chart_and_a_plain_replay(seed, level, on, actions):
    rig = Rig(seed=seed, level=level)
    for name in rig.session.comforts:
        rig.session.set_comfort(name, on)
    for action in actions:
        if isinstance(action, str):
            rig.press(action)
        else:
            rig.session.hover(action)
            rig.session.overlay()
            rig.session.click(*action, right=sum(action) % 3 == 0)
            rig.session.settle()
        if rig.game.asking is Asking.COMMAND:
            flags = rig.game.level.flags
            for cell, tile in enumerate(rig.survey.chart.tiles):
                assert tile == UNSEEN or (tile in WALKABLE) != bool(flags[cell] & Has.STONE)
    assert_replays_without_comforts(rig.session)
