"""Scripted players. Each is given `press`, which takes a key and returns what was said of it."""

import re
from collections import Counter
from itertools import product

FEEDBACK = re.compile(r"(\d) right place, (\d) wrong place")
HEALTH = re.compile(r"(\d+) of (\d+) hit points")
AWAKE_FOE = re.compile(r"^[a-z -]+, \d+ (north|south|east|west)|^Something unseen")


def play_mindmaster(press):
    """From the title, a normal round by the first code that fits. Returns the last words."""
    said = press("1")
    pegs = int(re.search(r"of (\d) pegs", said)[1])
    digits = re.findall(r"(\d) [a-z]", re.search(r"Colours: .*?\.", said)[0])
    codes = list(product(digits, repeat=pegs))
    while "You win" not in said and "You lose" not in said:
        guess = codes[len(codes) // 3]
        for digit in guess:
            said = press(digit)
        feedback = tuple(map(int, FEEDBACK.search(said).groups()))
        codes = [code for code in codes if _feedback(guess, code) == feedback]
    return said


def _feedback(guess, code):
    exact = sum(map(str.__eq__, guess, code))
    return exact, (Counter(guess) & Counter(code)).total() - exact


def play_mag(press, goal, most_commands=600):
    """From the name's question, explore and fight. Returns the deepest level that was told."""
    said, depth = press("return"), 1
    for _ in range(most_commands):
        depth = max([depth, *map(int, re.findall(r"\bLevel (\d+)\.", said))])
        if depth >= goal or "Tombstone" in said:
            break
        said = _command(press, said)
    return depth


def _command(press, said):
    if "Press Space" in said:
        return press("space")
    if "(y/n)" in said:
        return press("n")
    if "e eats" in said and "Pick an item" in press("e"):
        return press("return")
    if "next to you" in said or "Tab " in said:
        return press("tab")
    left, most = map(int, HEALTH.search(press("C")).groups())
    if AWAKE_FOE.search(press("V")) and "no way" not in said:
        return press("tab")
    if left < most * 0.7 and "rest" not in said and "in view" not in said:
        return press("ctrl+z")
    if "greater-than sign" in said and "explores" not in said:
        return press(">")
    return press("Z")
