"""Our sentences, and the table that leads from them to the original's."""

import ast
import json
import string
import zlib
from pathlib import Path

import pytest

import retro.games.mag
from retro.games.mag.creatures.health import DEATH_MESSAGE_WIDTH
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.originals import Originals, find_wording
from tests.mag.table import Table

PACKAGE = Path(retro.games.mag.__file__).parent
WORDING = json.loads((PACKAGE / "wording.json").read_text("utf-8"))
NODES = [
    node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
TEMPLATE_ARGUMENT = {"say": 0, "refuse": 0, "words": 0, "ask": 1, "say_of": 2, "say_if_seen": 2}


def checksum(entry):
    length, crc = entry.split(":")
    return int(length) << 32 | int(crc, 16)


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
        parts = {part for entry in recipe for part in entry.split("+") if part and ":" not in part}
        assert parts == {name for _, name, _, _ in string.Formatter().parse(ours) if name}, ours


def test_our_sentences_fit_the_top_line_or_their_row():
    longest_name = max((species.name for species in SPECIES), key=len)
    for ours in WORDING:
        names = [name for _, name, _, _ in string.Formatter().parse(ours) if name]
        values = {name: longest_name if name == "monster" else "" for name in names}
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
