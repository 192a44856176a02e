import random
import re
from dataclasses import replace

import pytest

from retro import start
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.kinds import Kind
from retro.games.mag.world.lighting import look_about
from retro.replay.player import ReplayPlayer
from retro.speech.mag import MagVoice
from retro.ui.context import Request
from retro.views.data import Remark
from tests.assist.mag.rig import at
from tests.speech.players import play_mag

ROOM = """
L---------
|........|
|........|
|.....@..+####
|.>......|
----------
"""


def test_a_foe_that_comes_into_view_is_placed_once(dungeon):
    listener, rig = dungeon(ROOM)
    rig.summon(at(1, 2))
    assert listener.press(".") == "shrieker, asleep, 2 north, 4 west."
    assert listener.press(".") == ""


def test_damage_comes_first_and_then_the_messages(dungeon):
    listener, rig = dungeon(ROOM)
    rig.hero.hp = rig.hero.max_hp = 90
    rig.game.status_stale = True
    rig.summon(at(3, 5), "j").asleep = False
    listener.press("space")
    while rig.hero.hp == 90:
        listener.press(".")
    [[first, second]] = listener.ear.reports
    assert first == f"{90 - rig.hero.hp} damage, {rig.hero.hp} of 90 hit points left."
    assert "jackal" in second


def test_a_wall_is_told_each_time_and_a_plain_step_is_not(dungeon):
    listener, _ = dungeon(ROOM)
    assert [listener.press(key) for key in ("j", "j", "down", "b")] == [
        *("", "Wall to the south.", "Wall to the south.", "No way southwest.")
    ]


def test_a_long_walk_is_one_report_that_tells_what_is_underfoot(dungeon):
    listener, _ = dungeon(ROOM)
    assert "exit, unexplored, 3 east. 1 of 2." in listener.press("v")
    assert listener.press("j") == "stairs down, 1 south, 4 west. 2 of 2."
    listener.press("t")
    assert listener.ear.reports == [["Underfoot: stairs down.", "Moved 1 south, 4 west."]]


def test_the_list_describes_as_the_pointer_does(dungeon):
    listener, rig = dungeon(ROOM)
    rig.summon(at(2, 6))
    listener.press("space")
    assert "shrieker, asleep, 1 north. 1 of 3." in listener.press("v")
    assert listener.press("d")[:40] in rig.hover(at(2, 6))
    assert listener.heard.startswith("Shrieker: ")


def test_the_keys_that_ask_take_no_turn_and_never_reach_the_game(dungeon):
    listener, rig = dungeon(ROOM)
    keys = rig.keys
    assert listener.press("C").startswith("12 of 12 hit points. Level 1.")
    assert listener.press("V") == (
        "No foe in view. Lit room, 8 wide and 4 long. Exit, unexplored, 3 east. "
        "stairs down, 1 south, 4 west."
    )
    assert listener.heard == listener.press("A")
    assert "Tab fights" in listener.press("G")
    assert listener.press("M", "M") == "Back in the game."
    assert rig.keys == keys


def test_a_hotkey_does_not_bring_the_last_messages_back(dungeon):
    listener, _ = dungeon(ROOM)
    assert listener.press("s") == "You find nothing."
    assert listener.press("f12", "escape") == "Back in the game."
    assert listener.press("alt+w") == "Skip delays: on."


def test_a_request_that_is_refused_again_is_answered_again(dungeon):
    listener, _ = dungeon(ROOM)
    assert listener.press("tab") == listener.press("tab") == "No foe is in view."
    assert listener.press("i", "escape") == "Back in the game."


@pytest.mark.parametrize("keys", [["m"], ["t", "return"], ["Q"]])
def test_leaving_the_cursor_or_a_question_is_told(dungeon, keys):
    listener, _ = dungeon(ROOM)
    assert listener.press(*keys)
    assert listener.press("escape") == "Back in the game."


def test_a_message_that_stops_a_walk_is_said_once(dungeon):
    listener, rig = dungeon(ROOM)
    rig.lay(at(1, 1), Kind.DAGGER)
    assert listener.press("space") == "a dagger, 2 north, 5 west."
    assert listener.press("Z").count("dagger") == 1


def test_messages_keep_their_order_round_the_one_that_stops_a_walk():
    voice, now = MagVoice(), start("mag", seed=7, assist=True)
    now.press("return")
    voice.news(now.observe(), (), None)
    later = replace(now.observe(), messages=("A blade swings...", "It misses!"))
    said = voice.news(later, [Remark("Stopped: A blade swings...")], "Z")
    assert said == ["Stopped: A blade swings...", "It misses!"]


def test_a_warning_of_death_says_what_could_help(listen):
    listener = listen(Request("mag", "s3"))
    assert re.search(r"could lose \d+.* could help", listener.press("return", "tab"))


