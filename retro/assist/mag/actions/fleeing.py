"""Running for the stairs with a foe at one's heels. No monster follows the hero up or down."""

from collections.abc import Sequence
from dataclasses import replace

from retro.assist.mag.actions import steps
from retro.assist.mag.actions.steps import Trip
from retro.assist.mag.actions.trips import STAIRS_FOR, ends_the_game
from retro.assist.mag.knowledge.danger import is_held
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import AROUND, Cell
from retro.games.mag.world.terrain import Tile
from retro.views.data import Remark

NO_ESCAPE = Remark("You know no way to any stairs.")


def escapes(survey: Survey) -> dict[str, list[Cell]]:
    """The way to the nearest stairs of each sort, by their key. It starts with his own cell."""
    keys = (key for key in STAIRS_FOR if not ends_the_game(survey.game, key))
    return {key: route for key in keys if (route := _route(survey, STAIRS_FOR[key]))}


def stairs_label(survey: Survey, key: str, route: Sequence[Cell]) -> str:
    count = len(route) - 1
    far = f"{count} step{'s' * (count > 1)} away" if count else "underfoot"
    trapped = any(survey.chart.tiles[cell] == Tile.TRAP for cell in route[1:])
    return f"stairs {'up' if key == '<' else 'down'}, {far}" + ", over a trap" * trapped


def run_to_stairs(survey: Survey, key: str) -> Trip:
    """Run and take them, unless he is hurt, is stopped or meets another foe on the way."""
    game, hero, watch = survey.game, survey.game.hero, steps.watch_for_newcomers(survey)
    route: list[Cell] = []
    while survey.chart.tiles[survey.here] != STAIRS_FOR[key]:
        if not route or route[0] in _in_reach_of_foes(survey):
            route = _route(survey, STAIRS_FOR[key])[1:]
        if obstacle := _obstacle(survey, route):
            return Remark(obstacle, urgent=True)
        hit_points, target = hero.hp, route.pop(0)
        yield steps.key_towards(survey, target)
        yield from steps.read_on(game)
        if (remark := steps.alarm(survey, hit_points)) or game.asking is not Asking.COMMAND:
            return remark
        if survey.here != target:
            return Remark("The way is blocked.", urgent=True)
        if remark := watch():
            return remark
    yield key
    return None


def _in_reach_of_foes(survey: Survey) -> set[Cell]:
    return {foe + offset for foe in survey.awake_monsters for offset in AROUND}


def _route(survey: Survey, stairs: int) -> list[Cell]:
    chart, here = survey.chart, survey.here
    if chart.tiles[here] == stairs:
        return [here]
    wanted, shun = set(chart.cells_of(stairs)).__contains__, _in_reach_of_foes(survey)
    # However far it is round them, he can outrun most foes, and cannot run through any.
    barred = replace(chart, locked=chart.locked.union(survey.monsters))
    route = find_route(barred, here, wanted, traps=True, shun=shun)
    route = route or find_route(chart, here, wanted, traps=True, shun=shun)
    return route and [here, *route]


def _obstacle(survey: Survey, route: list[Cell]) -> str | None:
    hero = survey.game.hero
    if is_held(hero) or hero.confused:
        return f"You are {'confused' if hero.confused else 'held'}, and cannot run."
    if not route:
        return NO_ESCAPE.text
    return (
        f"{steps.foe_name(survey, route[0])} bars the way." if route[0] in survey.monsters else None
    )
