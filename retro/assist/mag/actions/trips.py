"""Exploring, travelling and resting."""

from collections.abc import Container

from retro.assist.mag.actions import carrying, steps
from retro.assist.mag.actions.locks_and_torches import fitting_key, light_torch, unlock
from retro.assist.mag.actions.steps import (
    Consent,
    Offer,
    Trip,
    Watch,
    again,
    also_allowing,
    danger,
    explore_label,
    take_turn,
    warning,
)
from retro.assist.mag.comforts import EXPLORE_KEY, REST_KEY
from retro.assist.mag.knowledge.chart import COVERED, STAIRS, UNSEEN, WALKABLE
from retro.assist.mag.knowledge.danger import has_food
from retro.assist.mag.knowledge.hidden_doors import SEARCHES, is_dead_end, places_to_search
from retro.assist.mag.knowledge.routes import can_step, find_route, may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.core.keys import control_label
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Kind
from retro.games.mag.topics import Topic
from retro.games.mag.world.geometry import STEP, STRAIGHT, Cell
from retro.games.mag.world.terrain import Tile
from retro.views.data import Remark

STAIRS_FOR = {"<": Tile.UP_STAIRS, ">": Tile.DOWN_STAIRS}
MOST_STEPS = 3000
LONGEST_WAIT = 100
MOST_PLACES = 8  # searched for one press
SEARCH_ON = Consent.GO_SEARCHING | Consent.SEARCH_HERE

TOO_LONG = Remark("That was a long way. Stopped for breath.")
ENDS_GAME = "These stairs lead out, and end the game."


def explore(survey: Survey, consent: Consent = Consent.NONE, skipped: Container[int] = ()) -> Trip:
    """Walk to the nearest unseen place or item, and on. `skipped` are symbols not to fetch."""
    game, hero, chart = survey.game, survey.game.hero, survey.chart
    if remark := danger(survey):
        return remark
    if hero.stuck or hero.strangled:
        return (yield from steps.struggle(survey))
    if hero.blind or hero.confused:
        return (yield from _wait_for_senses(survey, consent))
    if Consent.UNLOCK in consent and (door := _door_to_unlock(survey)):
        return (yield from unlock(survey, door, consent))
    if chart.sapphire == survey.here and steps.slots_for_sapphire(survey):
        return steps.no_room_for_sapphire(survey)
    if game.pack.full and not survey.told_pack_full:
        survey.told_pack_full = True
        return also_allowing(carrying.pack_full(), consent)
    onward_stairs, loot = STAIRS_FOR[_onward_key(game)], set[Cell]()

    def wanted(cell: Cell) -> bool:
        return cell in loot or chart.borders_unseen(cell)

    def worth_a_trap(cell: Cell) -> bool:
        """A trap in the corner of a dark room hides only the corner."""
        leads_on = any(chart.tiles[cell + STEP[direction]] == UNSEEN for direction in STRAIGHT)
        return leads_on if chart.tiles[cell] == Tile.TRAP else wanted(cell)

    route: list[Cell] = []
    for _ in range(MOST_STEPS):
        if hero.in_labyrinth and onward_stairs in chart.tiles and (way_on := _way_on(survey)):
            return Remark(f"You have found the way out of the labyrinth. {way_on}", urgent=True)
        loot = carrying.worth_fetching(survey, skipped)
        if survey.here in loot and (survey.here == chart.sapphire or not survey.awake_monsters):
            return (yield from take_turn(survey, "g", lambda: None))
        if not route or not wanted(route[-1]) or chart.tiles[route[0]] == Tile.TRAP:
            unwanted = chart.items.keys() - loot
            route = find_route(chart, survey.here, wanted, shun=unwanted) or _step_aside(survey)
        if not route and Tile.TRAP in chart.tiles:
            route = find_route(chart, survey.here, worth_a_trap, traps=True)
            if route and Consent.CROSS_TRAP not in consent:
                way_on = _way_on(survey)
                text = f"The only way on is over a trap. {_again('risks it')}"
                if way_on:
                    text = f"The rest lies over a trap. {way_on} {_again('risks the trap')}"
                return Offer(text, consent | Consent.CROSS_TRAP, risky=True)
        if not route:
            return (yield from _look_for_doors(survey, consent))
        if Consent.PASS_MONSTER not in consent and (remark := _watch(survey, consent)()):
            return remark
        survey.searching &= onward_stairs not in chart.tiles
        # Agreement to cross a trap holds until it is used. The rest was for an earlier moment.
        consent &= Consent.CROSS_TRAP if chart.tiles[route[0]] != Tile.TRAP else Consent.NONE
        if remark := (yield from steps.step_to(survey, route.pop(0), _watch(survey, consent))):
            return remark
    return TOO_LONG


def in_labyrinth() -> Remark:
    looks = f"{explore_label()} looks for the stairs"
    return Remark(f"In the labyrinth the way out is up. {looks}; < takes them.")


