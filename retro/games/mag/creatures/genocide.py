"""Wiping out a species."""

from retro.games.mag.creatures.conditions import blind
from retro.games.mag.creatures.species import SPECIES, form_with
from retro.games.mag.creatures.traits import Trait
from retro.games.mag.creatures.wounds import drop_belongings, slay
from retro.games.mag.game import Game
from retro.games.mag.screens.keyboard import read_key_at_cursor
from retro.games.mag.screens.prompts import ask
from retro.games.mag.topics import Topic


def wipe_out_species(game: Game) -> None:
    form = _ask_for_form(game)
    species = SPECIES[form]
    if Trait.ETERNAL in species.traits:
        game.say("The scroll blazes red in your face!")
        blind(game, 2 + game.roll(3))
        return
    game.say("The world has seen its last {species}!", species=species.name)
    for monster in game.level.monsters:
        if monster.form == form:
            game.say("Somewhere a howl is cut short!", topic=Topic.NOISE)
            drop_belongings(game, monster)
            slay(game, monster)
    game.extinct += species.letter


def _ask_for_form(game: Game) -> int:
    """There is no backing out of this question."""
    while True:
        ask(game, "Type the letter of the species to wipe out: ")
        letter = chr(read_key_at_cursor(game))
        form = form_with(letter)
        if form is None:
            game.refuse("No creature goes by that letter.")
        elif letter in game.extinct:
            game.refuse("Those are extinct already!")
        else:
            return form


def list_extinct(game: Game) -> None:
    names = [next(s.name for s in SPECIES if s.letter == letter) for letter in game.extinct]
    if not names:
        game.say("No species has died out by your hand.")
        return
    for name in names[:-1]:
        game.say("You have wiped out every {species}, and", species=name)
    game.say("You have wiped out every {species}.", species=names[-1])
