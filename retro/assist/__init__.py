"""Comforts that stand outside the games: they read the screen and press keys."""

from typing import TYPE_CHECKING, cast

from retro.assist.base import Assistant
from retro.core.runner import Runner

if TYPE_CHECKING:
    from retro.games.mag import Mag
    from retro.games.mindmaster import Mindmaster


def assistant_for(name: str, runner: Runner) -> Assistant:
    """The comforts for the game called `name`, which `runner` has not started yet."""
    # Imported here so that playing one game does not load the other.
    if name == "mag":
        from retro.assist.mag.assistant import MagAssistant

        return MagAssistant(cast("Mag", runner.program).game)
    from retro.assist.mindmaster.assistant import MindmasterAssistant

    return MindmasterAssistant(cast("Mindmaster", runner.program))