def walk_to(survey: Survey, target: Cell, consent: Consent = Consent.NONE) -> Trip:
    """Go to a known cell, and light a torch or open a lock there.

    If it is next to the hero, step there whatever it holds, as an arrow key would.
    """
    chart, here = survey.chart, survey.here
    if target == here:
        return None
    if chart.tiles[target] in Tile.TORCHES:
        return (yield from light_torch(survey, target, consent))
    if fitting_key(survey, target) is not None:
        return (yield from unlock(survey, target, consent))
    # A hero who cannot see, or is fighting, may try what the chart is unsure of.
    unsure = survey.game.hero.blind or survey.shows_monster(target)
    if may_step(chart, here, target) and (unsure or can_step(chart, here, target)):
        yield steps.key_towards(survey, target)
        return None
    if chart.tiles[target] not in WALKABLE:
        return steps.NO_WAY
    if target in chart.locked:
        return (
            yield from steps.travel(survey, lambda cell: can_step(chart, cell, target), consent)
        )
    return (yield from steps.travel(survey, lambda cell: cell == target, consent))


def take_stairs(survey: Survey, key: str, consent: Consent = Consent.NONE) -> Trip:
    """Walk to the nearest known staircase that `key` takes, and take it."""
    game, chart, stairs = survey.game, survey.chart, STAIRS_FOR[key]
    underfoot, known = chart.tiles[survey.here], stairs in chart.tiles
    if chart.sapphire and (known or underfoot == COVERED) and Consent.LEAVE_SAPPHIRE not in consent:
        text = f"The Sapphire still lies on this level! {key} again leaves it behind."
        return warning(text, consent | Consent.LEAVE_SAPPHIRE)
    if key == ">" and game.hero.in_labyrinth:
        return in_labyrinth()
    ends_game = ends_the_game(game, key)
    way_out = warning(f"{ENDS_GAME} < again takes them.", consent | Consent.END_GAME)
    if underfoot == stairs or not known or (underfoot == COVERED and not ends_game):
        if ends_game and underfoot in (stairs, COVERED) and Consent.END_GAME not in consent:
            return way_out
        yield key  # it costs no turn if there are none
        if underfoot == stairs or game.topic_shown is not Topic.NO_STAIRS:
            return None
        if not known:
            return Remark(f"You have seen no stairs {'up' if key == '<' else 'down'} here yet.")
    if remark := (
        yield from steps.travel(survey, lambda cell: chart.tiles[cell] == stairs, consent)
    ):
        return also_allowing(remark, consent & Consent.LEAVE_SAPPHIRE)
    if ends_game:
        return way_out
    yield key
    return None


def key_for_underfoot(survey: Survey) -> str | None:
    """The game's key for the stairs or the item that the hero stands on."""
    tile = survey.chart.tiles[survey.here]
    if tile in STAIRS:
        return "<" if tile == Tile.UP_STAIRS else ">"
    return "g" if survey.here in survey.sight.items or survey.here in survey.chart.left else None


def use_underfoot(survey: Survey, key: str, consent: Consent) -> Trip:
    if ends_the_game(survey.game, key) and Consent.END_GAME not in consent:
        return warning(f"{ENDS_GAME} The < key takes them.", Consent.END_GAME)
    if key != "g" and survey.chart.sapphire and Consent.LEAVE_SAPPHIRE not in consent:
        return (yield from take_stairs(survey, key, consent))
    yield key
    return None


def rest(survey: Survey, consent: Consent = Consent.NONE) -> Trip:
    """Rest until the hero is healed, can see and is not confused."""
    hero = survey.game.hero

    def well() -> bool:
        return hero.hp >= hero.max_hp and not (hero.blind or hero.confused)

    if remark := danger(survey):
        return remark
    if hero.strangled or (hero.stuck and well()):
        return (yield from steps.struggle(survey))
    if well():
        return Remark("You need no rest.")
    anyway = again(REST_KEY, "rests anyway")
    if remark := _risk_of_staying(survey, consent, anyway):
        return remark
    if hero.fainting and has_food(survey.game) and Consent.REST_FAINTING not in consent:
        text = f"You are fainting from hunger. e eats; {anyway}"
        return warning(text, consent | Consent.REST_FAINTING)
    if survey.monsters and Consent.PASS_MONSTER not in consent:
        text = f"{steps.foe_name(survey, survey.monsters[0])} is in view. {anyway}"
        return warning(text, consent | Consent.PASS_MONSTER)
    watch = steps.watch_for_newcomers(survey)
    for _ in range(MOST_STEPS):
        if remark := (yield from take_turn(survey, ".", watch)):
            return remark
        if well():
            return Remark("You are rested.")
    return Remark(f"That was a long rest. {control_label(REST_KEY)} goes on.")


def _again(deed: str) -> str:
    return again(EXPLORE_KEY, deed)


def _risk_of_staying(survey: Survey, consent: Consent, onward: str) -> Remark | None:
    if not survey.shots.recent or Consent.STAY_UNDER_FIRE in consent:
        return None
    agreed = consent | Consent.STAY_UNDER_FIRE | Consent.PASS_MONSTER
    return warning(f"{steps.under_fire(survey)} {onward}", agreed)