def test_an_aim_names_its_foe(dungeon):
    listener, rig = dungeon(ROOM)
    rig.summon(at(3, 2))
    assert listener.press("t", "return").startswith("A shrieker, 4 west: ")


def test_a_remark_that_stays_up_is_said_once(dungeon):
    listener, _ = dungeon(ROOM)
    assert "Recording a macro" in listener.press("{")
    assert listener.press("h") == ""


def test_j_moves_in_the_pack_and_its_capital_picks_item_j(dungeon):
    listener, rig = dungeon(ROOM)
    for kind in (Kind.CROSS, Kind.MIRROR, Kind.CHIME, Kind.COMPASS):
        rig.give(kind)
    assert f"1 of {len(rig.game.pack)}." in listener.press("i")
    assert listener.press(*"j" * 9).startswith("Shift+J: ")
    assert listener.press("k", "k", "J").startswith("Item j.")


def test_letters_narrow_the_commands_and_capitals_move(dungeon):
    listener, _ = dungeon(ROOM)
    assert "Unlock a door with a key. 1 of" in listener.press("return", *"unlock")
    assert "2 of" in listener.press(*["backspace"] * 6, "J")


def test_a_name_may_hold_the_keys_for_speech(listen):
    listener = listen("mag")
    assert listener.heard.endswith("Sign here:")
    assert listener.press(*"MAGVCv") == ""
    listener.press("return")
    assert listener.session.observe().name == "MAGVCv"


@pytest.mark.parametrize(
    ("keys", "title"),
    [(["f3"], "Pack"), (["f1", "f1"], "Help"), (["a"], "Discoveries"), (["o"], "Options")],
)
def test_a_page_of_the_games_own_has_a_title_and_is_read_line_by_line(dungeon, keys, title):
    listener, _ = dungeon(ROOM)
    assert listener.press(*keys).startswith(title)
    count = int(re.search(r"(\d+) lines", listener.heard)[1])
    assert listener.press("k").endswith(f" {count} of {count}.")
    assert listener.press("j").endswith(f" 1 of {count}.")
    listener.press("V")
    assert len(listener.ear.reports[0]) == count


def _all_that_is_said(listener):
    said = [listener.press(key) for key in ("space", "V", "C", "m", "tab", "tab", "escape", "v")]
    return said + [listener.press(key) for key in "djdjdjd"]


@pytest.mark.parametrize("condition", ["blind", "deluded"])
def test_what_the_screen_hides_is_not_said(dungeon, condition):
    """Two levels that differ only in what cannot be told are spoken of in the same words."""
    accounts = []
    for letter, kind in ("j", Kind.DAGGER), ("k", Kind.CROSS):
        listener, rig = dungeon(ROOM)
        setattr(rig.hero, condition, True)
        look_about(rig.game)
        rig.summon(at(1, 2), letter)
        rig.lay(at(1, 7), kind)
        accounts.append(_all_that_is_said(listener))
    assert accounts[0] == accounts[1]
    said = " ".join(accounts[0]).lower()
    assert not [species.name for species in SPECIES if f" {species.name}," in f" {said}"]
    assert ("creature, 2 north, 4 west" in said) == (condition == "deluded")


def test_speaking_draws_no_random_number(dungeon):
    """Under delusion, the game draws one for each name that it gives."""
    listener, rig = dungeon(ROOM)
    rig.hero.deluded = True
    rig.summon(at(1, 2))
    rig.lay(at(1, 7), Kind.DAGGER)
    listener.press("space")
    state = rig.session.rng_state
    listener.press(*"CVAGvdjdjd", "escape", "i", "j", "escape", "m", "tab", "escape")
    assert rig.session.rng_state == state


KEYS = [*"ZZZ>hjklybjkJKACVGvvdtimeqrzsa{}5", "tab", "tab", "return", "escape", "escape", "space"]
KEYS += ["ctrl+z", "ctrl+f", "f1", "f3", "down"]


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_any_keys_give_plain_sentences_and_the_game_that_they_give_in_silence(
    listen, seed, classic
):
    listener, chance = (
        listen(Request("mag", seed, level=1 + 3 * seed), classic=classic),
        random.Random(seed),
    )
    session = listener.session
    for _ in range(150):
        if not session.running:
            break
        said = listener.press(chance.choice(KEYS))
        assert said.isprintable()
        assert not set(said) & set("─│═║▓▒░█►←")
    with ReplayPlayer(session.replay()) as player:
        player.seek(player.length)
        assert (player.rng_state, player.text()) == (session.rng_state, session.text())


def test_a_player_who_only_listens_reaches_level_3_on_some_of_20_seeds(listen):
    depths = (play_mag(listen(Request("mag", f"s{seed}")).press, 3) for seed in range(1, 21))
    assert 3 in depths
