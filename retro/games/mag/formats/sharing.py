"""What a replay or an exported game carries of the player's files: only what play depends on."""

from retro.core.disk import Disk, MemoryDisk
from retro.games.mag import heroes, options
from retro.games.mag.formats.text_files import MAX_BYTES
from retro.games.mag.heroes import ESCAPED, PLACES, QUIT, Hall
from retro.games.mag.options import OptionFile, Options

SOMEONE, SOMETHING = "Another hero", "monster"


def shared_file(disk: Disk, name: str, *, at_launch: bool, asks_name: bool) -> bytes | None:
    """None if the game plays the same without that file."""
    if name == heroes.FILE_NAME:
        return None if at_launch else _hall(disk)  # a launch reads it only to complain of it
    data = disk.read(name)
    if name == options.FILE_NAME and data is not None:
        return None if len(data) > MAX_BYTES else _options(OptionFile(data), asks_name)
    return data


def _hall(disk: Disk) -> bytes:
    """The scores decide the hero's place, and each death in the Hall draws a number."""
    hall, copy = Hall.read(disk), MemoryDisk()
    if hall.oversized:
        return b"\n" * (MAX_BYTES + 1)
    entries = [
        each._replace(name=SOMEONE, fate=each.fate if each.fate in (QUIT, ESCAPED) else SOMETHING)
        for each in hall.entries[:PLACES]
    ]
    Hall(entries).write(copy)
    return copy.files[heroes.FILE_NAME]


def _options(file: OptionFile, with_name: bool) -> bytes | None:
    """The options that differ from the usual, after a line for each beep at a wrong one."""
    chosen, usual = file.options, Options()
    values = {options.NAME_LABEL: file.name} if with_name and file.name else {}
    for label, field in (options.SWITCHES | options.COUNTS).items():
        if (value := getattr(chosen, field)) != getattr(usual, field):
            values[label] = str(value) if label in options.COUNTS else "yes" if value else "no"
    if chosen.screen_mode is not usual.screen_mode:
        values[options.SCREEN_LABEL] = chosen.screen_mode.value
    lines = ["?"] * file.beeps + [f"{label}={value}" for label, value in values.items()]
    return "".join(f"{line}\n" for line in lines).encode() or None
