"""The keys for playing by ear. They are letters, since screen readers take the arrows.

MAG has a use for every letter. These take the ones whose commands are also to be had in another
way, or only tell what the status does.
"""

AGAIN = "A"
STATUS = "C"
GUIDE = "G"
MENU = "M"
SURROUNDINGS = "V"  # on a page, all of its text
NEARBY = "v"

NEXT, PREVIOUS, LEFT, RIGHT = "j", "k", "h", "l"
ARROWS = {NEXT: "down", PREVIOUS: "up", LEFT: "left", RIGHT: "right"}

ANYWHERE = "Shift+A says the last thing again. Shift+G tells the keys. Shift+M opens the menu."
