import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from retro import RetroError
from retro.files import writing
from retro.files.reading import read_given_file, read_if_present
from retro.files.writing import write_atomically, write_given_file

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links or fcntl")


def test_two_writers_at_once_leave_one_whole_file(tmp_path):
    path = tmp_path / "settings.json"
    versions = [bytes([number]) * (1000 + 5000 * number) for number in range(4)]

    def write_and_read(data):
        write_atomically(path, data, durably=False)
        return writing.with_retries(path.read_bytes)

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, versions * 30)) <= set(versions)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("refusals", "left"), [(3, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_tried_again(tmp_path, monkeypatch, refusals, left):
    path, replace, pauses = tmp_path / "file", Path.replace, []
    path.write_bytes(b"old")

    def held(draft, target):
        if len(pauses) < refusals:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(writing.time, "sleep", pauses.append)
    if left == b"old":
        with pytest.raises(PermissionError):
            write_atomically(path, b"new")
    else:
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (left, [path])
    assert sum(pauses) < 1


def test_only_old_drafts_are_cleared_away(tmp_path):
    old, fresh = (tmp_path / f".a[1].{mark * 8}.part" for mark in "0f")
    for draft in old, fresh:
        draft.touch()
    os.utime(old, (0, 0))
    write_atomically(tmp_path / "a[1]", b"")
    assert (old.exists(), fresh.exists()) == (False, True)


@posix_only
def test_macos_is_asked_for_a_full_sync(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(writing.fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(writing.fcntl, "fcntl", lambda descriptor, command: asked.append(command))
    write_atomically(tmp_path / "file", b"data")
    assert asked == [51, 51]  # the file, then its folder


@posix_only
def test_a_loop_of_links_is_named(tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    for attempt in (read_given_file, read_if_present, lambda path: write_given_file(path, b"")):
        with pytest.raises(RetroError, match=r"loop: .*symbolic links"):
            attempt(loop)
    assert loop.is_symlink()
