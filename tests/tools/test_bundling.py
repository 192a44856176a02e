"""The packaged program's list of contents and its licences. tools/package.py tries the program."""

import importlib
import re
from pathlib import Path

import numpy as np
import pygame
import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def bundling(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return lambda name: importlib.import_module(f"bundling.{name}")


def test_the_program_uses_nothing_that_is_left_out(bundling):
    patterns = [r"pygame\.image\.(load|save)\b"]  # they need pygame.imageext
    for module in bundling("contents").UNUSED_MODULES:
        package, _, name = module.rpartition(".")
        patterns.append(rf"^\s*(import|from) {re.escape(module)}\b")
        if package:
            patterns.append(rf"^\s*from {package} import .*\b{name}\b")
            patterns.append(rf"\b{package.replace('numpy', 'np')}\.{name}\b")
    use = re.compile("|".join(patterns), re.MULTILINE)
    sources = (ROOT / "retro").rglob("*.py")
    assert [path.name for path in sources if use.search(path.read_text("utf-8"))] == []


def test_the_tables_and_character_sets_lie_where_a_wheel_has_them(bundling):
    data = bundling("contents").own_data()
    places = {Path(folder, Path(source).name).as_posix() for source, folder in data}
    assert {"retro/charsets/cga.txt", "retro/games/mag/wording.json"} <= places


def test_a_librarys_file_leads_to_its_licence(bundling):
    part_of = bundling("licences").part_of
    for module, words in [(np, "NumPy Developers"), (pygame, "LESSER GENERAL PUBLIC LICENSE")]:
        assert any(
            words.encode() in text.read_bytes() for text in part_of(Path(module.__file__)).licences
        )


def test_a_library_of_unknown_licence_stops_the_build(bundling, tmp_path, monkeypatch):
    licences = bundling("licences")
    monkeypatch.setattr(licences, "_wheel_named", lambda name: licences.Part(name, ()))
    with pytest.raises(SystemExit, match="libmpg123"):
        licences.write([tmp_path / "pygame_ce.libs" / "libmpg123.so.0"], tmp_path / "licences")
