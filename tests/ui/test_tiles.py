import shutil
from pathlib import Path

import numpy as np
import pytest

from retro.cli import main
from retro.files.picture import encode_png
from retro.originals.sources import DAWNLIKE
from tests.fonts.fontfiles import zipped
from tests.tilesets.test_table import EMPTY_PROFILE, PICTURE
from tests.ui.dialogs.test_download import wait_until

SAMPLE = Path(__file__).parents[1] / "tilesets" / "samples" / "version-1.txt"


@pytest.fixture
def mag(window):
    def begin(**options):
        rig = window("mag", **options)
        rig.type("a return")
        rig.wait(0.5)
        rig.session.set_comfort("seen:card", True)
        rig.wait()
        return rig

    return begin


@pytest.fixture
def own_set(tmp_path):
    shutil.copy(SAMPLE.with_suffix(".png"), tmp_path / "mine.png")
    return Path(shutil.copy(SAMPLE, tmp_path / "mine.txt"))


@pytest.mark.parametrize("classic", [False, True])
def test_text_is_the_default_and_the_hotkeys_switch_and_zoom(mag, classic):
    rig = mag(classic=classic)
    assert rig.screen.tiles is None
    rig.type("alt+t alt+=")
    view = rig.screen.tiles
    assert (view.map.names_at(*view.map.focus)[-1], view.zoom) == ("hero", 48)
    rig.type("alt+- " * 5)
    assert "whole level" in rig.text()
    rig.type("alt+t")
    assert rig.screen.tiles is None and rig.fed == ["a", "return"]


def test_mindmaster_says_that_it_has_none(board):
    board.type("alt+t")
    assert "has no tiles" in board.text() and not board.context.settings.tiles


def test_a_replay_made_with_tiles_verifies_without_them_and_shows_in_them(mag, window, tmp_path):
    rig = mag(tiles=True)
    rig.type("l l j h k v escape s")
    path = tmp_path / "tiled.replay"
    path.write_bytes(rig.session.replay().to_bytes())
    rig.close()
    assert main(["replay", str(path), "--verify", "--home", str(tmp_path / "other")]) == 0
    viewer = window(path)
    viewer.type("end alt+t")
    viewer.wait(0.5)
    tiles = viewer.screen.tiles.map
    assert tiles.names_at(*tiles.focus)[-1] == "hero"


def test_a_dropped_set_is_shown_reloaded_and_kept_through_a_bad_edit(mag, own_set):
    rig = mag()
    rig.drop(own_set.with_suffix(".png"))
    assert "monster/jackal" not in rig.screen.tiles.tiles.sprites
    own_set.write_bytes(SAMPLE.read_bytes() + b"monster/jackal = 9,9\n")
    rig.wait(1)
    [error] = rig.errors()
    assert "mine.txt: line 10" in error and rig.screen.tiles.tiles.size == 4
    own_set.write_bytes(SAMPLE.read_bytes() + b"monster/jackal = 0,0 \n")
    rig.wait(1)
    assert rig.errors() == [] and "monster/jackal" in rig.screen.tiles.tiles.sprites


def test_a_remembered_set_that_has_gone_leaves_ours(mag, window, own_set):
    rig = mag()
    rig.drop(own_set)
    rig.close()
    own_set.unlink()
    again = window("mag")
    assert again.screen.tiles.tiles.name == "builtin" and "mine.txt" in again.errors()[0]


def test_a_remembered_set_with_a_damaged_picture_leaves_ours(mag, window, own_set):
    rig = mag()
    rig.drop(own_set)
    rig.close()
    own_set.with_suffix(".png").write_bytes(PICTURE[:-12] + EMPTY_PROFILE + PICTURE[-12:])
    again = window("mag")
    assert again.screen.tiles.tiles.name == "builtin" and "damaged" in again.errors()[0]


def test_a_dropped_sheet_is_told_how_to_get_a_table(mag, save):
    rig, sheet = mag(), save(PICTURE, "sheet.png")
    rig.drop(sheet)
    [error] = rig.errors()
    assert "needs a table" in error and f'retro tiles new "{sheet}"' in error


def test_a_misspelt_name_is_shown_until_it_is_mended(mag, own_set):
    own_set.write_bytes(SAMPLE.read_bytes() + b"watter = 0,0\n")
    rig = mag()
    rig.drop(own_set)
    assert "the nearest is 'water'" in rig.errors()[0] and rig.screen.tiles.tiles.size == 4
    own_set.write_bytes(SAMPLE.read_bytes() + b"water = 0,0\n")
    rig.wait(1)
    assert rig.errors() == []


def test_the_menu_credits_dawnlike_and_downloads_it_when_asked(mag, mirror, shared):
    mirror.stock(shared)
    rig = mag(mirror=mirror.url)
    rig.type("f12")
    rig.choose("Tiles")
    credit = ("dragondeplatino", "dawnbringer", "tommy ettinger", "cc by 4.0")
    assert all(words in rig.text() for words in credit)
    rig.choose("Download DawnLike")
    assert mirror.asked == []
    rig.type("return")
    wait_until(rig, lambda: rig.screen.tiles)
    assert rig.screen.tiles.tiles.name == "Dawnlike.atlas"
    assert len(mirror.asked) == len(DAWNLIKE.files)
    rig.choose("Text")
    assert rig.screen.tiles is None


def test_a_click_on_a_zoomed_tile_walks_there(mag):
    rig = mag(tiles=True, tile_zoom=16)
    tiles = rig.screen.tiles.map
    row, column = tiles.focus
    around = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    goal = next(cell for cell in around if tiles.names_at(*cell) == ("floor",))
    rig.click(*goal)
    rig.wait(0.5)
    assert np.argwhere(rig.session.codes == 2).tolist() == [list(goal)]


def test_a_dropped_folder_or_zip_of_tiles_is_used_or_gets_a_line_about_tiles(mag, save):
    rig, sheet = mag(), save(PICTURE, "pack/sheet.png")
    for path in sheet.parent, save(zipped({"sheet.png": PICTURE}), "pack.zip"):
        rig.drop(path)
        assert "as tiles, it needs a table" in rig.errors()[-1] and path.name in rig.errors()[-1]
    save(SAMPLE.read_bytes(), "pack/sheet.txt")
    rig.drop(sheet.parent)
    assert rig.screen.tiles.tiles.name == "sheet.txt"


def test_over_mindmaster_only_a_picture_in_one_ink_gets_a_line_about_fonts(window, save):
    rig = window("mindmaster")
    for path in save(PICTURE, "sheet.png"), save(zipped({"sheet.png": PICTURE}), "pack.zip"):
        rig.drop(path)
        assert f"{path.name}: as tiles, it needs a table" in rig.errors()[-1]
    rig.drop(save(encode_png(np.dstack([np.eye(13, dtype=np.uint8) * 255] * 3)), "font.png"))
    assert "not a grid of glyphs" in rig.errors()[-1]
