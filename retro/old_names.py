"""Keeps the names of earlier releases importable after a module has moved or been split."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# The old path, and the module that now has its job. Both are under `retro`.
MOVED = {
    "assist.mag.menus": "assist.mag.game_menus",
    "formats.archive": "files.archive",
    "formats.bdf": "fonts.bdf",
    "formats.cbmdisk": "files.cbmdisk",
    "formats.charpad": "fonts.charpad",
    "formats.charsets": "fonts.loading",
    "formats.export": "fonts.writing",
    "formats.exported": "store.formats.exported_game",
    "formats.fitting": "fonts.fitting",
    "formats.font": "fonts.font",
    "formats.fontfile": "fonts.detection",
    "formats.gif": "replay.gif_writer",
    "formats.journal": "store.formats.journal",
    "formats.likeness": "fonts.glyph_evidence",
    "formats.mag_records": "games.mag.formats.json_codec",
    "formats.mag_save": "games.mag.formats.savefile",
    "formats.mag_text": "games.mag.formats.text_files",
    "formats.matching": "fonts.matching",
    "formats.orders": "fonts.orders",
    "formats.pkzip1": "files.pkzip1",
    "formats.psf": "fonts.psf",
    "formats.rawfont": "fonts.rawfont",
    "formats.reading": "files.reading",
    "formats.recording": "store.formats.recording",
    "formats.replay": "store.formats.replay",
    "formats.sealed": "files.sealed",
    "formats.sheet": "fonts.sheet",
    "formats.snapshot": "store.formats.snapshot",
    "formats.specimen": "fonts.specimen",
    "formats.tree": "originals.file_tree",
    "formats.win_record": "store.formats.win_record",
    "store.importing": "originals.importing",
    "store.lock": "files.lock",
    "store.log": "files.append_log",
    "store.originals": "originals.roms",
    "store.outcome": "store.reports",
    "store.parts": "originals.file_names",
    "store.player": "replay.player",
    "store.recognise": "originals.recognise",
    "store.results": "store.run_writer",
    "store.runs": "store.past_runs",
}


# For a module whose names have parted or changed: where they are looked for, in this order.
# "old=module.new" is one name that has changed.
SPLIT = {
    "assist": "assistant_for=old_calls.assistant_for",
    "assist.mag.theme": "old_calls video.theme video.menu",
    "desktop.desk": "Desk=desktop.context.Context desktop.context",
    "desktop.theme": "video.theme desktop.labels",
    "store.files": "read_file=files.reading.read_if_present files.writing files.reading",
    "store.film": "film=replay.animation.replay_as_gif replay.animation",
    "store.ledger": "Ledger=store.journal_writer.JournalWriter store.journal_writer",
    "store.programs": "old_calls descriptions.looks catalog",
    "store.settings": "desktop.settings desktop.settings_file desktop.value_checks",
}


def look_up(module: str, name: str) -> object:
    for place in () if name.startswith("_") else SPLIT[module].split():
        old, _, place = place.rpartition("=")
        home, _, new = place.rpartition(".") if old else (place, "", name)
        if old in ("", name) and hasattr(found := import_module(f"retro.{home}"), new):
            return getattr(found, new)
    raise AttributeError(f"module 'retro.{module}' has no attribute {name!r}")


class _MovedModules:
    """An import hook, asked only once the usual ones have found no file."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if name == "retro.formats":  # all that it held has moved
            return ModuleSpec(name, None, is_package=True)
        known = package == "retro" and (rest in MOVED or rest in SPLIT)
        return ModuleSpec(name, self) if known else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.removeprefix("retro.")
        if old in MOVED:
            sys.modules[module.__name__] = import_module(f"retro.{MOVED[old]}")
        else:
            vars(module)["__getattr__"] = partial(look_up, old)


def install() -> None:
    sys.meta_path.append(_MovedModules())
