"""The comforts for a clone of a game, with their map, their open menu and their last warning."""

from copy import copy, deepcopy
from dataclasses import fields, replace
from typing import Any

from retro.assist.mag.assistant import MagAssistant
from retro.games.mag.game import Game


def clone_assistant(assistant: MagAssistant, game: Game) -> MagAssistant:
    """`game` stands where the assistant's own does. No action may be under way."""
    survey = assistant.survey
    original = survey.game
    twins: dict[int, Any] = {id(original): game}
    twins |= {id(old): new for old, new in zip(original.pack, game.pack, strict=True)}
    # These are large, and hold only values that never change, so a shallow copy is enough.
    twins[id(survey.history)] = copy(survey.history)
    for chart in survey.charts.values():
        parts = {field.name: copy(getattr(chart, field.name)) for field in fields(chart)}
        twins[id(chart)] = replace(chart, **parts)
    twins |= {id(message): message for message in survey.recent}
    game.on_message = deepcopy(original.on_message, twins)
    return deepcopy(assistant, twins)
