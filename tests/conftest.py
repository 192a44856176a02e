import os
from pathlib import Path

import pytest
from hypothesis import settings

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
