"""The packaged program's list of contents and its licences. tools/package.py tries the program."""

import importlib
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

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


def test_our_libraries_load_without_what_is_left_out(bundling):
    left_out = bundling("contents").UNUSED_MODULES
    code = f"import sys; sys.modules.update(dict.fromkeys({left_out!r}))\n"
    code += "import construct, greenlet, numpy, platformdirs, truststore, webencodings, PIL.Image"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_c_library_of_windows_is_taken_only_from_python(bundling, tmp_path):
    is_used = bundling("contents").is_used
    assert is_used(str(Path(sys.base_prefix, "ucrtbase.dll")))
    assert not is_used(str(tmp_path / "jdk" / "bin" / "UCRTBASE.DLL"))


def test_another_programs_licence_is_not_taken_for_a_librarys(bundling, save):
    save(b"Their terms", "jdk/LICENSE")
    assert bundling("licences").part_of(save(b"", "jdk/bin/zlib.dll")) is None


def test_the_mac_program_needs_what_its_newest_wheel_needs(bundling):
    texts = [
        "Tag: cp311-cp311-macosx_14_0_arm64",
        "Tag: cp311-cp311-macosx_10_9_x86_64\nTag: cp311-cp311-macosx_15_0_x86_64",
        "Tag: py3-none-any",
        None,
    ]
    wheels = [SimpleNamespace(read_text=lambda _, text=text: text) for text in texts]
    assert bundling("contents").oldest_macos(wheels) == "14.0"
