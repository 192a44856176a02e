"""Keeps the names of earlier releases working after a module, class or function has moved."""

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# The old path, and the module that now has its job. All paths here are under `retro`.
MOVED = {
    "assist.mag.bars": "assist.mag.panels.bars",
    "assist.mag.cell_menu": "assist.mag.panels.cell_menu",
    "assist.mag.chart": "assist.mag.knowledge.chart",
    "assist.mag.danger": "assist.mag.knowledge.danger",
    "assist.mag.facts": "assist.mag.knowledge.facts",
    "assist.mag.game_menus": "assist.mag.panels.game_menus",
    "assist.mag.hiding": "assist.mag.knowledge.hidden_doors",
    "assist.mag.menu": "assist.mag.panels.menu",
    "assist.mag.menus": "assist.mag.panels.game_menus",
    "assist.mag.names": "assist.mag.knowledge.names",
    "assist.mag.news": "assist.mag.knowledge.meanings",
    "assist.mag.notes": "assist.mag.knowledge.notes",
    "assist.mag.pilot": "assist.mag.actions.trip_runner",
    "assist.mag.routes": "assist.mag.knowledge.routes",
    "assist.mag.scene": "assist.mag.panels.comfort_overlay",
    "assist.mag.short_names": "assist.mag.panels.short_names",
    "assist.mag.sidebar": "assist.mag.panels.sidebar",
    "assist.mag.sight": "assist.mag.knowledge.sight",
    "assist.mag.survey": "assist.mag.knowledge.survey",
    "assist.mag.tile_map": "assist.mag.tiles.tile_map",
    "assist.mag.tile_names": "assist.mag.tiles.sprite_names",
    "assist.mag.unseen": "assist.mag.knowledge.unseen",
    "desktop.download_dialog": "desktop.dialogs.download",
    "desktop.file_chooser": "desktop.dialogs.file_chooser",
    "desktop.font_menu": "desktop.settings.font_menu",
    "desktop.gamepad": "desktop.input.gamepad",
    "desktop.gif_dialog": "desktop.dialogs.gif",
    "desktop.keyboard": "desktop.input.keyboard",
    "desktop.keys_menu": "desktop.settings.menus",
    "desktop.layouts": "desktop.input.layouts",
    "desktop.menu": "desktop.dialogs.menu",
    "desktop.preferences": "desktop.settings.menus",
    "desktop.prompts": "desktop.dialogs.prompts",
    "desktop.records": "desktop.dialogs.records",
    "desktop.scenes": "desktop.app",
    "desktop.setting_items": "desktop.settings.menus",
    "desktop.settings_file": "desktop.settings.file",
    "desktop.tile_menu": "desktop.settings.menus",
    "desktop.value_checks": "desktop.settings.rows",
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
    "video.beam": "video.crt.beam",
    "video.curve": "video.crt.curve",
    "video.enlarger": "video.crt.enlarger",
    "video.glow": "video.crt.glow",
    "video.lettering": "video.panels.lettering",
    "video.light": "video.crt.light",
    "video.menu": "video.panels.menu",
    "video.overlay": "video.panels.overlay",
    "video.pixel_table": "video.crt.pixel_table",
    "video.raster": "video.crt.raster",
    "video.reducer": "video.crt.reducer",
    "video.scratch": "video.crt.scratch",
    "video.theme": "video.panels.theme",
    "video.tile_cells": "video.tiles.cells",
    "video.tile_map_picture": "video.tiles.map_picture",
    "video.tile_painter": "video.tiles.painter",
    "video.tile_set": "video.tiles.view",
    "video.tile_view": "video.tiles.view",
    "video.tile_viewport": "video.tiles.viewport",
    "video.tubes": "video.crt.tubes",
}

