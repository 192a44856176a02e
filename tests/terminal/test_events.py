"""What terminals really send, as key names. blessed is given the text as if it had been typed."""

import io

import blessed
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.core.keys import check_key
from retro.terminal.events import Gesture, Mouse, Other, read_event


@pytest.fixture(scope="module")
def events():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("NO_COLOR", raising=False)
        terminal = blessed.Terminal("xterm-256color", io.StringIO(), force_styling=True)

    def read(text):
        terminal.ungetch(text)
        return list(iter(lambda: read_event(terminal, 0), None))

    return read


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("aZ ?é", "a Z space ? é"),
        ("\r\n\t\x08\x7f", "return return tab backspace backspace"),
        ("\x1a\x06\x10\x13\x11", "ctrl+z ctrl+f ctrl+p ctrl+s ctrl+q"),
        ("\x1b[A\x1bOB\x1b[H\x1b[4~\x1b[5~\x1b[6~", "up down home end pageup pagedown"),
        ("\x1b[1;2D\x1b[1;5C\x1b[1;3D\x1b[Z", "shift+left ctrl+right alt+left shift+tab"),
        ("\x1bOP\x1b[15~\x1b[24~\x1b[1;2Q", "f1 f5 f12 shift+f2"),
        ("\x1b[11~\x1b[[B", "f1 f2"),
        ("\x1b[E\x1bOE\x1bOq\x1bOk", ". . 1 +"),
        ("\x1bp\x1bP\x1b+\x1b\r", "alt+p alt+p alt++ alt+return"),
        ("\x1b", "escape"),
        ("\x1b\x1b\x1b", "escape escape escape"),
        ("\x1b\x1b[Aj", "escape up j"),
        ("йЮ", "q >"),
    ],
)
def test_keys(events, sent, keys):
    assert events(sent) == keys.split()


@pytest.mark.parametrize(
    ("sent", "gesture", "cell"),
    [
        ("\x1b[<0;3;4M", Gesture.CLICK, (3, 2)),
        ("\x1b[<18;300;1M", Gesture.RIGHT_CLICK, (0, 299)),
        ("\x1b[<32;3;4M", Gesture.DRAG, (3, 2)),
        ("\x1b[<35;3;4M", Gesture.HOVER, (3, 2)),
        ("\x1b[<65;3;4M", Gesture.WHEEL_DOWN, (3, 2)),
        ("\x1b[M #$", Gesture.CLICK, (3, 2)),
    ],
)
def test_the_mouse(events, sent, gesture, cell):
    assert events(sent + "j") == [Mouse(gesture, cell), "j"]


@pytest.mark.parametrize("sent", ["[I", "[?1;2c", "[<0;3;4m", "[<1;3;4M", "[99;9x", "[12;40R"])
def test_no_part_of_an_unknown_sequence_is_taken_for_a_key(events, sent):
    assert events(f"\x1b{sent}j") == [Other.UNKNOWN, "j"]


def test_a_paste_is_not_typed(events):
    assert events("\x1b[200~Qy\x1b[A\r\x1b[201~j") == [Other.PASTE, "j"]


@given(st.text("\x1b\x1b[[O<;~0125MAPm\r\x00\x1c\x7f\x9b +é", max_size=12))
def test_anything_gives_only_keys_that_the_screens_know(events, text):
    for key in filter(lambda event: isinstance(event, str), events(text)):
        assert key.rpartition("+")[2] in ("f11", "f12") or check_key(key) == key
