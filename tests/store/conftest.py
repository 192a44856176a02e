import errno
import os
import tempfile

import pytest

from retro.files import append_log
from tests.store.scribe import Scribe, install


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
