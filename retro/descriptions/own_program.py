"""Someone's own function, dressed as a game so that a session and the window can run it."""

from collections.abc import Callable
from typing import Any, TypeAlias

from retro import c128
from retro.core.disk import Disk
from retro.core.program import Machine
from retro.descriptions.base import C128, PC, Description
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.errors import RetroError
from retro.originals.roms import Roms
from retro.pc import Bios
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset

Main: TypeAlias = Callable[[Any], object]
"""It is called with a `Bios` or a `Basic`."""

MACHINES = {kind.name: kind for kind in (PC, C128)}


class OwnProgram:
    """A `Program` with no generator and no state to store."""

    rng_state = 0

    def __init__(self, machine: Machine, run: Callable[[], object]) -> None:
        machine.clock.paced = True
        self.machine = machine
        self._run = run

    def run(self) -> None:
        self._run()

    def snapshot(self) -> None:
        return None

    def restore(self, snapshot: bytes) -> None:
        raise RetroError("a program of your own has no stored state")


class OwnDescription(Description[OwnProgram]):
    """It is in no catalog, so it has no command, no card and no folder in the home."""

    rules_version = 1

    def __init__(self, main: Main, machine: str, title: str = "retro") -> None:
        if machine not in MACHINES:
            raise ValueError(f"unknown machine {machine!r}: there are {' and '.join(MACHINES)}")
        if not callable(main):
            raise TypeError(f"{main!r} is not a function")
        self.name, self.title, self.machine = machine, title, MACHINES[machine]
        self.builtin_charset = "cga" if self.machine is PC else "c128"
        self._main = main

    def build(self, start: Setup, disk: Disk, looks: Looks) -> OwnProgram:
        if self.machine is PC:
            bios = Bios()
            program = OwnProgram(bios, lambda: self._main(bios))
        else:
            machine = c128.C128(builtin_charset("c128"))
            program = OwnProgram(machine, lambda: self._main(c128.Basic(machine)))
        self.set_charset(program, looks)
        return program

    def set_charset(self, program: OwnProgram, looks: Looks) -> None:
        machine, roms = program.machine, looks.roms or Roms()
        if isinstance(machine, Bios):
            machine.charset = self.charset(looks)
        elif isinstance(machine, c128.C128):
            lower_case = None if looks.charset else roms.c128_lower_case
            machine.set_rom(self.charset(looks), lower_case)

    def original_charset(self, roms: Roms) -> Charset | None:
        return roms.cga_rom if self.machine is PC else roms.c128_rom
