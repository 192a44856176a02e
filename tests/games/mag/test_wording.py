"""Our sentences, and the table that leads from them to the original's."""

import ast
import json
import re
import string
import zlib
from pathlib import Path

import pytest

import retro.games.mag
from retro.games.mag.creatures.health import DEATH_MESSAGE_WIDTH
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.items.bolt_effects import strike_hero
from retro.games.mag.items.disguises import DISGUISES
from retro.games.mag.items.kinds import Category, Kind
from retro.games.mag.originals import Originals, find_wording
from retro.games.mag.screens.pages import PAGE_ROWS
from retro.games.mag.topics import Topic
from tests.games.mag.table import Table

PACKAGE = Path(retro.games.mag.__file__).parent
WORDING = json.loads((PACKAGE / "wording.json").read_text("utf-8"))
FORMER = json.loads((PACKAGE / "former_wording.json").read_text("utf-8"))
# Our name for a value that the original has in another form: another tense, or a capital.
OTHER_FORMS = {"strikes": "verb", "thing": "item"}
NODES = [
    node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
TEMPLATE_ARGUMENT = {"say": 0, "refuse": 0, "words": 0, "ask": 1, "say_of": 2, "say_if_seen": 2}


def checksum(entry):
    length, crc = entry.split(":")
    return int(length) << 32 | int(crc, 16)


def fields(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def their_fields(recipe):
    return {part for entry in recipe for part in entry.split("+") if part and ":" not in part}


def test_every_entry_is_a_sentence_in_the_code():
    assert set(WORDING) <= {node.value for node in NODES if isinstance(node, ast.Constant)}


def test_every_sentence_said_has_an_entry_and_is_no_f_string():
    for call in (node for node in NODES if isinstance(node, ast.Call)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if name in TEMPLATE_ARGUMENT:
            template = call.args[TEMPLATE_ARGUMENT[name]]
            assert not isinstance(template, ast.JoinedStr)
            assert not isinstance(template, ast.Constant) or template.value in WORDING


def test_the_mapping_is_one_to_one():
    assert len({tuple(recipe) for recipe in WORDING.values()}) == len(WORDING)


def test_both_wordings_use_the_same_values():
    for ours, recipe in WORDING.items():
        theirs = their_fields(recipe)
        assert theirs == {name if name in theirs else OTHER_FORMS[name] for name in fields(ours)}


def test_our_sentences_fit_the_top_line_or_their_row():
    longest_name = max((species.name for species in SPECIES), key=len)
    for ours in WORDING:
        values = {name: longest_name if name == "monster" else "" for name in fields(ours)}
        assert len(ours.format_map(values)) <= 70, ours


def test_the_death_message_ends_before_its_more_prompt():
    table = Table().empty_hall().become_wizard()
    table.hero.hp = 0
    table.summon("D")
    table.do(".")
    assert "You die." in table.said
    assert len("You die.") <= DEATH_MESSAGE_WIDTH


def test_a_found_string_replaces_ours_and_a_missing_one_does_not():
    ours = "The {thing} strikes the {monster}!"
    originals = Originals({checksum(WORDING[ours][0]): b"@%s, 100%% on %s"})
    values = {"thing": "%s", "monster": "{rat}"}
    assert originals.translate(ours, values) == "%s, 100% on {rat}"
    assert originals.translate("You miss.", {}) == "You miss."
    assert originals.count_messages() == (1, len(WORDING))


@pytest.mark.parametrize(
    "blob",
    [
        b"MZ\0\1\2codeNothing happens.\0",
        b'/* "a\n */ if (c == \'"\') pline("Nothing happens.");\r\n\x1a\0\0',
    ],
)
def test_strings_are_found_in_a_binary_and_in_source(blob):
    text = b"Nothing happens."  # a stock phrase that both wordings have
    assert find_wording([blob])[len(text) << 32 | zlib.crc32(text)] == text


def test_a_player_s_page_replaces_ours():
    table = Table(originals=Originals(pages={"help.1": b"\xc9\xcd top\r\nnext\r\n\x1ajunk"}))
    table.press("f1")
    assert table.rows()[:3] == ["╔═ top", "next", ""]
    table.press("space")
    assert table.shows("USING THINGS")


def test_the_bestiary_names_each_letter():
    table = Table()
    table.press("f2", "return", "space")
    for species in SPECIES:
        assert table.shows(f"{species.letter} {species.name}")


def test_all_are_found_in_the_original(shared):
    strings = find_wording([(shared / "originals" / "mag" / "strings.dat").read_bytes()])
    assert Originals(strings).count_messages() == (len(WORDING), len(WORDING))


def test_a_former_wording_leads_to_one_sentence_of_today():
    assert set(FORMER) <= set(WORDING)
    assert len(set(FORMER.values())) == len(FORMER)
    assert set(FORMER.values()).isdisjoint(WORDING)
    for ours, former in FORMER.items():
        assert fields(former) == their_fields(WORDING[ours]), ours


@pytest.mark.parametrize("shown", ["The kobold bit you!", "The kobold bites you!"])
def test_a_repeat_is_dropped_also_after_a_snapshot_in_former_words(shown):
    table = Table()
    table.game.top_line.shown = table.game.top_line.gist = shown
    game = Table(snapshot=table.mag.snapshot()).game
    game.say("The {monster} {strikes} you!", monster="kobold", strikes="bites", verb="bit")
    assert game.top_line.expendable  # else the next message would wait at a More prompt


def test_a_round_is_told_in_one_tense():
    table = Table().empty_hall().become_wizard()
    table.hero.hp = table.hero.max_hp = 500
    table.summon("k")
    table.do(*"." * 30)
    assert {"The kobold bites you!", "The kobold misses."} <= set(table.said)


def test_no_plural_is_made_by_adding_s():
    assert not [ours for ours in WORDING if "}s" in ours]


@pytest.mark.parametrize("keys", [["Q"], ["R"], ["o", "4", "return", "d", "b", "g"]])
def test_a_question_of_yes_or_no_says_so(keys):
    table = Table()
    table.give(Kind.POTION_OF_ACID)
    table.do(*keys)
    assert table.rows()[0].endswith("(y/n)?")


@pytest.mark.parametrize("nickname", [None, "x" * 49])
def test_a_long_name_does_not_cut_off_the_question(nickname):
    table, kind = Table(), Kind.SCROLL_OF_SLEEP
    table.game.lore.disguises[kind] = max(DISGUISES[Category.SCROLL], key=len)
    if nickname:
        table.game.lore.nickname(kind, nickname)
    table.do("d", table.give(kind, quantity=12))
    assert re.fullmatch(r"Drop how many \(12 scroll.*('|\.\.\.)\)\?", table.rows()[0])


@pytest.mark.parametrize(
    ("ring", "bolt"),
    [
        (Kind.RING_OF_FIRE_RESISTANCE, Kind.STAFF_OF_FIRE),
        (Kind.RING_OF_WARMTH, Kind.STAFF_OF_FROST),
    ],
)
def test_a_ring_that_softens_a_bolt_is_not_named(ring, bolt):
    table = Table()
    table.hero.hp = table.hero.max_hp = 500
    table.do("p", table.give(ring), "l")
    table.said.clear()
    strike_hero(table.game, bolt, None)
    assert len(table.said) == 1
    assert "ring" not in table.said[0]


def test_the_left_hand_is_not_called_free_under_the_shield():
    table = Table()
    table.do("w", table.give(Kind.SPEAR))
    assert table.rows()[0] == "Left or right (the right is taken)?"


def test_keys_have_one_spelling():
    pages = [path.read_text("utf-8") for path in (PACKAGE / "pages").iterdir()]
    for text in (*WORDING, *pages):
        assert not re.search(r"SPACE|RETURN|Return|ESC|Escape|Ctrl-|CTRL", text), text


def test_a_macro_holds_as_many_keys_as_the_help_says():
    def records_cleanly(count):
        table = Table()
        table.do("{", *" " * count, "}")
        return table.said[-1] == "Macro recorded."

    assert "up to 18 keys" in (PACKAGE / "pages" / "help.4.txt").read_text("utf-8")
    assert records_cleanly(18)
    assert not records_cleanly(19)


def test_help_pages_fit_the_screen():
    for path in (PACKAGE / "pages").glob("help*"):
        lines = path.read_text("utf-8").splitlines()
        assert len(lines) <= PAGE_ROWS
        assert max(map(len, lines)) <= 80


def test_the_topic_is_known_also_for_a_repeat_that_is_dropped():
    table = Table().empty_hall()
    table.do(">")
    resumed = Table(snapshot=table.mag.snapshot())
    resumed.do(">")
    assert resumed.said == []
    assert resumed.game.topic_shown is Topic.NO_STAIRS
    resumed.do("T")
    assert resumed.game.topic_shown is None
