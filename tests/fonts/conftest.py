import pytest

from retro.fonts.loading import CharsetOptions, inspect_charset


@pytest.fixture
def inspect(save):
    """Load some bytes from a file, by default under a name that tells nothing."""

    def load(data, machine, name="font.bin", **options):
        return inspect_charset(save(data, name), machine, CharsetOptions(**options))

    return load


@pytest.fixture
def glyphs_of(inspect):
    return lambda *args, **options: inspect(*args, **options).charset.glyphs
