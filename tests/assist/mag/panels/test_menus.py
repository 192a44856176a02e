"""The menus, the side panels, More prompts and macros."""

import json
from importlib import resources

import pytest

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.panels import game_menus
from retro.games.mag.commands.table import COMMANDS
from retro.games.mag.items.kinds import Kind
from retro.games.mag.options import ScreenMode
from retro.games.mag.screens.keyboard import Asking
from retro.pc.keyboard import KEY_WORDS
from retro.video.panels.overlay import compose
from tests.assist.mag.rig import Rig, at

ROOM = """
L--------
|.......|
|.@...>.+#
|.......|
---------
"""


def test_every_template_that_is_named_is_one_that_the_game_says():
    wording = json.loads((resources.files("retro.games.mag") / "wording.json").read_text("utf-8"))
    assert {
        meanings.HOW_MANY,
        meanings.PUT_AWAY,
        meanings.MISS,
        meanings.LUNGE,
        meanings.WHISTLE,
        *meanings.MONSTER_GONE,
        *meanings.NO_ROOM,
        *meanings.TAKES_AIM,
        *meanings.MISSILE_ARRIVES,
        *meanings.BOLT_ARRIVES,
    } <= set(wording)
    assert sum(map(meanings.asks_for_hand, wording)) == 5
    assert sum(map(meanings.asks_yes_or_no, wording)) >= 3


def test_the_menu_has_every_command_but_the_wizards():
    def handler(key):
        scan_code, character = divmod(KEY_WORDS[key], 256)
        return COMMANDS.get(character or 128 + scan_code)

    listed = {key: handler(key) for key, *_ in game_menus.COMMANDS}
    assert {key for key, found in listed.items() if not found} == {
        "Z",
        "_",
        "ctrl+p",
        "ctrl+f",
        "ctrl+z",
    }
    wizardly = "M | ^ # @ tab return ctrl+t ctrl+x ctrl+g"
    missing = set(COMMANDS.values()) - set(listed.values())
    assert missing == {handler(key) for key in [*wizardly.split(), "space"]} - {handler("tab")}


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("drink", "q"),
        ("W", "W"),
        ("w", "w"),
        ("HELP sym", "f2"),
        ("run sou", "N"),
        ("nlock", "ctrl+k"),
    ],
)
def test_the_menu_is_filtered_as_you_type(typed, key):
    rig = Rig(ROOM)
    keys = rig.keys
    rig.press("return", *typed, "{", "backspace")
    assert rig.keys == keys and "Explore" not in rig.overlay
    rig.press("return")
    assert rig.keys == [*keys, key]


def test_a_filter_that_finds_nothing_does_nothing():
    rig = Rig(ROOM)
    keys = rig.keys
    rig.press("return", *"xyzzy" * 30, "down", "end", "return")
    assert "Nothing" in rig.overlay
    assert compose(rig.session.screen(), rig.session.overlay()).codes.shape == (25, 80)
    rig.press("escape")
    assert rig.keys == keys and not rig.overlay


def test_the_menu_runs_comforts_too_and_takes_the_mouse():
    rig = Rig(ROOM)
    rig.press("return")
    rig.session.click(3, 40)
    rig.session.settle()
    assert rig.keys[-5:] == [*"llll", ">"]


def test_enter_keeps_its_meaning_at_prompts_and_for_a_wizard():
    rig = Rig(ROOM)
    for keys in (["f2"], ["escape", "f3"], ["5"], ["f"], ["ctrl+w", *"frakola"], []):
        rig.press(*keys, "return")
        assert rig.keys[-1] == "return" and "Commands" not in rig.overlay
    assert rig.hero.is_wizard


def test_a_count_or_f_keeps_the_next_key_for_the_game():
    rig = Rig(ROOM)
    rig.press("3", "Z", "f", "i")
    assert rig.keys[-4:] == ["3", "Z", "f", "i"]


def test_the_inventory_has_a_cursor_and_each_item_a_menu():
    rig = Rig(ROOM)
    rig.press("i", "up", "return")
    assert "Take off" not in rig.overlay and "Use" in rig.overlay
    rig.press("escape", "e")
    assert "Take off" in rig.overlay and "Quaff" not in rig.overlay
    rig.press("W")
    assert rig.keys[-2:] == ["W", "e"] and "being worn" not in rig.session.text()
    rig.press("i", "e")
    assert "Wear" in rig.overlay