# For a module, gone or not, whose names have parted or changed. Each word is a module to look in,
# or "old=new" for one name, or "Class.old=new" for a member. A new name may follow a module's.
SPLIT = {
    "assist": "assistant_for=old_calls.assistant_for",
    "assist.base": "PassThrough=Assistant",
    "assist.mag.actions.steps": "Leave=Consent Notice=Remark",
    "assist.mag.actions.trip_runner": "Pilot=TripRunner TripRunner.notice=remark",
    "assist.mag.errands": "assist.mag.actions.locks_and_torches",
    "assist.mag.fighting": "assist.mag.actions.fighting",
    "assist.mag.firing": "assist.mag.actions.firing",
    "assist.mag.knowledge.survey": "Survey.news=fresh_messages",
    "assist.mag.labels": "assist.mag.panels.labels",
    "assist.mag.panels.comfort_overlay": "Scene=ComfortOverlay",
    "assist.mag.panels.labels": "Mark=MapMark notice_line=remark_line NOTICE_ROW=REMARK_ROW",
    "assist.mag.panels.menu": "Order=MenuCommand",
    "assist.mag.steps": "assist.mag.actions.steps",
    "assist.mag.switches": "Switches=assist.mag.comforts.MagSwitches assist.mag.comforts",
    "assist.mag.theme": "old_calls video.panels.theme video.panels.menu",
    "assist.mag.tiles.sprite_names": "trap_told=told_trap_sprite assist.mag.knowledge.sight",
    "assist.mag.trips": "assist.mag.actions.trips",
    "assist.mindmaster": "assist.mindmaster.hints assist.mindmaster.picking "
    "assist.mindmaster.symbols",
    "desktop.desk": "Desk=desktop.context.Context desktop.context",
    "desktop.labels": "desktop.dialogs.menu desktop.dialogs.records",
    "desktop.notices": "Notices.withdraw_news=keep_only_faults",
    "desktop.settings": "desktop.settings.rows",
    "desktop.theme": "video.panels.theme desktop.dialogs.menu desktop.dialogs.records",
    "store.files": "read_file=files.reading.read_if_present files.writing files.reading",
    "store.film": "film=replay.animation.replay_as_gif replay.animation",
    "store.folder": "GameFolder.put_away=keep_damaged GameFolder.move_aside=set_aside "
    "GameFolder.set_journal_aside=old_calls.set_journal_aside",
    "store.journal_writer": "JournalWriter.put_away_snapshot=keep_damaged_snapshot",
    "store.ledger": "Ledger=store.journal_writer.JournalWriter store.journal_writer",
    "store.programs": "old_calls descriptions.looks catalog",
    "store.settings": "desktop.settings.rows desktop.settings.file",
    "video.monitor": "Look=PictureOptions video.picture_options",
    "video.tiles.cells": "CellLook=CellContents",
}

# The old and new names of arguments, for functions that are reached by way of `SPLIT`.
ARGUMENTS = {"leave": "consent", "notice": "remark"}


def look_up(module: str, name: str) -> object:
    for word in () if name.startswith("_") else SPLIT[module].split():
        old, _, place = word.rpartition("=")
        home, _, new = place.rpartition(".") if old else (place, "", name)
        if old in ("", name) and hasattr(found := import_module(f"retro.{home or module}"), new):
            return _with_old_arguments(getattr(found, new))
    raise AttributeError(f"module 'retro.{module}' has no attribute {name!r}")


def _with_old_arguments(found: Any) -> Any:
    taken = inspect.signature(found).parameters if inspect.isfunction(found) else ()
    renamed = {old: new for old, new in ARGUMENTS.items() if new in taken}

    def call(*arguments: Any, **named: Any) -> Any:
        return found(*arguments, **{renamed.get(name, name): named[name] for name in named})

    return wraps(found)(call) if renamed else found


def _old_member(place: str) -> property:
    home, _, new = place.rpartition(".")

    def get(self: object) -> object:
        if not home:
            return getattr(self, new)
        function: Callable[..., object] = getattr(import_module(f"retro.{home}"), new)
        return partial(function, self)

    return property(get, lambda self, value: setattr(self, new, value))


class _OldNames:
    """An import hook. The modules themselves know nothing of their old names."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, rest = name.partition(".")
        if name == "retro.formats":  # all that it held has moved
            return ModuleSpec(name, None, is_package=True)
        if package != "retro" or not (rest in MOVED or rest in SPLIT):
            return None
        spec = (rest in SPLIT and PathFinder.find_spec(name, path)) or ModuleSpec(name, None)
        spec.loader_state, spec.loader = spec.loader, self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, spec = module.__name__.removeprefix("retro."), module.__spec__
        if name in MOVED:
            sys.modules[module.__name__] = import_module(f"retro.{MOVED[name]}")
            return
        if spec and (loader := spec.loader_state):  # it is one of today's
            spec.loader = module.__loader__ = loader
            loader.exec_module(module)
        vars(module)["__getattr__"] = partial(look_up, name)
        for word in SPLIT[name].split():
            old, _, new = word.rpartition("=")
            owner, _, member = old.rpartition(".")
            if owner:
                setattr(getattr(module, owner), member, _old_member(new))


def install() -> None:
    sys.meta_path.insert(0, _OldNames())
