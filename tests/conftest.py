import errno
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from retro.files import append_log
from tests.originals.mirror import Mirror
from tests.store.scribe import Scribe, install

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of recordings and originals beside the checkout."""
    if not (SHARED / "check.py").exists():
        if os.environ.get("RETRO_REQUIRE_SHARED"):
            pytest.fail("../shared is missing")
        pytest.skip("needs the recordings in ../shared")
    return SHARED


@pytest.fixture
def save(tmp_path):
    def write(data, name="font.bin"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write


@pytest.fixture
def mirror(monkeypatch):
    """An empty web server on loopback, which no proxy of this computer's comes before."""
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("retro.originals.fetching.FIRST_PAUSE", 0.01)
    with Mirror() as server:
        yield server


@pytest.fixture
def full_mirror(mirror, shared):
    """With all that can be downloaded."""
    mirror.stock(shared)
    return mirror


@pytest.fixture
def scribe(monkeypatch):
    install(monkeypatch)
    return Scribe


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def disk(monkeypatch, tmp_path):
    """A disk that is full while `disk.full` is set: a write puts down two bytes, then fails."""

    class Disk(append_log.FileIO):
        full = False

        def write(self, data):
            if Disk.full:
                super().write(data[:2])
                fsync(None)
            return super().write(data)

    def fsync(descriptor):
        if Disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(append_log, "FileIO", Disk)
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))  # where a game is rescued to
    return Disk
