"""The chance to hit."""

from retro.games.mag.arithmetic import clamp


def roll_needed(armor: int, skill: int) -> int:
    """The least roll, from 0 to 19, that hits. Skill is a rank or a number of hit dice."""
    needed = 8 + clamp(armor, 0, 25) - (3 + skill // 2 if skill > 5 else skill)
    return 20 + (needed - 20) // 3 if needed > 20 else needed
