"""Mindmaster 1.3, Kelly Fox's Mastermind for the Commodore 128."""

from retro.games.mindmaster import layout
from retro.games.mindmaster.program import RULES_VERSION, Mindmaster
from retro.games.mindmaster.view import Guess, Options, Phase, Result, View

__all__ = ["RULES_VERSION", "Guess", "Mindmaster", "Options", "Phase", "Result", "View", "layout"]
