"""MAG's title is shown before its rules and comforts are loaded, and nobody can tell."""

import subprocess
import sys

import pytest

import retro
from retro.assist.mag.assistant import MagAssistant
from retro.descriptions.mag import MagDescription


def test_the_title_loads_neither_the_rules_nor_the_comforts():
    code = "import retro, sys; retro.start('mag', assist=True).frame(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "retro.assist.mag.waiting" in loaded
    assert not {"retro.assist.mag.assistant", "retro.games.mag.commands.loop"} & set(loaded)


@pytest.mark.parametrize(
    "act",
    [
        lambda game: None,
        lambda game: game.set_comfort("panels", True),
        lambda game: game.set_comfort("reminders", True),
        lambda game: game.hover((10, 40)),
        lambda game: game.click(10, 40),
        lambda game: game.click(10, 40, right=True),
    ],
)
def test_it_is_as_if_the_comforts_had_been_there_from_the_start(monkeypatch, act):
    def seen():
        with retro.start("mag", seed=7, assist=True) as game:
            act(game)
            shown = [([*game.overlay()], [*game.clone().overlay()], game.observe())]
            for key in ["A", "return", "escape", "Z", "Z"]:
                game.press(key)
                shown.append((game.overlay(), game.comforts, game.observe()))
            return shown

    late = seen()
    monkeypatch.setattr(MagDescription, "assistant", lambda _, program: MagAssistant(program.game))
    assert late == seen()


def test_a_game_resumed_by_its_keys_has_been_watched_from_its_first_prompt(home):
    with retro.start("mag", seed=7, home=home, assist=True) as game:
        game.type("A\n")
        game.press("Z")
        game.rewind(2)
        assert game.observe().depth == 1
        assert game._assistant.survey.started
