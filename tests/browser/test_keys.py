"""A browser's key events as key names. These need no browser."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.browser.keys import NAMES, STAND_INS, Press, name_of
from retro.core.keys import check_key


@pytest.mark.parametrize(
    ("press", "name"),
    [
        (Press("a", "KeyQ"), "a"),  # French
        (Press("Z", "KeyY", shift=True), "Z"),  # German
        (Press("é", "Digit2"), "é"),
        (Press("[", "Digit8", ctrl=True, alt=True, alt_gr=True), "["),
        (Press("[", "Digit5", alt=True, mac=True), "["),
        (Press("ç", "KeyC", alt=True, mac=True), "alt+c"),
        (Press("Dead", "KeyE", alt=True, mac=True), "alt+e"),
        (Press("Dead", "Equal"), None),
        (Press("я", "KeyZ"), "z"),
        (Press("Я", "KeyZ", shift=True), "Z"),
        (Press("Ю", "Period", shift=True), ">"),
        (Press("а", "KeyF", ctrl=True), "ctrl+f"),
        (Press("ı", "KeyI"), "i"),
        (Press(" ", "Space"), "space"),
        (Press("Tab", "Tab", shift=True), "shift+tab"),
        (Press("Home", "Numpad7", shift=True), "home"),
        (Press("7", "Numpad7"), "7"),
        (Press("Clear", "Numpad5"), "."),
        (Press("Enter", "Enter", alt=True), "alt+return"),
        (Press("W", "KeyW", alt=True, shift=True), STAND_INS["ctrl+w"]),
        (Press("+", "Equal", alt=True, shift=True), "alt++"),
        (Press("Shift", "ShiftLeft", shift=True), None),
        (Press("r", "KeyR", meta=True, mac=True), None),
        (Press("I", "KeyI", ctrl=True, shift=True), None),
        (Press("-", "Minus", ctrl=True), None),  # the browser's zoom
    ],
)
def test_keys_follow_the_layout(press, name):
    assert name_of(press) == name


@given(
    st.builds(
        Press,
        st.one_of(st.sampled_from(sorted(NAMES)), st.text(max_size=2)),
        st.sampled_from(["", "KeyA", "Digit1", "Comma", "Numpad5", "F1"]),
        *[st.booleans()] * 6,
    )
)
def test_every_name_is_a_key_of_ours(press):
    name = name_of(press)
    if name and name not in STAND_INS.values() and not name.endswith(("f11", "f12")):
        assert check_key(name) == name
