"""The 20 potions."""

from collections.abc import Callable

from retro.games.mag.creatures import conditions
from retro.games.mag.creatures.events import run_due_events, turn_invisible
from retro.games.mag.creatures.experience import add_experience, experience_for, raise_rank
from retro.games.mag.creatures.health import heal, hurt
from retro.games.mag.game import Game
from retro.games.mag.items import figures
from retro.games.mag.items.figures import HEROIC_HP, HEROIC_RANKS, HIGHEST_RANK_FOR_HEROISM
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.knowledge import learn_from_use
from retro.games.mag.items.naming import pack_line
from retro.games.mag.items.outcome import Effect, Outcome
from retro.games.mag.items.pack import Slot
from retro.games.mag.registry import Registry
from retro.games.mag.screens.dungeon_map import mark_dirty_monsters
from retro.games.mag.timers import Event
from retro.games.mag.world.detection import NOTHING_HERE, detect_items, detect_monsters, is_magical

potion = Registry[Kind, Callable[[Game], Effect | None]]()


def drink(game: Game, slot: Slot) -> Outcome:
    kind = game.pack[slot].kind
    heroic = kind is Kind.POTION_OF_HEROISM and game.hero.rank <= HIGHEST_RANK_FOR_HEROISM
    if heroic and game.hasten(Event.END_HEROISM):
        # A second dose ends the first and leaves one rank for good.
        run_due_events(game)
        raise_rank(game)
        game.show(pack_line(game, slot))
    else:
        effect = potion[kind](game)
        add_experience(game, 10)
        learn_from_use(game, slot, inconclusive=effect is Effect.INCONCLUSIVE)
    return Outcome.USED_UP


@potion(Kind.POTION_OF_BLINDNESS)
def blindness(game: Game) -> None:
    game.say("The world goes black!")
    conditions.blind(game, game.pick(figures.TURNS[Kind.POTION_OF_BLINDNESS]))


@potion(Kind.POTION_OF_CONFUSION)
def confusion(game: Game) -> None:
    conditions.confuse(game, game.pick(figures.TURNS[Kind.POTION_OF_CONFUSION]))


@potion(Kind.POTION_OF_EXTRA_HEALING)
def extra_healing(game: Game) -> None:
    heal(game, greatly=True, can_grow=True)
    game.say("Your wounds close before your eyes.")


@potion(Kind.POTION_OF_GAIN_STRENGTH)
def gain_strength(game: Game) -> None:
    game.say("Your muscles swell until your sleeves are tight!")
    conditions.change_strength(game, 1)


@potion(Kind.POTION_OF_HASTE_SELF)
def haste_self(game: Game) -> None:
    game.say("Everything around you slows to a crawl...")
    conditions.hasten(game, game.pick(figures.TURNS[Kind.POTION_OF_HASTE_SELF]))


@potion(Kind.POTION_OF_HEALING)
def healing(game: Game) -> None:
    heal(game, can_grow=True)
    game.say("Your aches ease.")


@potion(Kind.POTION_OF_HEROISM)
def heroism(game: Game) -> None:
    hero = game.hero
    if hero.rank > HIGHEST_RANK_FOR_HEROISM:
        game.say("A brief giddiness comes and goes.")
        return
    game.say("You could take on an army!")
    hero.experience_before_heroism = hero.experience
    hero.rank_before_heroism = hero.rank
    hero.rank += HEROIC_RANKS
    hero.experience = experience_for(hero.rank)
    hero.hp += HEROIC_HP
    hero.max_hp += HEROIC_HP
    game.schedule(Event.END_HEROISM, game.pick(figures.TURNS[Kind.POTION_OF_HEROISM]))
    game.status_stale = True


@potion(Kind.POTION_OF_INVISIBILITY)
def invisibility(game: Game) -> None:
    turn_invisible(game, game.pick(figures.TURNS[Kind.POTION_OF_INVISIBILITY]))


@potion(Kind.POTION_OF_MAGIC_DETECTION)
def magic_detection(game: Game) -> Effect:
    found = detect_items(game, is_magical)
    game.say("Enchanted things glimmer in your mind!" if found else NOTHING_HERE)
    return Effect.EVIDENT if found else Effect.INCONCLUSIVE


@potion(Kind.POTION_OF_MONSTER_DETECTION)
def monster_detection(game: Game) -> Effect:
    found = bool(game.level.monsters)
    detect_monsters(game)
    game.say("You know where every creature lurks!" if found else NOTHING_HERE)
    return Effect.EVIDENT if found else Effect.INCONCLUSIVE


@potion(Kind.POTION_OF_PARALYSIS)
def paralysis(game: Game) -> None:
    game.say("You cannot lift a foot from the floor!")
    conditions.paralyze(game, game.pick(figures.TURNS[Kind.POTION_OF_PARALYSIS]))


@potion(Kind.POTION_OF_POISON)
def poison(game: Game) -> None:
    game.say("Bleah!  That was poison!")
    if not conditions.change_strength(game, -game.pick(figures.POISON_STRENGTH)):
        game.say("Luckily it does you no harm!")


potion[Kind.POTION_OF_RAISE_LEVEL] = raise_rank


@potion(Kind.POTION_OF_RESTORE_STRENGTH)
def restore_strength(game: Game) -> None:
    game.say("A pleasant glow spreads through your limbs!")
    lost = game.hero.max_strength - game.hero.strength
    grows = lost == 0 and game.one_in(figures.ODDS[Kind.POTION_OF_RESTORE_STRENGTH])
    conditions.change_strength(game, 1 if grows else lost)


@potion(Kind.POTION_OF_SEE_INVISIBLE)
def see_invisible(game: Game) -> None:
    game.say("It has a sweet, fruity flavor.")
    game.hero.sees_invisible = True
    game.hasten(Event.SEE_AGAIN)
    game.schedule(Event.END_SEE_INVISIBLE, figures.SEE_INVISIBLE_TURNS)
    mark_dirty_monsters(game)


@potion(Kind.POTION_OF_SELF_POLYMORPH)
def self_polymorph(game: Game) -> None:
    if game.hero.invisible:
        game.say("It is delicious and fizzes with magic, to no effect.")
    else:
        conditions.polymorph(game, game.pick(figures.TURNS[Kind.POTION_OF_SELF_POLYMORPH]))


@potion(Kind.POTION_OF_THIRST_QUENCHING)
def thirst_quenching(game: Game) -> None:
    game.say("It has hardly any flavor.")
    game.timers.hunger_due = game.turn + figures.QUENCHED_TURNS
    game.hero.hungry = game.hero.fainting = False


@potion(Kind.POTION_OF_DELUSION)
def delusion(game: Game) -> None:
    game.say("The walls begin to breathe in rainbow colors!")
    game.hero.deluded = True
    game.schedule(Event.HALLUCINATE, 1)


@potion(Kind.POTION_OF_LEVITATION)
def levitation(game: Game) -> None:
    game.say("Your feet leave the floor.")
    game.hero.levitating = True
    game.schedule(Event.LAND, game.pick(figures.TURNS[Kind.POTION_OF_LEVITATION]))


@potion(Kind.POTION_OF_ACID)
def acid(game: Game) -> None:
    game.say("AAARGH!  It sears you all the way down!")
    hurt(game, game.roll(game.hero.hp + 1), "potion of acid")
