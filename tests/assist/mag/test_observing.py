"""`Session.observe` for MAG: true to the screen, and with no effect on the game."""

import dataclasses
import random
import re
import subprocess
import sys

import pytest

import retro
from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.kinds import FACTS

KEYS = [*"hjklyubn" * 3, *"Z" * 12, *["tab"] * 8, *"s.qrzeiavabcdef>", *["space", "escape"] * 6]
LETTERS = {species.name: species.letter for species in SPECIES}


def begun(seed="s7", **options):
    game = retro.start("mag", seed=seed, **options)
    game.type("Ada\n")
    return game


def wander(game, seed, count=250):
    chooser = random.Random(seed)
    for _ in range(count):
        if game.running:
            game.press(key := chooser.choice(KEYS))
            yield key


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_observing_changes_nothing(seed, assist):
    options = {"level": 1 + 4 * seed, "assist": assist}
    with begun(f"s{seed}", **options) as watched, begun(f"s{seed}", **options) as alone:
        if seed == 1:
            watched.program.game.hero.deluded = alone.program.game.hero.deluded = True
        for key in wander(watched, seed):
            assert watched.observe() == watched.observe()
            alone.press(key)
            assert (watched.rng_state, watched.text()) == (alone.rng_state, alone.text())
        assert watched.program.snapshot() == alone.program.snapshot()
        assert watched.observe() == alone.observe()


@pytest.mark.parametrize("assist", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_it_tells_no_more_than_the_screen(seed, assist):
    with begun(f"s{seed + 10}", level=1 + 3 * seed, assist=assist) as game:
        for _ in wander(game, seed):
            seen, lines = game.observe(), game.text().splitlines()
            if status := re.match(r"Level: (\d+) *Hp: (-?\d+)", lines[23]):
                assert (seen.depth, seen.hit_points) == tuple(map(int, status.groups()))
            if seen.awaiting == "command" or not assist:
                for foe in seen.foes + seen.detected_foes:
                    assert lines[foe.position.row][foe.position.column] == LETTERS[foe.name]
            for item in [*seen.pack, *(item for pile in seen.items for item in pile.items)]:
                assert item.kind is None or item.kind in item.name
                assert item.enchantment is None or f"{item.enchantment:+}" in item.name
                assert item.charges is None or f"({item.charges} charge" in item.name


def test_the_title_asks_for_a_name():
    with retro.start("mag", seed="s7") as game:
        game.type("Ad")
        seen = game.observe()
    assert (seen.awaiting, seen.dead, seen.position) == ("text", False, None)
    assert seen.question.endswith("Sign here: Ad")
    assert "A Dungeon Adventuring Game" in seen.page


@pytest.mark.parametrize("assist", [False, True])
def test_the_first_room(assist):
    with begun(assist=assist) as game:
        seen = game.observe()
        assert game.text().splitlines()[seen.position.row][seen.position.column] == "☻"
    assert (seen.depth, seen.hit_points, seen.awaiting, seen.name) == (1, 12, "command", "Ada")
    assert (seen.area.kind, seen.underfoot) == ("room", ("stairs up",))
    assert {item.place for item in seen.pack} >= {"right hand", "body", "secondary"}
    with pytest.raises(dataclasses.FrozenInstanceError):
        seen.depth = 2


def test_questions_list_their_answers():
    with begun() as game:
        game.press("e")
        seen = game.observe()
        assert (seen.awaiting, seen.choices) == ("item", (("a", seen.pack[0].name),))
        assert seen.question.startswith("Pick an item to eat")
        game.press("esc")
        game.press("Q")
        assert [key for key, _ in game.observe().choices] == ["y", "n"]
        game.press("y")
        seen = game.observe()
    assert (seen.awaiting, seen.fate) == ("nothing", "quit on level 1")
    assert not (seen.dead or seen.won)
    assert seen.page_title == "Hall of Heroes"


def test_the_pack_is_a_page():
    with begun() as game:
        game.press("i")
        seen = game.observe()
    assert seen.awaiting == "page"
    assert [line[3:] for line in seen.page] == [item.name for item in seen.pack]


def test_messages_are_new_until_the_next_key_even_if_the_game_does_not_repeat_them():
    with begun() as game:
        for _ in range(2):
            game.press("T")
            assert game.observe().messages == ("Your title is Novice.",)
        game.press("space")
        assert game.observe().messages == ()
        game.type("FT")
        assert len(game.observe().messages) == 2


def test_the_comforts_menu_and_cursor_are_told_from_the_command_prompt():
    with begun(assist=True) as game:
        game.press("i")
        seen = game.observe()
        assert (seen.awaiting, seen.choices[0]) == ("menu", ("a", seen.pack[0].name))
        game.type("\x1bm")
        assert game.observe().awaiting == "cursor"


def test_a_remark_says_what_it_offers():
    with begun(3, assist=True) as game:
        game.press("Z")
        seen = game.observe()
    assert seen.remark.warning
    assert seen.remark.offers == {"pass monster"}
    assert seen.foes[0].name == "lizard man"


@pytest.mark.parametrize("assist", [False, True])
def test_a_death_is_known_from_its_message_to_the_hall(assist):
    with begun("s1", level=24, assist=assist) as game:
        while not game.observe().dead:
            assert "You die" not in game.text()
            game.press("space" if game.observe().awaiting == "more" else ":")
        assert game.observe().messages[-1] == "You die."
        game.press("space")
        assert (game.observe().awaiting, game.observe().dead) == ("page", True)
        assert game.observe().page[:2] == ("Ada", "Novice")
        assert re.fullmatch("killed by .* on level 24", game.observe().page[2])
        game.press("space")
        assert game.observe().dead
        assert game.observe().fate.startswith("killed by")


def test_a_blind_hero_sees_no_foe_and_a_deluded_one_cannot_name_it():
    with begun(3, assist=True) as game:
        game.press("Z")
        inner = game.program.game
        inner.hero.deluded = True
        game.press("ctrl+l")
        assert [(foe.name, foe.asleep) for foe in game.observe().foes] == [("creature", None)]
        conditions.blind(inner, 20)
        game.press("ctrl+l")
        seen = game.observe()
    assert (seen.foes, seen.items, seen.conditions) == ((), (), ("blind", "deluded"))
    assert all(item.enchantment is None for item in seen.pack)


def test_an_unknown_kind_is_not_given_away():
    with begun() as game:
        inner = game.program.game
        for kind in list(inner.lore.disguises)[::4]:
            inner.pack.add(dataclasses.replace(inner.pack[0], kind=kind, enchantment=3))
            told = [item for item in game.observe().pack if item.kind == FACTS[kind].name]
            assert not told


@pytest.mark.parametrize("assist", [False, True])
def test_a_clone_is_observed_alike(assist):
    with begun("s5", level=4, assist=assist) as game:
        for count, _ in enumerate(wander(game, 5, 60)):
            if count % 6 == 0:
                with game.clone() as clone:
                    assert clone.observe() == game.observe()


def test_a_game_that_is_never_observed_loads_nothing_for_it():
    code = "import sys, retro; retro.start('mag', assist=True).type('A\\nZ'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "retro.assist.mag.assistant" in loaded
    assert "retro.assist.mag.observing" not in loaded


def test_typing_presses_nothing_if_a_character_has_no_key():
    with begun() as game:
        with pytest.raises(ValueError, match="unknown key"):
            game.type("ss\0")
        assert game.observe().turn == 0
