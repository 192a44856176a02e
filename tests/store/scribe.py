"""A tiny game that uses its disk as MAG does, and can be made to fail, to stand in for it."""

import struct
from types import SimpleNamespace

from retro import RetroError
from retro.pc import Bios
from retro.pc.rand import Rand
from retro.replay import player
from retro.store import instance, keeper

STATE = struct.Struct("<I")


class Scribe:
    """Prints a random letter for each key. `?` asks a question, `R` saves, `D` dies, `!` fails."""

    rules = 1
    extra_draw_at = None  # a key that a later release plays differently

    def __init__(self, seed, disk):
        self.machine = Bios()
        self.rand = Rand(seed)
        self.disk = disk
        self.complaints = ["options.mag: line 1: no"] if disk.read("options.mag") == b"bad" else []
        self.saved = self.at_prompt = False
        self.save = disk.read("savefile.mag")
        if self.save is not None and len(self.save) != STATE.size:
            raise RetroError("savefile.mag: damaged")

    @property
    def rng_state(self):
        return self.rand.state

    def run(self):
        if self.save:
            (self.rand.state,) = STATE.unpack(self.save)
            self.disk.remove("savefile.mag")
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
            self.disk.write("savefile.mag", STATE.pack(self.rand.state))
        except OSError:
            self.rand.next()
        else:
            self.saved = True
        return self.saved

    def _die(self):
        heroes = (self.disk.read("heroes.mag") or b"") + b"hero\n"
        for _ in heroes:
            self.rand.next()
        try:
            self.disk.write("heroes.mag", heroes)
        except OSError:
            self.rand.next()
        self.machine.keyboard.read()

    def snapshot(self):
        return STATE.pack(self.rand.state) + self.machine.snapshot() if self.at_prompt else None

    def restore(self, snapshot):
        (self.rand.state,) = STATE.unpack_from(snapshot)
        self.machine.restore(snapshot[STATE.size :])

    def summary(self):
        return SimpleNamespace(fate="eaten by a test", pack=["a quill"], saved=self.saved)


def install(patch):
    """Play Scribe under MAG's name, with a snapshot every ten keys."""
    patch(instance, "build_program", lambda game, setup, disk, looks: Scribe(setup.seed, disk))
    for module in ("retro.session", keeper.__name__, player.__name__):
        patch(__import__(module, fromlist=["_"]), "rules_version", lambda game: Scribe.rules)
    patch(keeper, "SNAPSHOT_EVERY", 10)
    patch(player, "BOOKMARK_EVERY", 10)
