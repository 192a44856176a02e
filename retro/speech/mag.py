"""MAG by ear: what a command has changed."""

import math
from collections.abc import Iterator, Sequence

from retro.observation.base import Awaiting
from retro.observation.mag import Foe, MagObservation, Thing
from retro.speech import dungeon
from retro.speech.voice import Nearby, Voice
from retro.speech.words import bearing, listed, sentence, stopped, with_keys_named
from retro.views import View
from retro.views.counting import counted
from retro.views.data import (
    Advice,
    Alerts,
    MapLabel,
    Remark,
    ThingDescription,
    Tip,
)
from retro.views.menu import Menu

MOST_PLACED = 4  # of the new foes, and of the new things, in one report
MOST_FOLLOWED = 2  # of the foes that have only moved
HEADINGS = {
    key: heading
    for heading, letter, arrow in (
        ("north", "k", "up"),
        ("northeast", "u", "pageup"),
        ("east", "l", "right"),
        ("southeast", "n", "pagedown"),
        ("south", "j", "down"),
        ("southwest", "b", "end"),
        ("west", "h", "left"),
        ("northwest", "y", "home"),
    )
    for key in (letter, letter.upper(), arrow)
}


class MagVoice(Voice[MagObservation]):
    guide = (
        "Find the Sapphire, far below, and carry it out alive.",
        "k steps north, j south, h west and l east. y steps northwest, u northeast, b southwest "
        "and n southeast. Walk into a foe to strike it.",
        "Shift+C tells your status, and Shift+V your surroundings. v lists what is near.",
        "i opens your pack. The greater-than sign takes the stairs down.",
    )
    comforts_guide = (
        "Shift+Z explores. Tab fights. Ctrl+F fires. Ctrl+Z rests. Enter lists every command.",
    )
    reminder = "Shift+Z explores, and v lists what is near. Shift+G tells more keys."
    nearby_title = "Nearest first"

    def __init__(self) -> None:
        self._before: MagObservation | None = None  # when the map was last shown
        self._standing: MagObservation | None = None  # the same, but never in mid-turn
        self._messages: tuple[str, ...] = ()
        self._alerts: list[str] = []
        self._tips: list[str] = []
        self._remark: Remark | None = None
        self._was_free = (
            False  # whether the last key was a command, and not for a menu or the cursor
        )

    def news(self, now: MagObservation, views: Sequence[View], key: str | None) -> list[str]:
        before = self._before
        acted = before is None or now.turn != before.turn
        is_fresh = key is not None or acted or now.messages != self._messages
        messages, self._messages = now.messages if is_fresh else (), now.messages
        if now.page or now.position is None or now.fate:
            self._was_free = False
            return [stopped(message) for message in messages]
        in_menu = any(isinstance(view, Menu) for view in views)
        pointed = list(_pointed_at(now, views)) if key else []
        commanded = self._was_free and key is not None
        remark = None if in_menu else self._new_remark(now, views, again=acted or commanded)
        self._before, self._was_free = now, now.awaiting is Awaiting.COMMAND

        health, (foes, ground) = list(_health(before, now)), self._sights(now)
        if commanded and self._was_free and key in HEADINGS and not (acted or messages):
            ground.insert(0, _bump(HEADINGS[key]))
        if remark and remark.evident and (health or foes):
            remark = None
        said, why = [stopped(text) for text in messages], []
        if remark:
            quoted = [n for n, text in enumerate(messages) if text.strip() in remark.text]
            if quoted:
                said[quoted[0]] = stopped(remark.text)
            else:
                why.append(stopped(with_keys_named(remark.text)))
            why += [with_keys_named(view.text) for view in views if isinstance(view, Advice)]
        return [
            *health,
            *self._new_alerts(views, now),
            *said,
            *foes,
            *pointed,
            *(why + ground if remark and remark.urgent else ground + why),
            *self._new_tips(views),
        ]

    def status(self, now: MagObservation) -> list[str]:
        return dungeon.status(now) if now.position else []

    def surroundings(self, now: MagObservation) -> list[str]:
        return dungeon.surroundings(now) if now.position else []

    def nearby(self, now: MagObservation) -> list[Nearby]:
        return dungeon.nearby(now)

    def _sights(self, now: MagObservation) -> tuple[list[str], list[str]]:
        """What is new of the foes, and of the rest. In mid-turn, the map is only half drawn."""
        before = self._standing
        if now.awaiting is Awaiting.MORE and before:
            return [], []
        self._standing = now
        if before is None or _has_arrived(before, now):
            return [dungeon.level(now), *dungeon.surroundings(now)], []
        return _foes(before, now), list(_ground(before, now))

    def _new_remark(
        self, now: MagObservation, views: Sequence[View], *, again: bool
    ) -> Remark | None:
        """One that only comes back from behind a menu is not said `again`."""
        before = self._remark
        remarks = (view for view in views if isinstance(view, Remark) and view.spoken)
        self._remark = next(remarks, None)
        if self._remark is None or (now.choices and not self._remark.urgent):
            return None  # the answers are read out, so need no remark
        return (
            self._remark
            if self._remark != before or (again and not self._remark.standing)
            else None
        )

    def _new_alerts(self, views: Sequence[View], now: MagObservation) -> list[str]:
        shown = [alert.text for view in views if isinstance(view, Alerts) for alert in view.alerts]
        before, self._alerts = self._alerts, shown
        new = [] if now.dead else [text for text in shown if text not in before]
        return [sentence(listed(new))] if new else []

    def _new_tips(self, views: Sequence[View]) -> list[str]:
        before, self._tips = self._tips, [view.text for view in views if isinstance(view, Tip)]
        return [with_keys_named(text) for text in self._tips if text not in before]