def ends_the_game(game: Game, key: str) -> bool:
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


def _look_for_doors(survey: Survey, consent: Consent) -> Trip:
    """Offer a lock or the stairs, or else a search. With no way on, one press tries many places."""
    if _door_to_unlock(survey):
        text = f"Nothing left but a locked door. {_again('opens it with your key')}"
        return Offer(text, Consent.UNLOCK)
    if survey.chart.sapphire and steps.slots_for_sapphire(survey):
        return steps.no_room_for_sapphire(survey)
    way_on = _way_on(survey)
    if survey.searching:
        consent |= SEARCH_ON
    for _ in range(1 if way_on else MOST_PLACES):
        if remark := (yield from _search_best_place(survey, consent, way_on)):
            return remark
        consent = SEARCH_ON
    survey.searching = not way_on
    then = f"{way_on} {explore_label()} searches on." if way_on else f"{explore_label()} goes on."
    return Offer(f"No hidden door turned up. {then}", SEARCH_ON)


def _search_best_place(survey: Survey, consent: Consent, way_on: str) -> Trip:
    """Point to where a door may be hidden; asked again, go there; and again, search."""
    chart, here = survey.chart, survey.here
    spots = list(places_to_search(chart, here, STAIRS_FOR[_onward_key(survey.game)]))
    done = "Nothing left but a locked door." if chart.locked else "Nothing left to explore."
    if not spots:
        return Remark(f"{done} {way_on}".strip())

    def offer(otherwise: str, agreed: Consent) -> Remark:
        text = f"{way_on} {_again('searches')}" if way_on else otherwise
        return Offer(f"{done} {text}", SEARCH_ON | agreed if way_on else agreed, spots)

    survey.searching = SEARCH_ON in consent
    if spots[0] != here:
        place = "dead end" if is_dead_end(chart, spots[0]) else "place"
        route = find_route(chart, here, lambda cell: cell == spots[0], traps=True)
        if Consent.GO_SEARCHING not in consent:
            return offer(
                _again(f"goes to a {place} worth a search"), consent | Consent.GO_SEARCHING
            )
        if Consent.CROSS_TRAP not in consent and any(
            chart.tiles[cell] == Tile.TRAP for cell in route
        ):
            text = f"The way to that {place} is over a trap. {_again('risks it')}"
            return Offer(text, consent | Consent.CROSS_TRAP, spots, risky=True)
        watch = _watch(survey, consent)
        if Consent.PASS_MONSTER not in consent and (remark := watch()):
            return remark
        for cell in route:
            if remark := (yield from steps.step_to(survey, cell, watch)):
                return remark
    if Consent.SEARCH_HERE not in consent:
        return offer(
            f"Search here: s, or {explore_label()} again.",
            consent & Consent.PASS_MONSTER | Consent.SEARCH_HERE,
        )

    if remark := _risk_of_staying(survey, consent, _again("searches anyway")):
        return remark
    survey.searching = True
    watch = _watch(survey, consent & SEARCH_ON, "searches once")
    if Consent.PASS_MONSTER not in consent and (remark := watch()):
        return remark
    for _ in range(SEARCHES):
        if remark := (yield from take_turn(survey, "s", watch)):
            return remark
    return None


def _wait_for_senses(survey: Survey, consent: Consent) -> Trip:
    hero = survey.game.hero
    state = "blind" if hero.blind else "confused"

    def watch() -> Remark | None:
        senseless = hero.blind or hero.confused
        return _watch(survey, Consent.WAIT, "waits one turn")() if senseless else None

    if remark := _risk_of_staying(survey, consent | Consent.WAIT, _again("waits anyway")):
        return remark
    if Consent.WAIT | Consent.PASS_MONSTER not in consent and (remark := watch()):
        return remark
    if Consent.WAIT in consent:
        for _ in range(LONGEST_WAIT):
            if remark := (yield from take_turn(survey, ".", watch)):
                return remark
            if not (hero.blind or hero.confused):
                return Remark(f"You are no longer {state}.")
    text = f"You cannot explore while {state}. {_again('waits for it to pass')}"
    return Offer(text, Consent.WAIT)


def _step_aside(survey: Survey) -> list[Cell]:
    """The last item of a level may have lain on the stairs, which the hero now hides."""
    chart, here = survey.chart, survey.here
    if chart.tiles[here] != COVERED or survey.monsters or here in chart.left:
        return []
    route = find_route(chart, here, lambda cell: chart.tiles[cell] != COVERED)
    return route if len(route) == 1 else []


def _watch(survey: Survey, consent: Consent, deed: str = "takes one step") -> Watch:
    """`Z` stops for any monster in view, and says what another press would do."""

    def watch() -> Remark | None:
        if not survey.monsters:
            return None
        text = f"{steps.foe_name(survey, survey.monsters[0])} is in view. {_again(deed)}"
        return Offer(text, consent | Consent.PASS_MONSTER, urgent=True)

    return watch
