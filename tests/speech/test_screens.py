"""The launcher, the menus and the pages, by letters alone."""

import re

from retro.ui.context import Request

PLACE = re.compile(r" (\d+) of (\d+)\.")


def choose(listener, label):
    """Go down the menu until that line is said."""
    for _ in range(40):
        if label in listener.press("j"):
            return listener.press("return")
    raise AssertionError(f"no line says {label!r}")


def test_the_launcher_says_its_game_its_line_and_their_places(listen):
    listener = listen()
    assert listener.heard.startswith("Launcher. Mindmaster, game 1 of 2.")
    assert "New game. 1 of " in listener.heard
    assert listener.press("j").startswith("New game from a seed. 2 of ")
    assert listener.press("l").startswith("Launcher. MAG, game 2 of 2.")


def test_a_question_says_what_has_been_typed(listen):
    listener = listen()
    assert "Type a number" in listener.press("l", "j", "return")
    assert listener.press("s", "7") == "Typed: s7."
    assert listener.press("return").startswith("MAG (seed s7).")


def test_every_line_of_the_settings_is_reached_and_says_its_place(listen):
    listener = listen("mag")
    assert listener.press("return", "M").startswith("Settings.")
    count = int(PLACE.search(listener.heard)[2])
    places = [PLACE.findall(listener.press("j"))[-1] for _ in range(count)]
    assert places == [(str(n % count + 1), str(count)) for n in range(1, count + 1)]
    assert choose(listener, "Skip delays, off").startswith("Skip delays, on")
    assert listener.press("l").startswith("Skip delays, off")


def test_from_a_death_to_a_second_chance(listen):
    listener = listen(Request("mag", "s3"))
    listener.press("return")
    for _ in range(30):
        if "You die" in listener.press("tab"):
            break
    assert re.match(r"Tombstone.* killed by a dark elf on level 1\.", listener.press("space"))
    assert "Hall of Heroes" in listener.press("space")
    assert listener.wait().endswith("Press a key for the summary, and a second chance.")
    assert "r: Retry level." in listener.press("space")
    assert "killed by a dark elf" in listener.press("V") and listener.heard.isascii()
    assert "Going back marks this run" in listener.press("r")
    said = choose(listener, "Go back")
    assert "second chance" in said and "12 of 12 hit points." in said and "Level 1." in said


def test_a_table_is_read_with_its_headings(listen):
    listener = listen("mindmaster")
    listener.press("1", *["h", "return"] * 5, "M")
    choose(listener, "launcher")
    assert re.search(r"Normal.*: played 1, won 1, 100%, best \d", choose(listener, "Win record"))


def test_a_replay_tells_of_its_game_only_while_it_stands_still(listen):
    listener = listen()
    listener.press("l")
    assert "Replay." in choose(listener, "Watch a game won")
    listener.ear.reports.clear()
    assert listener.wait() == ""
    assert re.match(r"Paused\. Key \d+ of [\d,]+\.", listener.press("space"))
    assert re.search(r"Level [1-9]", listener.press("]") + listener.wait(40))
    assert "hit points" in listener.press("C")


def test_until_they_are_turned_on_the_letters_are_the_games(listen):
    listener = listen("mag", speech_keys=False)
    assert "Alt+A turns on" in listener.heard
    assert listener.press("return").endswith("Press any key to begin.")
    listener.press("escape")
    assert "MAG version" in listener.press("A", "V")
    assert "Play by ear: on." in listener.press("alt+a")
    assert "Dark room." in listener.press("V")


def test_no_control_code_is_passed_on(listen):
    listener = listen()
    listener.context.notices.tell("a\x1b[2Jb\x07")
    assert listener.wait().endswith("a?[2Jb?.")
