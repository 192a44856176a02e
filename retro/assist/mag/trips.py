"""Exploring, travelling and resting."""

from retro.assist.mag.chart import COVERED, STAIRS, UNSEEN, WALKABLE
from retro.assist.mag.errands import fitting_key, light_torch, unlock
from retro.assist.mag.hiding import SEARCHES, is_dead_end, places_to_search
from retro.assist.mag.routes import can_step, find_route, may_step
from retro.assist.mag.steps import (
    NO_WAY,
    Leave,
    Notice,
    Trip,
    Watch,
    danger,
    foe_name,
    key_towards,
    step_to,
    take_turn,
    travel,
    watch_for_newcomers,
)
from retro.assist.mag.survey import Survey
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Kind
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell
from retro.games.mag.world.terrain import Tile

STAIRS_FOR = {"<": Tile.UP_STAIRS, ">": Tile.DOWN_STAIRS}
MOST_STEPS = 3000
LONGEST_WAIT = 100
MOST_PLACES = 8  # searched for one press
SEARCH_ON = Leave.GO_SEARCHING | Leave.SEARCH_HERE

NO_OTHER_WAY = "The only way on is over a trap. Z again risks it."
TOO_LONG = Notice("That was a long way. Stopped for breath.")
STRANGLED = Notice("You are being strangled. Move to struggle free.", urgent=True)


def explore(survey: Survey, leave: Leave = Leave.NONE) -> Trip:
    """Walk to the nearest unseen place or item, and on to the next."""
    hero, chart = survey.game.hero, survey.chart
    if notice := danger(survey):
        return notice
    if hero.blind or hero.confused:
        return (yield from _wait_for_senses(survey, leave))
    if Leave.UNLOCK in leave and (door := _door_to_unlock(survey)):
        return (yield from unlock(survey, door, leave))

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
        if not route and Tile.TRAP in chart.tiles:
            route = find_route(chart, survey.here, worth_a_trap, traps=True)
            if route and Leave.CROSS_TRAP not in leave:
                way_on = _way_on(survey)
                text = f"The rest lies over a trap. {way_on} Z again risks the trap."
                return Notice(text if way_on else NO_OTHER_WAY, leave | Leave.CROSS_TRAP)
        if not route:
            return (yield from _look_for_doors(survey, leave))
        if Leave.PASS_MONSTER not in leave and (notice := _watch(survey, leave)()):
            return notice
        # Agreement to cross a trap holds until it is used. The rest was for an earlier moment.
        leave &= Leave.CROSS_TRAP if chart.tiles[route[0]] != Tile.TRAP else Leave.NONE
        if notice := (yield from step_to(survey, route.pop(0), _watch(survey, leave))):
            return notice
    return TOO_LONG


def walk_to(survey: Survey, target: Cell, leave: Leave = Leave.NONE) -> Trip:
    """Go to a known cell, and light a torch or open a lock there.

    If it is next to the hero, step there whatever it holds, as an arrow key would.
    """
    chart, here = survey.chart, survey.here
    if target == here:
        return None
    if chart.tiles[target] in Tile.TORCHES:
        return (yield from light_torch(survey, target, leave))
    if fitting_key(survey, target) is not None:
        return (yield from unlock(survey, target, leave))
    # A hero who cannot see, or is fighting, may try what the chart is unsure of.
    unsure = survey.game.hero.blind or survey.shows_monster(target)
    if may_step(chart, here, target) and (unsure or can_step(chart, here, target)):
        yield key_towards(survey, target)
        return None
    if chart.tiles[target] not in WALKABLE:
        return NO_WAY
    if target in chart.locked:
        return (yield from travel(survey, lambda cell: can_step(chart, cell, target), leave))
    return (yield from travel(survey, lambda cell: cell == target, leave))


def take_stairs(survey: Survey, key: str, leave: Leave = Leave.NONE) -> Trip:
    """Walk to the nearest known staircase that `key` takes, and take it."""
    game, chart, stairs = survey.game, survey.chart, STAIRS_FOR[key]
    underfoot, known = chart.tiles[survey.here], stairs in chart.tiles
    if underfoot in (stairs, COVERED) or not known:
        yield key  # it costs no turn if there are none
        if underfoot == stairs or game.topic_shown is not Topic.NO_STAIRS:
            return None
        if not known:
            return Notice(f"You have seen no stairs {'up' if key == '<' else 'down'} here yet.")
    if notice := (yield from travel(survey, lambda cell: chart.tiles[cell] == stairs, leave)):
        return notice
    if _ends_the_game(game, key):
        return Notice("These stairs lead out, and end the game. < again takes them.", urgent=True)
    yield key
    return None


def key_for_underfoot(survey: Survey) -> str | None:
    """The game's key for the stairs or the item that the hero stands on."""
    tile = survey.chart.tiles[survey.here]
    if tile in STAIRS:
        return "<" if tile == Tile.UP_STAIRS else ">"
    return "g" if survey.here in survey.sight.items or survey.here in survey.chart.left else None


def use_underfoot(survey: Survey, key: str, leave: Leave) -> Trip:
    if _ends_the_game(survey.game, key) and Leave.END_GAME not in leave:
        text = "These stairs lead out, and end the game. Another click takes them."
        return Notice(text, Leave.END_GAME, urgent=True)
    yield key
    return None


