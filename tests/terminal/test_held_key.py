import pytest

from retro.terminal.held_key import HeldKey


@pytest.mark.parametrize(
    ("keys", "gap", "waited", "repeats"),
    [
        ("ZZZZZj", 0.03, 0.02, "ZZZ"),
        ("Emma", 0.03, 0.02, ""),
        ("ZZZZZ", 0.15, 0.14, ""),
        ("ZZZZZ", 0.03, 0, ""),
    ],
)
def test_only_a_steady_quick_stream_is_a_held_key(keys, gap, waited, repeats):
    held = HeldKey()
    found = [key for number, key in enumerate(keys) if held.is_repeat(key, number * gap, waited)]
    assert "".join(found) == repeats