def _has_arrived(before: MagObservation, now: MagObservation) -> bool:
    """By the stairs, or by going back."""
    return before.turn > now.turn or dungeon.level(before) != dungeon.level(now)


def _health(before: MagObservation | None, now: MagObservation) -> Iterator[str]:
    if before is None or before.turn > now.turn:
        yield f"{dungeon.health(now)}."
    elif (lost := before.hit_points - now.hit_points) > 0:
        yield f"{lost} damage, {dungeon.health(now)} left."
    elif lost and (lost < -1 or now.turn > before.turn + 1):  # one point comes back by itself
        yield f"{dungeon.health(now)}."


def _foes(before: MagObservation, now: MagObservation) -> list[str]:
    """Those that have come into view or woken, and the nearest of those that are on the move."""
    known, new, moved = [*before.foes, *before.detected_foes], [], []
    for foe in (*now.foes, *now.detected_foes):
        alike = [each for each in known if _looks(each) == _looks(foe)]
        if not alike:
            new.append(foe)
            continue
        was = min(alike, key=lambda each: math.dist(each.position, foe.position))
        known.remove(was)
        if foe.in_view and not foe.asleep and (was.south, was.east) != (foe.south, foe.east):
            moved.append(foe)
    unseen = [dungeon.UNSEEN_FOE] if now.unseen_foe > before.unseen_foe else []
    told = dungeon.nearest_first([*new[:MOST_PLACED], *moved[:MOST_FOLLOWED]])
    return [*unseen, *map(dungeon.placed, told), *_rest_of(new, "foe")]


def _looks(foe: Foe) -> tuple[str, bool, bool]:
    return foe.name, bool(foe.asleep), foe.in_view


def _bump(heading: str) -> str:
    """A step that took no turn. A diagonal one may have been stopped by a corner or a door."""
    is_straight = heading in ("north", "east", "south", "west")
    return f"Wall to the {heading}." if is_straight else f"No way {heading}."


def _ground(before: MagObservation, now: MagObservation) -> Iterator[str]:
    """Where he has come, what he stands on, and what he sees for the first time."""
    assert before.position and now.position
    south, east = (to - start for to, start in zip(now.position, before.position, strict=True))
    if now.underfoot != before.underfoot or south or east:
        yield from dungeon.underfoot(now)
    seen = {thing.position for thing in _things(before)}
    new = [thing for thing in _things(now) if thing.position not in seen and thing.distance]
    yield from _some(dungeon.nearest_first(new), "thing")
    if max(abs(south), abs(east)) > 1:
        yield f"Moved {bearing(south, east)}."
    yield from _area(before, now)


def _area(before: MagObservation, now: MagObservation) -> Iterator[str]:
    was, area = before.area, now.area
    if area is None or "blind" in now.conditions:
        return
    exits, known_exits = ({door.position for door in each.exits} for each in (now, before))
    if was is None or (was.kind, was.lit) != (area.kind, area.lit) or "blind" in before.conditions:
        # From a doorway he has already heard of the room's exits.
        yield from dungeon.area(now)[: 1 if exits <= known_exits else None]
    elif area.kind == "room" and was.size and area.size and was.size != area.size:
        yield from dungeon.area(now)
    else:
        if area.kind != "room" and area.ways != was.ways:
            yield dungeon.ways(area)
        new = [door for door in now.exits if door.position not in known_exits and door.distance]
        yield from _some(new, "exit")


def _things(now: MagObservation) -> list[Thing]:
    return [*now.items, *now.remembered_items, *now.stairs, *now.traps]


def _some(things: Sequence[Thing], noun: str) -> list[str]:
    return [*map(dungeon.placed, things[:MOST_PLACED]), *_rest_of(things, noun)]


def _rest_of(things: Sequence[Thing], noun: str) -> list[str]:
    rest = len(things) - MOST_PLACED
    return [f"And {counted(rest, f'more {noun}')}."] if rest > 0 else []


def _pointed_at(now: MagObservation, views: Sequence[View]) -> Iterator[str]:
    """What the keyboard's cursor is on."""
    assert now.position
    for view in reversed(views):
        if isinstance(view, MapLabel):
            row, column = view.place
            where = bearing(row - now.position.row, column - now.position.column)
            yield f"{view.text}, {where}."
        elif isinstance(view, ThingDescription):
            yield view.text
