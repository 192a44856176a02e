"""Exploring and travelling. A trip yields the game's keys one by one, and returns why it ended."""

from collections.abc import Callable, Generator
from enum import Flag, auto
from typing import NamedTuple

from retro.assist.mag import news
from retro.assist.mag.chart import COVERED, UNSEEN, WALKABLE
from retro.assist.mag.hiding import SEARCHES, is_dead_end, places_to_search
from retro.assist.mag.names import monster_at
from retro.assist.mag.routes import can_step, find_route
from retro.assist.mag.survey import Survey
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.naming import capitalized
from retro.games.mag.screens.keyboard import WALKING_LETTERS, Asking
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell, direction_to
from retro.games.mag.world.terrain import Tile

STAIRS_FOR = {"<": Tile.UP_STAIRS, ">": Tile.DOWN_STAIRS}
MOST_STEPS = 3000
MOST_SHOVES = 60  # no door is stuck faster
LONGEST_WAIT = 100
COINS = ord("$")


class Leave(Flag):
    """What the player has agreed to, by asking again after being told."""

    NONE = 0
    PASS_MONSTER = auto()
    CROSS_TRAP = auto()
    WAIT = auto()
    GO_SEARCHING = auto()
    SEARCH_HERE = auto()


class Notice(NamedTuple):
    text: str
    offer: Leave = Leave.NONE  # what the same request would be taken to allow
    spots: tuple[Cell, ...] = ()  # to mark on the map
    urgent: bool = False


Trip = Generator[str, None, Notice | None]

NO_WAY = Notice("You know no way there.")
TOO_LONG = Notice("That was a long way. Stopped for breath.")


def explore(survey: Survey, leave: Leave = Leave.NONE) -> Trip:
    """Walk to the nearest unseen place or item, and on to the next."""
    hero, chart = survey.game.hero, survey.chart
    if hero.blind or hero.confused:
        return (yield from _wait_for_senses(survey, leave))
    if survey.monsters and (Leave.PASS_MONSTER not in leave or _foe_at_hand(survey)):
        return _monster_in_view(survey, leave)

    def wanted(cell: Cell) -> bool:
        return chart.borders_unseen(cell) or (chart.has_loot(cell) and not hero.levitating)

    def worth_a_trap(cell: Cell) -> bool:
        """A trap in the corner of a dark room hides only the corner."""
        leads_on = any(chart.tiles[cell + STEP[direction]] == UNSEEN for direction in STRAIGHT)
        return leads_on if chart.tiles[cell] == Tile.TRAP else wanted(cell)

    route: list[Cell] = []
    for _ in range(MOST_STEPS):
        if not route or not wanted(route[-1]) or chart.tiles[route[0]] == Tile.TRAP:
            route = find_route(chart, survey.here, wanted) or _step_aside(survey)
        if not route:
            if Tile.TRAP in chart.tiles:
                route = find_route(chart, survey.here, worth_a_trap, traps=True)
            if not route:
                return (yield from _look_for_doors(survey, leave))
            if Leave.CROSS_TRAP not in leave:
                text = "The only way on is over a trap. Z again risks it."
                return Notice(text, leave | Leave.CROSS_TRAP)
        # Leave to cross a trap holds until it is used. The rest was for an earlier moment.
        leave &= Leave.CROSS_TRAP if chart.tiles[route[0]] != Tile.TRAP else Leave.NONE
        if notice := (yield from _step(survey, route.pop(0), _watch_all(survey, leave))):
            return notice
    return TOO_LONG


def walk_to(survey: Survey, target: Cell, leave: Leave = Leave.NONE) -> Trip:
    """Walk to a known cell. If it is next to the hero, step there whatever it holds."""
    chart = survey.chart
    if target == survey.here:
        return None
    if chart.tiles[target] not in WALKABLE:
        return NO_WAY
    if can_step(chart, survey.here, target):
        yield _key_towards(survey, target)
        return None
    if target in chart.locked:
        return (yield from _travel(survey, lambda cell: can_step(chart, cell, target), leave))
    return (yield from _travel(survey, lambda cell: cell == target, leave))