def test_a_full_pack_scrolls_and_stays_on_the_screen():
    rig = Rig(ROOM)
    while not rig.game.pack.full:
        rig.give(Kind.MIRROR)
    rig.press("i")
    for _ in range(40):
        rig.press("return")
        assert compose(rig.session.screen(), rig.session.overlay()).codes.shape == (25, 80)
        rig.press("escape", "down")
    rig.press("N", "d")
    assert len(rig.game.pack) == 39
    rig.session.set_comfort("panels", True)
    assert "and 27 more" in rig.overlay


def test_the_panels_are_off_at_first_and_stand_beside_the_picture():
    rig = Rig(ROOM)
    rig.summon(at(1, 5), "j")
    rig.lay(at(3, 2), Kind.GOLD, quantity=5)
    rig.hero.hungry = rig.hero.levitating = True
    assert not rig.overlay and not any(comfort.on for comfort in rig.session.comforts.values())
    rig.session.set_comfort("panels", True)
    for words in (
        "hungry",
        "levitating",
        "/64 kg",
        "tinderbox",
        "jackal, asleep",
        "1 S",
        "MAG ver",
    ):
        assert words in rig.overlay
    screen = compose(rig.session.screen(), rig.session.overlay())
    assert screen.codes.shape == (25, 112)
    assert (screen.codes[:25, :80] == rig.session.codes).all()


def test_a_click_in_the_side_inventory_picks_the_item():
    rig = Rig(ROOM)
    rig.session.set_comfort("panels", True)
    rig.session.click(5, 90)
    assert "Eat" in rig.overlay
    rig.press("escape", "escape", "e")
    rig.session.click(5, 90)
    rig.session.settle()
    assert rig.keys[-2:] == ["e", "a"]


def test_a_monochrome_screen_gets_no_colour():
    rig = Rig(ROOM)
    rig.game.display.set_mode(ScreenMode.MONO_COLOR)
    rig.refresh()
    rig.session.set_comfort("panels", True)
    for keys in (["Z"], ["i", "a"]):
        rig.press(*keys)
        used = {color for panel in rig.session.overlay() for color in (panel.ink, panel.paper)}
        assert used <= {0, 7, 8, 15}


def fight_to_the_death(rig):
    rig.summon(at(2, 3), "G").asleep = False
    while rig.game.asking is Asking.COMMAND:
        rig.press("l")


def test_more_prompts_are_passed_only_if_asked():
    rig = Rig(ROOM)
    fight_to_the_death(rig)
    assert rig.game.asking is Asking.MORE


def test_passing_more_prompts_keeps_every_message_and_stops_at_a_death():
    rig = Rig(ROOM)
    rig.hero.hp = 60
    rig.session.set_comfort("more", True)
    said, hear = [], rig.game.on_message
    rig.game.on_message = lambda message: (said.append(message.text), hear(message))
    fight_to_the_death(rig)
    rig.session.tick(100)
    assert rig.game.asking is Asking.LAST_MORE and rig.session.idle
    assert len(said) > 4 and list(rig.survey.history)[-len(said) :] == said
    assert said[-2] in rig.overlay


def test_a_key_typed_ahead_of_a_passed_prompt_cannot_skip_a_death():
    rig = Rig(ROOM)
    rig.hero.hp = 1
    rig.session.set_comfort("more", True)
    rig.summon(at(2, 3), "D").asleep = False
    rig.session.feed("l")
    rig.press("p")
    assert rig.game.asking is Asking.LAST_MORE


def test_the_history_can_be_read_from_its_start():
    rig = Rig(ROOM)
    rig.press(*"TA" * 30, "ctrl+p")
    assert "Your title" in rig.overlay and "MAG version" not in rig.overlay
    rig.press("home")
    assert "MAG version" in rig.overlay


def test_the_comforts_step_aside_while_a_macro_is_recorded():
    rig = Rig(ROOM)
    rig.session.set_comfort("more", True)
    typed = ["Z", ">", "return", "i", "space", "ctrl+p", "~"]
    rig.press("{", *typed)
    rig.click(at(1, 1))
    assert rig.game.asking is Asking.MORE and rig.keys[-len(typed) :] == typed
    rig.press("space")
    rig.click(at(1, 1))
    rig.press("}")
    assert bytes(rig.game.macro.keys).rstrip(b"\0") == b"Z>\ri \x10~ "
    assert rig.hero.cell == at(2, 2)


def test_a_new_player_is_told_of_the_comforts_until_the_first_turn():
    rig = Rig()
    assert "Z explores" in rig.remark
    assert not rig.press(".")


def test_an_unknown_comfort_is_refused():
    with pytest.raises(ValueError, match="panels, more, lists"):
        Rig().session.set_comfort("symbols", True)
