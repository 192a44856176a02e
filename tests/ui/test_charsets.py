import os
import re
from pathlib import Path

import numpy as np
import pytest

import retro
from retro.fonts import loading
from retro.ui.host import Ability
from retro.video.builtin import builtin_charset
from retro.video.panels.lettering import glyphs_for
from tests.fonts.fontfiles import TWO_CASES, raw
from tests.ui.conftest import FakeHost


def write_font(path, dotted=False):
    """Our C128 set as a raw file. `dotted` inks the corner of its A."""
    glyphs = builtin_charset("c128").glyphs.copy()
    glyphs[1, 7, 7] = dotted
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(np.packbits(glyphs, axis=2).tobytes())
    os.utime(path, (1000 + dotted, 1000 + dotted))
    return path


@pytest.fixture
def font(tmp_path):
    return write_font(tmp_path / "mine.bin")


def test_a_dropped_font_is_used_and_remembered_for_that_game(window, font):
    rig = window("mindmaster")
    rig.drop(font)
    assert rig.screen.charset.name == "mine.bin"
    rig.close()
    rig = window("mindmaster")
    assert (rig.screen.charset.name, rig.context.settings.mag.charset) == ("mine.bin", None)


def test_an_edit_shows_at_once(board, font):
    board.drop(font)
    write_font(font, dotted=True)
    board.wait(0.5, step=0.1)
    assert board.screen.charset.glyphs[1, 7, 7]


def test_a_bad_edit_is_named_and_a_later_one_is_taken(board, font):
    board.drop(font)
    good = board.screen.charset
    font.write_bytes(b"")
    board.wait(0.5, step=0.1)
    assert board.screen.charset is good
    assert "mine.bin" in board.errors()[0]
    write_font(font, dotted=True)
    board.wait(0.5, step=0.1)
    assert (board.screen.charset.glyphs[1, 7, 7], board.errors()) == (True, [])


def test_rubbish_gets_a_line_and_the_game_goes_on(board, tmp_path):
    before = board.screen.charset
    (tmp_path / "letter.txt").write_text("Dear reader,\nthis is no font.\n")
    board.drop(tmp_path / "letter.txt")
    [error] = board.errors()
    assert "letter.txt" in error and error.split()[-1].lower() in board.text()
    board.type("down")
    assert (board.screen.charset, board.fed) == (before, ["down"])
    board.wait(30, step=0.25)
    assert board.errors() == []


def test_a_remembered_font_that_has_gone_falls_back(window, font):
    rig = window("mindmaster")
    rig.drop(font)
    rig.close()
    font.unlink()
    rig = window("mindmaster")
    assert rig.screen.charset is builtin_charset("mindmaster")
    assert "mine.bin" in rig.errors()[0]


def test_the_list_previews_and_escape_goes_back(board, home):
    write_font(home / "charsets" / "shelf.bin")
    board.type("f12")
    board.choose("Character set")
    board.type("down")
    assert board.screen.charset.name == "shelf.bin"
    board.type("down down")
    assert board.screen.charset.height == 16
    board.type("escape")
    assert board.screen.charset is builtin_charset("mindmaster")


def test_the_list_chooses_and_has_the_sets_options(board):
    board.type("f12")
    board.choose("Character set")
    board.choose("vga")
    board.choose("Character set")
    board.choose("Square pixels")
    board.type("f12")
    assert (board.screen.charset.height, board.screen.charset.square_pixels) == (16, True)
    assert board.context.settings.mindmaster.charset_options == {"square_pixels": True}


@pytest.mark.parametrize(("game", "code"), [("mindmaster", 1), ("mag", 65)])
def test_a_dropped_original_is_imported_and_shown(window, home, shared, game, code):
    rig, original = window(game), shared / "originals" / "mindmaster.chr"
    rig.drop(original)
    assert np.packbits(rig.screen.charset.glyphs[code]).tobytes() == original.read_bytes()[10:18]
    assert (home / "roms" / "mindmaster.chr").read_bytes() == original.read_bytes()


def test_an_edited_copy_of_the_original_is_watched_and_not_imported(board, home, tmp_path):
    imported = write_font(home / "roms" / "mindmaster.chr")
    before, copy = imported.read_bytes(), write_font(tmp_path / "mindmaster.chr", dotted=True)
    board.drop(copy)
    assert board.screen.charset.glyphs[1, 7, 7]
    write_font(copy)
    board.wait(0.5, step=0.1)
    assert not board.screen.charset.glyphs[1, 7, 7]
    assert (list(imported.parent.iterdir()), imported.read_bytes()) == ([imported], before)


