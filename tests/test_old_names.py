"""What an earlier release could import still can be."""

from importlib import import_module
from pathlib import Path

import pytest

import retro
from retro.core.disk import MemoryDisk
from retro.core.runner import Runner
from retro.desktop.context import Context
from retro.old_names import MOVED
from tests.test_structure import import_graph

SAMPLES = Path(__file__).parent / "samples"


def test_every_module_of_the_first_release_imports():
    names = (SAMPLES / "names-d72e27f.txt").read_text("utf-8").split()
    assert len([import_module(name) for name in names]) > 200


def test_every_module_of_the_second_has_its_functions_and_classes():
    lines = [
        line.split() for line in (SAMPLES / "names-2c42d54.txt").read_text("utf-8").splitlines()
    ]
    wanted = [(module, name) for module, *names in lines for name in ("__name__", *names)]
    assert len(wanted) > 1400
    assert [each for each in wanted if not hasattr(import_module(each[0]), each[1])] == []


def test_the_project_itself_uses_no_old_name():
    gone = {f"retro.{name}" for name in MOVED}
    assert not {name for names in import_graph().values() for name in names} & gone


def test_renamed_members_and_arguments_work(tmp_path):
    from retro.assist.mag.steps import Leave, Notice
    from retro.assist.mag.trips import rest

    from retro.store.folder import GameFolder

    with retro.start("mag", seed=7, home=tmp_path, assist=True) as session:
        session.press("return")
        survey = session._assistant.survey
        assert survey.news is survey.fresh_messages
        with pytest.raises(StopIteration) as end:
            next(rest(survey, leave=Leave.NONE))
        assert isinstance(end.value.value, Notice)
    assert (GameFolder(tmp_path, "mag").set_journal_aside() / "journal").exists()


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
