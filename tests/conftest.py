import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.originals.mirror import Mirror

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
