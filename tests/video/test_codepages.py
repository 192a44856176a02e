import pytest

from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE


@pytest.mark.parametrize("order", Order)
def test_every_code_has_a_character_that_leads_back(order):
    characters = UNICODE[order]
    assert len(characters) == 256
    assert all(characters[CODES[order][character]] == character for character in characters)
    assert CODES[order][" "] == 32


def test_cp437_has_pictures_in_place_of_controls():
    characters = UNICODE[Order.CP437]
    assert [characters[code] for code in (1, 15, 26, 31, 65, 127, 201, 250)] == list("☺☼→▼A⌂╔·")
    assert len(set(characters[1:])) == 255


def test_reversed_screen_codes_mean_their_plain_character():
    characters = UNICODE[Order.SCREEN_CODE]
    assert [characters[code] for code in (0, 1, 31, 48, 64, 81, 87, 93, 127)] == list("@A←0─●○│▚")
    assert characters[128:] == characters[:128]
    assert sorted(CODES[Order.SCREEN_CODE].values()) == list(range(128))
