import pytest

from retro.ui.context import Request
from tests.speech.players import play_mindmaster


@pytest.fixture
def board(listen):
    listener = listen("mindmaster")
    listener.press("1")
    return listener


def test_letters_move_the_arrow_pick_and_take_back(board):
    assert "Arrow on white, 1 of 6." in board.heard
    assert [board.press(key) for key in ("j", "space", "k", "k", "space", "u")] == [
        *("Red, 2 of 6.", "So far: red.", "White, 1 of 6.", "Blue, 6 of 6."),
        *("So far: red, blue.", "So far: red."),
    ]
    assert board.press("C").startswith("Row 1 of 10. So far: red. Arrow on blue, 6 of 6.")


def test_feedback_is_said_and_earlier_rows_are_read_on_request(board):
    said = board.press(*"1122", *"3456")
    rows = [
        f"Row {number}: {names}. {row.exact} right place, {row.misplaced} wrong place."
        for number, names, row in zip(
            (1, 2),
            ("white, white, red, red", "yellow, purple, green, blue"),
            board.session.observe().board,
            strict=True,
        )
    ]
    assert said.startswith(f"{rows[1]} Row 3 of 10.")
    assert board.press("V") == " ".join(rows)
    assert "Row 1: white, white, red, red" in board.press("v", "j")


def test_the_hidden_row_is_told_only_after_a_loss(listen):
    listener = listen("mindmaster")
    assert "How many guesses" in listener.press("c")
    assert "between 2 and 20. How many guesses" in listener.press("1", "return")
    listener.press("2", "return", "8", "return", "9", "return")
    assert "hidden row was" not in listener.press(*"1" * 8)
    said, seen = listener.press(*"1" * 8), listener.session.observe()
    assert f"You lose. The hidden row was {seen.colors[seen.solution[0] - 1]}, " in said


def test_a_hint_is_read_out(board):
    assert board.press("h") == "Hint: white, white, red, red. 1,296 codes left. Enter plays it."


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_only_listens_wins(listen, seed):
    assert "You win" in play_mindmaster(listen(Request("mindmaster", seed)).press)
