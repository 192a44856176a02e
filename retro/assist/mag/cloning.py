"""The comforts for a clone of a game, with their map, their open menu and their last warning."""

from copy import copy, deepcopy
from typing import Any

from retro.assist.mag.assistant import MagAssistant
from retro.games.mag.game import Game


def clone_assistant(assistant: MagAssistant, game: Game) -> MagAssistant:
    """`game` stands where the assistant's own does. No action may be under way."""
    survey = assistant.survey
    original = survey.game
    twins: dict[int, Any] = {id(original): game}
    twins |= {id(old): new for old, new in zip(original.pack, game.pack, strict=True)}
    unchanging = (*survey.charts.values(), *survey.recent, assistant.comforts)
    twins |= {id(each): each for each in unchanging}
    twins[id(survey.chart)] = survey.chart.copy()
    twins[id(survey.history)] = copy(survey.history)
    game.on_message = deepcopy(original.on_message, twins)
    return deepcopy(assistant, twins)