def test_mags_dropped_folder_changes_the_running_games_help(window, shared):
    rig = window("mag")
    rig.type("return")
    rig.drop(shared / "originals" / "mag")
    rig.session.set_comfort("reminders", False)  # or F1 lists the comforts' keys first
    rig.type("f1")
    with retro.start("mag", seed=7, roms=shared / "originals") as twin:
        twin.press("return")
        twin.press("f1")
        assert rig.session.text() == twin.text()


def test_the_chooser_walks_to_a_file_and_previews_it(board, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "me")
    font = write_font(tmp_path / "me" / "art" / "far.bin")
    (font.parent / "notes.doc").write_text("no font")
    board.type("f12")
    board.choose("Character set")
    board.choose("Open a file")
    board.choose("art")
    assert [item.label for item in board.stack.top.items] == ["..", "far.bin"]
    board.type("down")
    assert board.session.screen().charset.name == "far.bin"
    board.type("tab")
    board.choose("notes")
    assert "notes.doc" in board.errors()[0]
    board.choose("far")
    assert board.context.settings.mindmaster.charset == str(font)
    assert board.stack.top.title == "Settings"


def test_a_previewed_font_is_read_once(board, home, monkeypatch):
    write_font(home / "charsets" / "shelf.bin")
    read, load = [], loading.load_charset
    monkeypatch.setattr(loading, "load_charset", lambda *a: (read.append(a[0]), load(*a))[1])
    board.type("f12")
    board.choose("Character set")
    board.choose("shelf")
    assert [Path(source).name for source in read].count("shelf.bin") == 1
    assert board.session.screen().charset.name == "shelf.bin"


def open_fonts(rig):
    rig.type("f12")
    rig.choose("Character set")
    return [item.label for item in rig.stack.top.items]


@pytest.mark.parametrize("imported", [False, True])
def test_each_set_has_one_name(window, home, imported):
    if imported:
        write_font(home / "roms" / "mindmaster.chr")
    rig = window("mindmaster")
    labels = open_fonts(rig)
    in_use = labels[rig.stack.top.selected]
    assert in_use == ("original" if imported else "mindmaster (built in)")
    assert labels.count("mindmaster (built in)") == 1
    rig.type("escape")
    assert re.search(f"character set +{in_use.split()[0]}", rig.text())


def test_a_replacement_is_told_and_one_switch_undoes_it(board, save):
    board.drop(save(raw(TWO_CASES)))
    assert "pegs and arcs ($41-$5A" in board.context.notices.current[0].text
    open_fonts(board)
    board.choose("Keep its glyphs")
    assert np.array_equal(board.screen.charset.glyphs, TWO_CASES)
    assert not any("Replaced" in notice.text for notice in board.context.notices.current)


def test_the_page_of_glyphs_marks_those_filled_in_and_follows_the_file(board, font):
    whole = font.read_bytes()
    font.write_bytes(whole[:512])
    board.drop(font)
    board.context.notices.current.clear()
    open_fonts(board)
    board.choose("Show all glyphs")
    board.type("down down down down down right")
    assert "$51 (81) peg: filled in" in board.text()
    glyphs = np.s_[3:19, 6:38:2]
    assert board.screen.codes[glyphs].ravel().tolist() == list(range(256))
    assert set(np.flatnonzero(board.screen.paper[glyphs])) == set(range(64, 128)) - {96}
    font.write_bytes(whole)
    board.wait(0.5, step=0.1)
    assert "peg: as drawn" in board.text() and not board.screen.paper[glyphs].any()
    board.click(3, 8)
    assert "$01 (1) a: as drawn" in board.text()


def test_a_menus_lines_do_not_touch_in_40_columns(board):
    board.type("f12")
    letters = glyphs_for(board.screen.fonts.sets[0], 8, 8)[33:127]
    assert not letters[:, 0].any()
    assert len({glyph.tobytes() for glyph in letters}) == len(letters)


def test_two_files_of_one_name_are_listed_with_their_folders(board, tmp_path):
    for folder in ("old", "new"):
        board.drop(write_font(tmp_path / folder / "mine.bin"))
    board.type("f12")
    board.choose("Character set")
    assert "old/mine.bin" in board.text() and "new/mine.bin" in board.text()


def test_a_host_without_pictures_says_that_a_font_is_for_the_window(window, font):
    rig = window("mindmaster", host=FakeHost(Ability.NONE))
    rig.drop(font)
    assert rig.context.notices.current[-1].text.startswith("For the window only: Mindmaster")