def take_stairs(survey: Survey, key: str, leave: Leave = Leave.NONE) -> Trip:
    """Walk to the nearest known staircase that `key` takes, and take it."""
    game, chart, stairs = survey.game, survey.chart, STAIRS_FOR[key]
    underfoot, known = chart.tiles[survey.here], stairs in chart.tiles
    if underfoot in (stairs, COVERED) or not known:
        yield key  # it costs no turn if there are none
        if underfoot == stairs or not game.top_line.gist.endswith(news.NO_STAIRS):
            return None
        if not known:
            return Notice(f"You have seen no stairs {'up' if key == '<' else 'down'} here yet.")
    if notice := (yield from _travel(survey, lambda cell: chart.tiles[cell] == stairs, leave)):
        return notice
    leaving = key == "<" and game.depth == 1 and not game.hero.in_labyrinth
    if leaving and not game.pack.has(Kind.SAPPHIRE):
        return Notice("These stairs lead out, and end the game. < again takes them.", urgent=True)
    yield key
    return None


def _travel(survey: Survey, wanted: Callable[[Cell], bool], leave: Leave) -> Trip:
    """Monsters that the player could see when he set out stop him only by coming close."""
    chart, start = survey.chart, survey.here
    if survey.game.hero.confused:
        return Notice("You are too confused to keep to a route.")
    route = find_route(chart, start, wanted, traps=True, shun=survey.monsters)
    if not route:
        return NO_WAY
    traps = {cell for cell in route if chart.tiles[cell] == Tile.TRAP}
    if traps and Leave.CROSS_TRAP not in leave:
        return Notice("That way leads over a trap. Ask again to risk it.", Leave.CROSS_TRAP)
    known = len(survey.monsters)

    def watch() -> Notice | None:
        nonlocal known
        if _foe_at_hand(survey):
            return _monster_in_view(survey, Leave.NONE)
        if len(survey.monsters) > known:
            return Notice(f"{_name(survey, survey.monsters[0])} is in view.", urgent=True)
        known = len(survey.monsters)
        return None

    for cell in route:
        if chart.tiles[cell] == Tile.TRAP and cell not in traps:
            return Notice("There is a trap in the way.")
        if notice := (yield from _step(survey, cell, watch)):
            return notice
    return None


def _look_for_doors(survey: Survey, leave: Leave) -> Trip:
    """Point to where a door may be hidden; asked again, go there; and again, search."""
    chart, game = survey.chart, survey.game
    going_up = game.hero.in_labyrinth or game.pack.has(Kind.SAPPHIRE)
    key = "<" if going_up else ">"
    spots = tuple(places_to_search(chart, survey.here, STAIRS_FOR[key]))
    done = "Nothing left to explore" + (" but a locked door." if chart.locked else ".")
    if not spots:
        return Notice(f"{done} {key} takes you to the stairs.")

    watch = _watch_all(survey, leave)
    if spots[0] != survey.here:
        place = "dead end" if is_dead_end(chart, spots[0]) else "place"
        route = find_route(chart, survey.here, lambda cell: cell == spots[0], traps=True)
        if Leave.GO_SEARCHING not in leave:
            text = f"{done} Z again goes to a {place} worth a search."
            return Notice(text, leave | Leave.GO_SEARCHING, spots)
        if Leave.CROSS_TRAP not in leave and any(chart.tiles[cell] == Tile.TRAP for cell in route):
            text = f"The way to that {place} is over a trap. Z again risks it."
            return Notice(text, leave | Leave.CROSS_TRAP, spots)
        for cell in route:
            if notice := (yield from _step(survey, cell, watch)):
                return notice
    elif Leave.SEARCH_HERE in leave:
        for _ in range(SEARCHES):
            if notice := (yield from _take_turn(survey, "s", watch)):
                return notice
        return Notice("No hidden door turned up. Z goes on.", Leave.GO_SEARCHING)
    text = f"{done} Search here: s, or Z again."
    return Notice(text, leave & Leave.PASS_MONSTER | Leave.SEARCH_HERE, spots)


