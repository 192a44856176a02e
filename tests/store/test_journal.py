"""The journal's records."""

from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from retro.core.keys import MODIFIERS, NAMED_KEYS
from retro.descriptions.setup import Setup
from retro.engine.history import Title
from retro.store.journal import MARK, Journal, heading

TITLE = Title("mag", "s7", "label", "identity")
BASES = st.sampled_from(sorted(NAMED_KEYS)) | st.characters(categories=["L", "N", "P", "S"])
PREFIXES = st.sampled_from(["", *(f"{each}+" for each in sorted(MODIFIERS))])


def written(keys):
    journal = Journal(TITLE)
    journal.add(Setup(1, 7, date(2000, 1, 1)))
    journal.add_keys(keys, range(1, len(keys) + 1))
    return journal


def read(data):
    journal = Journal(TITLE)
    return journal, journal.read(bytes(data), len(heading(MARK, TITLE)))


@given(st.lists(st.builds(str.__add__, PREFIXES, BASES)))
def test_any_key_is_read_as_it_was_written(keys):
    journal = written([*sorted(NAMED_KEYS), *keys])
    again, end = read(journal.data)
    assert list(again.keys) == list(journal.keys)
    assert (again.checks, end) == (journal.checks, len(journal.data))


def test_reading_in_bulk_stops_before_any_damaged_byte():
    journal = written([*"abcdefgh"])
    for at in range(len(written([]).data), len(journal.data)):
        data = bytearray(journal.data)
        data[at] ^= 0x10
        again, end = read(data)
        assert at - 12 < end <= at and list(again.keys) == journal.keys.between(0, len(again.keys))
