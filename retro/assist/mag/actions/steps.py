"""The parts of every trip. A trip yields the game's keys one by one, and returns why it ended."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field, replace
from enum import IntFlag, auto

from retro.assist.mag.comforts import EXPLORE_KEY, FIGHT_KEY, FIRE_KEY, REST_KEY
from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.chart import COVERED
from retro.assist.mag.knowledge.danger import foes_at_hand, has_food, is_badly_hurt, is_held
from retro.assist.mag.knowledge.names import monster_at
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.survey import Survey
from retro.core.keys import control_label
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import FACTS, Kind
from retro.games.mag.items.naming import capitalized
from retro.games.mag.items.pack import CAPACITY
from retro.games.mag.screens.keyboard import WALKING_LETTERS, Asking
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import DIRECTION_NAMES, Cell, direction_to
from retro.games.mag.world.terrain import Tile
from retro.views.data import Advice, Remark

MOST_SHOVES = 60  # no door is stuck faster, and no trap holds longer
LAST_BREATHS = 3  # hit points at which a strangled hero struggles only a turn at a time
COINS = ord("$")


class Consent(IntFlag):
    """What the player has agreed to, by asking again. The stored map holds these bits."""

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
    RISK_DEATH = auto()
    STAY_UNDER_FIRE = auto()
    REST_FAINTING = auto()
    LEAVE_SAPPHIRE = auto()


@dataclass(frozen=True)
class Offer(Remark):
    """A remark that the player can accept, by making the same request again."""

    consent: Consent
    spots: list[Cell] = field(default_factory=list)  # to mark on the map
    risky: bool = False  # whether it stands only once there has been time to read it
    advice: Advice | None = None


def warning(text: str, consent: Consent) -> Offer:
    return Offer(text, consent, urgent=True, risky=True)


def explore_label() -> str:
    return control_label(EXPLORE_KEY)


def again(key: str, deed: str) -> str:
    return f"{control_label(key)} again {deed}."


def also_allowing(remark: Remark, consent: Consent) -> Offer:
    if isinstance(remark, Offer):
        return replace(remark, consent=remark.consent | consent)
    return Offer(remark.text, consent, urgent=remark.urgent, evident=remark.evident)


Trip = Generator[str, None, Remark | None]
Watch = Callable[[], Remark | None]  # asked after each turn for a reason to stop

HURT = Remark("You have lost hit points.", urgent=True, evident=True)
NO_WAY = Remark("You know no way there.")
OVER_A_TRAP = warning("That way leads over a trap. Ask again to risk it.", Consent.CROSS_TRAP)


def danger(survey: Survey) -> Remark | None:
    """The reason to spend no turn on anything but an attack, if there is one."""
    if not (foes := foes_at_hand(survey)):
        return None
    return Remark(f"{foe_name(survey, foes[0])} is next to you.", urgent=True, evident=True)


def under_fire(survey: Survey) -> str:
    """A sentence that says so, and from where."""
    direction = survey.chart.shot.direction if survey.chart.shot else None
    if direction is None and survey.awake_monsters:
        direction = direction_to(survey.here, survey.awake_monsters[0])
    side = "" if direction is None else f" from the {DIRECTION_NAMES[direction]}"
    return f"You are being shot at{side}."


def alarm(survey: Survey, hp_before: int) -> Remark | None:
    """What has happened in this turn that must not be missed."""
    game, said = survey.game, survey.fresh_messages
    if survey.shots.this_turn:
        fight, fire = control_label(FIGHT_KEY), control_label(FIRE_KEY)
        can_answer = survey.shooter_unseen or survey.awake_monsters
        text = under_fire(survey) + f" {fight} closes in; {fire} fires." * bool(can_answer)
        return danger(survey) or Remark(text, urgent=True)
    told = [message for message in said if FACTS[Kind.SAPPHIRE].name in message.gist]
    if any(message.topic is Topic.PICKED_UP for message in told):
        return Remark("You have the Sapphire! Carry it up and out with <.", urgent=True)
    if any(message.template in meanings.NO_ROOM for message in told):
        return no_room_for_sapphire(survey)
    return HURT if game.hero.hp < hp_before else None


def slots_for_sapphire(survey: Survey) -> int:
    """How many more he must free. The game picks up a pile from the top."""
    pile = [item.kind for item in survey.sight.items.get(survey.chart.sapphire or 0, ())]
    above = pile.index(Kind.SAPPHIRE) if Kind.SAPPHIRE in pile else 0
    return max(len(survey.game.pack) + above + 1 - CAPACITY, 0)


def no_room_for_sapphire(survey: Survey) -> Remark:
    slots = max(slots_for_sapphire(survey), 1)
    things = f"{slots} thing{'s' * (slots > 1)}"
    text = f"No room for the Sapphire! Drop {things} with D, then press {explore_label()}."
    return Remark(text, urgent=True)


def take_turn(survey: Survey, key: str, watch: Watch, *, for_coins: bool = False) -> Trip:
    """Unless in danger, press a key, read on past small talk, and give any reason to stop."""
    if remark := danger(survey):
        return remark
    game, hp = survey.game, survey.game.hero.hp
    ignored = meanings.SMALL_TALK + ((Topic.PICKED_UP,) if for_coins else ())
    yield key
    while True:
        said = [each for each in survey.news if each.topic not in ignored]
        said = [each for each in said if each.template != meanings.AWAKENING]  # the sleep was told
        if remark := alarm(survey, hp):
            return remark
        if any(message.topic is Topic.HUNGER for message in said):
            fainting = ", and fainting" * game.hero.fainting
            food = "e eats." if has_food(game) else "You have no food."
            return Remark(f"You are hungry{fainting}. {food}", urgent=True)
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
            text = f"You are held. {explore_label()} struggles until you are free."
            return Remark(text, urgent=True)
        if target in chart.locked:
            return Remark("The door is locked.")
    return Remark("The way is blocked.")


def struggle(survey: Survey) -> Trip:
    """Tug at a trap until it lets go. A creeper's hit point each turn is no reason to stop."""
    game, hero, watch = survey.game, survey.game.hero, watch_for_newcomers(survey)
    for _ in range(MOST_SHOVES):
        if not (hero.stuck or hero.strangled):
            break
        if remark := danger(survey) or watch():
            return remark
        hp, was_low = hero.hp - hero.strangled, is_badly_hurt(hero)
        yield "k"  # any direction will do
        yield from read_on(game)
        if (remark := alarm(survey, hp)) or game.asking is not Asking.COMMAND:
            return remark
        if hero.strangled and (hero.hp <= LAST_BREATHS or is_badly_hurt(hero) > was_low):
            text = f"You are being strangled, at {hero.hp} Hp. {explore_label()} struggles on."
            return Remark(text, urgent=True)
    return danger(survey) or watch() or Remark("You are free.")


def read_on(game: Game) -> Trip:
    while game.asking is Asking.MORE:
        yield "space"
    return None


def travel(survey: Survey, wanted: Callable[[Cell], bool], consent: Consent) -> Trip:
    """Walk to the nearest cell that is wanted, unless the hero stands on one."""
    chart = survey.chart
    if remark := danger(survey):
        return remark
    if survey.game.hero.confused:
        rest = control_label(REST_KEY)
        return Remark(f"You are too confused to keep to a route. {rest} waits for it to pass.")
    if wanted(survey.here):
        return None
    if survey.game.hero.stuck or survey.game.hero.strangled:
        return (yield from struggle(survey))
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
            text = f"{foe_name(survey, survey.monsters[0])} is in view."
            return Remark(text, urgent=True, evident=True)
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
