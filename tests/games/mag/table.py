"""A game of MAG on the test table, with its insides in reach."""

import datetime

from retro.core.disk import MemoryDisk
from retro.core.runner import Runner
from retro.games.mag import Mag
from retro.games.mag.creatures.spawning import spawn
from retro.games.mag.creatures.species import form_with
from retro.games.mag.items.carrying import stow
from retro.games.mag.items.item import Item
from retro.games.mag.screens.dungeon_map import draw_afresh
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import cell_at
from retro.games.mag.world.level import Level, Room
from retro.games.mag.world.lighting import look_about

MIDDLE = cell_at(10, 20)


class Table:
    def __init__(self, seed=1, level=1, files=None, disk=None, snapshot=None, **more):
        self.disk = disk or MemoryDisk(files)
        today = datetime.date(1988, 7, 4)
        self.mag = Mag(seed=seed, level=level, disk=self.disk, today=today, **more)
        self.game = self.mag.game
        self.said = []
        self.game.on_message = lambda message: self.said.append(message.gist)
        if snapshot:
            self.mag.restore(snapshot)
        self.runner = Runner(self.mag)
        self.runner.settle()
        if self.game.asking is Asking.TEXT:
            self.press(*"Ada", "return")

    @property
    def hero(self):
        return self.game.hero

    def press(self, *keys):
        for key in keys:
            self.runner.press(key)

    def do(self, *keys):
        """Press keys, passing every More prompt."""
        for key in keys:
            self.press(key)
            while self.game.asking in (Asking.MORE, Asking.LAST_MORE):
                self.press("space")

    def rows(self):
        return [bytes(row).decode("cp437").rstrip() for row in self.mag.machine.codes]

    def shows(self, text):
        return any(text in row for row in self.rows())

    def state(self):
        machine = self.mag.machine
        return self.rows(), machine.colors.tobytes(), machine.cursor, self.mag.rng_state

    def empty_hall(self):
        """Swap the level for two bare lit rooms, with the hero in the first."""
        self.game.level = Level()
        self.game.level.add_room(Room(5, 10, 15, 30, lit=True))
        self.game.level.add_room(Room(5, 50, 15, 70, lit=True))
        self.hero.cell = MIDDLE
        look_about(self.game)
        draw_afresh(self.game)
        return self

    def give(self, kind, **fields):
        """Put an item in the pack, and give its letter."""
        return self.game.pack.letter(stow(self.game, Item(kind, **fields)))

    def summon(self, letter, cell=MIDDLE + 1):
        spawn(self.game, cell, form_with(letter))
        return self.game.level.monsters[-1]

    def become_wizard(self):
        self.do("ctrl+w", *"frakola", "return")
        return self
