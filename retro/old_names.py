"""Keeps the names of earlier releases importable after a module has moved or been split."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# The old path, and the module that now has its job. Both are under `retro`.
MOVED = {
    "assist.mag.menus": "assist.mag.game_menus",
    "desktop.desk": "desktop.context",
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
    "store.files": "files.writing",
    "store.film": "replay.animation",
    "store.importing": "originals.importing",
    "store.ledger": "store.journal_writer",
    "store.lock": "files.lock",
    "store.log": "files.append_log",
    "store.originals": "originals.roms",
    "store.outcome": "store.reports",
    "store.parts": "originals.file_names",
    "store.player": "replay.player",
    "store.recognise": "originals.recognise",
    "store.results": "store.run_writer",
    "store.runs": "store.past_runs",
    "store.settings": "desktop.settings",
}


class _MovedModules:
    """An import hook, asked only once the usual ones have found no file."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if name == "retro.formats":  # all that it held has moved
            return ModuleSpec(name, None, is_package=True)
        return ModuleSpec(name, self) if package == "retro" and rest in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        sys.modules[name] = import_module(f"retro.{MOVED[name.removeprefix('retro.')]}")


def install() -> None:
    sys.meta_path.append(_MovedModules())