def rest(survey: Survey, leave: Leave = Leave.NONE) -> Trip:
    """Rest until the hero is healed, can see and is not confused."""
    hero = survey.game.hero

    def well() -> bool:
        return hero.hp >= hero.max_hp and not (hero.blind or hero.confused)

    if notice := danger(survey) or (STRANGLED if hero.strangled else None):
        return notice
    if well():
        return Notice("You need no rest.")
    if survey.monsters and Leave.PASS_MONSTER not in leave:
        text = f"{foe_name(survey, survey.monsters[0])} is in view. Ctrl+Z again rests anyway."
        return Notice(text, Leave.PASS_MONSTER, urgent=True)
    watch = watch_for_newcomers(survey)
    for _ in range(MOST_STEPS):
        if notice := (yield from take_turn(survey, ".", watch)):
            return notice
        if well():
            return Notice("You are rested.")
    return Notice("That was a long rest. Ctrl+Z goes on.")


def _ends_the_game(game: Game, key: str) -> bool:
    leaving = key == "<" and game.depth == 1 and not game.hero.in_labyrinth
    return leaving and not game.pack.has(Kind.SAPPHIRE)


def _onward_key(game: Game) -> str:
    return "<" if game.hero.in_labyrinth or game.pack.has(Kind.SAPPHIRE) else ">"


def _way_on(survey: Survey) -> str:
    """A sentence that offers the stairs, if a way to them is known."""
    chart, key = survey.chart, _onward_key(survey.game)
    stairs = set(chart.cells_of(STAIRS_FOR[key]))
    known = survey.here in stairs or find_route(chart, survey.here, stairs.__contains__, traps=True)
    return f"{key} takes you to the stairs." if known else ""


def _door_to_unlock(survey: Survey) -> Cell | None:
    """The nearest that the hero has a key for, and a way to with no trap on it."""
    chart = survey.chart
    for door in sorted(chart.locked, key=lambda door: (survey.distance(door), door)):
        beside = {door + STEP[direction] for direction in STRAIGHT}
        if fitting_key(survey, door) is not None and (
            survey.here in beside or find_route(chart, survey.here, beside.__contains__)
        ):
            return door
    return None


def _look_for_doors(survey: Survey, leave: Leave) -> Trip:
    """Offer a lock or the stairs, or else a search. With no way on, one press tries many places."""
    if _door_to_unlock(survey):
        text = "Nothing left but a locked door. Z again opens it with your key."
        return Notice(text, Leave.UNLOCK)
    way_on = _way_on(survey)
    for _ in range(1 if way_on else MOST_PLACES):
        if notice := (yield from _search_best_place(survey, leave, way_on)):
            return notice
        leave = SEARCH_ON
    then = f"{way_on} Z searches on." if way_on else "Z goes on."
    return Notice(f"No hidden door turned up. {then}", SEARCH_ON)


def _search_best_place(survey: Survey, leave: Leave, way_on: str) -> Trip:
    """Point to where a door may be hidden; asked again, go there; and again, search."""
    chart, here = survey.chart, survey.here
    spots = tuple(places_to_search(chart, here, STAIRS_FOR[_onward_key(survey.game)]))
    done = "Nothing left but a locked door." if chart.locked else "Nothing left to explore."
    if not spots:
        return Notice(f"{done} {way_on}".strip())

    def offer(otherwise: str, agreed: Leave) -> Notice:
        text = f"{way_on} Z again searches." if way_on else otherwise
        return Notice(f"{done} {text}", SEARCH_ON | agreed if way_on else agreed, spots)

    if spots[0] != here:
        place = "dead end" if is_dead_end(chart, spots[0]) else "place"
        route = find_route(chart, here, lambda cell: cell == spots[0], traps=True)
        if Leave.GO_SEARCHING not in leave:
            return offer(f"Z again goes to a {place} worth a search.", leave | Leave.GO_SEARCHING)
        if Leave.CROSS_TRAP not in leave and any(chart.tiles[cell] == Tile.TRAP for cell in route):
            text = f"The way to that {place} is over a trap. Z again risks it."
            return Notice(text, leave | Leave.CROSS_TRAP, spots)
        watch = _watch(survey, leave)
        if Leave.PASS_MONSTER not in leave and (notice := watch()):
            return notice
        for cell in route:
            if notice := (yield from step_to(survey, cell, watch)):
                return notice
    if Leave.SEARCH_HERE not in leave:
        return offer("Search here: s, or Z again.", leave & Leave.PASS_MONSTER | Leave.SEARCH_HERE)

    watch = _watch(survey, leave & SEARCH_ON, "searches once")
    if Leave.PASS_MONSTER not in leave and (notice := watch()):
        return notice
    for _ in range(SEARCHES):
        if notice := (yield from take_turn(survey, "s", watch)):
            return notice
    return None


def _wait_for_senses(survey: Survey, leave: Leave) -> Trip:
    hero = survey.game.hero
    state = "blind" if hero.blind else "confused"

    def watch() -> Notice | None:
        senseless = hero.blind or hero.confused
        return _watch(survey, Leave.WAIT, "waits one turn")() if senseless else None

    if hero.strangled:
        return STRANGLED
    if Leave.WAIT | Leave.PASS_MONSTER not in leave and (notice := watch()):
        return notice
    if Leave.WAIT in leave:
        for _ in range(LONGEST_WAIT):
            if notice := (yield from take_turn(survey, ".", watch)):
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


def _watch(survey: Survey, leave: Leave, deed: str = "takes one step") -> Watch:
    """`Z` stops for any monster in view, and says what another press would do."""

    def watch() -> Notice | None:
        if not survey.monsters:
            return None
        text = f"{foe_name(survey, survey.monsters[0])} is in view. Z again {deed}."
        return Notice(text, leave | Leave.PASS_MONSTER, urgent=True)

    return watch
