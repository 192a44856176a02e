import sys

import pytest

from retro.cli import startup
from retro.desktop import app
from retro.fonts.writing import WRITERS
from retro.video.builtin import builtin_charset


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """The texts of the message boxes that are shown."""
    shown = []
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("pygame.display.message_box", lambda _, text, kind: shown.append(text))
    return shown


@pytest.fixture
def packaged(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)


def test_a_file_on_the_command_line_is_taken_as_dropped(boxes, save, monkeypatch):
    heights = []

    def run(self):
        self.frame(0)
        heights.append(self.context.fonts[self.stack.scene.game].charset.height)

    monkeypatch.setattr(app.App, "run", run)
    assert startup.main([str(save(WRITERS["psf"](builtin_charset("vga")), "my font.psf"))]) == 0
    assert heights == [16]


def test_a_packaged_program_shows_a_refusal_in_a_box(boxes, packaged, capsys):
    assert startup.main(["mag", "--charset", "missing.psf"]) == 2
    assert ["missing.psf" in box for box in boxes] == [True]
    assert "missing.psf" in capsys.readouterr().err


def test_so_does_a_windowed_program_that_has_no_streams(boxes, monkeypatch):
    monkeypatch.setattr(startup, "_has_terminal", lambda: False)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "stdout", None)
    assert startup.main(["replay", "missing.replay"]) == 2
    assert ["missing.replay" in box for box in boxes] == [True]


def test_a_bug_is_shown_too(boxes, packaged, monkeypatch):
    monkeypatch.setattr(app.App, "run", lambda _: 1 / 0)
    assert startup.main([]) == 1
    assert ["ZeroDivisionError" in box for box in boxes] == [True]


def test_no_box_holds_up_a_script(boxes, monkeypatch):
    assert startup.main(["mag", "--charset", "missing.psf"]) == 2
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert startup.main(["replay", "--verify", "missing.replay"]) == 2
    assert boxes == []
