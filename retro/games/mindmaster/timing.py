"""Frames that BASIC spends on each part of the listing, fitted to measurements of the original.

They set the pace only. No choice in the game depends on them.
"""

TITLE_MENU = 15.0
LOGO_ROW = 2.62
MENU_KEY = 2.0
OPTIONS_SCREEN = 8.5
ANSWER = 2.0

BOARD = 8.2
SECRET_PEG = 1.7
HOLE_ROW = 0.8
INSTRUCTIONS = 3.3
DRAW_PEG = 1.3

NEW_GUESS = 1.4
ARROW_STEP = 2.56
MOVE = 2.2
PICK = 2.5
UNDO = 2.9

SUBMIT = 1.5
RESET_PEG = 0.7
CHECK_PLACE = 0.95
START_SEARCH = 1.0
SEARCH_PEG = 0.9
SKIP_CANDIDATE = 2.2
COMPARE_CANDIDATE = 2.85
EXACT_FOUND = 1.29
MISPLACED_FOUND = 0.32

VERDICT = 2.36
