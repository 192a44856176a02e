"""Tab: strike the nearest foe, or take a step towards it."""

from retro.assist.mag.actions import steps
from retro.assist.mag.actions.steps import OVER_A_TRAP, Consent, Remark, Trip, key_towards, warning
from retro.assist.mag.knowledge.danger import foes_at_hand, is_badly_hurt, worst_turn
from retro.assist.mag.knowledge.names import monster_at, species_at
from retro.assist.mag.knowledge.routes import find_route, may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.traits import Power
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.terrain import Tile

NO_FOE = Remark("No foe is in view.")


def attack(survey: Survey, consent: Consent = Consent.NONE, only: Cell | None = None) -> Trip:
    """Spend one turn on the nearest foe, or on the one at `only`."""
    game, hero, chart = survey.game, survey.game.hero, survey.chart
    foes = [cell for cell in survey.monsters if only in (None, cell)]
    at_hand = [cell for cell in foes_at_hand(survey) if only in (None, cell)]
    if not at_hand and (remark := steps.danger(survey)):
        return remark._replace(text=f"{remark.text} Tab strikes it.")
    hunting = only is None and survey.shooter_unseen and not survey.awake_monsters
    if not (foes or at_hand or hunting):
        return NO_FOE

    turn = game.turn
    for cell in _in_order_of_threat(survey, at_hand):
        if remark := _risk(survey, consent, cell):
            return remark
        yield key_towards(survey, cell)
        # A corner that an item hid stops the blow, at no cost. So may a wall, if he is confused.
        if game.turn != turn or game.asking is not Asking.COMMAND or hero.confused:
            return None
    awake = [cell for cell in foes if cell in survey.awake_monsters]
    line = survey.shots.line * hunting
    route = [cell for cell in line[:1] if may_step(chart, survey.here, cell)]
    for goals in (line, awake, foes):
        route = route or (goals and find_route(chart, survey.here, goals.__contains__, traps=True))
    if not route:
        name = monster_at(survey, foes[0]) if foes else "your attacker"
        return Remark(f"You know no way to {name}.")
    if remark := _risk(survey, consent, route[0]):
        return remark
    if chart.tiles[route[0]] == Tile.TRAP and Consent.CROSS_TRAP not in consent:
        return OVER_A_TRAP._replace(offer=consent | Consent.CROSS_TRAP)
    yield key_towards(survey, route[0])
    return None


def _risk(survey: Survey, consent: Consent, towards: Cell) -> Remark | None:
    hero, worst = survey.game.hero, worst_turn(survey, towards)
    left = f"You have only {hero.hp} of {hero.max_hp} hit points"
    if worst >= hero.hp and Consent.RISK_DEATH not in consent:
        text = f"{left}, and could lose {worst}. Tab again fights on."
        return warning(text, consent | Consent.RISK_DEATH | Consent.FIGHT_HURT)
    if is_badly_hurt(hero) and Consent.FIGHT_HURT not in consent:
        return warning(f"{left}. Tab again fights on.", consent | Consent.FIGHT_HURT)
    return None


def _in_order_of_threat(survey: Survey, cells: list[Cell]) -> list[Cell]:
    """Those seen and awake first. A guess at an unseen one must not step on a trap."""
    seen = survey.sight.monsters
    if survey.game.hero.captor is not None and cells:
        # Only the captor can be struck, and the screen does not say which it is.
        first = survey.game.turn % len(cells)
        cells = cells[first:] + cells[:first]
        return sorted(cells, key=lambda cell: not _coils(survey, cell))

    def rank(cell: Cell) -> tuple[bool, bool, bool]:
        unseen = not survey.shows_monster(cell)
        on_trap = unseen and survey.chart.tiles[cell] == Tile.TRAP
        return on_trap, cell in seen and seen[cell].asleep, unseen

    return sorted(cells, key=rank)


def _coils(survey: Survey, cell: Cell) -> bool:
    species = species_at(survey, cell)
    return species is not None and species.power is Power.COIL
