"""MAG's hero, and the things round him, put into words."""

from collections.abc import Iterable, Sequence

from retro.observation.mag import Area, Door, Foe, MagObservation, Pile, Thing
from retro.speech.voice import Nearby
from retro.speech.words import bearing, listed, sentence
from retro.views.counting import counted

DIRECTIONS = 8
UNSEEN_FOE = "Something unseen is next to you."


def status(now: MagObservation) -> list[str]:
    hands = [item.name for item in now.pack if item.place == "right hand"]
    return [
        f"{health(now)}.",
        *([sentence(listed(now.conditions))] if now.conditions else []),
        f"{level(now)} Experience level {now.experience_level}.",
        f"Strength {now.strength} of {now.max_strength}. Armor class {now.armor_class}.",
        sentence(hands[0] if hands else "no weapon in hand"),
        f"{counted(len(now.pack), 'item')}, {now.load / 1000:.1f} of {now.capacity // 1000} kg.",
        f"Score {now.score:,}.",
    ]


def health(now: MagObservation) -> str:
    return f"{max(now.hit_points, 0)} of {now.max_hit_points} hit points"


def level(now: MagObservation) -> str:
    return f"The labyrinth, on level {now.depth}." if now.in_labyrinth else f"Level {now.depth}."


def surroundings(now: MagObservation) -> list[str]:
    """Foes first, since a key cuts the speech short."""
    foes = [placed(foe) for foe in (*now.foes, *now.detected_foes)]
    if now.unseen_foe:
        foes.insert(0, UNSEEN_FOE)
    in_view = [thing for thing in (*now.items, *now.stairs, *now.traps) if thing.in_view]
    return [
        *(foes or ["No foe in view."]),
        *area(now),
        *underfoot(now),
        *(placed(thing) for thing in nearest_first(in_view) if thing.distance),
    ]


def area(now: MagObservation) -> list[str]:
    """With its exits."""
    if "blind" in now.conditions:
        return ["You cannot see.", *([ways(now.area)] if now.area else [])]
    if now.area is None:
        return []
    exits = [f"Exit, {_door_place(door)}." for door in now.exits if door.distance]
    if now.area.kind != "room":
        return [f"{now.area.kind.capitalize()}. {ways(now.area)}", *exits]
    size = ", {1} wide and {0} long".format(*now.area.size) if now.area.size else ""
    return [f"{'Lit' if now.area.lit else 'Dark'} room{size}.", *(exits or ["No exit seen."])]


def ways(place: Area) -> str:
    return f"Ways: {'all' if len(place.ways) == DIRECTIONS else listed(place.ways) or 'none'}."


def underfoot(now: MagObservation) -> list[str]:
    return [f"Underfoot: {listed(now.underfoot)}."] if now.underfoot else []


def nearby(now: MagObservation) -> list[Nearby]:
    """Of the doors out of view, only those that lead somewhere new."""
    doors = [door for door in now.doors if door.distance and (door.in_view or not door.explored)]
    items = (*now.items, *now.remembered_items)
    traps = [trap for trap in now.traps if trap.in_view]
    things = nearest_first([*now.foes, *now.detected_foes, *items, *now.stairs, *doors, *traps])
    return [Nearby(name_of(each), _where(each), each.position, _details(each)) for each in things]


def nearest_first(things: Iterable[Thing]) -> list[Thing]:
    return sorted(things, key=lambda thing: thing.distance)


def placed(thing: Thing) -> str:
    """Its name is not given a capital, so that it is the same wherever it is said."""
    return f"{name_of(thing)}, {_where(thing)}."


def name_of(thing: Thing) -> str:
    if isinstance(thing, Door):
        return listed(["exit", *_door_state(thing)])
    if isinstance(thing, Foe):
        return listed(
            [thing.name, "asleep" if thing.asleep else "", "" if thing.in_view else "detected"]
        )
    if isinstance(thing, Pile):
        more = f" and {len(thing.items) - 1} more" if len(thing.items) > 1 else ""
        return listed([thing.name + more, "" if thing.in_view else "out of view"])
    return thing.name


def _where(thing: Thing) -> str:
    return bearing(thing.south, thing.east)


def _door_state(door: Door) -> Sequence[str]:
    return ["locked"] if door.locked else [] if door.explored else ["unexplored"]


def _door_place(door: Door) -> str:
    return listed([*_door_state(door), _where(door)])


def _details(thing: Thing) -> str:
    if isinstance(thing, Foe) and thing.holding:
        return f"It holds {listed(thing.holding)}."
    if isinstance(thing, Pile) and len(thing.items) > 1:
        return f"From the top: {listed(item.name for item in thing.items)}."
    return sentence(thing.name) if isinstance(thing, Door) else ""
