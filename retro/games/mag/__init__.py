"""MAG PC-1.1, a dungeon adventuring game, on a model of the IBM PC.

MAG is Copyright (C) 1986,87,88 by Michael J. Teixeira. It may be copied and changed, but not for
profit, and that notice must go with it. This package follows its rules and is under those terms.
"""

from retro.games.mag.build import Build
from retro.games.mag.program import RULES_VERSION, Mag

__all__ = ["RULES_VERSION", "Build", "Mag"]
