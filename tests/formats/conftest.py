import pytest

from retro.formats.charsets import CharsetOptions, inspect_charset


@pytest.fixture
def save(tmp_path):
    def write(data, name="font.bin"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write


@pytest.fixture
def inspect(save):
    """Load some bytes from a file, by default under a name that tells nothing."""

    def load(data, machine, name="font.bin", **options):
        return inspect_charset(save(data, name), machine, CharsetOptions(**options))

    return load


@pytest.fixture
def glyphs_of(inspect):
    return lambda *args, **options: inspect(*args, **options).charset.glyphs
