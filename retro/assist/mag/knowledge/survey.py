"""Watching the screen and the messages, and keeping the charts up to date."""

from collections import deque
from string import ascii_letters
from typing import NamedTuple

import numpy as np

from retro.assist.mag.knowledge import meanings
from retro.assist.mag.knowledge.chart import COVERED, TERRAIN, WALKABLE, Chart, on_map
from retro.assist.mag.knowledge.launchers import still_put_away
from retro.assist.mag.knowledge.memory import Memory, sightings
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.shots import IncomingShots
from retro.assist.mag.knowledge.sight import Sight, in_view, look
from retro.games.mag.game import Game
from retro.games.mag.items.item import Item
from retro.games.mag.items.kinds import FACTS, SYMBOLS, Kind
from retro.games.mag.screens.keyboard import DIRECTION_KEYS, Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.topics import PROMPTS, Topic
from retro.games.mag.world.doors import LOCKED
from retro.games.mag.world.geometry import AROUND, CELLS, COLUMNS, STEP, Cell, distance, within
from retro.games.mag.world.terrain import Tile

LABYRINTH = 0  # where its chart is filed: it shares its depth with another level
LONGEST_HISTORY = 10_000
MOST_RECENT = 30

_ITEM_CODES = frozenset(SYMBOLS.encode())
_MONSTER_CODES = frozenset(ascii_letters.encode())


class _Moment(NamedTuple):
    place: int
    turn: int
    cell: Cell


