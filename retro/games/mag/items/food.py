"""Eating."""

from retro.games.mag.creatures.conditions import change_strength
from retro.games.mag.creatures.experience import raise_rank
from retro.games.mag.creatures.health import heal
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.outcome import Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.world.terrain import Tile

ROTTEN = 0
VERDICTS = (
    "Ugh!  The {food} had gone bad.",
    "That {food} really hit the spot.",
    "Not bad at all, that {food}.",
    "Hmm.  The {food} had an odd aftertaste.",
    "A king never had a finer {food}.",
)
STOMACH = 2000  # turns


def eat(game: Game, slot: Slot) -> Outcome:
    hero, timers, food = game.hero, game.timers, game.pack[slot]
    verdict = None if food.kind is Kind.MUSHROOM else game.roll(len(VERDICTS))
    portions = Kind.MUSHROOM + 1 - food.kind  # each food fills less than the one before
    timers.hunger_due += portions * (25 if verdict == ROTTEN else 200)
    hero.fainting = False

    # The original compares with 200 the turn that hunger is due, not the time until then.
    if verdict is None:
        _trip(game)
        if timers.hunger_due < 200:
            timers.hunger_due = 250
        hero.hungry = False
    elif timers.hunger_due < 200:
        game.say("That hardly takes the edge off your hunger.")
    else:
        hero.hungry = False
        game.say(VERDICTS[verdict], food=food.true_name)

    if timers.hunger_due - game.turn > STOMACH:
        game.refuse("One bite too many: it all comes back up!")
        timers.hunger_due = game.turn + 2
        if game.level.tiles[hero.cell] == Tile.FLOOR:
            game.level.tiles[hero.cell] = Tile.POOL
    return Outcome.USED_UP


def _trip(game: Game) -> None:
    """A mushroom's gifts; each may lead on to the next."""
    game.say("Oh my!  This mushroom is strong stuff!")
    gift = game.roll(4)
    if gift == 0:
        heal(game)
        gift += game.one_in(3)
    if gift == 1:
        change_strength(game, 1)
        gift += game.one_in(3)
    if gift == 2:
        raise_rank(game)
    if gift == 3:
        game.say("It tastes of earth and mold.")
