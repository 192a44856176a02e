from copy import copy

from hypothesis import given
from hypothesis import strategies as st

from retro.engine.key_list import KeyList

# Which of the lists so far, and the keys to add to it; None copies it.
changes = st.lists(st.tuples(st.integers(0, 9), st.none() | st.lists(st.sampled_from("abc"))))


@given(changes, st.integers(0, 12), st.integers(0, 12))
def test_copies_behave_as_lists_of_their_own(changes, first, stop):
    pairs = [(KeyList(), [])]
    for number, added in changes:
        pair = pairs[number % len(pairs)]
        if added is None:
            pairs.append(tuple(map(copy, pair)))
        for each in pair:
            each.extend(added or [])
    for keys, plain in pairs:
        assert list(keys) == [keys[step] for step in range(len(keys))] == plain
        assert keys.between(first, stop) == plain[first:stop]
