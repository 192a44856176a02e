"""Tab strikes the nearest foe or steps towards it. Ctrl+F shoots at the nearest in line."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from retro.assist.mag.actions import steps
from retro.assist.mag.actions.steps import (
    OVER_A_TRAP,
    Consent,
    Offer,
    Trip,
    again,
    danger,
    key_towards,
    read_on,
    use_item,
)
from retro.assist.mag.comforts import FIGHT_KEY, FIRE_KEY
from retro.assist.mag.knowledge.aiming import line_to, line_to_shooter
from retro.assist.mag.knowledge.danger import foes_at_hand, is_at_peace
from retro.assist.mag.knowledge.names import monster_at, species_at
from retro.assist.mag.knowledge.routes import find_route, may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.core.keys import control_label
from retro.games.mag.creatures.traits import Power
from retro.games.mag.items import figures
from retro.games.mag.items.item import Item, Mark
from retro.games.mag.items.kinds import LAUNCHERS, Kind
from retro.games.mag.items.pack import HANDS, Pack, Place, Slot
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import Cell, within
from retro.games.mag.world.terrain import Tile
from retro.views.data import Remark

MOST_BLUNDERS = 30
# The cells that a missile is sure to cover.
LONG_RANGE, SHORT_RANGE = figures.LONG_THROW[0], figures.SHORT_THROW[0]
THROWN = (Kind.DART, Kind.DAGGER, Kind.SPEAR, Kind.HAND_AXE)


def attack(survey: Survey, consent: Consent = Consent.NONE, only: Cell | None = None) -> Trip:
    """Spend one turn on the nearest foe, or on the one at `only`."""
    game, chart = survey.game, survey.chart
    foes = [cell for cell in survey.monsters if only in (None, cell)]
    at_hand = [cell for cell in foes_at_hand(survey) if only in (None, cell)]
    if not at_hand and (remark := steps.danger(survey)):
        return _with_way_to_strike(remark)
    hunting = only is None and survey.shooter_unseen and not survey.awake_monsters
    if not (foes or at_hand or hunting):
        return _no_foe(survey)
    if not any(map(game.pack.at, HANDS)):
        return Remark("You hold no weapon, and bare hands do no harm. w wields one.", urgent=True)

    turn = game.turn
    for cell in _in_order_of_threat(survey, at_hand):
        yield from _lunge(survey, cell)
        # A corner that an item hid stops the blow, at no cost.
        if game.turn != turn or game.asking is not Asking.COMMAND:
            return None
    awake = [cell for cell in foes if cell in survey.awake_monsters]
    line = survey.shots.line * hunting
    route = [cell for cell in line[:1] if may_step(chart, survey.here, cell)]
    for goals in (line, awake, foes):
        route = route or (goals and find_route(chart, survey.here, goals.__contains__, traps=True))
    if not route:
        name = monster_at(survey, foes[0]) if foes else "your attacker"
        return Remark(f"You know no way to {name}.")
    if chart.tiles[route[0]] == Tile.TRAP and Consent.CROSS_TRAP not in consent:
        return replace(OVER_A_TRAP, consent=consent | Consent.CROSS_TRAP)
    return (yield from _lunge(survey, route[0]))


def _lunge(survey: Survey, cell: Cell) -> Trip:
    """A confused hero who blunders into a wall spends no turn, so he tries again."""
    game, turn = survey.game, survey.game.turn
    for _ in range(MOST_BLUNDERS if game.hero.confused else 1):
        if game.turn == turn and game.asking is Asking.COMMAND:
            yield key_towards(survey, cell)
    return None


def _no_foe(survey: Survey) -> Remark:
    unknown = " You cannot tell where the shot came from." * bool(survey.shots.recent)
    return Remark(f"No foe is in view.{unknown}")


def _with_way_to_strike(remark: Remark) -> Remark:
    return replace(remark, text=f"{remark.text} {control_label(FIGHT_KEY)} strikes it.")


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


class Shot(NamedTuple):
    missile: Kind
    launcher: Item | None
    range: int


def line_of_fire(survey: Survey, only: Cell | None = None) -> list[Cell]:
    """The cells up to the foe at `only`, or the nearest: awake, else shooting unseen, else any."""
    foes = [foe for foe in survey.monsters if only in (None, foe)]
    line = _line_to_first(survey, [foe for foe in foes if foe in survey.awake_monsters])
    return line or (line_to_shooter(survey) if only is None else []) or _line_to_first(survey, foes)


def _line_to_first(survey: Survey, foes: list[Cell]) -> list[Cell]:
    return next((line for foe in foes if (line := line_to(survey, foe))), [])


def fire(survey: Survey, consent: Consent, line: list[Cell], only: Cell | None = None) -> Trip:
    """`line` is kept filled with the line of fire, for the picture."""
    game, pack = survey.game, survey.game.pack
    if not (survey.monsters or survey.shooter_unseen):
        return danger(survey) or _no_foe(survey)
    line[:] = line_of_fire(survey, only)
    if not line:
        return danger(survey) or Remark("No foe is in a straight, clear line from you.")
    shots = list(_shots(pack))
    if not shots:
        return Remark("You have nothing to shoot or throw.")
    shots = [shot for shot in shots if shot.range >= len(line)]
    if not shots:
        return Remark(f"{steps.foe_name(survey, line[-1])} is out of range.")
    held = pack.at(Place.RIGHT_HAND)
    if remark := danger(survey):  # there is no time to change weapons
        shots = [shot for shot in shots if shot.launcher in (None, held)]
        if not shots or shots[0].range == SHORT_RANGE:
            return _with_way_to_strike(remark)

    missile, launcher, _ = shots[0]
    if launcher in (None, held):
        yield from _throw(survey, missile, line)
        return (yield from swap_back(survey)) if is_at_peace(survey) else None
    assert launcher is not None
    tried = Mark.IDENTIFIED in launcher.marks or launcher is pack.at(Place.SECONDARY)
    if not tried and Consent.RISK_CURSE not in consent:
        wields = again(FIRE_KEY, "wields it; X makes it ready")
        text = f"The {launcher.true_name} may be cursed. {wields}"
        return Offer(text, consent | Consent.RISK_CURSE, risky=True)

    survey.put_away = survey.put_away or held
    yield from _take_up(survey, launcher)
    if game.asking is not Asking.COMMAND or pack.at(Place.RIGHT_HAND) is not launcher:
        return None
    # A turn has passed, in which a foe that he has picked may have moved.
    near = [foe for foe in survey.monsters if only and within(foe, only, 2)]
    near.sort(key=lambda foe: foe != only)
    line[:] = _line_to_first(survey, near) if only else line_of_fire(survey)
    in_line = 0 < len(line) <= LONG_RANGE
    if in_line:
        yield from _throw(survey, missile, line)
    if game.asking is Asking.COMMAND and survey.put_away and (remark := danger(survey)):
        kept = f"You keep the {launcher.true_name} in hand for now."
        return replace(remark, text=f"{remark.text} {kept}")
    yield from swap_back(survey)
    return None if in_line else Remark("It moved out of line before you could shoot.")


def swap_back(survey: Survey) -> Trip:
    """Take up the weapon that was put away for a shot, unless a foe is at hand."""
    weapon = survey.put_away
    if weapon and survey.game.asking is Asking.COMMAND and not danger(survey):
        yield from _take_up(survey, weapon)
    return None


def after_swap_back(survey: Survey, trip: Trip) -> Trip:
    """Begin a trip with the usual weapon in hand, if there is time for that."""
    if is_at_peace(survey):
        yield from swap_back(survey)
    return (yield from trip) if survey.game.asking is Asking.COMMAND else None


def fight(survey: Survey, consent: Consent, only: Cell | None = None) -> Trip:
    """`attack`, with the usual weapon back in hand as soon as no foe is next to him."""
    if survey.put_away and not danger(survey):
        return (yield from swap_back(survey))
    if (remark := (yield from attack(survey, consent, only))) or not survey.put_away:
        return remark
    yield from read_on(survey.game)
    return (yield from swap_back(survey)) if is_at_peace(survey) else None


def _shots(pack: Pack) -> Iterator[Shot]:
    """What the hero could let fly, best first."""
    held, secondary = pack.at(Place.RIGHT_HAND), pack.at(Place.SECONDARY)
    stuck = held is not None and Mark.KNOWN_CURSED in held.marks
    spare = [item for item in pack if not item.marks & (Mark.IN_USE | Mark.KNOWN_CURSED)]
    spare.sort(key=lambda item: (item is not secondary, Mark.IDENTIFIED not in item.marks))
    for launcher in [*filter(None, [held]), *([] if stuck else spare)]:
        for missile, kind in LAUNCHERS.items():
            if launcher.kind is kind and pack.has(missile):
                yield Shot(missile, launcher, LONG_RANGE)
    for missile in (*THROWN, *LAUNCHERS):
        if _spare_slot(pack, missile) is not None:
            yield Shot(missile, None, LONG_RANGE if missile in THROWN else SHORT_RANGE)


def _spare_slot(pack: Pack, kind: Kind) -> Slot | None:
    in_use = pack.equipped.values()
    return next((n for n, item in enumerate(pack) if item.kind is kind and n not in in_use), None)


def _throw(survey: Survey, missile: Kind, line: list[Cell]) -> Trip:
    pack = survey.game.pack
    if (slot := _spare_slot(pack, missile)) is not None:  # a thief may have been quicker
        yield from use_item(survey, "t", pack.letter(slot), line[0])
        yield from read_on(survey.game)
    return None


def _take_up(survey: Survey, weapon: Item) -> Trip:
    """Put a weapon in the right hand, if it is still in the pack."""
    game, pack = survey.game, survey.game.pack
    if weapon is pack.at(Place.SECONDARY):
        yield "x"
    elif weapon in pack:
        yield from use_item(survey, "w", pack.letter(list(pack).index(weapon)))
        yield from read_on(game)
        if game.asking is Asking.ANSWER and game.hero.hp > 0:
            yield "r"
    return (yield from read_on(game))
