import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import retro
from retro.cli import MODULES, main
from retro.originals.roms import rom_folders


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.mark.parametrize(
    ("game", "keys", "crt"), [("mindmaster", "1 space down", False), ("mag", "return", True)]
)
def test_shot_draws_the_games_frame_and_touches_no_home(home, game, keys, crt):
    flags = ["--seed", "7", "--size", "640x480", "--charset", "vga", "--crt" if crt else "--no-crt"]
    assert main(["shot", game, "out.png", "--keys", keys, *flags]) == 0
    roms = rom_folders(home)
    with retro.start(game, seed=7, charset="vga", roms=roms) as twin:
        for key in keys.split():
            twin.press(key)
        assert np.array_equal(Image.open("out.png"), twin.frame(size=(640, 480), crt=crt))
    assert not home.exists()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("chess", "invalid choice: 'chess'"),
        ("--colour", "--colour"),
        ("mag --seed many", "'many' is not a whole number"),
        ("mag --level 0", "'0' is not a whole number"),
        ("mindmaster --level 2", "--level"),
        ("mag --scale 0", "'0' is not a whole number"),
        ("mag --charset missing.psf", "missing.psf"),
        ("--charset missing.psf mag", "missing.psf"),
        ("mag --roms nowhere", "nowhere: no such folder"),
        ("mag --home file", "file: a file"),
        ("shot mindmaster", "OUT.png"),
        ("shot mindmaster out.png --keys sideways", "unknown key 'sideways'"),
        ("shot mindmaster out.png --size 0x9", "'0x9' is not a size"),
        ("shot mindmaster out.png --size 99999x9", "'99999x9' is not a size"),
        ("shot mindmaster out.png --level 2", "MAG only"),
        ("shot mindmaster out.jpg", "out.jpg"),
        ("shot mindmaster nowhere/out.png", "out.png: cannot be written"),
    ],
)
def test_a_fault_is_one_line_and_status_2(tmp_path, capsys, command, cause):
    (tmp_path / "file").touch()
    assert main(command.split()) == 2
    output = capsys.readouterr()
    [line] = output.err.splitlines()
    assert line.startswith("retro: ") and cause in line and output.out == ""


def test_help_names_every_command(capsys):
    with pytest.raises(SystemExit) as end:
        main(["--help"])
    starts = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line.strip()}
    assert (end.value.code, set(MODULES) - starts) == (0, set())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_the_terminal_and_a_shot_needs_none(home, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}

    def run(command):
        words = [sys.executable, "-m", "retro", *command.split()]
        return subprocess.run(words, env=environment, capture_output=True, text=True, timeout=60)

    refusal = run("mindmaster")
    [line] = refusal.stderr.splitlines()
    assert (refusal.returncode, refusal.stdout, home.exists()) == (2, "", False)
    assert "--terminal" in line
    assert run("shot mindmaster out.png").returncode == 0
    assert Image.open(tmp_path / "out.png").size == (1440, 1080)


@pytest.mark.parametrize("command", ["--home mag saves", "--home=mag saves list"])
def test_options_may_come_before_the_command(command, capsys):
    assert main(command.split()) == 0
    assert capsys.readouterr().out == "No games in mag yet.\n"


def test_a_start_with_no_originals_loads_no_reader_of_fonts_or_archives(home):
    (home / "roms").mkdir(parents=True)
    script = (
        "import retro, sys; retro.start('mag', home=sys.argv[1], roms=sys.argv[1] + '/roms');"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, home], text=True).split()
    assert "retro.originals.roms" in loaded
    assert not {"retro.files.archive", "retro.fonts.rawfont", "PIL"} & set(loaded)


@pytest.mark.parametrize("host", ["--terminal", "--speak"])
@pytest.mark.parametrize(
    "option",
    [
        "--crt",
        "--tiles builtin",
        "--zoom whole",
        "--scale 2",
        "--fullscreen",
        "--charset vga",
        "--keep-glyphs",
        "--charset-header 0",
    ],
)
def test_a_host_of_text_refuses_the_windows_options(host, option, home, capsys):
    assert main(["mag", host, *option.split()]) == 2
    assert f"{option.split()[0]} has no effect with {host}" in capsys.readouterr().err
    assert not home.exists()


@pytest.mark.parametrize("words", ["--verify --crt", "--verify --speak", "--gif a.gif --terminal"])
def test_a_replay_that_is_not_watched_refuses_what_it_cannot_use(words, capsys):
    assert main(["replay", "any.replay", *words.split()]) == 2
    assert f"{words.split()[-1]} has no effect" in capsys.readouterr().err
