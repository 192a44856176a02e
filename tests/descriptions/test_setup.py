import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.descriptions.setup import checked_seed
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, unfinished_games
from tests.store.support import only, play, played, problem_in, run

NAME = ["A", "return"]


@given(st.integers(0, 65535), st.sampled_from(["s{}", "S{}", " s00{} "]))
def test_a_seed_has_one_spelling(number, form):
    assert checked_seed(form.format(number)) == f"s{number}"


@pytest.mark.parametrize("seed", ["s65536", "s", "s-1", "7s", "s٧", "s" + "9" * 5000, ""])
def test_a_bad_seed_gets_one_line(seed, home, capsys):
    with pytest.raises(retro.RetroError, match=r"^[^\n]{,100}s0 to s65535$"):
        retro.start("mag", seed=seed)
    status, _, error = run(capsys, home, "shot", "mag", home / "a.png", f"--seed={seed}")
    assert (status, error.count("\n")) == (2, 1)


def test_only_mag_has_another_game_for_the_s():
    assert played(NAME, "mag", seed="s7") != played(NAME, "mag", seed=7)
    with retro.start("mindmaster", seed="s7") as game:
        assert game.seed == 7 and play(game, "1") == played("1", "mindmaster", seed=7)


@pytest.mark.parametrize("dos", [False, True])
def test_a_seed_that_is_shown_gives_that_game_again(dos):
    with retro.start("mag", dos=dos) as game:
        assert isinstance(game.seed, str) == dos and game.replay().seed == game.seed
        assert play(game, NAME) == played(NAME, "mag", seed=game.seed)


@pytest.mark.parametrize(("seed", "other"), [("s7", 9), (7, "s9")])
def test_a_game_keeps_its_build_through_a_save_and_an_export(seed, other, home, tmp_path):
    with retro.start("mag", seed=seed, home=tmp_path / "first") as game:
        play(game, [*NAME, "R", "y"])
        build = game.program.game.build
    export_game(tmp_path / "first", "mag", tmp_path / "a.save")
    import_game(home, tmp_path / "a.save")
    assert only(unfinished_games(home)).seed == seed
    with retro.start("mag", seed=other, home=home) as game:
        assert (game.seed, game.program.game.build) == (seed, build)
        play(game, ["space", "space", "Q", "y"])
    ended = only(past_runs(home))
    assert (ended.seed, problem_in(ended.replay)) == (seed, None)
    assert f"Seed: {seed}\n" in ended.summary.read_text("utf-8")
    ended.replay.with_suffix(".json").unlink()
    assert only(past_runs(home)).seed == seed
