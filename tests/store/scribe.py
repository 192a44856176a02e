"""A tiny third game that uses its disk as MAG does, and can be made to fail."""

import struct

from retro import catalog
from retro.descriptions.base import PC, Description
from retro.descriptions.card import Card
from retro.engine import saved_states
from retro.errors import FileError
from retro.games.mag.summary import Summary
from retro.pc import Bios
from retro.pc.rand import Rand
from retro.replay import player

STATE = struct.Struct("<I")


class Scribe:
    """Prints a random letter for each key. `?` asks a question, `R` saves, `D` dies, `!` fails."""

    rules = 1
    extra_draw_at = None  # a key that a later release plays differently

    def __init__(self, seed, disk):
        self.machine = Bios()
        self.rand = Rand(seed)
        self.disk = disk
        self.complaints = ["options.txt: line 1: no"] if disk.read("options.txt") == b"bad" else []
        self.saved = self.at_prompt = False
        self.save = disk.read("scribe.sav")
        if self.save is not None and len(self.save) != STATE.size:
            raise FileError("scribe.sav", "damaged")

    @property
    def rng_state(self):
        return self.rand.state

    def run(self):
        if self.save:
            (self.rand.state,) = STATE.unpack(self.save)
            self.disk.remove("scribe.sav")
        while True:
            self.at_prompt = True
            key = bytes([self.machine.keyboard.read() & 0xFF]).decode("cp437")
            self.at_prompt = False
            if key == self.extra_draw_at:
                self.rand.next()
            self.machine.video.teletype(ord("a") + self.rand.below(26))
            if key == "R" and self._save():
                return
            if key == "D":
                self._die()
                return
            if key == "?":
                self.machine.keyboard.read()
            if key == "~":
                self.machine.wait_ticks(10)
            if key == "!":
                raise ZeroDivisionError("weightless")
            if key == "¿":  # no key that the soak presses
                raise KeyboardInterrupt

    def _save(self):
        try:
            self.disk.write("scribe.sav", STATE.pack(self.rand.state))
        except OSError:
            self.rand.next()
        else:
            self.saved = True
        return self.saved

    def _die(self):
        heroes = (self.disk.read("heroes.txt") or b"") + b"hero\n"
        for _ in heroes:
            self.rand.next()
        try:
            self.disk.write("heroes.txt", heroes)
        except OSError:
            self.rand.next()
        self.machine.keyboard.read()

    def snapshot(self):
        return STATE.pack(self.rand.state) + self.machine.snapshot() if self.at_prompt else None

    def restore(self, snapshot):
        (self.rand.state,) = STATE.unpack_from(snapshot)
        self.machine.restore(snapshot[STATE.size :])

    def summary(self):
        return Summary("eaten by a test", ["a quill"], self.saved, "Bob", 1234, 5, ["Ouch."])


class ScribeDescription(Description):
    name = "scribe"
    title = "Scribe"
    machine = PC
    builtin_charset = "cga"
    card = Card("Writes what it likes", "The tests")
    has_levels = True
    save_file = "scribe.sav"

    @property
    def rules_version(self):
        return Scribe.rules

    def build(self, start, disk, looks):
        return Scribe(start.seed, disk)

    def set_charset(self, program, looks):
        program.machine.charset = looks.charset

    def progress(self, program):
        return f"column {program.machine.cursor[1]}"

    def is_win(self, fate):
        return fate.startswith("won")

    def guard(self, program, key):
        return "That would be rude." if key == "#" else None


def install(patch):
    """List Scribe in the catalog, and save a state every ten keys."""
    patch.setitem(catalog.DESCRIPTIONS, "scribe", ScribeDescription())
    patch.setattr(saved_states, "SAVE_EVERY", 10)
    patch.setattr(player, "BOOKMARK_EVERY", 10)
