"""What `retro.start` does with no option, and that none is passed over in silence."""

import pytest

import retro
from tests.store.support import played, run


def test_with_no_seed_it_is_the_dos_build_unless_asked_otherwise():
    assert retro.start("mag").seed.startswith("s")
    assert isinstance(retro.start("mag", dos=False).seed, int)
    assert isinstance(retro.start("mindmaster").seed, int)


@pytest.mark.parametrize("seed", [7, "7"])
def test_the_dos_build_with_a_plain_number_is_refused(seed):
    with pytest.raises(ValueError, match="does not go with seed"):
        retro.start("mag", seed=seed, dos=True)


def test_a_dos_seed_outranks_dos_false_and_says_so():
    game = retro.start("mag", seed="s7", dos=False)
    assert game.seed == "s7" and "dos=False is not used" in game.take_notices()[0]


@pytest.mark.parametrize(
    ("name", "options", "told"),
    [
        ("mag", {"level": 5}, "To start on level 5 instead"),
        ("mag", {"dos": True}, "To play the DOS build instead"),
        ("mag", {"secrets": [[1]]}, "secrets= is not used"),
        ("mindmaster", {"level": 5}, "level= is not used"),
        ("mindmaster", {"dos": True}, "dos= is not used"),
        ("mindmaster", {"secrets": [[1] * 4]}, "To play the given codes instead"),
    ],
)
def test_an_option_that_an_unfinished_game_does_not_follow_is_named(home, name, options, told):
    played("1", name, home=home)
    with retro.start(name, home=home, **options) as game:
        _, notice = game.take_notices()
        assert told in notice


def test_level_1_is_named_too_where_the_game_began_deeper(home, tmp_path, capsys):
    played("1", "mag", home=home, level=4)
    assert (
        "level 1 instead" in run(capsys, home, "shot", "mag", tmp_path / "a.png", "--level", 1)[2]
    )
    assert "instead" not in run(capsys, home, "shot", "mag", tmp_path / "a.png")[2]


def test_a_function_of_ones_own_names_each_option_of_a_game_as_unused():
    with retro.start(lambda bios: None, seed=0, new=True) as program:
        assert [line.split()[-1] for line in program.take_notices()] == ["seed=.", "new=."]


def test_a_session_and_a_shot_are_guarded(scribe, home, tmp_path, capsys):
    with retro.start("scribe") as game:
        game.press("#")
        assert (game.replay().keys, game.take_refusal()) == ([], "That would be rude.")
    error = run(capsys, home, "shot", "scribe", tmp_path / "a.png", "--keys", "#")[2]
    assert "# was not pressed. That would be rude." in error
