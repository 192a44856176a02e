from pathlib import Path

import pytest

import retro

PAGES = Path(retro.__file__).parent / "games" / "mag" / "pages"

# Row, first column and length of the text that the game prints over each picture.
OVERPRINTS = {
    "header": [(6, 36, 3), (8, 25, 26), (10, 27, 22), (13, 8, 63), (15, 8, 63)],
    "tomb": [
        (9, 36, 3),  # month
        (10, 36, 4),  # year
        (11, 10, 25),  # name
        (12, 7, 2),  # level
        (12, 10, 25),  # rank
        (14, 8, 31),
        (15, 6, 34),  # killer
        (17, 10, 25),  # score
    ],
    "herobox": [
        (3, 28, 26),
        *((row, 15, 50) for row in range(5, 18, 3)),  # name and score
        *((row, 2, 76) for row in range(6, 19, 3)),  # fate
    ],
}


def lines(name):
    return (PAGES / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("name", OVERPRINTS)
def test_a_picture_fits_the_screen_and_the_code_page(name):
    assert len(lines(name)) <= 22
    for line in lines(name):
        assert line.isprintable()
        assert len(line.encode("cp437")) <= 79


@pytest.mark.parametrize("name", OVERPRINTS)
def test_a_picture_is_blank_where_the_game_prints(name):
    for row, column, length in OVERPRINTS[name]:
        assert not lines(name)[row][column : column + length].strip(), (row, column)
