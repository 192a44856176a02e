"""The parts of every trip. A trip yields the game's keys one by one, and returns why it ended."""

from collections.abc import Callable, Generator
from enum import Flag, auto
from typing import NamedTuple

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.chart import COVERED
from retro.assist.mag.knowledge.danger import foes_at_hand, is_held
from retro.assist.mag.knowledge.names import monster_at
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.items.naming import capitalized
from retro.games.mag.screens.keyboard import WALKING_LETTERS, Asking
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import Cell, direction_to
from retro.games.mag.world.terrain import Tile

MOST_SHOVES = 60  # no door is stuck faster
COINS = ord("$")


class Consent(Flag):
    """What the player has agreed to, by asking again after being told."""

    NONE = 0
    PASS_MONSTER = auto()
    CROSS_TRAP = auto()
    WAIT = auto()
    GO_SEARCHING = auto()
    SEARCH_HERE = auto()
    UNLOCK = auto()
    FIGHT_HURT = auto()
    RISK_CURSE = auto()
    END_GAME = auto()


class Remark(NamedTuple):
    text: str
    offer: Consent = Consent.NONE  # what the same request would be taken to allow
    spots: tuple[Cell, ...] = ()  # to mark on the map
    urgent: bool = False


Trip = Generator[str, None, Remark | None]
Watch = Callable[[], Remark | None]  # asked after each turn for a reason to stop

NO_WAY = Remark("You know no way there.")
OVER_A_TRAP = Remark("That way leads over a trap. Ask again to risk it.", Consent.CROSS_TRAP)


def danger(survey: Survey) -> Remark | None:
    """The reason to spend no turn on anything but an attack, if there is one."""
    foes = foes_at_hand(survey)
    return Remark(f"{foe_name(survey, foes[0])} is next to you.", urgent=True) if foes else None


def take_turn(survey: Survey, key: str, watch: Watch, *, for_coins: bool = False) -> Trip:
    """Unless in danger, press a key, read on past small talk, and give any reason to stop."""
    if remark := danger(survey):
        return remark
    game, hp = survey.game, survey.game.hero.hp
    ignored = meanings.SMALL_TALK + ((Topic.PICKED_UP,) if for_coins else ())
    yield key
    while True:
        said = [message for message in survey.fresh_messages if message.topic not in ignored]
        if game.hero.hp < hp:
            return Remark("You have lost hit points.", urgent=True)
        if any(message.topic is Topic.HUNGER for message in said):
            return Remark("You are hungry. e eats.", urgent=True)
        if game.asking is Asking.COMMAND and (remark := danger(survey) or watch()):
            return remark
        if said and said[0].topic is Topic.PICKED_UP:
            return Remark(f"You picked up {said[0].text}")
        if said:
            return Remark(f"Stopped: {said[0].text.strip()}")
        if game.asking is Asking.COMMAND:
            return None
        if game.asking is not Asking.MORE:
            return Remark("Stopped for the game's question.")
        yield "space"


def step_to(survey: Survey, target: Cell, watch: Watch) -> Trip:
    """Go to the next cell, shoving a stuck door for as long as it takes."""
    chart, origin = survey.chart, survey.here
    for _ in range(MOST_SHOVES if chart.tiles[target] in (Tile.DOOR, COVERED) else 1):
        key, coins = key_towards(survey, target), chart.items.get(target) == COINS
        if remark := (yield from take_turn(survey, key, watch, for_coins=coins)):
            return remark
        if survey.here == target:
            return None
        if survey.here != origin:
            return Remark("You are suddenly somewhere else.", urgent=True)
        if is_held(survey.game.hero):
            return Remark("You are held. Each try is a struggle to get free.", urgent=True)
        if target in chart.locked:
            return Remark("The door is locked.")
    return Remark("The way is blocked.")


def travel(survey: Survey, wanted: Callable[[Cell], bool], consent: Consent) -> Trip:
    """Walk to the nearest cell that is wanted, unless the hero stands on one."""
    chart = survey.chart
    if remark := danger(survey):
        return remark
    if survey.game.hero.confused:
        return Remark("You are too confused to keep to a route. Ctrl+Z waits for it to pass.")
    if wanted(survey.here):
        return None
    route = find_route(chart, survey.here, wanted, traps=True, shun=survey.monsters)
    if not route:
        return NO_WAY
    traps = {cell for cell in route if chart.tiles[cell] == Tile.TRAP}
    if traps and Consent.CROSS_TRAP not in consent:
        return OVER_A_TRAP
    watch = watch_for_newcomers(survey)
    for cell in route:
        if chart.tiles[cell] == Tile.TRAP and cell not in traps:
            return Remark("There is a trap in the way.")
        if remark := (yield from step_to(survey, cell, watch)):
            return remark
    return None


def watch_for_newcomers(survey: Survey) -> Watch:
    """Monsters that the player can see now will stop him only by coming close."""
    known = len(survey.monsters)

    def watch() -> Remark | None:
        nonlocal known
        if len(survey.monsters) > known:
            return Remark(f"{foe_name(survey, survey.monsters[0])} is in view.", urgent=True)
        known = len(survey.monsters)
        return None

    return watch


def use_item(survey: Survey, key: str, letter: str, towards: Cell | None = None) -> Trip:
    """Give a command, and answer its questions for an item and a direction."""
    yield key
    if survey.game.asking is Asking.ITEM:
        yield letter
    if towards is not None and survey.game.asking is Asking.DIRECTION:
        yield key_towards(survey, towards)
    return None


def foe_name(survey: Survey, cell: Cell) -> str:
    seen = survey.shows_monster(cell)
    return capitalized(monster_at(survey, cell)) if seen else "Something unseen"


def key_towards(survey: Survey, target: Cell) -> str:
    return WALKING_LETTERS[direction_to(survey.here, target)]
