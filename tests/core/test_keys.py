from copy import deepcopy

from retro.core.keys import KeyBuffer


def test_a_copied_buffer_has_the_keys_and_goes_its_own_way():
    buffer = KeyBuffer(capacity=2)
    buffer.put("a")
    copied = deepcopy(buffer)
    assert [copied.put("b"), copied.put("c")] == [True, False]
    assert [copied.take(), copied.take(), copied.peek()] == ["a", "b", None]
    assert (len(buffer), buffer.peek()) == (1, "a")
