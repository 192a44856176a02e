"""What an earlier release could import still can be."""

from importlib import import_module
from pathlib import Path

import pytest

import retro
from retro.core.disk import MemoryDisk
from retro.core.runner import Runner
from retro.desktop.context import Context
from retro.old_names import MOVED, SPLIT

RELEASED = (Path(__file__).parent / "samples" / "modules-0.1.0.txt").read_text().split()


def test_every_released_module_imports():
    modules = [import_module(name) for name in RELEASED]
    assert len(modules) > 200
    assert {f"retro.{name}" for name in (*MOVED, *SPLIT)} <= set(RELEASED)


def test_a_moved_module_is_the_new_one():
    from retro.store.player import ReplayPlayer

    assert ReplayPlayer is retro.ReplayPlayer
    assert import_module("retro.formats.charsets") is import_module("retro.fonts.loading")


def test_a_split_module_has_its_names_from_each_part(tmp_path):
    from retro.desktop.desk import Desk
    from retro.store.files import read_file, write_atomically
    from retro.store.settings import Settings, SettingsFile

    assert Desk is Context
    assert SettingsFile(tmp_path, print).load() == Settings()
    assert read_file(tmp_path / "a") is None
    write_atomically(tmp_path / "a", b"1")
    assert read_file(tmp_path / "a") == b"1"


@pytest.mark.parametrize("game", retro.GAMES)
def test_a_game_is_built_by_its_name(game):
    from retro.assist import assistant_for
    from retro.store import programs

    with retro.start(game, seed=7) as session:
        setup = session.replay().launches[0].setup
        program = programs.build_program(game, setup, MemoryDisk(), programs.Looks())
        runner = Runner(program)
        assert assistant_for(game, runner).comforts
        runner.settle()
        assert (program.machine.codes == session.codes).all()
    programs.change_charset(game, program, programs.Looks(None, programs.find_charset(game, "vga")))
    assert program.machine.screen().charset.height == 16
    assert programs.rules_version(game) == setup.rules


@pytest.mark.parametrize("line", ["retro.formats.nothing", "retro.store.files.nothing"])
def test_what_never_was_is_not_found(line):
    with pytest.raises(ImportError):
        import_module(line)
