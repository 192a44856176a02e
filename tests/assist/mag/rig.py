"""MAG with its comforts on, in a level drawn as text."""

from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.species import form_with
from retro.games.mag.items.carrying import stow
from retro.games.mag.items.floor import lay_down
from retro.games.mag.items.item import Item
from retro.games.mag.screens.dungeon_map import draw_afresh
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import COLUMNS, cell_at
from retro.games.mag.world.level import Door, Level, Room, Trap, TrapKind
from retro.games.mag.world.lighting import look_about
from retro.games.mag.world.terrain import Has, Tile
from retro.video.panels.overlay import compose
from tests.assist.mag import scout

TOP, LEFT = 5, 10


def at(row, column):
    """The cell at a row and column of the drawing."""
    return cell_at(TOP + row, LEFT + column)


class Rig:
    """In a drawing, `L` and `D` are the top left corners of a lit and a dark room, and `-` and `|`
    their walls. `+` is a door, `S` a secret one, `#` corridor, `M` marble, `^` a known trap, `<`
    and `>` stairs, and `@` the hero.
    """

    def __init__(self, drawing=None, seed=1, **more):
        self.session = scout.begin(seed, **more)
        self.game = self.session.program.game
        if drawing:
            self.game.level = Level()
            self._lay_out(drawing.strip("\n").split("\n"))
            self.game.timers.cancel(Event.WANDERER)
            self.game.turn += 1
            look_about(self.game)
            self.survey.charts.clear()
            self.survey._before = None
            self.refresh()

    @property
    def survey(self):
        return self.session._assistant.survey

    @property
    def hero(self):
        return self.game.hero

    @property
    def remark(self):
        return scout.remark(self.session)

    @property
    def overlay(self):
        return "\n".join(line for panel in self.session.overlay() for line in panel.lines)

    @property
    def picture(self):
        """The lines of the screen, with the overlay on it."""
        return compose(self.session.screen(), self.session.overlay()).lines()

    @property
    def keys(self):
        """Those that have reached the game."""
        return list(self.session.replay().launches[-1].keys)

    def switch_on(self, *names):
        for name in names:
            self.session.set_comfort(name, True)
        return self

    def press(self, *keys):
        for key in keys:
            self.session.press(key)
        return self.remark

    def walk(self, key):
        """Press a key, and give every cell that the hero stands on until the action stops."""
        self.session.feed(key)
        cells = []
        while self.session.running and not self.session.idle:
            self.session.tick()
            cells.append(self.hero.cell)
        return cells

    def click(self, cell, right=False):
        return self.click_at(*divmod(cell, COLUMNS), right)

    def click_on(self, words, right=False):
        """Click where the picture last has these words."""
        row, line = [each for each in enumerate(self.picture) if words in each[1]][-1]
        return self.click_at(row, line.index(words), right)

    def click_at(self, row, column, right=False):
        self.session.click(row, column, right)
        self.session.settle()
        return self.remark

    def hover(self, cell):
        self.session.hover(divmod(cell, COLUMNS))
        return self.overlay

    def refresh(self):
        draw_afresh(self.game)
        self.press("space")

    def give(self, kind, **fields):
        return self.game.pack.letter(stow(self.game, Item(kind, **fields)))

    def lay(self, cell, kind, **fields):
        lay_down(self.game, cell, Item(kind, **fields))
        self.refresh()

    def summon(self, cell, letter="s"):
        """A shrieker, unless told otherwise, sleeps through anything."""
        spawn(self.game, cell, form_with(letter))
        self.game.level.monsters[-1].asleep = True
        self.refresh()
        return self.game.level.monsters[-1]

    def _lay_out(self, lines):
        level = self.game.level
        marks = {(y, x): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}
        for (y, x), mark in marks.items():
            if mark in "LD":
                width = next(n for n in range(1, 80) if marks.get((y, x + n), " ") not in "-+S")
                height = next(n for n in range(1, 24) if marks.get((y + n, x), " ") not in "-|+S")
                corner = (TOP + y + height - 1, LEFT + x + width - 1)
                level.add_room(Room(TOP + y, LEFT + x, *corner, lit=mark == "L"))
        for place, mark in marks.items():
            cell = at(*place)
            if mark in "+S":
                level.doors.append(Door(cell, level.room_numbers[cell], level.tiles[cell], 0))
                level.flags[cell] |= Has.DOOR
            if mark in "+#":
                level.open_up(cell, Tile.DOOR if mark == "+" else Tile.CORRIDOR)
            elif mark in "<>":
                level.add_stairs(cell, Tile.UP_STAIRS if mark == "<" else Tile.DOWN_STAIRS)
            elif mark == "M":
                level.wall_up(cell)
            elif mark == "^":
                level.traps.append(Trap(cell, TrapKind.GAS))
                level.tiles[cell] = Tile.TRAP
                level.flags[cell] |= Has.TRAP
            elif mark == "@":
                self.hero.cell = cell
