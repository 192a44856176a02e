from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro.cli import main
from retro.tilesets.loading import builtin_tiles, load_tiles
from retro.video.builtin import builtin_charset

REPLAY = Path(__file__).parents[1] / "games" / "mag" / "samples" / "death.replay"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def shows_hero(image, scale):
    hero = builtin_tiles().sprites["hero"][0]
    dots = np.asarray(image.convert("RGB"))[::scale, ::scale]
    found = np.ones((dots.shape[0] - 15, dots.shape[1] - 15), np.bool_)
    for y, x in np.argwhere(hero[..., 3]):
        found &= (dots[y : y + len(found), x : x + found.shape[1]] == hero[y, x, :3]).all(axis=2)
    return found.sum() == 1


def test_shot_draws_tiles_at_a_zoom():
    command = "shot mag out.png --seed 7 --size 800x600 --tiles builtin --zoom 48 --keys"
    assert main([*command.split(), "a return"]) == 0
    assert shows_hero(Image.open("out.png"), 3)


def test_a_gif_keeps_the_sprites_colors():
    flags = "--gif out.gif --from 100 --to 104 --tiles builtin"
    assert main(["replay", str(REPLAY), *flags.split()]) == 0
    with Image.open("out.gif") as gif:
        gif.seek(gif.n_frames - 1)
        assert gif.tell() > 1 and shows_hero(gif, 2)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("mag --tiles gone.txt", "gone.txt: No such file"),
        ("shot mag out.png --tiles gone.png", "gone.png: No such file"),
        ("shot mindmaster out.png --tiles builtin", "Mindmaster has no tiles"),
        ("tiles new gone.png", "gone.png: No such file"),
        ("tiles new gone.png --size 3", "the size is a number from 4 to 64"),
        ("mag --zoom 20", "not one of whole, 16"),
    ],
)
def test_a_bad_choice_gets_one_line(capsys, command, cause):
    assert main(command.split()) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.fixture
def sheet():
    """Three columns and two rows of 8x16, with a margin and gaps of 1. The last tile is red."""
    image = Image.new("RGBA", (28, 35))
    for x, y in product((1, 10, 19), (1, 18)):
        image.paste("red" if (x, y) == (19, 18) else "blue", (x, y, x + 8, y + 16))
    image.save("Cave_8x16.png")
    return ["tiles", "new", "Cave_8x16.png"]


def contains(dots, part):
    windows = np.lib.stride_tricks.sliding_window_view(dots, part.shape)
    return (windows == part).all(axis=(2, 3)).any()


def test_new_writes_a_table_with_every_name_and_a_numbered_picture(sheet, capsys):
    assert main([*sheet, "--size", "8x16", "--gap", "3"]) == 0
    assert "--size 8x16 --margin 1 --gap 1" in capsys.readouterr().out
    assert main(sheet) == 0
    said = capsys.readouterr().out
    assert "3 columns and 2 rows of 8x16" in said and "dots over" not in said

    numbered = np.asarray(Image.open("Cave_8x16-numbered.png").convert("RGB"))
    label = np.hstack(list(builtin_charset("cga").glyphs[list(b"2,1")]))
    assert contains((numbered == (255, 255, 85)).all(axis=2), label)
    assert (numbered == (255, 0, 0)).all(axis=2).sum() == 32 * 32

    table = Path("Cave_8x16.txt")
    table.write_text(table.read_text("utf-8").replace(" =\n", " = 2,1\n"))
    sprites = load_tiles("Cave_8x16.png").sprites
    assert sprites.keys() >= builtin_tiles().sprites.keys()
    assert (sprites["hero"] == (255, 0, 0, 255)).all()


def test_a_pack_of_several_pictures_keeps_its_own_texts(sheet, capsys):
    Path("pack").mkdir()
    for name in "heroes", "walls":
        Path(f"pack/{name}.png").write_bytes(Path("Cave_8x16.png").read_bytes())
        Path(f"pack/{name}.txt").write_text("1.a. dwarf")
    assert main(["tiles", "new", "pack/walls.png"]) == 0
    assert "walls-tiles.txt" in capsys.readouterr().out
    assert main(["tiles", "new", "pack"]) == 0
    assert sorted(path.name for path in Path("pack").glob("*-numbered*")) == [
        "heroes-numbered.png",
        "walls-numbered.png",
    ]
    table = Path("pack/pack.txt")
    text = table.read_text("utf-8").replace("\nhero =\n", "\nhero = 0,0\n")
    table.write_text(text.replace("\nwall =\n", "\nwall = walls 2,1\n"))
    tiles = load_tiles("pack/heroes.png", on_note=pytest.fail)
    assert (tiles.find("wall/vertical") == (255, 0, 0, 255)).all()
    assert Path("pack/walls.txt").read_text("utf-8") == "1.a. dwarf"


def test_a_table_with_the_wrong_grid_is_told_the_right_one(sheet):
    Path("Cave_8x16.txt").write_text("retro tiles 2\nsize = 8x16\nhero = 0,0")
    notes = []
    load_tiles("Cave_8x16.txt", on_note=notes.append)
    assert notes[0].endswith("size = 8x16, margin = 1, gap = 1")


@pytest.mark.parametrize("text", ["retro tiles 1\nhero = 0,0", "retro tiles 1\n# To do"])
def test_new_writes_over_nobodys_work(sheet, capsys, text):
    Path("Cave_8x16.txt").write_text(text)
    assert main(sheet) == 2
    assert (
        "there already" in capsys.readouterr().err
        and Path("Cave_8x16.txt").read_text("utf-8") == text
    )


@pytest.mark.parametrize("side", [3, 600])
def test_new_refuses_no_tiles_or_too_many(capsys, side):
    Image.new("1", (side, side)).save("a.png")
    assert main(["tiles", "new", "a.png", "--size", "4"]) == 2
    assert "not 1 to 20,000" in capsys.readouterr().err and not Path("a.txt").exists()
