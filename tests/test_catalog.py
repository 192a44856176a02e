"""A game that is added to the catalog, and nowhere else, is found everywhere."""

import re
from pathlib import Path

import pytest

import retro
from retro.cli import main
from tests.store import scribe
from tests.ui.conftest import window  # noqa: F401


@pytest.fixture(autouse=True)
def third_game(monkeypatch):
    scribe.install(monkeypatch)


def test_it_is_played_from_the_launcher_and_continued_there(window):  # noqa: F811
    rig = window()
    assert "writes what it likes" not in rig.text() and "►" in rig.text()
    rig.type("right right")
    assert "writes what it likes" in rig.text() and "◄" in rig.text()
    rig.type("return a b f12")
    shown = rig.session.text()
    rig.choose("Leave")
    assert "column 2" in rig.text()
    rig.choose("Continue")
    assert (rig.session.name, rig.session.text()) == ("scribe", shown)
    rig.close()
    assert window().stack.scene.game == "scribe"


def test_it_has_commands_saves_and_replays(window, home, tmp_path, capsys):  # noqa: F811
    def run(*words):
        assert main([*map(str, words), "--home", str(home)]) == 0
        return capsys.readouterr().out

    with pytest.raises(SystemExit):
        main(["scribe", "--help"])
    assert "play Scribe" in capsys.readouterr().out
    run("shot", "scribe", tmp_path / "it.png", "--keys", "a b c", "--size", "320x240")
    assert re.search("Scribe .* column 3", run("saves"))
    run("saves", "export", tmp_path / "it.save", "--game", "scribe")
    assert "`retro scribe` goes on" in run("saves", "import", tmp_path / "it.save")
    [replay] = (home / "scribe" / "runs").glob("*.replay")
    assert "all 3 keys" in run("replay", replay, "--verify")
    assert window(replay).stack.scene.title.startswith("Scribe replay")


def test_an_unknown_name_is_no_game():
    with pytest.raises(ValueError, match="unknown game 'chess'"):
        retro.start("chess")


@pytest.mark.parametrize("package", ["store", "replay", "ui", "desktop", "cli"])
def test_the_middle_packages_name_no_game(package):
    for path in (Path(retro.__file__).parent / package).rglob("*.py"):
        assert not re.search(
            r"""["'](mag|mindmaster)["']|retro\.games""", path.read_text("utf-8")
        ), path