class Survey:
    """All but the messages stands as it did when the game last asked for a command."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.charts: dict[int, Chart] = {}  # by depth; clones share all but `chart`
        self.history: deque[str] = deque(maxlen=LONGEST_HISTORY)
        self.fresh_messages: list[Message] = []  # what the latest command has brought so far
        self.news: list[Message] = []  # of those, the ones whose cause he has not heard of before
        self.recent: deque[Message] = deque(maxlen=MOST_RECENT)  # since its user last cleared it
        self.latest = Message("", "", "", overprint=False)
        self.chart = Chart()
        self.sight = Sight()
        self.here: Cell = 0
        self.codes = self.colors = bytes(CELLS)
        self.monsters: list[Cell] = []  # in view, nearest first
        self.shots = IncomingShots(game, self.chart)
        self.memory = Memory()
        # An action sets these three, and they lapse by what is seen here.
        self.put_away: Item | None = None  # the weapon that has made way for a launcher
        self.told_pack_full = False
        self.searching = False  # he has agreed to a search, which is not over
        self.letters: set[Cell] = set()  # monsters in view, and any detected elsewhere
        self._news: list[Message] = []
        self._heard: list[Message] = []
        self._before: _Moment | None = None
        game.on_message = self._hear

    @property
    def started(self) -> bool:
        return self._before is not None

    @property
    def unseen_foe(self) -> list[Cell]:
        """Where an unseen attacker may be, likeliest first."""
        return self.memory.unseen.cells

    @property
    def awake_monsters(self) -> list[Cell]:
        """Those in view that are not known to sleep."""
        seen = self.sight.monsters
        return [cell for cell in self.monsters if not (cell in seen and seen[cell].asleep)]

    @property
    def shooter_unseen(self) -> bool:
        """Whether he is being shot at from where no monster shows."""
        return bool(self.shots.line) and set(self.awake_monsters).isdisjoint(self.shots.line)

    def observe(self) -> None:
        self.fresh_messages, self.news = self._heard, self._news
        if self.game.asking is Asking.COMMAND:
            self._heard, self._news = [], []
            self._take_stock()

    def shows_monster(self, cell: Cell) -> bool:
        return cell in self.letters

    def shows_item(self, cell: Cell) -> bool:
        return self.codes[cell] in _ITEM_CODES

    def in_view(self, cell: Cell) -> bool:
        return in_view(self.chart, self.here, cell)

    def distance(self, cell: Cell) -> int:
        return distance(self.here, cell)

    def _hear(self, message: Message) -> None:
        game, memory = self.game, self.memory
        no_room = self.told_pack_full or game.hero.cell in self.chart.no_room
        expected = no_room and message.template in meanings.NO_ROOM
        if not (memory.is_old_news(message, game.turn) or expected):
            self._news.append(message)
        self._heard.append(message)
        self.recent.append(message)
        self.latest = message
        self.shots.hear(message, self.codes)
        if message.topic not in PROMPTS:
            self.history.append(message.text)

    def _take_stock(self) -> None:
        game, before = self.game, self._before
        place = LABYRINTH if game.hero.in_labyrinth else game.depth
        now = self._before = _Moment(place, game.turn, game.hero.cell)
        codes = game.bios.codes.tobytes()[:CELLS]
        self.here, self.colors = now.cell, game.bios.colors.tobytes()[:CELLS]
        self.put_away = still_put_away(game.pack, self.put_away)
        resumed = before is None and place in self.charts
        if before is None or before.place != place:
            self._arrive(before, now, codes)
            before = now
        sight_before, awake_before = self.sight, self.awake_monsters
        if now.turn != before.turn:
            self._sense_unseen(before.cell)  # by the monsters shown before that turn
            if not self.fresh_messages and (renewed := self._said()):
                self.shots.hear(renewed[0], codes)
        self._read(codes)
        self._look()
        self._retrace(before, now)
        if not resumed:  # else the chart has all that his last command taught
            self._learn(now.turn - before.turn, moved=before.cell != now.cell)
        # Of two that have shared a cell, the game may draw neither, though `v` tells of them.
        awake = {cell for cell, seen in self.sight.monsters.items() if not seen.asleep}
        cells = self.letters | awake - {now.cell}
        self.monsters = sorted(filter(self.in_view, sorted(cells)), key=self.distance)
        if self.chart.shot and now.cell in self.shots.line:
            self.chart.shot = self.chart.shot._replace(cell=now.cell)
        self._follow_foes(sight_before, awake_before, before.turn)
        self.told_pack_full &= game.pack.full
        if self.chart.tiles[now.cell] == Tile.CORRIDOR:  # the next room has its own noises
            self.memory.heard.pop(meanings.FOOTSTEPS, None)

    def _follow_foes(self, sight_before: Sight, awake_before: list[Cell], turn_before: int) -> None:
        game, memory, said = self.game, self.memory, self.fresh_messages
        memory.follow_foes(game, sightings(sight_before, turn_before), self.sight, said)
        near = [cell for cell in awake_before if self.distance(cell) == 1]
        killed = sum(message.template in meanings.MONSTER_GONE for message in said)
        if game.hero.blind and len(near) > killed:
            memory.unseen.lose_sight_of(near)

    def _arrive(self, before: _Moment | None, now: _Moment, codes: bytes) -> None:
        if now.place != LABYRINTH:
            self.charts.pop(LABYRINTH, None)
        # A save made in the labyrinth comes back with other levels in place of two.
        if now.place in self.charts and self.charts[now.place].fits(codes):
            self.chart = self.charts[now.place].copy()
        else:
            self.chart = Chart()
            self.chart.tiles[now.cell] = _stairs_arrived_by(before, now)
        self.charts[now.place] = self.chart
        self.codes = bytes([Tile.ROCK]) * CELLS
        self.letters.clear()
        self.monsters, self.sight = [], Sight()
        self.shots = IncomingShots(self.game, self.chart)
        if before:
            self.memory.leave_level()
            self.searching = False

    def _read(self, codes: bytes) -> None:
        """Take in the cells that have changed. A blank tells nothing: dark floors go blank."""
        chart, here = self.chart, self.here
        changed = np.frombuffer(codes, np.uint8) != np.frombuffer(self.codes, np.uint8)
        changed[[here + offset for offset in AROUND]] = True
        self.codes = codes
        for cell in np.flatnonzero(changed).tolist():
            if not on_map(*divmod(cell, COLUMNS)):
                continue
            code = codes[cell]
            self.letters.discard(cell)
            if code in TERRAIN:
                chart.tiles[cell] = code
            elif code != Tile.ROCK:
                if chart.tiles[cell] not in WALKABLE:
                    chart.tiles[cell] = COVERED
                if code in _ITEM_CODES:
                    chart.items[cell] = code
                elif code in _MONSTER_CODES and cell != here:  # the hero can be polymorphed
                    self.letters.add(cell)
        if not self.game.hero.blind:
            chart.look_around(here)
            for cell in [cell for cell in {*chart.items, *chart.left} if self._is_bare(cell)]:
                chart.note_bare(cell)

    def _look(self) -> None:
        chart, hero = self.chart, self.game.hero
        sight = self.sight = look(self.game)
        chart.traps |= sight.traps
        for cell, tile in (dict.fromkeys(sight.traps, Tile.TRAP) | sight.stairs).items():
            chart.tiles[cell] = tile
        if chart.sapphire in sight.items or (chart.sapphire and self.game.pack.has(Kind.SAPPHIRE)):
            chart.sapphire = None
        for cell, pile in sight.items.items():
            if any(item.kind is Kind.SAPPHIRE for item in pile):
                chart.sapphire = cell
            # Once the game has refused him something here, he need not try the rest.
            grams = min(item.weight(1) for item in pile) if chart.no_room else 0
            if grams > max(hero.capacity - hero.load, 0) and chart.has_loot(cell):
                chart.left.add(cell)
                chart.no_room[cell] = grams

    def _sense_unseen(self, origin: Cell) -> None:
        game, here = self.game, self.here
        direction = DIRECTION_KEYS.get(game.command.key)
        aimed_at = [here + step for step in STEP]
        if direction is not None and not game.hero.confused:
            aimed_at = [origin + STEP[direction]]
        struck = aimed_at if self.letters.isdisjoint(aimed_at) else []
        self.memory.unseen.follow(self._said(), origin, here, struck)

    def _said(self) -> list[Message]:
        """The game does not repeat a message that is still on the top line; it renews it."""
        line, said = self.game.top_line, self.game.last_said
        return self.fresh_messages or ([said] if said and line.gist and line.age <= 1 else [])

    def _is_bare(self, cell: Cell) -> bool:
        """Items show only while in view, and floor shows from afar only if the room is lit."""
        code = self.codes[cell]
        return (code in TERRAIN and within(self.here, cell, 1)) or (
            code == Tile.FLOOR and self.in_view(cell)
        )

    def _retrace(self, before: _Moment, now: _Moment) -> None:
        """A run passes many cells on one key, and the hero has looked round from each."""
        turns = now.turn - before.turn
        if turns < 2 or within(before.cell, now.cell, 1) or self.game.hero.blind:
            return
        direction = DIRECTION_KEYS.get(self.game.command.key)
        if direction is None:
            return
        passed = [before.cell + STEP[direction] * n for n in range(self.distance(before.cell) + 1)]
        if passed[-1] != now.cell:  # `f` has gone round bends
            passed = find_route(self.chart, before.cell, lambda cell: cell == now.cell)
        # In a dark room, floor that was passed is blank again, and must not be taken for rock.
        if len(passed) <= turns + 1:
            for cell in passed:
                if self.chart.tiles[cell] == Tile.CORRIDOR:
                    self.chart.look_around(cell)

    def _learn(self, turns: int, *, moved: bool) -> None:
        """Note what the last command has shown without drawing it."""
        game, chart, here = self.game, self.chart, self.here
        said = {message.topic for message in self.fresh_messages}
        if Topic.DROPPED in said or (here in chart.items and not game.hero.levitating):
            chart.left.add(here)
            chart.items.pop(here, None)
        if here in chart.left and (moved or game.command.key in (ord("g"), ord("d"))):
            self._note_pile(said)
        if Topic.MAPPED in said:
            for cell in chart.cells_of(Tile.CORRIDOR):
                chart.look_around(cell)
        if game.command.key == ord("s") and not moved:
            chart.note_searches(here, turns)
        chart.note_unlocked(here)
        if Topic.UNLOCKED in said:
            for step in STEP:
                chart.note_unlocked(here + step)
        self.memory.lock_met = None
        direction = DIRECTION_KEYS.get(game.command.key)
        if turns and direction is not None and not game.hero.confused:
            self._note_lock(here + STEP[direction])

    def _note_pile(self, said: set[Topic | None]) -> None:
        """Tell what he had no room for from what he has dropped, which lies beneath it."""
        chart, here, hero = self.chart, self.here, self.game.hero
        refused = [message for message in self._said() if message.template in meanings.NO_ROOM]
        pile = self.sight.items.get(here, [])
        if any(FACTS[Kind.SAPPHIRE].name in message.gist for message in refused):
            chart.sapphire = here
        if Topic.DROPPED in said:
            chart.dropped[here] = chart.dropped.get(here, 0) + 1
        elif self.game.command.key != ord("d") and not hero.levitating:
            chart.no_room.pop(here, None)
            wanted = (len(pile) or len(refused)) - chart.dropped.get(here, 0)
            if refused and wanted > 0:
                # If he cannot see it, he knows only that it was more than he had to spare.
                too_much = 0 if self.game.pack.full else hero.capacity - hero.load + 1
                grams = min((item.weight() for item in pile[:wanted]), default=too_much)
                chart.no_room[here] = max(grams, too_much, 0)

    def _note_lock(self, ahead: Cell) -> None:
        chart = self.chart
        told = [message.template for message in self._said() if message.topic is Topic.LOCKED]
        if told and chart.tiles[ahead] == Tile.DOOR:
            self.memory.lock_met = ahead
            chart.locked.add(ahead)
            for lock, template in LOCKED.items():
                if template in told:
                    chart.locks[ahead] = lock


def _stairs_arrived_by(before: _Moment | None, now: _Moment) -> int:
    """What the hero is standing on, and hiding, on a level that is new to him."""
    if now.place == LABYRINTH:
        return COVERED
    if before is None:
        return COVERED if now.turn else Tile.UP_STAIRS
    if before.place == LABYRINTH or now.turn != before.turn + 1:
        return COVERED
    return Tile.UP_STAIRS if now.place > before.place else Tile.DOWN_STAIRS