def _wait_for_senses(survey: Survey, leave: Leave) -> Trip:
    hero = survey.game.hero
    state = "blind" if hero.blind else "confused"
    if Leave.WAIT in leave:
        for _ in range(LONGEST_WAIT):
            if notice := (yield from _take_turn(survey, ".", _watch_all(survey, leave))):
                return notice
            if not (hero.blind or hero.confused):
                return Notice(f"You are no longer {state}.")
    return Notice(f"You cannot explore while {state}. Z again waits for it to pass.", Leave.WAIT)


def _step_aside(survey: Survey) -> list[Cell]:
    """The last item of a level may have lain on the stairs, which the hero now hides."""
    chart, here = survey.chart, survey.here
    if chart.tiles[here] != COVERED or survey.monsters:
        return []
    route = find_route(chart, here, lambda cell: chart.tiles[cell] != COVERED)
    return route if len(route) == 1 else []


def _step(survey: Survey, target: Cell, watch: Callable[[], Notice | None]) -> Trip:
    """Go to the next cell, shoving a stuck door for as long as it takes."""
    chart, hero, origin = survey.chart, survey.game.hero, survey.here
    for _ in range(MOST_SHOVES if chart.tiles[target] in (Tile.DOOR, COVERED) else 1):
        if survey.shows_monster(target):
            return Notice(f"{_name(survey, target)} is in the way.", urgent=True)
        key, coins = _key_towards(survey, target), chart.items.get(target) == COINS
        if notice := (yield from _take_turn(survey, key, watch, for_coins=coins)):
            return notice
        if survey.here == target:
            return None
        if survey.here != origin:
            return Notice("You are suddenly somewhere else.", urgent=True)
        if hero.stuck or hero.strangled or hero.captor is not None:
            return Notice("You are held. Each try is a struggle to get free.", urgent=True)
        if target in chart.locked:
            return Notice("The door is locked.")
    return Notice("The way is blocked.")


def _take_turn(
    survey: Survey, key: str, watch: Callable[[], Notice | None], *, for_coins: bool = False
) -> Trip:
    """Press a key, read on past small talk, and give any reason to stop."""
    game, hp = survey.game, survey.game.hero.hp
    ignored = news.SMALL_TALK + (news.PICKED_UP if for_coins else ())
    yield key
    while True:
        said = [message for message in survey.news if message.template not in ignored]
        if game.hero.hp < hp:
            return Notice("You have lost hit points.", urgent=True)
        if any(message.template in news.HUNGER for message in said):
            return Notice("You are hungry. e eats.", urgent=True)
        if game.asking is Asking.COMMAND and (notice := watch()):
            return notice
        if said and said[0].template in news.PICKED_UP:
            return Notice(f"You picked up {said[0].text}")
        if said:
            return Notice(f"Stopped: {said[0].text.strip()}")
        if game.asking is Asking.COMMAND:
            return None
        if game.asking is not Asking.MORE:
            return Notice("Stopped for the game's question.")
        yield "space"


def _watch_all(survey: Survey, leave: Leave) -> Callable[[], Notice | None]:
    return lambda: _monster_in_view(survey, leave) if survey.monsters else None


def _monster_in_view(survey: Survey, leave: Leave) -> Notice:
    if foe := _foe_at_hand(survey):
        return Notice(f"{_name(survey, foe)} is next to you.", urgent=True)
    text = f"{_name(survey, survey.monsters[0])} is in view. Z again takes one step."
    return Notice(text, leave | Leave.PASS_MONSTER, urgent=True)


def _foe_at_hand(survey: Survey) -> Cell | None:
    """A monster that the hero could strike, and so could strike him."""
    reach = (cell for cell in survey.monsters if can_step(survey.chart, survey.here, cell))
    return next(reach, None)


def _name(survey: Survey, monster: Cell) -> str:
    return capitalized(monster_at(survey, monster))


def _key_towards(survey: Survey, target: Cell) -> str:
    return WALKING_LETTERS[direction_to(survey.here, target)]
